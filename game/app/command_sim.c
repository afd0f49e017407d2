// vigil sim: one instance of a chart, driven by a script.
#include "engine/base/file.h"
#include "engine/base/path.h"
#include "game/app/authoring.h"
#include "game/app/log.h"
#include "game/app/script.h"
#include "game/check/stand_in.h"

#include <cjson/cJSON.h>
#include <string.h>

typedef struct Rehearsal {
    StandIn stand_in; // first, since its callbacks get the same `user` as the trace
    VgArena arena;
    VgDiagnostics diagnostics;
    const char *who;
    bool json;
    Script script;
    const HfsmQuery **expectations; // by line
    HfsmChart *chart;
    HfsmCrowd *crowd;
    HfsmContext context;
    Log log;
    uint32_t tick;
} Rehearsal;

// ---- Loading

static bool script_load(Rehearsal *rehearsal, const char *path) {
    const bool piped = !path || strcmp(path, "-") == 0;
    const char *name = piped ? "<stdin>" : path;
    VgArena *arena = &rehearsal->arena;
    const char *text = piped ? vg_file_read_stream(arena, stdin, name, &rehearsal->diagnostics)
                             : vg_file_read(arena, path, &rehearsal->diagnostics);
    if (text) {
        rehearsal->script = script_parse(arena, text, name, &rehearsal->diagnostics);
    }
    return text != NULL;
}

// The script's events become the host's, so that each keeps its own name in the rank and the log.
static void events_gather(Rehearsal *rehearsal) {
    VgNames names = {0};
    for (size_t i = 0; i < rehearsal->script.count; i++) {
        const ScriptLine *line = &rehearsal->script.items[i];
        for (size_t j = 0; line->kind == LINE_TICKS && j < line->words.count; j++) {
            vg_names_add(&names, &rehearsal->arena, line->words.items[j].text);
        }
    }
    rehearsal->stand_in.host.events = names.list.items;
    rehearsal->stand_in.host.event_count = names.list.count;
}

// A setting of one of the game's words gets the stand-in's key for its text.
static void setting_bind(Rehearsal *rehearsal, ScriptWord *setting) {
    size_t index = 0;
    if (hfsm_chart_variable(rehearsal->chart, setting->text, &index)) {
        return;
    }
    const HfsmOutline *outline = hfsm_chart_outline(rehearsal->chart);
    VgGuess guess = {.word = setting->text};
    for (size_t i = 0; i < outline->variable_count; i++) {
        vg_guess_offer(&guess, outline->variables[i].name);
    }
    setting->text = stand_in_key(&rehearsal->stand_in, setting->text, setting->place, guess,
                                 &rehearsal->diagnostics);
}

static void script_bind(Rehearsal *rehearsal) {
    rehearsal->expectations = VG_NEW(&rehearsal->arena, const HfsmQuery *, rehearsal->script.count);
    for (size_t i = 0; i < rehearsal->script.count; i++) {
        const ScriptLine *line = &rehearsal->script.items[i];
        if (!vg_load_fits(vg_arena_size(&rehearsal->arena), line->place, &rehearsal->diagnostics)) {
            return;
        }
        for (size_t j = 0; j < line->settings.count; j++) {
            setting_bind(rehearsal, &line->settings.items[j]);
        }
        if (line->kind == LINE_EXPECT) {
            const ScriptWord *code = &line->words.items[0];
            rehearsal->expectations[i] =
                hfsm_query_compile(&rehearsal->arena, rehearsal->chart, code->text, code->place,
                                   &rehearsal->diagnostics);
        }
    }
}

static bool chart_compile(Rehearsal *rehearsal, const VgJson *document) {
    hfsm_chart_free(rehearsal->chart);
    rehearsal->chart =
        hfsm_chart_compile(document, &rehearsal->stand_in.host, &rehearsal->diagnostics);
    return rehearsal->chart != NULL;
}

