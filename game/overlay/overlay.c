#include "game/overlay/overlay.h"

#include "game/overlay/controls.h"
#include "game/overlay/layout.h"

// Until the first draw tells the real one.
static const Rect usual_screen = {0, 0, 1280, 720};

// How much of the way the camera leans in a tick, and in a frame of a pause.
static const float lean_in_play = 0.08F;
static const float lean_in_pause = 0.2F;

struct Overlay {
    VgArena arena;
    const Scene *scene;
    Ui ui;
    Signs signs;
    Journal journal;
    Controls controls;
    uint32_t browsed; // the actor that the controls' browsing, and the zones, are about
    bool running;     // a frame of this run has been observed
    uint32_t tick;    // the last such

    // As last drawn.
    Rect screen;
    bool paused;
};

Overlay *overlay_create(const Scene *scene, Canvas *canvas) {
    VgArena arena = {0};
    Overlay *overlay = VG_NEW(&arena, Overlay, 1);
    *overlay = (Overlay){
        .arena = arena,
        .scene = scene,
        .ui = ui_create(canvas),
        .signs = signs_create(canvas),
        .screen = usual_screen,
    };
    return overlay;
}

void overlay_free(Overlay *overlay) {
    if (!overlay) {
        return;
    }
    signs_free(&overlay->signs, overlay->ui.canvas);
    ui_free(&overlay->ui);
    journal_free(&overlay->journal);
    vg_arena_free(&overlay->arena);
}

// There are lanes for the kind with the most layers, so that a pick does not move the panels.
static Layout overlay_layout(const Overlay *overlay, Rect screen) {
    size_t layers = 1;
    for (size_t kind = 0; kind < overlay->scene->kind_count; kind++) {
        const size_t count = overlay->scene->kinds[kind].outline->layer_count;
        layers = count > layers ? count : layers;
    }
    return layout_compute(screen, layers);
}

Camera overlay_camera(const Overlay *overlay, const Frame *frame, Rect screen, float blend) {
    return follow_camera(&overlay->controls.follow, overlay->scene, frame,
                         overlay_layout(overlay, screen).world, blend);
}

static void overlay_lean(Overlay *overlay, const Frame *frame, float part) {
    const Camera camera = overlay_camera(overlay, frame, overlay->screen, 1);
    follow_lean(&overlay->controls.follow, frame, &camera, overlay->paused, part);
}

static const ActorPast *overlay_past(const Overlay *overlay) {
    return journal_past(&overlay->journal, overlay->controls.follow.shown);
}

// Drops whatever refers to another actor than the one now shown, or to a record that is forgotten.
static void overlay_settle(Overlay *overlay) {
    Controls *controls = &overlay->controls;
    if (journal_past(&overlay->journal, controls->follow.pinned)) {
        controls->follow.shown = controls->follow.pinned;
    }
    if (overlay->browsed != controls->follow.shown) {
        overlay->browsed = controls->follow.shown;
        controls->browsing = (Browsing){0};
        ui_begin(&overlay->ui);
    }
    const ActorPast *past = overlay_past(overlay);
    if (past && controls->browsing.selection == SELECTED_RECORD &&
        controls->browsing.selected < past->forgotten) {
        controls->browsing.selection = SELECTED_NOTHING;
    }
}

void overlay_observe(Overlay *overlay, const Frame *frame) {
    Follow *follow = &overlay->controls.follow;
    const bool fresh = !overlay->running || frame->tick <= overlay->tick;
    if (fresh) {
        journal_free(&overlay->journal);
        *follow = (Follow){.pinned = follow->pinned};
        overlay_settle(overlay);
    }
    overlay->running = true;
    overlay->tick = frame->tick;
    journal_add(&overlay->journal, overlay->scene, frame);
    // Someone who is reading about an actor should not have it taken away.
    if (overlay->controls.browsing.selection != SELECTED_NOTHING) {
        follow->rival_ticks = 0;
    }
    follow_choose(follow, frame);
    overlay_settle(overlay);
    overlay_lean(overlay, frame, fresh ? 1 : lean_in_play);
}

void overlay_pick(Overlay *overlay, uint32_t actor) {
    overlay->controls.follow.pinned = actor;
    overlay_settle(overlay);
}

uint32_t overlay_picked(const Overlay *overlay) {
    return overlay->controls.follow.shown;
}

