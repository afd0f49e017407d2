#include "tests/bench/dispatch_host.h"

#include "tests/bench/dispatch_switch.h"

static uint32_t *call_trail(const HfsmCall *call) {
    const Fighters *fighters = call->user;
    return &fighters->trails[call->instance];
}

static uint8_t *call_told(const HfsmCall *call) {
    const Fighters *fighters = call->user;
    return &fighters->told[call->instance];
}

static void enter_run(const HfsmCall *call) {
    *call_trail(call) = trail_enter(*call_trail(call), (uint32_t)call->arguments[0].number);
}

static void leave_run(const HfsmCall *call) {
    *call_trail(call) = trail_leave(*call_trail(call), (uint32_t)call->arguments[0].number);
}

static double ready_read(const HfsmCall *call) {
    return trail_ready(*call_trail(call));
}

static double told_read(const HfsmCall *call) {
    return *call_told(call) == call->arguments[0].number;
}

static void heed_run(const HfsmCall *call) {
    *call_told(call) = NOISE;
}

void dispatch_record(void *user, const HfsmRecord *record) {
    (void)record;
    ((Fighters *)user)->record_count++;
}

HfsmChart *dispatch_chart_load(const char *path) {
    static const HfsmWord words[] = {
        {HFSM_ACTION, "enter", .parameters = {{.name = "state"}}, .run = enter_run},
        {HFSM_ACTION, "leave", .parameters = {{.name = "state"}}, .run = leave_run},
        {HFSM_FUNCTION, "ready", .read = ready_read},
        {HFSM_FUNCTION, "told", .parameters = {{"signal", .set = "signal"}}, .read = told_read},
        {HFSM_ACTION, "heed", .run = heed_run},
    };
    static const char *const signals[SIGNAL_COUNT] = {
        [TIMER] = "TIMER", [SEE] = "SEE",         [LOSE] = "LOSE",
        [NEAR] = "NEAR",   [THREAT] = "THREAT",   [HIT] = "HIT",
        [DIE] = "DIE",     [RESPAWN] = "RESPAWN", [NOISE] = "NOISE"};
    const HfsmNameSet set = {"signal", signals, SIGNAL_COUNT};
    const HfsmHost host = {words, VG_COUNT(words), &set, 1, signals, .event_count = SIGNAL_COUNT};
    VgDiagnostics diagnostics = {0};
    HfsmChart *chart = hfsm_chart_load(path, &host, &diagnostics);
    vg_diagnostics_print(&diagnostics, stderr);
    vg_diagnostics_free(&diagnostics);
    return chart;
}
