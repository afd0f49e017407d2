#include "tests/ai/stage.h"

#include <stdlib.h>
#include <string.h>

static void call_write(const HfsmCall *call, const char *mark) {
    Stage *stage = call->user;
    char *calls = stage->calls;
    vg_text_append(calls, STAGE_TEXT_SIZE, "%s%s%s", *calls ? " " : "", mark, call->name);
    for (size_t i = 0; i < call->argument_count; i++) {
        const HfsmArgument *argument = &call->arguments[i];
        vg_text_append(calls, STAGE_TEXT_SIZE, "%c%s%g%s", i == 0 ? '(' : ',',
                       argument->name ? argument->name : "", argument->number,
                       i + 1 == call->argument_count ? ")" : "");
    }
}

static void action_run(const HfsmCall *call) {
    call_write(call, "");
}

static void glow_begin(const HfsmCall *call) {
    call_write(call, "+");
}

static void glow_hold(const HfsmCall *call) {
    ((Stage *)call->user)->progress = call->progress;
    call_write(call, "=");
}

static void glow_end(const HfsmCall *call) {
    call_write(call, "-");
}

static double range_read(const HfsmCall *call) {
    return ((const Stage *)call->user)->range;
}

static double twice_read(const HfsmCall *call) {
    return call->arguments[0].number * 2;
}

static void record_keep(void *user, const HfsmRecord *record) {
    Stage *stage = user;
    VG_PUSH(&stage->arena, stage->records, *record);
}

HfsmHost stage_host(void) {
    static const HfsmWord words[] = {
        {HFSM_ACTION, "say", .parameters = {{.name = "value"}}, .run = action_run},
        {HFSM_ACTION, "play", .run = action_run,
         .parameters = {{"clip", .set = "clip"}, {"speed", .optional = true, .fallback = 1}}},
        {HFSM_EFFECT, "glow", .parameters = {{.name = "value"}}, .begin = glow_begin,
         .hold = glow_hold, .end = glow_end},
        {HFSM_VARIABLE, "range", .read = range_read},
        {HFSM_FUNCTION, "twice", .parameters = {{.name = "value"}}, .read = twice_read},
    };
    static const char *const clips[] = {"walk", "swing"};
    static const HfsmNameSet sets[] = {{"clip", clips, VG_COUNT(clips)}};
    static const char *const events[] = {"ping"};
    static const char *const sections[] = {"art"};
    return (HfsmHost){
        .words = words,
        .word_count = VG_COUNT(words),
        .sets = sets,
        .set_count = VG_COUNT(sets),
        .events = events,
        .event_count = VG_COUNT(events),
        .payload = {"damage", "sender"},
        .sections = sections,
        .section_count = VG_COUNT(sections),
        .any_action = action_run,
    };
}

Stage *stage_open(const char *chart) {
    const HfsmHost host = stage_host();
    VgDiagnostics diagnostics = {0};
    VgArena arena = {0};
    Stage *stage = VG_NEW(&arena, Stage, 1);
    stage->arena = arena;
    stage->chart = hfsm_chart_parse(chart, "test.json", &host, &diagnostics);
    assert_clean(&diagnostics);
    stage->outline = hfsm_chart_outline(stage->chart);
    stage->crowd = hfsm_crowd_create(&(HfsmCrowdDef){stage->chart, .capacity = STAGE_CAPACITY});
    stage->context = (HfsmContext){stage, HFSM_LEVEL_ALL, .record = record_keep};
    hfsm_instance_start(stage->crowd, 0, STAGE_ACTOR, &stage->context);
    return stage;
}

Stage *stage_open_layer(const char *root) {
    VgArena arena = {0};
    Stage *stage = stage_open(vg_text_format(&arena, "{ \"layers\": { \"main\": %s } }", root));
    vg_arena_free(&arena);
    return stage;
}