// The chart is tried first, so that a refused one does not wait for a script to be typed.
static bool rehearsal_load(Rehearsal *rehearsal, const Options *options) {
    VgDiagnostics *diagnostics = &rehearsal->diagnostics;
    const Draft draft = draft_load(&rehearsal->arena, options, diagnostics);
    const VgJson *document = draft.document;
    if (!document) {
        return false;
    }
    rehearsal->who = vg_path_stem(&rehearsal->arena, draft.file.path);
    stand_in_open(&rehearsal->stand_in, &rehearsal->arena, document, draft.actor, diagnostics);
    const char *script = options->operands.count > 1 ? options->operands.items[1] : NULL;
    if (!chart_compile(rehearsal, document) || diagnostics->error_count > 0 ||
        !script_load(rehearsal, script)) {
        return false;
    }
    events_gather(rehearsal);
    if (chart_compile(rehearsal, document)) {
        script_bind(rehearsal);
    }
    return diagnostics->error_count == 0;
}

// ---- Running

static void record_print(void *user, const HfsmRecord *record) {
    Rehearsal *rehearsal = user;
    log_record(&rehearsal->log, record->tick, rehearsal->who, hfsm_chart_outline(rehearsal->chart),
               record);
}

static void variables_add(const Rehearsal *rehearsal, cJSON *object) {
    const HfsmOutline *outline = hfsm_chart_outline(rehearsal->chart);
    for (size_t i = 0; i < outline->variable_count; i++) {
        cJSON_AddNumberToObject(object, outline->variables[i].name,
                                hfsm_instance_get(rehearsal->crowd, 0, i));
    }
    const StandIn *stand_in = &rehearsal->stand_in;
    for (size_t i = 0; i < stand_in->values.count; i++) {
        cJSON_AddNumberToObject(object, stand_in->keys.list.items[i], stand_in->values.items[i]);
    }
}

static void tick_print(Rehearsal *rehearsal) {
    if (!rehearsal->json) {
        return;
    }
    const HfsmOutline *outline = hfsm_chart_outline(rehearsal->chart);
    cJSON *line = cJSON_CreateObject();
    cJSON_AddNumberToObject(line, "tick", rehearsal->tick);
    cJSON *active = cJSON_AddArrayToObject(line, "active");
    for (size_t layer = 0; layer < outline->layer_count; layer++) {
        const HfsmId leaf = hfsm_instance_leaf(rehearsal->crowd, 0, layer);
        cJSON_AddItemToArray(active, cJSON_CreateString(outline->states[leaf].path));
    }
    cJSON *actions = cJSON_AddArrayToObject(line, "actions");
    for (size_t i = 0; i < rehearsal->stand_in.actions.count; i++) {
        cJSON_AddItemToArray(actions, cJSON_CreateString(rehearsal->stand_in.actions.items[i]));
    }
    variables_add(rehearsal, cJSON_AddObjectToObject(line, "vars"));
    char *text = cJSON_PrintUnformatted(line);
    puts(vg_json_disarm(&rehearsal->arena, text));
    cJSON_free(text);
    cJSON_Delete(line);
}

static void setting_apply(Rehearsal *rehearsal, const ScriptWord *setting) {
    size_t index = 0;
    if (hfsm_chart_variable(rehearsal->chart, setting->text, &index)) {
        hfsm_instance_set(rehearsal->crowd, 0, index, setting->value);
    } else {
        stand_in_set(&rehearsal->stand_in, setting->text, setting->value);
    }
}

static void ticks_run(Rehearsal *rehearsal, const ScriptLine *line) {
    for (size_t i = 0; i < line->settings.count; i++) {
        setting_apply(rehearsal, &line->settings.items[i]);
    }
    HfsmEvent *events = VG_NEW(&rehearsal->arena, HfsmEvent, line->words.count);
    for (size_t i = 0; i < line->words.count; i++) {
        events[i].name = hfsm_chart_event(rehearsal->chart, line->words.items[i].text);
    }
    for (uint32_t i = 0; i < line->ticks; i++) {
        rehearsal->stand_in.actions.count = 0;
        rehearsal->tick++;
        hfsm_crowd_step(rehearsal->crowd, events, line->words.count, &rehearsal->context);
        tick_print(rehearsal);
    }
}

