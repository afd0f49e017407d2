#include "tests/overlay/studio.h"

#include <string.h>

enum { ROOM_WIDTH = 32, ROOM_HEIGHT = 18, TILE_SIZE = 40, SPACING = 150, HEALTH = 40 };

static const Rig rig = {.height = 100};
static const Art art = {.rigs = &rig};

static void record_keep(void *user, const HfsmRecord *record) {
    Studio *studio = user;
    VG_PUSH(&studio->frame.arena, studio->records, (FrameRecord){studio->frame.tick, 0, *record});
}

static HfsmContext studio_context(Studio *studio) {
    return (HfsmContext){
        .user = studio, .level = HFSM_LEVEL_ALL, .record = record_keep, .near_misses = true};
}

static void detail_add_states(Studio *studio, uint32_t instance, FrameDetail *detail) {
    const HfsmOutline *outline = hfsm_chart_outline(studio->chart);
    FrameActiveState *active = VG_NEW(&studio->frame.arena, FrameActiveState, outline->state_count);
    FrameMemory *memories = VG_NEW(&studio->frame.arena, FrameMemory, outline->state_count);
    for (HfsmId id = 0; id < outline->state_count; id++) {
        const HfsmStateOutline *state = &outline->states[id];
        const HfsmId leaf = hfsm_instance_leaf(studio->crowd, instance, state->layer);
        if (leaf >= id && leaf < state->end) {
            active[detail->active_count++] = (FrameActiveState){
                id, hfsm_instance_clock(studio->crowd, instance, id),
                hfsm_instance_outcome(studio->crowd, instance, id, &(HfsmContext){0})};
        } else if (state->type == HFSM_HISTORY) {
            const HfsmMemory memory = hfsm_instance_memory(studio->crowd, instance, id);
            memories[detail->memory_count] = (FrameMemory){id, memory};
            detail->memory_count += memory.state != HFSM_NONE;
        }
    }
    detail->active = active;
    detail->memories = memories;
}

static const FrameDetail *detail_take(Studio *studio, uint32_t instance) {
    const HfsmOutline *outline = hfsm_chart_outline(studio->chart);
    FrameDetail *detail = VG_NEW(&studio->frame.arena, FrameDetail, 1);
    detail_add_states(studio, instance, detail);
    FrameValue *values = VG_NEW(&studio->frame.arena, FrameValue, outline->variable_count + 1);
    for (size_t i = 0; i < outline->variable_count; i++) {
        const HfsmVariableOutline *variable = &outline->variables[i];
        values[i] = (FrameValue){FRAME_VARIABLE, variable->name,
                                 hfsm_instance_get(studio->crowd, instance, i), variable->flag};
    }
    values[outline->variable_count] = (FrameValue){FRAME_FACT, "awake", 1, true};
    detail->values = values;
    detail->value_count = outline->variable_count + 1;
    return detail;
}

static void tick_begin(Studio *studio, uint32_t tick) {
    vg_arena_reset(&studio->frame.arena);
    studio->frame.tick = tick;
    studio->records.items = NULL;
    studio->records.count = 0;
}

// The studio keeps one run, and one frame.
static bool journal_fill(Past *past, TickSpan span, uint32_t actor, Journal *journal) {
    const Studio *studio = (const Studio *)past;
    const uint32_t origin = studio->frame.origin;
    journal_free(journal);
    for (size_t i = 0; i < studio->stays.count; i++) {
        const JournalStay *stay = &studio->stays.items[i];
        if ((actor == 0 || stay->actor == actor) && origin + stay->span.from >= span.from) {
            journal_add_stay(journal, &studio->scene, stay);
        }
    }
    for (size_t i = 0; i < studio->all_records.count; i++) {
        if (origin + studio->all_records.items[i].tick >= span.from) {
            journal_add_record(journal, &studio->scene, &studio->all_records.items[i]);
        }
    }
    return true;
}

static void past_extend(Studio *studio) {
    const Frame *frame = &studio->frame;
    for (size_t i = 0; i < frame->actor_count; i++) {
        const FrameActor *actor = &frame->actors[i];
        for (size_t active = 0; actor->detail && active < actor->detail->active_count; active++) {
            JournalStay stay;
            if (journal_stay_of(&studio->scene, frame, actor, active, &stay)) {
                VG_PUSH(&studio->arena, studio->stays, stay);
            }
        }
    }
    for (size_t i = 0; i < frame->record_count; i++) {
        if (journal_keeps(&frame->records[i].record)) {
            VG_PUSH(&studio->arena, studio->all_records, frame->records[i]);
        }
    }
    studio->past =
        (Past){frame->origin, frame->origin + frame->tick, true, .journal = journal_fill};
}