void stage_close(Stage *stage) {
    hfsm_crowd_free(stage->crowd);
    hfsm_chart_free(stage->chart);
    vg_arena_free(&stage->arena);
}

void stage_tick(Stage *stage, const char *events) {
    size_t count = 0;
    for (char *rest = vg_arena_copy(&stage->arena, events); *rest; rest += *rest == ' ') {
        assert_that(count < STAGE_EVENT_LIMIT);
        const size_t length = strcspn(rest, ": ");
        const char *name = vg_arena_slice(&stage->arena, rest, length);
        HfsmEvent *event = &stage->events[count++];
        *event = (HfsmEvent){stage->instance, .name = hfsm_chart_event(stage->chart, name)};
        rest += length;
        for (size_t i = 0; i < HFSM_PAYLOAD_SIZE && *rest == ':'; i++) {
            event->payload[i] = strtof(rest + 1, &rest);
        }
    }
    stage->calls[0] = '\0';
    stage->records.count = 0;
    hfsm_crowd_step(stage->crowd, stage->events, count, &stage->context);
}

void stage_wait(Stage *stage, int ticks) {
    for (int i = 0; i < ticks; i++) {
        stage_tick(stage, "");
    }
}

int stage_wait_for_change(Stage *stage) {
    const char *before = stage_leaves(stage);
    for (int ticks = 1; ticks <= 10 * HFSM_TICKS_PER_SECOND; ticks++) {
        stage_tick(stage, "");
        if (strcmp(stage_leaves(stage), before) != 0) {
            return ticks;
        }
    }
    return 0;
}

void stage_set(Stage *stage, const char *variable, double value) {
    size_t index = 0;
    assert_that(hfsm_chart_variable(stage->chart, variable, &index));
    hfsm_instance_set(stage->crowd, stage->instance, index, value);
}

double stage_value(Stage *stage, const char *expression) {
    VgDiagnostics diagnostics = {0};
    const HfsmQuery *query = hfsm_query_compile(&stage->arena, stage->chart, expression,
                                                (VgPlace){"query", 1, 1}, &diagnostics);
    assert_clean(&diagnostics);
    return hfsm_query_value(query, stage->crowd, stage->instance, &stage->context);
}

const char *stage_leaves(Stage *stage) {
    const char *names = "";
    for (size_t i = 0; i < stage->outline->layer_count; i++) {
        const HfsmId leaf = hfsm_instance_leaf(stage->crowd, stage->instance, i);
        names = vg_text_format(&stage->arena, "%s%s%s", names, i > 0 ? " " : "",
                               leaf == HFSM_NONE ? "-" : stage->outline->states[leaf].name);
    }
    return names;
}

HfsmId stage_state(const Stage *stage, const char *name) {
    for (size_t i = 0; i < stage->outline->state_count; i++) {
        if (strcmp(stage->outline->states[i].name, name) == 0) {
            return (HfsmId)i;
        }
    }
    fail_because("there is no state %s", name);
}

const HfsmRecord *stage_record(const Stage *stage, HfsmRecordKind kind) {
    for (size_t i = 0; i < stage->records.count; i++) {
        if (stage->records.items[i].kind == kind) {
            return &stage->records.items[i];
        }
    }
    fail_because("there is no record of kind %d", kind);
}

size_t stage_record_count(const Stage *stage, HfsmRecordKind kind) {
    size_t count = 0;
    for (size_t i = 0; i < stage->records.count; i++) {
        count += stage->records.items[i].kind == kind;
    }
    return count;
}

void stage_expect_logged(const Stage *stage, const char *part) {
    bool found = !hfsm_trace_available();
    for (size_t i = 0; i < stage->records.count && !found; i++) {
        const HfsmText line = hfsm_record_line(stage->outline, &stage->records.items[i]);
        found = strstr(line.text, part) != NULL;
    }
    if (!found) {
        fail_because("the log does not say \"%s\"", part);
    }
}