static void expectation_check(Rehearsal *rehearsal, const ScriptLine *line,
                              const HfsmQuery *query) {
    if (hfsm_query_value(query, rehearsal->crowd, 0, &rehearsal->context) != 0) {
        return;
    }
    const HfsmOutline *outline = hfsm_chart_outline(rehearsal->chart);
    HfsmText values = hfsm_query_explain(query, rehearsal->crowd, 0, &rehearsal->context);
    for (size_t layer = 0; layer < outline->layer_count; layer++) {
        const char *lead = layer > 0 ? ", " : *values.text ? "; active: " : "active: ";
        vg_text_append(values.text, sizeof values.text, "%s%s", lead,
                       outline->states[hfsm_instance_leaf(rehearsal->crowd, 0, layer)].path);
    }
    vg_diagnostics_add(&rehearsal->diagnostics, VG_FAILED, line->place,
                       "expect %s failed on tick %u: %s", line->words.items[0].text,
                       rehearsal->tick, values.text);
}

static void actions_check(Rehearsal *rehearsal, const ScriptLine *line) {
    const StandIn *stand_in = &rehearsal->stand_in;
    HfsmText expected = {""};
    HfsmText found = {""};
    bool same = line->words.count == stand_in->actions.count;
    for (size_t i = 0; i < line->words.count; i++) {
        vg_text_append(expected.text, sizeof expected.text, " %s", line->words.items[i].text);
        same = same && strcmp(line->words.items[i].text, stand_in->actions.items[i]) == 0;
    }
    for (size_t i = 0; i < stand_in->actions.count; i++) {
        vg_text_append(found.text, sizeof found.text, " %s", stand_in->actions.items[i]);
    }
    if (!same) {
        vg_diagnostics_add(&rehearsal->diagnostics, VG_FAILED, line->place,
                           "expect-actions%s failed on tick %u: the actions were%s", expected.text,
                           rehearsal->tick, *found.text ? found.text : " none");
    }
}

static void rehearsal_run(Rehearsal *rehearsal) {
    rehearsal->crowd = hfsm_crowd_create(&(HfsmCrowdDef){.chart = rehearsal->chart, .capacity = 1});
    rehearsal->context =
        (HfsmContext){.user = rehearsal, .level = rehearsal->log.level, .record = record_print};
    hfsm_instance_start(rehearsal->crowd, 0, 1, &rehearsal->context);
    tick_print(rehearsal);
    for (size_t i = 0; i < rehearsal->script.count; i++) {
        const ScriptLine *line = &rehearsal->script.items[i];
        if (line->kind == LINE_TICKS) {
            ticks_run(rehearsal, line);
        } else if (line->kind == LINE_EXPECT) {
            expectation_check(rehearsal, line, rehearsal->expectations[i]);
        } else {
            actions_check(rehearsal, line);
        }
    }
    hfsm_crowd_free(rehearsal->crowd);
}

static Status sim_command(const Options *options) {
    Rehearsal rehearsal = {.json = (options->given & FLAG_JSON) != 0};
    rehearsal.log.level = rehearsal.json ? HFSM_LEVEL_OFF : HFSM_LEVEL_ALL;
    if (rehearsal_load(&rehearsal, options)) {
        rehearsal_run(&rehearsal);
    }
    fflush(stdout);
    vg_diagnostics_print(&rehearsal.diagnostics, stderr);
    const bool failed = rehearsal.diagnostics.error_count > 0 || rehearsal.log.looped;
    hfsm_chart_free(rehearsal.chart);
    log_free(&rehearsal.log);
    vg_diagnostics_free(&rehearsal.diagnostics);
    vg_arena_free(&rehearsal.arena);
    return failed ? STATUS_FAILED : STATUS_OK;
}

const Subcommand SIM_COMMAND = {
    .name = "sim",
    .operands = "CHART [SCRIPT]",
    .summary = "Run one chart from a script, with no game",
    .details = "CHART may be an enemy's name. The script is standard input by default:\n"
               "  hit.light noise            one tick with these events\n"
               "  dist=1 hp=-2.5 noise       set variables, then one tick\n"
               "  ready('jab')=1             set what a function gives, then one tick\n"
               "  wait 30                    30 ticks with no event\n"
               "  expect in('Hurt')          fail if the expression is false\n"
               "  expect-actions stop flash  fail unless these were the last tick's actions\n"
               "It prints the log or, with --json, a line a tick.\n",
    .flags = FLAG_DATA | FLAG_JSON,
    .least_operands = 1,
    .most_operands = 2,
    .run = sim_command,
};
