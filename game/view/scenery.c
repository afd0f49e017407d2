#include "game/view/scenery.h"

#include "game/view/colors.h"
#include "game/view/curves.h"

enum { ARROW_COUNT = 3 };

// The door waits for the last blow to be seen.
static const float DOOR_WAIT = 0.25F;
static const float DOOR_SECONDS = 0.9F;
static const float LEVER_SECONDS = 0.5F;
static const float RUBBLE_SECONDS = 0.45F;

// A door stands behind its spot on the floor, and so behind one who walks up to it.
static const float DOOR_SETBACK = 20;

static float door_openness(const Stage *stage, const Frame *frame) {
    const float seconds = stage_seconds(stage, frame->outcome_age);
    return frame->outcome == OUTCOME_WON
               ? ease_smooth(ramp(seconds, DOOR_WAIT, DOOR_WAIT + DOOR_SECONDS))
               : 0;
}

static float lever_swing(const Stage *stage, const Frame *frame) {
    const float left = spring(stage_seconds(stage, frame->lever_age) / LEVER_SECONDS, 2);
    return frame->lever_pulled ? 1 - left : left;
}

Scenery scenery_gather(const Stage *stage, const Frame *frame, VgArena *arena) {
    const SceneRoom *room = &stage->scene->room;
    const size_t *fixtures = scene_mood(stage->scene)->fixtures;
    SceneProp *props = VG_NEW(arena, SceneProp, room->prop_count + FIXTURE_COUNT);
    PropState *states = VG_NEW(arena, PropState, room->prop_count + FIXTURE_COUNT);
    size_t count = 0;
    for (; count < room->prop_count; count++) {
        props[count] = room->props[count];
    }
    for (size_t i = 0; i < frame->rubble_count; i++) {
        const FrameRubble *rubble = &frame->rubble[i];
        const float fall = ramp(stage_seconds(stage, rubble->age), 0, RUBBLE_SECONDS);
        props[rubble->prop].prop = fixtures[FIXTURE_RUBBLE];
        states[rubble->prop] = (PropState){.on = ease_in(fall), .low = fall == 1};
    }
    if (room->door.present) {
        props[count] = (SceneProp){.prop = fixtures[FIXTURE_DOOR], .at = room->door.at};
        states[count++] = (PropState){.on = door_openness(stage, frame), .setback = DOOR_SETBACK};
    }
    if (room->lever.present) {
        props[count] = (SceneProp){.prop = fixtures[FIXTURE_LEVER], .at = room->lever.at};
        states[count++] = (PropState){.on = lever_swing(stage, frame), .near = frame->lever_near};
    }
    Scenery scenery = {*stage->scene, states};
    scenery.scene.room.props = props;
    scenery.scene.room.prop_count = count;
    return scenery;
}

void scenery_draw_way_out(const Stage *stage, const Frame *frame) {
    const SceneFixture *door = &stage->scene->room.door;
    const FrameActor *player = frame_player(frame);
    const float open = door_openness(stage, frame);
    if (!door->present || !player || open == 0 || raster_shows(stage->raster, door->at, 1)) {
        return;
    }
    const VgVec feet = frame_actor_position(player, stage->blend);
    const Affine toward = affine_place(feet, degrees_of(vg_vec_sub(door->at, feet)), (VgVec){1, 1});
    for (int i = 0; i < ARROW_COUNT; i++) {
        const float tip = 84 + 20 * (float)i;
        const VgVec arrow[] = {affine_point(toward, (VgVec){tip - 10, -11}),
                               affine_point(toward, (VgVec){tip, 0}),
                               affine_point(toward, (VgVec){tip - 10, 11})};
        const float beat = 0.65F + 0.35F * wave(stage_clock(stage) - (float)i / 4);
        raster_stroke(stage->raster, arrow, VG_COUNT(arrow), 4,
                      paint_flat(COLOR_LANTERN, open * beat));
    }
}
