#include "tests/ai/witness.h"

#include "engine/base/hash.h"
#include "tests/ai/printed.h"
#include "tests/support/check.h"

enum { SHOWN_LIMIT = 64 };

static uint64_t sight_digest(const Run *run, const HfsmCall *call, uint64_t digest) {
    digest = vg_hash_mix(digest, call->event ? call->event->name : HFSM_NONE);
    for (size_t layer = 0; layer < run->outline->layer_count; layer++) {
        const HfsmId leaf = hfsm_instance_leaf(run->crowd, call->instance, layer);
        const uint32_t ticks =
            leaf == HFSM_NONE ? 0 : hfsm_instance_clock(run->crowd, call->instance, leaf).ticks;
        digest = vg_hash_mix(digest, (uint64_t)ticks << 16 | leaf);
    }
    return digest;
}

static uint64_t record_digest(const HfsmRecord *record, uint64_t digest) {
    const uint32_t fields[] = {record->kind,  record->tick,  record->rule,
                               record->state, record->other, record->event};
    for (size_t i = 0; i < VG_COUNT(fields); i++) {
        digest = vg_hash_mix(digest, fields[i]);
    }
    return digest;
}

static void deed_add(const HfsmCall *call, DeedKind kind) {
    const Run *run = call->user;
    Outside *outside = &run->outsides[call->instance];
    outside->story = sight_digest(run, call, outside->story);
    outside->trace = vg_hash_mix(outside->trace, kind);
    const bool effect = kind >= BEGAN;
    const Deed deed = {kind, (size_t)call->arguments[0].number,
                       call->argument_count > 1 ? call->arguments[1].number : 0,
                       effect ? call->progress : 0,
                       call->event && !effect ? call->event->name : HFSM_NONE};
    VG_PUSH(outside->arena, outside->deeds, deed);
}

#define DEED_CALLBACK(name, kind)                                                                  \
    static void name(const HfsmCall *call) {                                                       \
        deed_add(call, kind);                                                                      \
    }
DEED_CALLBACK(enter_run, ENTERED)
DEED_CALLBACK(leave_run, LEFT)
DEED_CALLBACK(note_run, NOTED)
DEED_CALLBACK(glow_begin, BEGAN)
DEED_CALLBACK(glow_hold, HELD)
DEED_CALLBACK(glow_end, ENDED)

static double sensor_read(const HfsmCall *call) {
    const Run *run = call->user;
    return outside_sense(&run->outsides[call->instance], (size_t)call->arguments[0].number);
}

void witness_record(void *user, const HfsmRecord *record) {
    Run *run = user;
    Outside *outside = &run->outsides[record->actor];
    const HfsmLevel level = hfsm_record_level(record);
    const bool watched = !run->context.watched || run->context.watched[record->actor];
    assert_that(level <= (watched ? run->context.level : HFSM_LEVEL_OFF));
    outside->loops += record->kind == HFSM_RECORD_LOOP;
    if (level == HFSM_LEVEL_OFF) {
        outside->story = record_digest(record, outside->story);
    }
    if (level <= HFSM_LEVEL_EVENTS) {
        outside->trace = record_digest(record, outside->trace);
    }
    if (record->actor == 0 && run->outsides[0].deeds.count < SHOWN_LIMIT) {
        assert_that(hfsm_record_line(run->outline, record).text[0]);
    }
}

static const HfsmWord WORDS[] = {
    {HFSM_ACTION, "enter", .parameters = {{.name = "state"}}, .run = enter_run},
    {HFSM_ACTION, "leave", .parameters = {{.name = "state"}}, .run = leave_run},
    {HFSM_ACTION, "note", .parameters = {{.name = "state"}, {.name = "value"}}, .run = note_run},
    {HFSM_EFFECT, "glow", .parameters = {{.name = "state"}, {.name = "value"}}, .begin = glow_begin,
     .hold = glow_hold, .end = glow_end},
    {HFSM_FUNCTION, "sensor", .parameters = {{.name = "which"}}, .read = sensor_read},
};

const HfsmHost WITNESS_HOST = {
    .words = WORDS,
    .word_count = VG_COUNT(WORDS),
    .events = MODEL_EVENTS,
    .event_count = MODEL_EVENT_COUNT,
    .payload = {"damage", "sender"},
};

void deeds_print(const char *whose, Deeds deeds) {
    static const char *const kinds[] = {"enter", "leave", "note", "begin", "hold", "end"};
    fprintf(stderr, "%s:", whose);
    for (size_t i = 0; i < deeds.count && i < SHOWN_LIMIT; i++) {
        const Deed *deed = &deeds.items[i];
        fprintf(stderr, " %s(S%zu %g %g %s)", kinds[deed->kind], deed->state, deed->value,
                deed->progress, deed->event == HFSM_NONE ? "-" : MODEL_EVENTS[deed->event]);
    }
    fputc('\n', stderr);
}

HfsmChart *witness_compile(const char *text) {
    VgDiagnostics diagnostics = {0};
    HfsmChart *chart = hfsm_chart_parse(text, "random.json", &WITNESS_HOST, &diagnostics);
    if (!chart) {
        vg_diagnostics_print(&diagnostics, stderr);
        fail_because("this chart is refused:\n%s", text);
    }
    return chart;
}

const char *document_reprint(VgArena *arena, const char *text) {
    VgDiagnostics diagnostics = {0};
    const VgJson *document = vg_json_parse(arena, text, "random.json", &diagnostics);
    assert_clean(&diagnostics);
    return printed_document(arena, document);
}
