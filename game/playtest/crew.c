// Deals a playtest's fights out to threads, and gathers what they bring back.
#include "game/playtest/playtest.h"

#include <pthread.h>
#include <stdlib.h>

// A chart's expressions and trees recurse, and some systems give a thread very little.
enum { STACK_BYTES = 8 << 20 };

typedef struct Crew {
    pthread_mutex_t lock; // of all below, and of all that the playtest gathers
    Playtest *playtest;
    Progress progress;
    size_t dealt;
    size_t done;
} Crew;

static void finding_add(Playtest *playtest, const Symptom *symptom, size_t fight) {
    for (size_t i = 0; i < playtest->findings.count; i++) {
        Finding *finding = &playtest->findings.items[i];
        if (symptom_compare(&finding->symptom, symptom) == 0) {
            finding->fight_count++;
            if (fight < finding->fight) {
                finding->symptom = *symptom;
                finding->fight = fight;
            }
            return;
        }
    }
    VG_PUSH(&playtest->arena, playtest->findings, (Finding){*symptom, fight, 1, NULL});
}

static void judgement_gather(Playtest *playtest, const Judgement *judgement, size_t fight) {
    playtest->results[fight] = judgement->result;
    playtest->ticks += judgement->ticks;
    coverage_merge(&playtest->coverage, &judgement->coverage);
    for (size_t i = 0; i < judgement->examiner.symptoms.count; i++) {
        finding_add(playtest, &judgement->examiner.symptoms.items[i], fight);
    }
}

static void *crew_work(void *shared) {
    Crew *crew = shared;
    Playtest *playtest = crew->playtest;
    pthread_mutex_lock(&crew->lock);
    while (crew->dealt < playtest->fight_count) {
        const size_t fight = crew->dealt++;
        const MatchDef def = playtest_match(playtest, fight);
        pthread_mutex_unlock(&crew->lock);
        Judgement judgement = match_judge(&def);
        pthread_mutex_lock(&crew->lock);
        judgement_gather(playtest, &judgement, fight);
        judgement_free(&judgement);
        crew->done++;
        if (crew->progress) {
            crew->progress(crew->done, playtest->fight_count);
        }
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

// So that the tallies stand in the order of the rooms, and not in that of the first fights to end.
static void tallies_open(Playtest *playtest) {
    for (size_t i = 0; i < playtest->contents.count; i++) {
        Coverage empty = coverage_open(&playtest->contents.items[i]->scene);
        coverage_merge(&playtest->coverage, &empty);
        coverage_free(&empty);
    }
}

static int finding_compare(const void *a, const void *b) {
    return symptom_compare(&((const Finding *)a)->symptom, &((const Finding *)b)->symptom);
}

// The caller's thread works too, so a thread that cannot be started only costs time.
void playtest_run(Playtest *playtest, uint32_t jobs, Progress progress) {
    Crew crew = {.lock = PTHREAD_MUTEX_INITIALIZER, .playtest = playtest, .progress = progress};
    pthread_t threads[PLAYTEST_JOB_LIMIT];
    pthread_attr_t attributes;
    size_t started = 0;
    tallies_open(playtest);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (started + 1 < jobs && started < VG_COUNT(threads) &&
           pthread_create(&threads[started], &attributes, crew_work, &crew) == 0) {
        started++;
    }
    crew_work(&crew);
    for (size_t i = 0; i < started; i++) {
        pthread_join(threads[i], NULL);
    }
    pthread_attr_destroy(&attributes);
    if (playtest->findings.count > 1) {
        qsort(playtest->findings.items, playtest->findings.count, sizeof(Finding), finding_compare);
    }
}
