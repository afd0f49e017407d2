#include "game/sound/ear.h"
#include "tests/sound/listen.h"
#include "tests/support/check.h"
#include "tests/support/data_copy.h"

enum { START = 100 };

static const VgVec LISTENER = {2000, 2000};

// An ear that has heard tick START, in a room with a lever to its left and a door to its right.
typedef struct Hall {
    VgArena arena;
    Scene scene;
    Ear ear;
    Frame frame;
    VG_LIST(FrameCue) cues;
} Hall;

static Hearing hall_hear(Hall *hall, uint32_t tick) {
    hall->frame.tick = tick;
    hall->frame.cues = hall->cues.items;
    hall->frame.cue_count = hall->cues.count;
    return ear_hear(&hall->ear, &hall->frame, LISTENER);
}

static void hall_open(Hall *hall) {
    VgDiagnostics diagnostics = {0};
    *hall = (Hall){.frame.lever_age = FRAME_NEVER};
    hall->scene.sounds = sounds_load(&hall->arena, NULL, SHIPPED_DATA, &diagnostics);
    assert_clean(&diagnostics);
    hall->scene.room.lever = (SceneFixture){.present = true, .at = {1950, 2000}};
    hall->scene.room.door = (SceneFixture){.present = true, .at = {9000, 2000}};
    ear_set_scene(&hall->ear, &hall->scene);
    hall_hear(hall, START);
}

// Adds a cue, `x` to the right of the listener.
static FrameCue *hall_cue(Hall *hall, const char *name, uint32_t tick, float x) {
    const FrameCue cue = {.kind = CUE_SOUND,
                          .tick = tick,
                          .serial = (uint32_t)hall->cues.count,
                          .sound = sound_index(hall->scene.sounds, name),
                          .position = {LISTENER.x + x, LISTENER.y},
                          .strength = 1};
    VG_PUSH(&hall->arena, hall->cues, cue);
    return &hall->cues.items[cue.serial];
}

static Heard heard_named(const Hall *hall, Hearing hearing, const char *name) {
    for (size_t i = 0; i < hearing.count; i++) {
        if (hearing.items[i].sound == sound_index(hall->scene.sounds, name)) {
            return hearing.items[i];
        }
    }
    fail_because("%s was not heard", name);
}

TEST(a_cue_is_heard_once) {
    Hall hall;
    hall_open(&hall);
    hall_cue(&hall, "toll", START, 0);
    hall_cue(&hall, "hit", START + 1, 0)->strength = 0.5F;
    hall_cue(&hall, "clang", START + 1, 0)->kind = CUE_SHAKE;
    hall_cue(&hall, "clang", START + 1, 0)->sound = SOUND_NONE;
    hall_cue(&hall, "clang", START + 1, 0)->sound = SOUND_LIMIT;
    const Hearing hearing = hall_hear(&hall, START + 1);
    assert_int_equal(hearing.count, 1);
    assert_near(heard_named(&hall, hearing, "hit").volume, 0.5, 0);
    ear_set_scene(&hall.ear, &hall.scene);
    for (uint32_t tick = START + 1; tick < START + 20; tick++) {
        assert_int_equal(hall_hear(&hall, tick).count, 0);
    }
    vg_arena_free(&hall.arena);
}

TEST(a_cue_has_a_side_and_fades_with_distance) {
    Hall hall;
    hall_open(&hall);
    hall_cue(&hall, "hit", START + 1, -EAR_NEAR);
    hall_cue(&hall, "thud", START + 1, (EAR_NEAR + EAR_FAR) / 2.0F);
    hall_cue(&hall, "toll", START + 1, EAR_FAR);
    const Hearing hearing = hall_hear(&hall, START + 1);
    assert_int_equal(hearing.count, 2);
    assert_near(heard_named(&hall, hearing, "hit").volume, 1, 0);
    assert_near(heard_named(&hall, hearing, "hit").pan, -0.25, 0.01);
    assert_near(heard_named(&hall, hearing, "thud").volume, 0.25, 1e-6);
    assert_near(heard_named(&hall, hearing, "thud").pan, 0.8, 1e-6);
    vg_arena_free(&hall.arena);
}

TEST(a_slow_picture_drops_nothing_and_a_jump_plays_no_backlog) {
    Hall hall;
    hall_open(&hall);
    hall_cue(&hall, "toll", START + 1, 0);
    assert_int_equal(hall_hear(&hall, START + EAR_GAP_LIMIT).count, 1);
    assert_int_equal(hall_hear(&hall, START + 1).count, 0);
    assert_int_equal(hall_hear(&hall, START).count, 0);
    assert_int_equal(hall_hear(&hall, START + 1).count, 1); // played again after the rewind
    hall_hear(&hall, START);
    assert_int_equal(hall_hear(&hall, START + EAR_GAP_LIMIT + 1).count, 0);
    hall_cue(&hall, "roar", 0, 0);
    const Hearing retry = hall_hear(&hall, 1);
    assert_int_equal(retry.count, 1);
    heard_named(&hall, retry, "roar");
    vg_arena_free(&hall.arena);
}

