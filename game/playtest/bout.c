#include "game/playtest/bout.h"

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

Bout bout_open(const BoutDef *def) {
    const SimDef sim = {.content = def->content, .seed = def->seed, .level = HFSM_LEVEL_ALL};
    Bout bout = {
        .def = *def, .sim = sim_create(&sim), .bot = bot_create(&def->content->scene, def->seed)};
    bot_set_style(bout.bot, def->style);
    sim_capture(bout.sim, &bout.frame);
    return bout;
}

void bout_step(Bout *bout) {
    bout->command = bot_command(bout->bot, &bout->frame);
    sim_step(bout->sim, bout->command);
    sim_capture(bout->sim, &bout->frame);
}

void bout_close(Bout *bout) {
    frame_free(&bout->frame);
    bot_free(bout->bot);
    sim_free(bout->sim);
}

bool bout_over(const Bout *bout) {
    const Frame *frame = &bout->frame;
    const uint32_t after = frame->outcome == OUTCOME_WON ? AFTER_WIN_TICKS : AFTER_LOSS_TICKS;
    return frame->tick >= bout->def.tick_limit ||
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

Judgement bout_judge(const BoutDef *def) {
    const Scene *scene = &def->content->scene;
    Judgement judgement = {.coverage = coverage_open(scene), .examiner.scene = scene};
    Score score = {0};
    Bout bout = bout_open(def);
    while (true) {
        frame_score(&score, &bout.frame);
        coverage_count(&judgement.coverage, &bout.frame);
        examiner_read(&judgement.examiner, &bout.frame);
        if (bout_over(&bout)) {
            break;
        }
        bout_step(&bout);
    }
    judgement.result = score.result;
    judgement.ticks = bout.frame.tick;
    bout_close(&bout);
    vg_arena_free(&score.arena);
    return judgement;
}

void judgement_free(Judgement *judgement) {
    coverage_free(&judgement->coverage);
    examiner_free(&judgement->examiner);
}
