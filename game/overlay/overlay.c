#include "game/overlay/overlay.h"

#include "engine/base/hash.h"
#include "game/overlay/controls.h"
#include "game/overlay/ghosts.h"
#include "game/overlay/gizmos.h"
#include "game/overlay/tools.h"

enum {
    MINUTE_TICKS = 60 * HFSM_TICKS_PER_SECOND,
    CROWD_LOG_TICKS = 15 * HFSM_TICKS_PER_SECOND, // that the log of all actors goes back
    AHEAD_TICKS = 10 * HFSM_TICKS_PER_SECOND,     // that the log runs on past the cursor
    JUMP_TICKS = 30,                              // past which the camera does not glide
};

// Until the first draw tells the real one.
static const Rect USUAL_SCREEN = {0, 0, 1280, 720};

// How much of the way the camera leans in a tick, and in a picture of a pause.
static const float LEAN_IN_PLAY = 0.08F;
static const float LEAN_IN_PAUSE = 0.2F;

struct Overlay {
    VgArena arena;
    VgArena scratch; // for one event
    Ui ui;
    Signs signs;
    Journal journal;
    Choices choices;
    Trails trails;
    OverlayDraw drawn;

    // What the browsing, and the zones, are about. The outline is only ever compared.
    uint32_t browsed;
    const HfsmOutline *browsed_outline;
    uint64_t browsed_states; // as outline_states_hash

    bool observed;
    uint32_t origin; // of the frame that last was
    uint32_t tick;
};

Overlay *overlay_create(Canvas *canvas) {
    VgArena arena = {0};
    Overlay *overlay = VG_NEW(&arena, Overlay, 1);
    overlay->arena = arena;
    overlay->ui = ui_create(canvas);
    overlay->signs = signs_create(canvas);
    overlay->drawn = (OverlayDraw){USUAL_SCREEN, {.zoom = 1}, 1};
    return overlay;
}

void overlay_free(Overlay *overlay) {
    if (!overlay) {
        return;
    }
    signs_free(&overlay->signs, overlay->ui.canvas);
    ui_free(&overlay->ui);
    journal_free(&overlay->journal);
    trails_free(&overlay->trails);
    vg_arena_free(&overlay->scratch);
    vg_arena_free(&overlay->arena);
}

// There are lanes for the kind with the most layers, so that a pick does not move the panels.
static Layout overlay_layout(const Overlay *overlay, const Situation *situation, Rect screen) {
    const Scene *scene = situation->scene;
    size_t layers = 1;
    for (size_t kind = 0; kind < scene->kind_count; kind++) {
        const size_t count = scene->kinds[kind].outline->layer_count;
        layers = count > layers ? count : layers;
    }
    Aside aside = overlay->choices.tall_card ? ASIDE_CARD : ASIDE_NONE;
    aside = overlay->choices.drawer == DRAWER_SHUT ? aside : ASIDE_DRAWER;
    Layout layout = layout_compute(screen, layers + (situation->contrast != NULL), aside);
    ghosts_lay_out(&layout, situation);
    return layout;
}

Camera overlay_camera(const Overlay *overlay, const Situation *situation, Rect screen,
                      float blend) {
    return follow_camera(&overlay->choices.follow, situation->scene, situation->frame,
                         overlay_layout(overlay, situation, screen).world, blend);
}

// Two outlines with the same hash number their states alike. Takes NULL.
static uint64_t outline_states_hash(const HfsmOutline *outline) {
    uint64_t hash = 0;
    for (size_t i = 0; outline && i < outline->state_count; i++) {
        hash = vg_hash_text(hash, outline->states[i].path);
    }
    return hash;
}

