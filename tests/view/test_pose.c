#include "game/view/pose.h"
#include "tests/support/check.h"

enum { ONCE, LOOP, WALK, HOLD };

static const PartPose TURNED[] = {
    {.turn = 0}, {.turn = 40}, {.turn = 100}, {.turn = 10}, {.turn = -350}};
static const ClipKey SWING[] = {{0, EASE_LINEAR, &TURNED[0]}, {0.5F, EASE_LINEAR, &TURNED[1]}};
static const ClipKey STILL[] = {{0, EASE_LINEAR, &TURNED[2]}};
static const Clip CLIPS[] = {
    [ONCE] = {SWING, 2, .seconds = 1},
    [LOOP] = {SWING, 2, .seconds = 1, .loops = true},
    [WALK] = {SWING, 2, .seconds = 1, .stride = 80, .loops = true},
    [HOLD] = {STILL, 1, .seconds = 1, .blend = 0.2F},
};
static const RigPart PART = {.parent = ART_NONE, .opacity = 1};
static const Rig RIG = {.clips = CLIPS, .parts = &PART, .part_count = 1};

static float turn_of(FrameActor actor, float blend) {
    return pose_of(&RIG, &actor, blend).parts[0].turn;
}

static float turn_at(int clip, uint32_t age, float progress) {
    return turn_of((FrameActor){.pose = {clip, age, progress}, .last_pose = {ONCE, 0, 0}}, 1);
}

TEST(a_clip_holds_its_last_key_and_a_loop_returns_to_its_first) {
    assert_near(turn_at(ONCE, 15, -1), 20, 0.01);
    assert_near(turn_at(ONCE, 500, -1), 40, 0.01);
    assert_near(turn_at(LOOP, 45, -1), 20, 0.01);
    assert_near(turn_at(LOOP, 66, -1), 8, 0.01);
}

TEST(progress_and_walking_take_the_place_of_the_clock) {
    assert_near(turn_at(ONCE, 500, 0.125F), 10, 0.01);
    assert_near(turn_of((FrameActor){.pose = {WALK, 7, -1}, .stride = 180}, 1), 20, 0.01);
    assert_near(turn_of((FrameActor){.pose = {WALK, 7, 0.5F}, .stride = 180}, 1), 20, 0.01);
}

TEST(a_pose_moves_between_ticks_except_in_hit_stop) {
    FrameActor actor = {.pose = {ONCE, 15, -1}};
    assert_near(turn_of(actor, 0.25F), 19, 0.01);
    actor.frozen = true;
    assert_near(turn_of(actor, 0.25F), 20, 0.01);
}

TEST(a_new_clip_springs_from_the_last_and_settles) {
    assert_near(turn_at(HOLD, 0, -1), 0, 0.01);
    assert_near(turn_at(HOLD, 4, -1), 50, 20);
    assert_near(turn_at(HOLD, 14, -1), 112, 10);
    assert_near(turn_at(HOLD, 30, -1), 100, 0.01);
}

TEST(a_blend_turns_the_short_way_round) {
    const ClipKey upright = {0, EASE_LINEAR, &TURNED[3]};
    const ClipKey spun = {0, EASE_LINEAR, &TURNED[4]};
    const Clip clips[] = {{&upright, 1, .seconds = 1, .blend = 0.2F}, {&spun, 1, .seconds = 1}};
    const Rig rig = {.clips = clips, .parts = &PART, .part_count = 1};
    const FrameActor actor = {.pose = {0, 4, -1}, .last_pose = {1, 0, -1}};
    assert_near(pose_of(&rig, &actor, 1).parts[0].turn, 10, 0.01);
}

TEST(legs_follow_the_stride_either_way_while_the_rest_plays_the_clip) {
    const PartPose back[] = {{.turn = 0}, {.turn = 0}};
    const PartPose forth[] = {{.turn = 80}, {.turn = 80}};
    const PartPose drawn[] = {{.turn = 100}, {.turn = 100}};
    const ClipKey step[] = {{0, EASE_LINEAR, back}, {1, EASE_LINEAR, forth}};
    const ClipKey draw = {0, EASE_LINEAR, drawn};
    const Clip walk = {step, 2, .stride = 80, .loops = true};
    const Clip clip = {&draw, 1, .seconds = 1, .legs = &walk};
    const RigPart parts[] = {{.leg = true}, {.leg = false}};
    const Rig rig = {.clips = &clip, .parts = parts, .part_count = 2};

    FrameActor actor = {.pose = {0, 9, 0.5F}, .facing = {1, 0}, .stride = 180};
    assert_near(pose_of(&rig, &actor, 1).parts[0].turn, 100, 0.01);
    actor.motion = (VgVec){2, 0};
    assert_near(pose_of(&rig, &actor, 1).parts[0].turn, 20, 0.01);
    assert_near(pose_of(&rig, &actor, 1).parts[1].turn, 100, 0.01);
    actor.motion = (VgVec){-2, 0};
    assert_near(pose_of(&rig, &actor, 1).parts[0].turn, 60, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clip_holds_its_last_key_and_a_loop_returns_to_its_first),
        cmocka_unit_test(progress_and_walking_take_the_place_of_the_clock),
        cmocka_unit_test(a_pose_moves_between_ticks_except_in_hit_stop),
        cmocka_unit_test(a_new_clip_springs_from_the_last_and_settles),
        cmocka_unit_test(a_blend_turns_the_short_way_round),
        cmocka_unit_test(legs_follow_the_stride_either_way_while_the_rest_plays_the_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