// In play, a click in the world is the game's too: it picks whom it strikes.
static OverlayReply overlay_click(Overlay *overlay, const Frame *frame, const InputEvent *event) {
    const bool in_world = rect_contains(overlay_layout(overlay, overlay->screen).world, event->at);
    const UiZone *zone = ui_zone_at(&overlay->ui, event->at);
    OverlayReply reply = {.consumed = !in_world};
    if (zone && event->button == BUTTON_LEFT) {
        reply.consumed |= overlay->paused;
        reply.request = controls_click(&overlay->controls, frame, overlay_past(overlay), zone);
    }
    return reply;
}

OverlayReply overlay_handle(Overlay *overlay, const Frame *frame, const InputEvent *event) {
    OverlayReply reply = {0};
    // In play the arrows move the player.
    const bool steers = !overlay->paused && (event->key == KEY_UP || event->key == KEY_DOWN);
    if (event->kind == INPUT_KEY_DOWN && !steers) {
        reply = controls_press(&overlay->controls, frame, overlay_past(overlay), event);
    } else if (event->kind == INPUT_BUTTON_DOWN) {
        reply = overlay_click(overlay, frame, event);
    } else if (event->kind == INPUT_WHEEL) {
        reply.consumed = ui_wheel(&overlay->ui, event->at, event->wheel);
    } else if (event->kind == INPUT_MOTION) {
        overlay->ui.pointer = event->at;
    }
    overlay_settle(overlay);
    return reply;
}

static Sheet overlay_sheet(Overlay *overlay, const Frame *frame, const OverlayDraw *draw) {
    Controls *controls = &overlay->controls;
    Sheet sheet = {
        .ui = &overlay->ui,
        .signs = &overlay->signs,
        .scene = overlay->scene,
        .frame = frame,
        .draw = draw,
        .preferences = &controls->preferences,
        .browsing = &controls->browsing,
        .pinned = controls->follow.pinned != 0,
    };
    const FrameActor *actor = frame_actor(frame, controls->follow.shown);
    const ActorPast *past = overlay_past(overlay);
    if (actor && actor->detail && past) {
        sheet.actor = actor;
        sheet.outline = past->outline;
        sheet.past = past;
        sheet.inquiry =
            (Inquiry){&overlay->ui.arena, overlay->scene, frame, actor, past, past->outline};
        sheet.rows = log_rows_build(&overlay->ui.arena, past, &controls->preferences.filter);
    }
    return sheet;
}

static void ground_draw(Canvas *canvas, const Layout *layout) {
    const Rect side = {layout->summary.x, layout->summary.y, layout->summary.width,
                       layout->lanes.y - layout->summary.y};
    canvas_rect(canvas, layout->bar, INK_VOID);
    canvas_rect(canvas, layout->lanes, INK_VOID);
    canvas_rect(canvas, layout->log, INK_PANEL);
    canvas_rect(canvas, side, INK_PANEL);
    const Rect rules[] = {
        {layout->bar.x, side.y - 1, layout->bar.width, 1},
        {layout->log.x, layout->log.y, layout->log.width, 1},
        {layout->lanes.x, layout->lanes.y, layout->lanes.width, 1},
        {side.x, layout->trees.y, side.width, 1},
        {side.x, side.y, 1, side.height},
    };
    for (size_t i = 0; i < VG_COUNT(rules); i++) {
        canvas_rect(canvas, rules[i], INK_RULE);
    }
}

void overlay_draw(Overlay *overlay, const Frame *frame, const OverlayDraw *draw) {
    Canvas *canvas = overlay->ui.canvas;
    overlay->screen = draw->screen;
    overlay->paused = draw->paused;
    if (draw->paused) {
        overlay_lean(overlay, frame, lean_in_pause);
    }
    ui_begin(&overlay->ui);
    const Layout layout = overlay_layout(overlay, draw->screen);
    const Sheet sheet = overlay_sheet(overlay, frame, draw);

    canvas_clip(canvas, layout.world);
    labels_draw(&sheet, layout.world);
    canvas_clip(canvas, draw->screen);
    ground_draw(canvas, &layout);
    bar_draw(&sheet, layout.bar);
    if (!sheet.actor) {
        UiLine line = ui_line(layout.summary, MARGIN);
        ui_left(sheet.ui, &line, style_plain(INK_DIM), "No actor is watched.");
        return;
    }
    summary_draw(&sheet, layout.summary);
    trees_draw(&sheet, layout.trees);
    log_draw(&sheet, layout.log);
    card_draw(&sheet, layout.card);
    lanes_draw(&sheet, layout.lanes);
}