Situation studio_situation(Studio *studio) {
    return (Situation){&studio->scene,           &studio->frame, &studio->past, studio->paused, 1,
                       .breaks = &studio->breaks};
}

static void tick_end(Studio *studio) {
    for (uint32_t i = 0; i < studio->frame.actor_count; i++) {
        studio->actors[i].detail = detail_take(studio, i);
    }
    studio->frame.records = studio->records.items;
    studio->frame.record_count = studio->records.count;
    past_extend(studio);
    const Situation situation = studio_situation(studio);
    overlay_observe(studio->overlay, &situation);
}

void studio_restart(Studio *studio) {
    const HfsmContext context = studio_context(studio);
    studio->frame.origin = studio->past.journal ? studio->past.last + 1 : 0;
    studio->stays.items = NULL;
    studio->stays.count = 0;
    studio->all_records.items = NULL;
    studio->all_records.count = 0;
    tick_begin(studio, 0);
    for (uint32_t i = 0; i < studio->frame.actor_count; i++) {
        hfsm_instance_stop(studio->crowd, i, &(HfsmContext){0});
        hfsm_instance_start(studio->crowd, i, i + 1, &context);
    }
    tick_end(studio);
    studio_draw(studio);
}

static void action_ignore(__attribute__((unused)) const HfsmCall *call) {
}

static void studio_cast(Studio *studio, size_t actor_count) {
    SceneKind *kind = VG_NEW(&studio->arena, SceneKind, 1);
    *kind = (SceneKind){"brute", "Brute", 0, hfsm_chart_outline(studio->chart)};
    const uint8_t *tiles = VG_NEW(&studio->arena, uint8_t, (size_t)ROOM_WIDTH * ROOM_HEIGHT);
    const SceneRoom room = {"Studio", "", .grid = {ROOM_WIDTH, ROOM_HEIGHT, TILE_SIZE, tiles}};
    studio->scene = (Scene){.room = room, .art = &art, .kinds = kind, .kind_count = 1};
    for (uint32_t i = 0; i < actor_count; i++) {
        studio->actors[i] = (FrameActor){
            .id = i + 1,
            .player = i + 1 == STUDIO_PLAYER,
            .position = {(float)(i + 3) * SPACING, 3 * SPACING},
            .radius = TILE_SIZE / 2.0F,
            .health = HEALTH,
            .max_health = HEALTH,
            .icon = {.icon = FRAME_NO_ART},
        };
    }
    studio->frame.actors = studio->actors;
    studio->frame.actor_count = actor_count;
}

Studio *studio_open_chart(const char *chart, size_t actor_count) {
    VgArena arena = {0};
    Studio *studio = VG_NEW(&arena, Studio, 1);
    studio->arena = arena;
    VgDiagnostics diagnostics = {0};
    const HfsmHost host = {.any_action = action_ignore};
    studio->chart = hfsm_chart_parse(chart, "enemies/brute.json", &host, &diagnostics);
    assert_clean(&diagnostics);
    vg_diagnostics_free(&diagnostics);
    studio->crowd =
        hfsm_crowd_create(&(HfsmCrowdDef){studio->chart, .capacity = STUDIO_ACTOR_LIMIT});
    studio_cast(studio, actor_count);
    vg_shelf_put(&studio->sources, "enemies/brute.json", chart);
    studio->scene.sources = &studio->sources;

    ScreenError error;
    studio->screen = screen_open(&(ScreenDef){1280, 720, .headless = true}, &error);
    if (!studio->screen) {
        fail_because("%s", error.message);
    }
    studio->bounds = screen_bounds(studio->screen);
    studio->overlay = overlay_create(screen_canvas(studio->screen));
    studio_restart(studio);
    return studio;
}

Studio *studio_open_brute(size_t actor_count) {
    VgArena arena = {0};
    Studio *studio = studio_open_chart(brute_chart(&arena), actor_count);
    vg_arena_free(&arena);
    return studio;
}

Studio *studio_open_sprawl(Sprawl sprawl, size_t actor_count) {
    VgArena arena = {0};
    Studio *studio = studio_open_chart(sprawling_chart(&arena, sprawl), actor_count);
    vg_arena_free(&arena);
    return studio;
}

