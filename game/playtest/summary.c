// The words and lists that every form of summary shares.
#include "game/playtest/summary.h"

#include <string.h>

const char *summary_plural(size_t count) {
    return count == 1 ? "" : "s";
}

static StayMark *stay_mark_find(StayMarks *marks, VgArena *arena, const HfsmStateOutline *state) {
    for (size_t i = 0; i < marks->count; i++) {
        const HfsmStateOutline *known = marks->items[i].state;
        if (known->place.line == state->place.line && strcmp(known->path, state->path) == 0 &&
            strcmp(known->place.file, state->place.file) == 0) {
            return &marks->items[i];
        }
    }
    VG_PUSH(arena, *marks, (StayMark){.state = state, .mark = state_stay_mark(state)});
    return &marks->items[marks->count - 1];
}

StayMarks summary_stay_marks(const Playtest *playtest, VgArena *arena) {
    StayMarks marks = {0};
    for (size_t i = 0; i < playtest->coverage.tallies.count; i++) {
        const SceneKind *kind = playtest->coverage.tallies.items[i].kind;
        for (size_t id = 0; id < kind->outline->state_count; id++) {
            const HfsmStateOutline *state = &kind->outline->states[id];
            if (state_stay_mark(state)) {
                vg_names_add(&stay_mark_find(&marks, arena, state)->kinds, arena, kind->name);
            }
        }
    }
    return marks;
}

size_t summary_row_count(const Playtest *playtest) {
    return playtest->def.sweep ? playtest->value_count : PLAYTEST_STYLE_COUNT + 1;
}

SummaryRow summary_row(const Playtest *playtest, size_t room, size_t index) {
    const SweepDef *sweep = playtest->def.sweep;
    SummaryRow row = {.sums = !sweep && index == PLAYTEST_STYLE_COUNT};
    const size_t style = sweep || row.sums ? PLAYTEST_ALL : index;
    row.figures = playtest_figures(playtest, sweep ? index : 0, room, style);
    if (sweep) {
        snprintf(row.label.text, sizeof row.label.text, "%g", sweep->values[index]);
    } else {
        snprintf(row.label.text, sizeof row.label.text, "%s", playtest_style_name(style));
    }
    return row;
}

const char *summary_scope(const Playtest *playtest, VgArena *arena) {
    const PlaytestDef *def = &playtest->def;
    const char *values = def->sweep
                             ? vg_text_format(arena, "%zu value%s of %s, ", def->sweep->count,
                                              summary_plural(def->sweep->count), def->sweep->name)
                             : "";
    const char *scenes = playtest->scene_count > 0
                             ? vg_text_format(arena, " and %zu test scene%s", playtest->scene_count,
                                              summary_plural(playtest->scene_count))
                             : "";
    const char *enemy = def->enemy ? vg_text_format(arena, ", against %s", def->enemy) : "";
    return vg_text_format(arena, "%zu fights: %s%zu room%s%s, %d styles of bot, seeds %u..%u%s%s",
                          playtest->fight_count, values, playtest->room_count,
                          summary_plural(playtest->room_count), scenes, PLAYTEST_STYLE_COUNT,
                          def->first_seed, def->last_seed, enemy,
                          def->lever_pulled ? ", with the lever pulled" : "");
}

const char *summary_sighting(const Playtest *playtest, VgArena *arena, const Finding *finding) {
    const Billing billing = playtest_billing(playtest, finding->fight);
    const SweepDef *sweep = playtest->def.sweep;
    const char *value =
        sweep ? vg_text_format(arena, " at %s = %g", sweep->name, sweep->values[billing.value])
              : "";
    return vg_text_format(
        arena, "Seen in %zu fight%s; first in %s%s, with the %s bot and seed %u, on tick %u",
        finding->fight_count, summary_plural(finding->fight_count),
        playtest_room_name(playtest, arena, billing.room), value,
        playtest_style_name(billing.style), billing.seed, finding->symptom.tick);
}

static const char *shell_quote(VgArena *arena, const char *text) {
    if (!strpbrk(text, " \t\n'\"\\$`&|;<>()[]{}*?!#~")) {
        return text;
    }
    const char *quoted = "";
    for (const char *quote = strchr(text, '\''); quote; quote = strchr(text, '\'')) {
        quoted = vg_text_format(arena, "%s%.*s'\\''", quoted, (int)(quote - text), text);
        text = quote + 1;
    }
    return vg_text_format(arena, "'%s%s'", quoted, text);
}

const char *summary_view_command(VgArena *arena, const Finding *finding) {
    return vg_text_format(arena, "vigil view %s --tick %u --actor %u",
                          shell_quote(arena, finding->recording), finding->symptom.tick,
                          finding->symptom.actor);
}

const char *summary_names(VgArena *arena, const VgNames *names) {
    const char *text = "";
    for (size_t i = 0; i < names->list.count; i++) {
        text = vg_text_format(arena, "%s%s%s", text, i > 0 ? ", " : "", names->list.items[i]);
    }
    return text;
}

double summary_axis_end(const Playtest *playtest, size_t room, Measure measure) {
    double most = 0;
    for (size_t value = 0; value < playtest->value_count; value++) {
        const Figures figures = playtest_figures(playtest, value, room, PLAYTEST_ALL);
        most = fmax(most, figures_estimate(&figures, measure).high);
    }
    return measure_axis_end(measure, most);
}
