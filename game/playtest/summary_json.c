// The summary for programs. docs/playtest.md lists its fields.
#include "game/playtest/summary.h"

#include <cjson/cJSON.h>

typedef struct Writer {
    VgArena arena;
    const Playtest *playtest;
} Writer;

static cJSON *item_add(cJSON *array) {
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToArray(array, item);
    return item;
}

static void count_add(cJSON *object, const char *key, uint64_t count) {
    cJSON_AddNumberToObject(object, key, (double)count);
}

static void figure_add(cJSON *object, const char *key, double figure, bool known) {
    const double grain = 1e4;
    cJSON_AddItemToObject(object, key,
                          known ? cJSON_CreateNumber(round(figure * grain) / grain)
                                : cJSON_CreateNull());
}

static void place_add(cJSON *object, VgPlace place) {
    cJSON_AddStringToObject(object, "file", place.file);
    count_add(object, "line", place.line);
}

// "All" is null, which no room can be called.
static void billing_add(Writer *writer, cJSON *object, Billing billing) {
    const Playtest *playtest = writer->playtest;
    if (playtest->def.sweep) {
        cJSON_AddNumberToObject(object, "value", playtest->def.sweep->values[billing.value]);
    }
    const char *room = playtest_room_name(playtest, &writer->arena, billing.room);
    const char *style = playtest_style_name(billing.style);
    cJSON_AddItemToObject(object, "room",
                          billing.room == PLAYTEST_ALL ? cJSON_CreateNull()
                                                       : cJSON_CreateString(room));
    cJSON_AddItemToObject(object, "style",
                          billing.style == PLAYTEST_ALL ? cJSON_CreateNull()
                                                        : cJSON_CreateString(style));
}

static void row_add(Writer *writer, cJSON *rows, Billing billing) {
    const Figures figures =
        playtest_figures(writer->playtest, billing.value, billing.room, billing.style);
    cJSON *row = item_add(rows);
    billing_add(writer, row, billing);
    count_add(row, "fights", figures.samples[MEASURE_WIN_RATE].count);
    count_add(row, "undecided", figures.undecided);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const Estimate estimate = figures_estimate(&figures, measure);
        cJSON *object = cJSON_AddObjectToObject(row, MEASURES[measure].key);
        figure_add(object, "mean", estimate.value, estimate.count > 0);
        figure_add(object, "low", estimate.low, estimate.bounded);
        figure_add(object, "high", estimate.high, estimate.bounded);
        count_add(object, "fights", estimate.count);
    }
}

static void balance_add(Writer *writer, cJSON *rows) {
    const size_t rooms = writer->playtest->room_count;
    for (size_t value = 0; value < writer->playtest->value_count; value++) {
        for (size_t room = 0; room <= rooms; room++) {
            for (size_t style = 0; style <= PLAYTEST_STYLE_COUNT; style++) {
                row_add(writer, rows,
                        (Billing){.value = value,
                                  .room = room < rooms ? room : PLAYTEST_ALL,
                                  .style = style < PLAYTEST_STYLE_COUNT ? style : PLAYTEST_ALL});
            }
        }
    }
}

// Gives the array for those that were missed.
static cJSON *share_add(cJSON *tally, const char *key, Share share) {
    cJSON *object = cJSON_AddObjectToObject(tally, key);
    count_add(object, "reached", share.reached);
    count_add(object, "count", share.count);
    return cJSON_AddArrayToObject(object, "missed");
}

static void tally_add(cJSON *object, const Tally *tally) {
    const HfsmOutline *outline = tally->kind->outline;
    cJSON_AddStringToObject(object, "actor_kind", tally->kind->name);
    cJSON *states = share_add(object, "states", tally_states(tally));
    for (size_t i = 0; i < outline->state_count; i++) {
        if (tally->visits[i] == 0) {
            cJSON *item = item_add(states);
            cJSON_AddStringToObject(item, "state", outline->states[i].path);
            place_add(item, outline->states[i].place);
        }
    }
    cJSON *rules = share_add(object, "transitions", tally_transitions(tally));
    for (size_t i = 0; i < outline->rule_count; i++) {
        const HfsmRuleOutline *rule = &outline->rules[i];
        if (tally_misses_rule(tally, i)) {
            cJSON *item = item_add(rules);
            cJSON_AddStringToObject(item, "state", outline->states[rule->source].path);
            cJSON_AddStringToObject(item, "transition", rule_label(outline, rule).text);
            place_add(item, rule->place);
        }
    }
}

static void marks_add(Writer *writer, cJSON *array) {
    const StayMarks marks = summary_stay_marks(writer->playtest, &writer->arena);
    for (size_t i = 0; i < marks.count; i++) {
        const StayMark *mark = &marks.items[i];
        cJSON *item = item_add(array);
        cJSON_AddStringToObject(item, "state", mark->state->path);
        cJSON_AddStringToObject(item, "mark", mark->mark);
        place_add(item, mark->state->place);
        cJSON_AddItemToObject(
            item, "actor_kinds",
            cJSON_CreateStringArray(mark->kinds.list.items, (int)mark->kinds.list.count));
    }
}

static void finding_add(Writer *writer, cJSON *object, const Finding *finding) {
    const Symptom *symptom = &finding->symptom;
    const Billing billing = playtest_billing(writer->playtest, finding->fight);
    cJSON_AddStringToObject(object, "code", AILMENT_CODES[symptom->ailment]);
    cJSON_AddStringToObject(object, "message", symptom_text(symptom).text);
    cJSON_AddStringToObject(object, "actor_kind", symptom->kind->name);
    cJSON_AddStringToObject(object, "state", symptom->kind->outline->states[symptom->state].path);
    place_add(object, symptom_place(symptom));
    count_add(object, "fights", finding->fight_count);
    billing_add(writer, object, billing);
    count_add(object, "seed", billing.seed);
    count_add(object, "actor", symptom->actor);
    count_add(object, "tick", symptom->tick);
    cJSON_AddItemToObject(object, "recording",
                          finding->recording ? cJSON_CreateString(finding->recording)
                                             : cJSON_CreateNull());
}

void summary_print_json(const Playtest *playtest, FILE *stream) {
    Writer writer = {.playtest = playtest};
    cJSON *root = cJSON_CreateObject();
    count_add(root, "fights", playtest->fight_count);
    count_add(root, "ticks", playtest->ticks);
    count_add(root, "first_seed", playtest->def.first_seed);
    count_add(root, "last_seed", playtest->def.last_seed);
    cJSON_AddStringToObject(root, "note", PLAYTEST_CAVEAT);
    if (playtest->def.sweep) {
        cJSON_AddStringToObject(root, "sweep", playtest->def.sweep->name);
    }
    balance_add(&writer, cJSON_AddArrayToObject(root, "balance"));
    cJSON *coverage = cJSON_AddArrayToObject(root, "coverage");
    for (size_t i = 0; i < playtest->coverage.tallies.count; i++) {
        tally_add(item_add(coverage), &playtest->coverage.tallies.items[i]);
    }
    marks_add(&writer, cJSON_AddArrayToObject(root, "long_stays"));
    cJSON *findings = cJSON_AddArrayToObject(root, "findings");
    for (size_t i = 0; i < playtest->findings.count; i++) {
        finding_add(&writer, item_add(findings), &playtest->findings.items[i]);
    }
    char *text = cJSON_PrintUnformatted(root);
    fprintf(stream, "%s\n", vg_json_disarm(&writer.arena, text));
    cJSON_free(text);
    cJSON_Delete(root);
    vg_arena_free(&writer.arena);
}
