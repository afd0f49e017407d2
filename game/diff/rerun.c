#include "game/diff/rerun.h"

#include "engine/base/path.h"
#include "game/diff/changes.h"

#include <stdlib.h>
#include <string.h>

struct Rerun {
    Timeline *timeline; // the old run's
    Contrast contrast;
    Parting parting; // whose arena has the contrast's texts too

    // During a go. The old run is simulated only as far as the first decision that differs.
    size_t next_deed;
    Rewound old;
    Frame frame;
};

Rerun *rerun_create(const Timeline *timeline) {
    Rerun *rerun = memory_take(sizeof(Rerun));
    *rerun = (Rerun){.timeline = timeline_copy(timeline)};
    return rerun;
}

void rerun_free(Rerun *rerun) {
    if (rerun) {
        parting_free(&rerun->parting);
        timeline_free(rerun->timeline);
        free(rerun);
    }
}

const Contrast *rerun_contrast(const Rerun *rerun) {
    return rerun ? &rerun->contrast : NULL;
}

// ---- Words

static const char *changes_words(VgArena *arena, const Content *old, const Content *new) {
    const Changes changes = changes_find(arena, old, new);
    if (changes.count == 0) {
        return "";
    }
    const Change *change = &changes.list.items[0];
    const char *dot = strrchr(change->key, '.');
    const char *more =
        changes.count > 1 ? vg_text_format(arena, ", and %zu more", changes.count - 1) : "";
    return vg_text_format(arena, "%s:%u %s: %s → %s%s", vg_path_name(change->place.file),
                          change->place.line, dot ? dot + 1 : change->key,
                          change->before ? change->before : "(none)",
                          change->after ? change->after : "(none)", more);
}

static Landmark landmark_make(VgArena *arena, const Occasion *at) {
    return (Landmark){at->found, at->tick, at->actor, occasion_who(arena, at), .reasons = {"", ""}};
}

static Landmark effect_landmark(VgArena *arena, const Effect *effect) {
    Landmark landmark = landmark_make(arena, &effect->at);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        landmark.words[side] = vg_text_format(arena, "%s %s", effect->field, effect->values[side]);
    }
    return landmark;
}

static Landmark fork_landmark(VgArena *arena, const Fork *fork) {
    Landmark landmark = landmark_make(arena, &fork->at);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Choice *choice = &fork->choices[side];
        landmark.words[side] = choice_words(arena, choice, "→");
        for (size_t i = 0; i < choice->operands.count; i++) {
            landmark.reasons[side] = vg_text_format(arena, "%s%s%s", landmark.reasons[side],
                                                    i > 0 ? "; " : "", choice->operands.items[i]);
        }
    }
    return landmark;
}

// ---- A go

void rerun_begin(Rerun *rerun, uint32_t from) {
    Past *past = timeline_past(rerun->timeline);
    const Deeds *deeds = timeline_deeds(rerun->timeline);
    parting_free(&rerun->parting);
    rerun->contrast = (Contrast){past, .span = {from, past->last}};
    rerun->old = timeline_recall(rerun->timeline, from - 1, HFSM_LEVEL_ALL);
    rerun->next_deed = deeds_run(deeds, from - 1);
    while (rerun_next(rerun) && rerun_next(rerun)->tick < from) {
        rerun->next_deed++;
    }
}

const Deed *rerun_next(const Rerun *rerun) {
    const Deeds *deeds = timeline_deeds(rerun->timeline);
    return rerun->next_deed < deeds->count ? &deeds->items[rerun->next_deed] : NULL;
}

static Contender old_contender(const Rerun *rerun) {
    return (Contender){rerun->old.content, rerun->old.seed, rerun->old.sim, &rerun->frame};
}

void rerun_prepare(Rerun *rerun, Contender new) {
    if (rerun_next(rerun)->kind == DEED_STEP) {
        parting_prepare(&rerun->parting, (Contender[]){old_contender(rerun), new});
    }
}

void rerun_follow(Rerun *rerun, Contender new) {
    const Deed *deed = rerun_next(rerun);
    Rewound *old = &rerun->old;
    Parting *parting = &rerun->parting;
    rerun->next_deed++;
    if (parting->fork.at.found) {
        return;
    }
    old->sim = deed_do(deed, old->sim, HFSM_LEVEL_ALL);
    old->content = deed->content ? deed->content : old->content;
    old->seed = new.seed;
    if (deed->kind == DEED_STEP || deed->kind == DEED_START) {
        sim_capture(old->sim, &rerun->frame);
        rerun->frame.origin = new.frame->origin;
        parting_compare(parting, (Contender[]){old_contender(rerun), new},
                        deed->kind == DEED_STEP ? &deed->command : NULL);
    }
    if (!rerun->contrast.edit && parting_first(parting).found) {
        rerun->contrast.edit = changes_words(&parting->arena, old->content, new.content);
    }
}

void rerun_end(Rerun *rerun, const Content *new) {
    Contrast *contrast = &rerun->contrast;
    Parting *parting = &rerun->parting;
    if (!contrast->edit) {
        contrast->edit = changes_words(&parting->arena, rerun->old.content, new);
    }
    contrast->decision = fork_landmark(&parting->arena, &parting->fork);
    contrast->parting = parting_effect_leads(parting)
                            ? effect_landmark(&parting->arena, &parting->effect)
                            : contrast->decision;
    sim_free(rerun->old.sim);
    frame_free(&rerun->frame);
    rerun->old = (Rewound){0};
}

void rerun_leave(Rerun *rerun, uint32_t tick) {
    Contrast *contrast = &rerun->contrast;
    contrast->taken_over = true;
    contrast->parting.found &= contrast->parting.tick <= tick;
    contrast->decision.found &= contrast->decision.tick <= tick;
}
