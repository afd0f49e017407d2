// Runs door.json: a visitor walks through the door, locks it, and comes back to find it shut.
#include "ai/hfsm.h"

#include <math.h>

typedef struct Hall {
    double visitor; // metres along it; the door is at 0
} Hall;

static double distance_read(const HfsmCall *call) {
    const Hall *hall = call->user;
    return fabs(hall->visitor);
}

static void play_run(const HfsmCall *call) {
    const Hall *hall = call->user;
    printf("%s, with the visitor at %.1f\n", call->arguments[0].name, hall->visitor);
}

static const HfsmWord WORDS[] = {
    {HFSM_VARIABLE, "distance", .read = distance_read},
    {HFSM_ACTION, "play", .parameters = {{"sound", .set = "sound"}}, .run = play_run},
};

int main(int count, char **arguments) {
    const HfsmHost host = {.words = WORDS, .word_count = VG_COUNT(WORDS)};
    VgDiagnostics diagnostics = {0};
    HfsmChart *chart = hfsm_chart_load(count > 1 ? arguments[1] : "door.json", &host, &diagnostics);
    vg_diagnostics_print(&diagnostics, stderr);
    vg_diagnostics_free(&diagnostics);
    if (!chart) {
        return 1;
    }

    Hall hall = {.visitor = -4};
    const HfsmContext context = {.user = &hall};
    HfsmCrowd *doors = hfsm_crowd_create(&(HfsmCrowdDef){.chart = chart, .capacity = 1});
    hfsm_instance_start(doors, 0, 1, &context);
    for (int tick = 1; tick <= 12 * HFSM_TICKS_PER_SECOND; tick++) {
        const int key_tick = 8 * HFSM_TICKS_PER_SECOND;
        hall.visitor += (tick <= key_tick ? 1.0 : -1.0) / HFSM_TICKS_PER_SECOND;
        HfsmEvent key = {.instance = 0, .name = hfsm_chart_event(chart, "key")};
        hfsm_crowd_step(doors, &key, tick == key_tick, &context);
    }
    printf("the door is %s\n",
           hfsm_chart_outline(chart)->states[hfsm_instance_leaf(doors, 0, 0)].name);
    hfsm_crowd_free(doors);
    hfsm_chart_free(chart);
    return 0;
}
