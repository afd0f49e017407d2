// A diff, for programs. docs/tuning.md lists the members.
#include "game/diff/diff.h"

static const char *const SIDE_KEYS[SIDE_COUNT] = {"old", "new"};

static void member_put(Buffer *out, const char *name, const char *json) {
    buffer_key(out, name);
    buffer_put(out, json);
}

static void number_put(Buffer *out, const char *name, double number) {
    buffer_key(out, name);
    buffer_format(out, "%.10g", number);
}

static void item_open(Buffer *out) {
    buffer_separate(out);
    buffer_put(out, "{");
}

static void place_put(Buffer *out, VgPlace place) {
    buffer_member(out, "file", place.file);
    number_put(out, "line", place.line);
}

// Leaves the object open, if there is one.
static bool occasion_open(Buffer *out, const char *name, const Occasion *occasion) {
    member_put(out, name, occasion->found ? "{" : "null");
    if (occasion->found) {
        number_put(out, "tick", occasion->tick);
        number_put(out, "actor", occasion->actor);
        buffer_member(out, "actor_kind", occasion->who);
    }
    return occasion->found;
}

static void choice_put(Buffer *out, const char *name, const Choice *choice) {
    member_put(out, name, "{");
    buffer_member(out, "from", choice->from);
    buffer_member(out, "to", choice->to);
    if (choice->moved) {
        buffer_member(out, "cause", choice->cause);
        place_put(out, choice->place);
    }
    member_put(out, "operands", "[");
    for (size_t i = 0; i < choice->operands.count; i++) {
        buffer_separate(out);
        buffer_quote(out, choice->operands.items[i]);
    }
    buffer_put(out, "]}");
}

static void parting_put(Buffer *out, const Parting *parting) {
    if (occasion_open(out, "decision", &parting->fork.at)) {
        buffer_member(out, "layer", parting->fork.layer);
        for (Side side = 0; side < SIDE_COUNT; side++) {
            choice_put(out, SIDE_KEYS[side], &parting->fork.choices[side]);
        }
        buffer_put(out, "}");
    }
    if (occasion_open(out, "effect", &parting->effect.at)) {
        buffer_member(out, "field", parting->effect.field);
        for (Side side = 0; side < SIDE_COUNT; side++) {
            buffer_member(out, SIDE_KEYS[side], parting->effect.values[side]);
        }
        buffer_put(out, "}");
    }
}

static void changes_put(Buffer *out, const Changes *changes) {
    number_put(out, "change_count", (double)changes->count);
    member_put(out, "changes", "[");
    for (size_t i = 0; i < changes->list.count; i++) {
        const Change *change = &changes->list.items[i];
        item_open(out);
        place_put(out, change->place);
        buffer_member(out, "key", change->key);
        buffer_member(out, SIDE_KEYS[SIDE_OLD], change->before);
        buffer_member(out, SIDE_KEYS[SIDE_NEW], change->after);
        buffer_put(out, "}");
    }
    buffer_put(out, "]");
}

static void bout_put(Buffer *out, const Bout *bout) {
    item_open(out);
    buffer_member(out, "room", bout->room);
    number_put(out, "from", bout->from);
    number_put(out, "to", bout->to);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Tally *tally = &bout->tallies[side];
        member_put(out, SIDE_KEYS[side], "{");
        buffer_member(out, "outcome", outcome_name(tally->outcome));
        if (tally->outcome != OUTCOME_RUNNING) {
            number_put(out, "decided", tally->decided);
        }
        number_put(out, "damage_taken", tally->damage_taken);
        number_put(out, "damage_dealt", tally->damage_dealt);
        number_put(out, "enemies_left", (double)tally->enemies_left);
        buffer_put(out, "}");
    }
    buffer_put(out, "}");
}

void diff_print_json(const Diff *diff, const char *name, FILE *stream) {
    Buffer out = {0};
    buffer_put(&out, "{");
    buffer_member(&out, "file", name);
    buffer_member(&out, "result", diff_same(diff) ? "same" : "changed");
    if (diff->drifted) {
        number_put(&out, "rules_differ_by", diff->drift_tick);
    }
    if (diff->reloaded) {
        number_put(&out, "reloaded_at", diff->reload_tick);
    }
    member_put(&out, "cut_short", diff->cut_short ? "true" : "false");
    parting_put(&out, &diff->parting);
    changes_put(&out, &diff->changes);
    member_put(&out, "runs", "[");
    for (size_t i = 0; i < diff->bouts.count; i++) {
        bout_put(&out, &diff->bouts.items[i]);
    }
    buffer_put(&out, "]}\n");
    fputs(buffer_text(&out), stream);
    buffer_free(&out);
}