// Drops whatever refers to another actor than the one now shown, or to states that a reload has
// numbered anew.
static void overlay_settle(Overlay *overlay, const Situation *situation) {
    Choices *choices = &overlay->choices;
    if (frame_actor(situation->frame, choices->follow.pinned)) {
        choices->follow.shown = choices->follow.pinned;
    }
    const FrameActor *actor = frame_actor(situation->frame, choices->follow.shown);
    const HfsmOutline *outline = actor ? situation->scene->kinds[actor->kind].outline : NULL;
    if (overlay->browsed == choices->follow.shown && overlay->browsed_outline == outline) {
        return;
    }
    const uint64_t states = outline_states_hash(outline);
    overlay->browsed_outline = outline;
    if (overlay->browsed == choices->follow.shown && overlay->browsed_states == states) {
        return;
    }
    // A click on another actor's row of the log has just selected it.
    const Browsing *old = &choices->browsing;
    const bool kept = old->selection == SELECTED_RECORD &&
                      record_key_actor(old->selected) == choices->follow.shown;
    const RecordKey selected = old->selected;
    choices->browsing = (Browsing){.selection = kept ? SELECTED_RECORD : SELECTED_NOTHING,
                                   .selected = selected,
                                   .reveal = kept};
    overlay->browsed = choices->follow.shown;
    overlay->browsed_states = states;
    ui_begin(&overlay->ui);
}

void overlay_observe(Overlay *overlay, const Situation *situation) {
    const Frame *frame = situation->frame;
    Follow *follow = &overlay->choices.follow;
    const bool fresh = !overlay->observed || frame->origin != overlay->origin;
    const bool jumped = fresh || frame->tick - overlay->tick > JUMP_TICKS;
    const uint32_t ticks = jumped ? 0 : frame->tick - overlay->tick;
    if (fresh) {
        *follow = (Follow){.pinned = follow->pinned};
        overlay->choices.browsing.selection = SELECTED_NOTHING;
    }
    overlay->observed = true;
    overlay->origin = frame->origin;
    overlay->tick = frame->tick;
    // Someone who is reading about an actor should not have it taken away.
    const bool reading = situation->paused || overlay->choices.drawer != DRAWER_SHUT ||
                         overlay->choices.browsing.selection != SELECTED_NOTHING;
    follow_choose(follow, frame, reading ? 0 : ticks);
    overlay_settle(overlay, situation);

    const float glide =
        situation->paused ? LEAN_IN_PAUSE : 1 - powf(1 - LEAN_IN_PLAY, (float)ticks);
    const Camera camera = overlay_camera(overlay, situation, overlay->drawn.screen, 1);
    follow_lean(follow, frame, &camera, situation->paused, jumped ? 1 : glide);
}

void overlay_pick(Overlay *overlay, uint32_t actor) {
    overlay->choices.follow.pinned = actor;
}

uint32_t overlay_pinned(const Overlay *overlay) {
    return overlay->choices.follow.pinned;
}

uint32_t overlay_shown(const Overlay *overlay) {
    return overlay->choices.follow.shown;
}

bool overlay_answer(Overlay *overlay, const char *refusal) {
    return tools_answer(&overlay->choices.typing, refusal);
}

const Rect *overlay_typing(const Overlay *overlay) {
    const Typing *typing = &overlay->choices.typing;
    return typing->field == FIELD_NONE ? NULL : &typing->box;
}

// All that the panels may show.
static TickSpan journal_span(const Choices *choices, const Situation *situation) {
    const uint32_t cursor = situation_tick(situation);
    const uint32_t back = choices->filter.everyone ? CROWD_LOG_TICKS : MINUTE_TICKS;
    TickSpan span = strip_span(&choices->strip);
    span.from = (uint32_t)fmax(fmin(span.from, (double)cursor - back), 0);
    span.to = (uint32_t)fmin(fmax(span.to, (double)cursor + AHEAD_TICKS),
                             trail_horizon(situation->past, cursor));
    if (choices->reach == REACH_PICKED && choices->picked.from < span.from) {
        span.from = choices->picked.from;
    }
    return span;
}

