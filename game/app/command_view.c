// vigil view: the overlay on a recording.
#include "engine/platform/clock.h"
#include "game/app/display.h"
#include "game/app/speaker.h"
#include "game/app/witness.h"

typedef struct Viewer {
    Witness witness;
    Display display;
    Speaker *speaker;
    Situation situation;
    uint32_t cursor;
    double owed; // ticks
    bool quitting;
} Viewer;

// Where the recording is damaged, it says so and gives false.
static bool viewer_seek(Viewer *viewer, uint32_t tick) {
    const Past *past = viewer->situation.past;
    viewer->cursor = tick < past->last ? tick : past->last;
    Moment moment;
    if (!witness_moment(&viewer->witness, viewer->cursor, &moment)) {
        return false;
    }
    viewer->situation.scene = moment.scene;
    viewer->situation.frame = moment.frame;
    Content *content = recording_content(viewer->witness.recording, viewer->cursor);
    if (viewer->display.screen && viewer->display.content != content) {
        display_follow(&viewer->display, content);
        speaker_set_scene(viewer->speaker, &content->scene);
    }
    return true;
}

static bool viewer_obey(Viewer *viewer, OverlayRequest request) {
    Situation *situation = &viewer->situation;
    switch (request.verb) {
    case ASK_TOGGLE_PAUSE:
        situation->paused = !situation->paused;
        return viewer->cursor < situation->past->last || situation->paused ||
               viewer_seek(viewer, situation->past->first);
    case ASK_STEP:
    case ASK_SEEK:
        situation->paused = true;
        return viewer_seek(viewer, request.verb == ASK_SEEK ? request.tick : viewer->cursor + 1);
    case ASK_SPEED:
        situation->speed = request.speed;
        return true;
    case ASK_CLOSE:
        viewer->display.overlay_open = false;
        return true;
    default:
        return true;
    }
}

static bool viewer_handle(Viewer *viewer, const InputEvent *event) {
    Display *display = &viewer->display;
    const OverlayReply reply = display_offer(display, &viewer->situation, event);
    const Key key = reply.consumed ? KEY_OTHER : input_pressed(event);
    if (!reply.consumed) {
        display_zoom(display, event);
    }
    viewer->quitting |= event->kind == INPUT_QUIT || key == KEY_ESCAPE;
    display->overlay_open |= key == KEY_F1;
    const bool toggles = key == KEY_SPACE || key == KEY_P;
    return viewer_obey(viewer,
                       toggles ? (OverlayRequest){.verb = ASK_TOGGLE_PAUSE} : reply.request);
}

static bool viewer_advance(Viewer *viewer, double seconds) {
    Situation *situation = &viewer->situation;
    InputEvent event;
    while (screen_poll(viewer->display.screen, &event)) {
        if (!viewer_handle(viewer, &event)) {
            return false;
        }
    }
    speaker_pause(viewer->speaker, situation->paused);
    if (situation->paused) {
        return true;
    }
    viewer->owed += fmin(seconds, LONGEST_FRAME) * situation->speed * HFSM_TICKS_PER_SECOND;
    const uint32_t ticks = (uint32_t)viewer->owed;
    viewer->owed -= ticks;
    if (!viewer_seek(viewer, viewer->cursor + ticks)) {
        return false;
    }
    situation->paused = viewer->cursor == situation->past->last;
    speaker_hear(viewer->speaker, situation->frame, viewer->display.camera.centre);
    return true;
}

static Status viewer_loop(Viewer *viewer) {
    viewer->speaker = speaker_open(stderr);
    speaker_set_scene(viewer->speaker, viewer->situation.scene);
    double last = clock_seconds();
    while (!viewer->quitting) {
        const double now = clock_seconds();
        if (!viewer_advance(viewer, now - last)) {
            return STATUS_FAILED;
        }
        last = now;
        display_draw(&viewer->display, &viewer->situation,
                     viewer->situation.paused ? 1 : (float)viewer->owed);
        display_present(&viewer->display, now);
    }
    return STATUS_OK;
}

static Status viewer_run(Viewer *viewer, const Options *options) {
    Past *past = recording_past(viewer->witness.recording);
    const bool ticked = (options->given & FLAG_TICK) != 0;
    const bool still = options->screenshot != NULL;
    viewer->situation = (Situation){.past = past, .paused = ticked || still, .speed = 1};
    const uint32_t unasked = still ? past->last : past->first;
    if (!witness_has_tick(&viewer->witness, ticked ? options->tick : unasked) ||
        !viewer_seek(viewer, ticked ? options->tick : unasked)) {
        return STATUS_FAILED;
    }
    if ((options->given & FLAG_ACTOR) && viewer->situation.paused &&
        !witness_has_actor(&viewer->witness, viewer->situation.scene, viewer->situation.frame,
                           options->actor)) {
        return STATUS_FAILED;
    }
    Content *content = recording_content(viewer->witness.recording, viewer->cursor);
    const Status status = display_open(&viewer->display, content, options, still);
    if (status != STATUS_OK) {
        return status;
    }
    viewer->display.overlay_open = true;
    overlay_pick(viewer->display.overlay, options->actor);
    if (!still) {
        return viewer_loop(viewer);
    }
    display_draw(&viewer->display, &viewer->situation, 1);
    return display_save(&viewer->display, options->screenshot);
}

static Status view_command(const Options *options) {
    Viewer viewer = {0};
    if (!witness_open(&viewer.witness, options->operands.items[0])) {
        return STATUS_FAILED;
    }
    const Status status = viewer_run(&viewer, options);
    if (status == STATUS_NO_DISPLAY) {
        fputs("To see a tick with no window, add --tick N --screenshot F.png\n", stderr);
    }
    speaker_close(viewer.speaker);
    display_close(&viewer.display);
    witness_close(&viewer.witness);
    return status;
}

const Subcommand VIEW_COMMAND = {
    .name = "view",
    .operands = "FILE",
    .summary = "Look at a recording in the debugger",
    .details =
        "It plays from the start, or waits at --tick. Space or P pauses, a drag on the timeline\n"
        "seeks, H shows all the keys and Esc quits. With --screenshot it opens no window, and\n"
        "saves that tick or else the last.\n",
    .flags = FLAG_TICK | FLAG_ACTOR | FLAG_SCREENSHOT | FLAG_SIZE | FLAG_FONT,
    .least_operands = 1,
    .most_operands = 1,
    .run = view_command,
};
