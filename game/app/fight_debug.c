// What the debugger asks of a fight: its past, edits, breakpoints and recordings.
#include "game/app/fight_parts.h"

#include "engine/base/path.h"

#include <signal.h>
#include <string.h>

static bool fight_refuse(Fight *fight, const char *why) {
    fight->trouble = (HfsmText){""};
    vg_text_append(fight->trouble.text, sizeof fight->trouble.text, "%s", why);
    return false;
}

Past *fight_past(Fight *fight) {
    return timeline_past(fight->timeline);
}

Content *fight_past_content(Fight *fight, uint32_t tick) {
    return timeline_content(fight->timeline, tick);
}

void fight_take_back(Fight *fight, uint32_t tick) {
    const Rewound rewound = timeline_rewind(fight->timeline, past_clamp(fight_past(fight), tick),
                                            fight->level, &fight->frame);
    sim_free(fight->sim);
    fight->sim = rewound.sim;
    fight->seed = rewound.seed;
    fight_adopt(fight, content_keep(rewound.content));
}

void fight_rewind(Fight *fight, uint32_t tick) {
    fight_take_back(fight, tick);
    fight_mark(fight, MARK_REWIND, fight_past(fight)->last, "played on from here");
    fight_rerun_leave(fight, false);
    fight_reload(fight);
}

void fight_bookmark(Fight *fight, uint32_t tick, const char *text) {
    fight_mark(fight, MARK_BOOKMARK, past_clamp(fight_past(fight), tick), text);
}

// ---- Edits

static bool guest_invite(Fight *fight, const char *name) {
    ContentDef def = fight->content->def;
    VgArena scratch = {0};
    VgNames guests = {0};
    for (size_t i = 0; i < def.guests.count; i++) {
        vg_names_add(&guests, &scratch, def.guests.items[i]);
    }
    bool invited = vg_names_add(&guests, &scratch, name) < def.guests.count;
    if (!invited) {
        def.guests = (HfsmTexts){guests.list.items, guests.list.count};
        VgDiagnostics found = {0};
        Content *content = fight_load(fight, def, &found);
        for (size_t i = found.list.count; !content && i-- > 0;) {
            if (!vg_problem_is_warning(found.list.items[i].problem)) {
                fight_refuse(fight, found.list.items[i].message);
            }
        }
        if (content) {
            fight_do(fight, (Deed){.kind = DEED_RELOAD, .content = content}, "seats for a spawn");
        }
        invited = content != NULL;
        vg_diagnostics_free(&found);
    }
    vg_arena_free(&scratch);
    return invited;
}

const char *fight_edit_words(VgArena *arena, const Edit *edit) {
    if (edit->kind == EDIT_SPAWN) {
        return vg_text_format(arena, "spawn %s", edit->name);
    }
    if (edit->kind == EDIT_WATCH) {
        return vg_text_format(arena, "watch #%u", edit->actor);
    }
    return edit->kind == EDIT_SEND
               ? vg_text_format(arena, "send %s to #%u", edit->name, edit->actor)
               : vg_text_format(arena, "set %s of #%u to %g", edit->name, edit->actor, edit->value);
}

bool fight_edit(Fight *fight, const Edit *edit) {
    if (edit->kind == EDIT_SPAWN && !guest_invite(fight, edit->name)) {
        return false;
    }
    VgArena scratch = {0};
    Edit named = *edit;
    if (edit->kind == EDIT_SPAWN && file_is_path(edit->name)) {
        snprintf(named.name, sizeof named.name, "%s", vg_path_stem(&scratch, edit->name));
    }
    const char *refusal = sim_edit(fight->sim, &named);
    if (!refusal) {
        fight_note(fight, (Deed){.kind = DEED_EDIT, .edit = &named},
                   fight_edit_words(&scratch, &named));
    }
    vg_arena_free(&scratch);
    return !refusal || fight_refuse(fight, refusal);
}

// ---- Breakpoints

bool fight_break_add(Fight *fight, const Breakpoint *breakpoint) {
    BreakList *list = &fight->breakpoints;
    if (list->count == BREAKPOINT_LIMIT) {
        return fight_refuse(fight, "there is no room for another breakpoint; remove one");
    }
    if (!breakpoint_fits(breakpoint, fight->sim, &fight->trouble)) {
        return false;
    }
    list->items[list->count++] = *breakpoint;
    breaks_arm(&fight->breaks, list, fight->sim);
    return true;
}

void fight_break_remove(Fight *fight, size_t index) {
    BreakList *list = &fight->breakpoints;
    if (index < list->count) {
        memmove(&list->items[index], &list->items[index + 1],
                (--list->count - index) * sizeof(Breakpoint));
        list->hit_actor = 0;
        breaks_arm(&fight->breaks, list, fight->sim);
    }
}

// ---- Recordings

// Past a limit on the size of files, a write should fail, and not end the program.
static void writes_let_fail(void) {
    signal(SIGXFSZ, SIG_IGN);
}

bool fight_record_start(Fight *fight, const char *path) {
    if (fight_recording(fight)) {
        return fight_refuse(fight, "a recording is being made already");
    }
    writes_let_fail();
    return timeline_record_start(fight->timeline, path, fight_past(fight)->last, &fight->trouble);
}

bool fight_record_stop(Fight *fight) {
    return !fight->timeline || timeline_record_stop(fight->timeline, &fight->trouble);
}

bool fight_recording(const Fight *fight) {
    return fight->timeline && timeline_recording(fight->timeline);
}

bool fight_save_minute(Fight *fight, const char *path) {
    const uint32_t last = fight_past(fight)->last;
    const uint32_t from =
        past_clamp(fight_past(fight), last > TIMELINE_TICKS ? last - TIMELINE_TICKS : 0);
    writes_let_fail();
    return timeline_save(fight->timeline, path, from, &fight->trouble);
}
