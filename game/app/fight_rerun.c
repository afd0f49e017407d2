// Simulates the end of a fight again under edited files, with the commands that it had.
#include "game/app/fight_parts.h"

typedef VG_LIST(Mark) Marks;

const Contrast *fight_contrast(const Fight *fight) {
    return rerun_contrast(fight->rerun);
}

bool fight_rerun_stands(const Fight *fight) {
    return fight->rerun && !fight_contrast(fight)->taken_over;
}

void fight_rerun_leave(Fight *fight, bool starting) {
    if (!fight->rerun) {
        return;
    }
    const uint32_t tick = fight_past(fight)->last;
    rerun_leave(fight->rerun, tick);
    if (starting || tick >= fight_contrast(fight)->span.to) {
        rerun_free(fight->rerun);
        fight->rerun = NULL;
    }
}

typedef enum Files { FILES_SAME, FILES_EDITED, FILES_BROKEN } Files;

// How today's files stand to those that each run ended with, from a tick on.
static Files files_check(Fight *fight, uint32_t from) {
    const Deeds *deeds = timeline_deeds(fight->timeline);
    const Content *last = NULL;
    const Content *checked = NULL;
    bool edited = false;
    for (size_t i = deeds_run(deeds, from); i < deeds->count; i++) {
        last = deeds->items[i].content ? deeds->items[i].content : last;
        const bool ends = i + 1 == deeds->count || deeds->items[i + 1].kind == DEED_START;
        if (!ends || last == checked) {
            continue;
        }
        Content *content = fight_read(fight, last->def);
        if (!content) {
            return FILES_BROKEN;
        }
        edited |= !content_same(content, last);
        checked = last;
        content_free(content);
    }
    return edited ? FILES_EDITED : FILES_SAME;
}

static Marks bookmarks_copy(VgArena *arena, const Past *past, uint32_t from) {
    Marks marks = {0};
    for (size_t i = 0; i < past->mark_count; i++) {
        Mark mark = past->marks[i];
        if (mark.kind == MARK_BOOKMARK && mark.tick >= from) {
            mark.text = vg_arena_copy(arena, mark.text);
            VG_PUSH(arena, marks, mark);
        }
    }
    return marks;
}

static Contender fight_contender(const Fight *fight) {
    return (Contender){fight->content, fight->seed, fight->sim, &fight->frame};
}

// With the content that it had, unless it is given other, which it takes over.
static void deed_repeat(Fight *fight, Deed deed, Content *content) {
    VgArena arena = {0};
    const char *words = deed.kind == DEED_EDIT ? fight_edit_words(&arena, deed.edit) : "reload";
    if (deed.kind == DEED_START || deed.kind == DEED_RELOAD) {
        deed.content = content ? content : content_keep(deed.content);
    }
    if (deed.kind == DEED_START) {
        fight->seed = deed.number;
        words = deed.content->scene.room.title;
    }
    if (deed.kind != DEED_HASH) {
        fight_do(fight, deed, words);
    }
    vg_arena_free(&arena);
}

// Today's files are in place already, and the new run pulls its own lever. So the only reload to
// repeat is one that made seats for a spawn.
static void deed_renew(Fight *fight, const Deed *deed) {
    if (deed->kind == DEED_START) {
        deed_repeat(fight, *deed, fight_read(fight, deed->content->def));
    } else if (deed->kind != DEED_RELOAD) {
        deed_repeat(fight, *deed, NULL);
    } else if (deed->content->def.guests.count > fight->content->def.guests.count) {
        ContentDef def = fight->content->def;
        def.guests = deed->content->def.guests;
        deed_repeat(fight, *deed, fight_read(fight, def));
    }
}

// The first tick is done again as it was, so that no trace of an earlier edit is left on it.
static void span_rerun(Fight *fight, Rerun *rerun, uint32_t from) {
    fight_take_back(fight, from - 1);
    rerun_begin(rerun, from);
    while (rerun_next(rerun) && rerun_next(rerun)->tick == from) {
        rerun_prepare(rerun, fight_contender(fight));
        deed_repeat(fight, *rerun_next(rerun), NULL);
        rerun_follow(rerun, fight_contender(fight));
    }
    fight_reload(fight);
    while (rerun_next(rerun)) {
        const bool stepping = rerun_next(rerun)->kind == DEED_STEP;
        const bool lever_pulled = fight->frame.lever_pulled;
        rerun_prepare(rerun, fight_contender(fight));
        deed_renew(fight, rerun_next(rerun));
        rerun_follow(rerun, fight_contender(fight));
        if (stepping && fight->frame.lever_pulled != lever_pulled) {
            fight_reload(fight);
        }
    }
    rerun_end(rerun, fight->content);
}

// The past must still hold the tick before, even once it has been trimmed anew.
static uint32_t earliest_start(const Past *past) {
    const bool full = past->last - past->first > TIMELINE_TICKS;
    return (full ? past->last - TIMELINE_TICKS : past->first) + 1;
}

bool fight_rerun(Fight *fight, uint32_t tick) {
    const Past *past = fight_past(fight);
    const uint32_t earliest = earliest_start(past);
    const bool again = fight_rerun_stands(fight) && fight_contrast(fight)->span.from >= earliest;
    if (again && fight_contrast(fight)->span.from < tick) {
        tick = fight_contrast(fight)->span.from;
    }
    const uint32_t from = tick > earliest ? tick : earliest;
    if (from > past->last) {
        return fight_reload(fight);
    }
    const Files files = files_check(fight, from);
    const bool longer = again && from < fight_contrast(fight)->span.from;
    if (files == FILES_BROKEN || (files == FILES_SAME && !longer)) {
        return false;
    }
    if (!again) {
        rerun_free(fight->rerun);
        fight->rerun = rerun_create(fight->timeline);
    }
    // It is out of the fight's hands meanwhile, or each deed would count as taking over.
    Rerun *rerun = fight->rerun;
    fight->rerun = NULL;
    VgArena arena = {0};
    const Marks bookmarks = bookmarks_copy(&arena, past, from);
    span_rerun(fight, rerun, from);
    for (size_t i = 0; i < bookmarks.count; i++) {
        timeline_mark(fight->timeline, bookmarks.items[i]);
    }
    vg_arena_free(&arena);
    fight->breakpoints.hit_actor = 0;
    fight->rerun = rerun;
    return true;
}