void studio_close(Studio *studio) {
    overlay_free(studio->overlay);
    screen_close(studio->screen);
    hfsm_crowd_free(studio->crowd);
    hfsm_chart_free(studio->chart);
    vg_shelf_free(&studio->sources);
    journal_free(&studio->journal);
    frame_free(&studio->frame);
    vg_arena_free(&studio->arena);
}

void studio_step(Studio *studio, const char *names) {
    const HfsmContext context = studio_context(studio);
    tick_begin(studio, studio->frame.tick + 1);
    VG_LIST(HfsmEvent) events = {0};
    while (*names) {
        const size_t length = strcspn(names, " ");
        const char *name = vg_arena_slice(&studio->frame.arena, names, length);
        const HfsmEvent event = {STUDIO_ENEMY - 1, .name = hfsm_chart_event(studio->chart, name)};
        VG_PUSH(&studio->frame.arena, events, event);
        names += length + strspn(names + length, " ");
    }
    hfsm_crowd_step(studio->crowd, events.items, events.count, &context);
    tick_end(studio);
}

void studio_send(Studio *studio, const char *events) {
    studio_step(studio, events);
    studio_draw(studio);
}

void studio_wait(Studio *studio, int ticks) {
    for (int i = 0; i < ticks; i++) {
        studio_step(studio, "");
    }
    studio_draw(studio);
}

void studio_set(Studio *studio, const char *variable, double value) {
    size_t index = 0;
    assert_that(hfsm_chart_variable(studio->chart, variable, &index));
    hfsm_instance_set(studio->crowd, STUDIO_ENEMY - 1, index, value);
}

void studio_draw(Studio *studio) {
    Canvas *canvas = screen_canvas(studio->screen);
    canvas_reset(canvas);
    const Situation situation = studio_situation(studio);
    overlay_observe(studio->overlay, &situation);
    const Camera camera = overlay_camera(studio->overlay, &situation, studio->bounds, 1);
    overlay_draw(studio->overlay, &situation, &(OverlayDraw){studio->bounds, camera, 1});
    studio->camera = camera;
    studio->drawn = canvas_list(canvas);
}

// How wide the world was drawn tells what stands beside it.
Layout studio_layout(const Studio *studio) {
    const size_t layers = hfsm_chart_outline(studio->chart)->layer_count;
    for (Aside aside = ASIDE_DRAWER; aside <= ASIDE_CARD; aside++) {
        const Layout layout = layout_compute(studio->bounds, layers, aside);
        if (layout.world.width == studio->camera.viewport.width) {
            return layout;
        }
    }
    return layout_compute(studio->bounds, layers, ASIDE_NONE);
}

OverlayReply studio_handle(Studio *studio, InputEvent event) {
    const Situation situation = studio_situation(studio);
    const OverlayReply reply = overlay_handle(studio->overlay, &situation, &event);
    studio_draw(studio);
    return reply;
}

OverlayReply studio_type(Studio *studio, const char *text) {
    InputEvent event = {.kind = INPUT_TEXT};
    vg_text_append(event.text, sizeof event.text, "%s", text);
    return studio_handle(studio, event);
}

OverlayReply studio_press(Studio *studio, Key key) {
    return studio_handle(studio, (InputEvent){INPUT_KEY_DOWN, .key = key});
}

OverlayReply studio_click(Studio *studio, VgVec at) {
    return studio_handle(studio, (InputEvent){INPUT_BUTTON_DOWN, .button = BUTTON_LEFT, .at = at});
}

OverlayReply studio_wheel(Studio *studio, Rect over, float notches) {
    const VgVec at = {over.x + over.width / 2, over.y + over.height / 2};
    return studio_handle(studio, (InputEvent){INPUT_WHEEL, .at = at, .wheel = notches});
}

OverlayReply studio_click_text(Studio *studio, Rect area, const char *part) {
    const DrawText *text = studio_find(studio, area, part);
    if (!text) {
        fail_because("no \"%s\" to click in:\n%s", part, studio_read(studio, area));
    }
    return studio_click(studio, (VgVec){text->at.x + 1, text->at.y});
}

const DrawText *studio_find(const Studio *studio, Rect area, const char *part) {
    return drawn_find(studio->drawn, area, part);
}

const char *studio_read(Studio *studio, Rect area) {
    return drawn_read(studio->drawn, &studio->arena, area);
}

void studio_check_tidy(const Studio *studio) {
    const Layout layout = studio_layout(studio);
    drawn_check_tidy(studio->drawn, &layout);
}
