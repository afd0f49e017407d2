// Whole frames of a room in mid-fight, as the bot plays it, on SDL's software renderer.
#include "game/app/display.h"
#include "game/app/fight.h"
#include "game/menu/hints.h"
#include "tests/bench/bench.h"

#include <stdlib.h>

enum { WARM_FRAMES = 180, TIMED_FRAMES = 600 };

typedef enum Part { PART_TICK, PART_CAPTURE, PART_DRAW, PART_RENDER, PART_COUNT } Part;

// In milliseconds.
typedef struct Frames {
    double parts[PART_COUNT]; // of all together
    double each[TIMED_FRAMES];
    size_t count;
    double last;      // the clock, as the last part ended
    size_t on_screen; // the fewest living enemies that any showed
} Frames;

static void part_time(Frames *frames, Part part) {
    const double now = bench_nanoseconds() / 1e6;
    frames->parts[part] += now - frames->last;
    frames->each[frames->count] += now - frames->last;
    frames->last = now;
}

static void phase_time(void *user, size_t phase) {
    if (phase == SIM_PHASE_COUNT - 1) {
        part_time(user, PART_TICK);
    }
}

static size_t enemies_on_screen(const Display *display, const Frame *frame) {
    size_t count = 0;
    for (size_t i = 0; i < frame->actor_count; i++) {
        const FrameActor *actor = &frame->actors[i];
        const VgVec at = camera_to_screen(&display->camera, actor->position);
        count += !actor->player && !actor->bystander && actor->health > 0 &&
                 rect_contains(display->camera.viewport, at);
    }
    return count;
}

// The tick has the bot's thinking in it, and the capture all that keeps the frame.
static void frame_time(Fight *fight, Display *display, const HudKeys *keys, Frames *frames) {
    frames->last = bench_nanoseconds() / 1e6;
    sim_probe(fight->sim, (SimProbe){phase_time, frames});
    fight_step(fight, bot_command(fight->bot, &fight->frame));
    sim_probe(fight->sim, (SimProbe){0});
    part_time(frames, PART_CAPTURE);
    const Situation situation = fight_situation(fight);
    display_paint(display, &situation, &(DisplayDraw){.blend = 0.5F, .keys = keys});
    part_time(frames, PART_DRAW);
    screen_render(display->screen);
    part_time(frames, PART_RENDER);
    const size_t shown = enemies_on_screen(display, &fight->frame);
    frames->on_screen = frames->count == 0 || shown < frames->on_screen ? shown : frames->on_screen;
    frames->count++;
}

static void frames_time(Fight *fight, Display *display, size_t most, Frames *frames) {
    VgArena arena = {0};
    const Bindings bindings = bindings_default();
    const HudKeys keys = hints_for(&arena, &bindings, DEVICE_KEYBOARD);
    *frames = (Frames){0};
    while (frames->count < most && fight->frame.outcome == OUTCOME_RUNNING) {
        frame_time(fight, display, &keys, frames);
    }
    vg_arena_free(&arena);
}

static int time_compare(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

static void frames_print(Frames *frames, const BenchOptions *options) {
    double *parts = frames->parts;
    double mean = 0;
    for (size_t i = 0; i < PART_COUNT; i++) {
        parts[i] /= (double)frames->count;
        mean += parts[i];
    }
    qsort(frames->each, frames->count, sizeof *frames->each, time_compare);
    const double slow = frames->each[frames->count * 99 / 100];
    const double worst = frames->each[frames->count - 1];
    if (options->json) {
        printf("{\"frames\":%zu,\"on_screen\":%zu,\"tick_ms\":%.2f,\"capture_ms\":%.2f,\"draw_ms\":"
               "%.2f,"
               "\"render_ms\":%.2f,\"mean_ms\":%.2f,\"p99_ms\":%.2f,\"worst_ms\":%.2f}\n",
               frames->count, frames->on_screen, parts[PART_TICK], parts[PART_CAPTURE],
               parts[PART_DRAW], parts[PART_RENDER], mean, slow, worst);
        return;
    }
    printf("frame: %s%s at 1280x720, %zu frames, with at least %zu enemies on screen\n"
           "  ms of processor time: tick %.2f, capture %.2f, draw %.2f, render %.2f\n"
           "  a frame: mean %.2f (%.0f a second), 99th percentile %.2f, worst %.2f; 60 a second "
           "allows 16.67\n",
           options->room, options->overlay ? " with the overlay" : "", frames->count,
           frames->on_screen, parts[PART_TICK], parts[PART_CAPTURE], parts[PART_DRAW],
           parts[PART_RENDER], mean, 1000 / mean, slow, worst);
}

static bool fight_measure(Fight *fight, const Options *game, const BenchOptions *options) {
    Display display;
    if (display_open(&display, fight->content, game, true) != STATUS_OK) {
        return false;
    }
    Frames frames;
    frames_time(fight, &display, WARM_FRAMES, &frames);
    frames_time(fight, &display, TIMED_FRAMES, &frames);
    if (frames.count > 0) {
        frames_print(&frames, options);
    } else {
        fputs("error: the room was decided before any frame was timed\n", stderr);
    }
    display_close(&display);
    return frames.count > 0;
}

bool frame_run(const BenchOptions *options) {
    const Options game = {.given = options->overlay ? FLAG_OVERLAY : 0,
                          .room = options->room,
                          .data = BENCH_GAME_DATA,
                          .seed = 1,
                          .crowd = options->crowd};
    Fight fight;
    const bool done = fight_open(&fight, &game, true) && fight_measure(&fight, &game, options);
    fight_close(&fight);
    return done;
}