TEST(of_a_crowd_the_nearest_of_each_of_the_loudest_sounds_is_heard) {
    static const char *const loud[HEARING_LIMIT] = {"hit", "blast", "toll", "slam", "roar", "hurt"};
    static const char *const soft[] = {"step", "step_heavy", "dodge", "swing"};
    Hall hall;
    hall_open(&hall);
    for (size_t i = 0; i < 6000; i++) {
        const float x = (float)(i / HEARING_LIMIT * 7 % 1000) - 500;
        hall_cue(&hall, soft[i % VG_COUNT(soft)], START + 1, x);
        hall_cue(&hall, loud[i % HEARING_LIMIT], START + 1, x);
    }
    const Hearing hearing = hall_hear(&hall, START + 1);
    assert_int_equal(hearing.count, HEARING_LIMIT);
    for (size_t i = 0; i < HEARING_LIMIT; i++) {
        assert_near(heard_named(&hall, hearing, loud[i]).volume, 1, 0);
    }
    vg_arena_free(&hall.arena);
}

TEST(a_sound_rests_unless_it_comes_much_nearer) {
    Hall hall;
    hall_open(&hall);
    size_t count = 0;
    for (uint32_t tick = START + 1; tick <= START + 10 * EAR_REST + 1; tick++) {
        hall_cue(&hall, "step", tick, 600);
        hall_cue(&hall, "toll", tick, 600);
        count += hall_hear(&hall, tick).count;
    }
    assert_int_equal(count, 11 + 1);
    const uint32_t next = hall.frame.tick + 1;
    hall_cue(&hall, "step", next, 0);
    assert_int_equal(hall_hear(&hall, next).count, 1);
    vg_arena_free(&hall.arena);
}

TEST(the_lever_the_door_and_the_outcome_are_heard_by_their_ages) {
    Hall hall;
    hall_open(&hall);
    hall.frame = (Frame){.lever_age = 0};
    assert_that(heard_named(&hall, hall_hear(&hall, START + 1), "lever").pan < 0);
    hall.frame = (Frame){.lever_age = 1, .outcome = OUTCOME_WON};
    const Hearing won = hall_hear(&hall, START + 2);
    assert_int_equal(won.count, 2);
    assert_near(heard_named(&hall, won, "won").pan, 0, 0);
    assert_that(heard_named(&hall, won, "door").pan > 0.5F);
    ear_set_scene(&hall.ear, &hall.scene);
    hall.frame = (Frame){.lever_age = 2, .outcome = OUTCOME_WON, .outcome_age = 1};
    assert_int_equal(hall_hear(&hall, START + 3).count, 0);
    hall.frame = (Frame){.lever_age = 3, .outcome = OUTCOME_LOST};
    const Hearing lost = hall_hear(&hall, START + 4);
    assert_int_equal(lost.count, 1);
    heard_named(&hall, lost, "lost_fight");
    vg_arena_free(&hall.arena);
}

TEST(a_missing_sound_or_fixture_is_silent) {
    Hall hall;
    hall_open(&hall);
    hall.frame = (Frame){.outcome = OUTCOME_WON};
    ear_set_scene(&hall.ear, &(Scene){.sounds = hall.scene.sounds});
    assert_int_equal(hall_hear(&hall, START + 1).count, 1);
    hall.scene.sounds = sound_files_load(
        &hall.arena, (SoundFile[]){{"other", "{'voices': [{'wave': 'saw'}]}"}, {0}});
    ear_set_scene(&hall.ear, &hall.scene);
    assert_int_equal(hall_hear(&hall, START + 2).count, 0);
    vg_arena_free(&hall.arena);
}

TEST(pitch_varies_through_its_whole_range) {
    float least = 1;
    float most = 1;
    for (uint64_t seed = 0; seed < 500; seed++) {
        least = vg_min(least, ear_speed(12, seed));
        most = vg_max(most, ear_speed(12, seed));
        assert_near(ear_speed(0, seed), 1, 0);
    }
    assert_near(least, 0.51, 0.01);
    assert_near(most, 1.97, 0.03);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cue_is_heard_once),
        cmocka_unit_test(a_cue_has_a_side_and_fades_with_distance),
        cmocka_unit_test(a_slow_picture_drops_nothing_and_a_jump_plays_no_backlog),
        cmocka_unit_test(of_a_crowd_the_nearest_of_each_of_the_loudest_sounds_is_heard),
        cmocka_unit_test(a_sound_rests_unless_it_comes_much_nearer),
        cmocka_unit_test(the_lever_the_door_and_the_outcome_are_heard_by_their_ages),
        cmocka_unit_test(a_missing_sound_or_fixture_is_silent),
        cmocka_unit_test(pitch_varies_through_its_whole_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