static Sheet overlay_sheet(Overlay *overlay, const Situation *situation, VgArena *arena) {
    Choices *choices = &overlay->choices;
    Sheet sheet = {
        .ui = &overlay->ui,
        .arena = arena,
        .signs = &overlay->signs,
        .situation = situation,
        .scene = situation->scene,
        .frame = situation->frame,
        .draw = &overlay->drawn,
        .layout = overlay_layout(overlay, situation, overlay->drawn.screen),
        .choices = choices,
        .browsing = &choices->browsing,
        .journal = &overlay->journal,
        .tags = VG_NEW(arena, Tags, 1),
    };
    strip_follow(&choices->strip, layout_strip(&sheet.layout), situation->past,
                 situation_tick(situation));
    const uint32_t whose = choices->filter.everyone ? 0 : choices->follow.shown;
    if (choices->follow.shown != 0 &&
        past_journal(situation->past, journal_span(choices, situation), whose, &overlay->journal)) {
        sheet_open(&sheet);
    }
    return sheet;
}

OverlayReply overlay_handle(Overlay *overlay, const Situation *situation, const InputEvent *event) {
    overlay_settle(overlay, situation);
    OverlayReply reply;
    if (event->kind == INPUT_KEY_DOWN || event->kind == INPUT_BUTTON_DOWN) {
        vg_arena_reset(&overlay->scratch);
        const Sheet sheet = overlay_sheet(overlay, situation, &overlay->scratch);
        reply = event->kind == INPUT_KEY_DOWN ? controls_press(&sheet, event)
                                              : controls_click(&sheet, event);
    } else {
        reply = controls_move(&overlay->choices, &overlay->ui, situation, event);
    }
    overlay_settle(overlay, situation);
    return reply;
}

static void ground_draw(Canvas *canvas, const Layout *layout) {
    const Rect side = {layout->summary.x, layout->summary.y, layout->summary.width,
                       layout->lanes.y - layout->summary.y};
    canvas_rect(canvas, layout->bar, INK_VOID);
    canvas_rect(canvas, layout->lanes, INK_VOID);
    canvas_rect(canvas, layout->log, INK_PANEL);
    canvas_rect(canvas, layout->drawer, INK_PANEL);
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

static const char *absence_words(const Sheet *sheet) {
    const uint32_t shown = sheet->choices->follow.shown;
    if (sheet->situation->past->error && *sheet->situation->past->error) {
        return sheet->situation->past->error;
    }
    if (shown == 0) {
        return "No actor is watched.";
    }
    return ui_format(sheet->ui, "#%u was not watched at this tick.%s", shown,
                     sheet->situation->past->live ? " Play on to see it." : "");
}

void overlay_draw(Overlay *overlay, const Situation *situation, const OverlayDraw *draw) {
    Canvas *canvas = overlay->ui.canvas;
    overlay->drawn = *draw;
    overlay_settle(overlay, situation);
    ui_begin(&overlay->ui);
    const Sheet sheet = overlay_sheet(overlay, situation, &overlay->ui.arena);
    const Layout *layout = &sheet.layout;

    canvas_clip(canvas, layout->world);
    if (sheet.actor) {
        labels_draw_ring(&sheet);
    }
    gizmos_draw(&sheet, &overlay->trails);
    ghosts_draw_labels(&sheet);
    labels_draw(&sheet, layout->world);
    canvas_clip(canvas, draw->screen);
    ground_draw(canvas, layout);
    bar_draw(&sheet, layout->bar);
    ghosts_draw_banner(&sheet);
    lanes_draw(&sheet, layout->lanes);
    if (overlay->choices.drawer != DRAWER_SHUT) {
        drawer_draw(&sheet, layout->drawer);
    }
    if (!sheet.actor) {
        UiLine line = ui_line(layout->summary, MARGIN);
        ui_left(sheet.ui, &line, style_plain(INK_DIM), absence_words(&sheet));
        return;
    }
    summary_draw(&sheet, layout->summary);
    trees_draw(&sheet, layout->trees);
    log_draw(&sheet, layout->log);
    card_draw(&sheet, layout->card);
}
