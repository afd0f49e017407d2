#include "game/playtest/match.h"

enum { AFTER_WIN_TICKS = HFSM_TICKS_PER_SECOND, AFTER_LOSS_TICKS = 15 * HFSM_TICKS_PER_SECOND };

typedef struct Wounds {
    float health; // on the last tick
    bool wounded;
    uint32_t first; // the tick of its first
} Wounds;

typedef struct Score {
    VgArena arena;
    VG_LIST(Wounds) actors; // by id
    Result result;
} Score;

Match match_open(const MatchDef *def) {
    const SimDef sim = {.content = def->content, .seed = def->seed, .level = HFSM_LEVEL_ALL};
    Match match = {
        .def = *def, .sim = sim_create(&sim), .bot = bot_create(&def->content->scene, def->seed)};
    bot_set_style(match.bot, def->style);
    sim_capture(match.sim, &match.frame);
    return match;
}

void match_step(Match *match) {
    match->command = bot_command(match->bot, &match->frame);
    sim_step(match->sim, match->command);
    sim_capture(match->sim, &match->frame);
}

void match_close(Match *match) {
    frame_free(&match->frame);
    bot_free(match->bot);
    sim_free(match->sim);
}

// A decided fight runs on a little, for the last to fall or for the winners to calm down.
static bool match_over(const Match *match) {
    const Frame *frame = &match->frame;
    const uint32_t after = frame->outcome == OUTCOME_WON ? AFTER_WIN_TICKS : AFTER_LOSS_TICKS;
    return frame->tick >= match->def.tick_limit ||
           (frame->outcome != OUTCOME_RUNNING && frame->outcome_age >= after);
}

static void actor_score(Score *score, const FrameActor *actor, uint32_t tick) {
    while (score->actors.count <= actor->id) {
        VG_PUSH(&score->arena, score->actors, (Wounds){0});
    }
    Wounds *wounds = &score->actors.items[actor->id];
    const float loss = wounds->health - actor->health;
    wounds->health = actor->health;
    if (loss <= 0 || actor->bystander) {
        return;
    }
    wounds->first = wounds->wounded ? wounds->first : tick;
    wounds->wounded = true;
    if (actor->player) {
        score->result.damage += loss;
    } else if (actor->health <= 0) {
        score->result.kills++;
        score->result.kill_ticks += tick - wounds->first;
    }
}

static void frame_score(Score *score, const Frame *frame) {
    if (score->result.outcome != OUTCOME_RUNNING) {
        return;
    }
    for (size_t i = 0; i < frame->actor_count; i++) {
        actor_score(score, &frame->actors[i], frame->tick);
    }
    score->result.outcome = frame->outcome;
    score->result.ticks = frame->tick;
}

Judgement match_judge(const MatchDef *def) {
    const Scene *scene = &def->content->scene;
    Judgement judgement = {.coverage = coverage_open(scene), .examiner.scene = scene};
    Score score = {0};
    Match match = match_open(def);
    while (true) {
        frame_score(&score, &match.frame);
        coverage_count(&judgement.coverage, &match.frame);
        examiner_read(&judgement.examiner, &match.frame);
        if (match_over(&match)) {
            break;
        }
        match_step(&match);
    }
    judgement.result = score.result;
    judgement.ticks = match.frame.tick;
    match_close(&match);
    vg_arena_free(&score.arena);
    return judgement;
}

void judgement_free(Judgement *judgement) {
    coverage_free(&judgement->coverage);
    examiner_free(&judgement->examiner);
}
