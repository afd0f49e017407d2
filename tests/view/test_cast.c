// The game's own rigs and missiles.
#include "tests/view/studio.h"

static const VgVec FEET = {320, 330};

static const char *const COMMON_CLIPS[] = {
    "idle",   "walk",    "run",    "look", "alert", "stalk", "windup", "strike", "slump", "guard",
    "flinch", "stagger", "tumble", "down", "getup", "die",   "husk",   "flee",   "call"};

static const Rig *rig_wear(Studio *studio, const char *name) {
    const Art *art = studio->scene.art;
    studio->kinds[GRUNT].rig = (size_t)name_index(&art->rig_names, name);
    return &art->rigs[studio->kinds[GRUNT].rig];
}

TEST(every_enemy_rig_has_the_common_clips_and_the_grunt_is_the_default) {
    Studio *studio = studio_open();
    const Art *art = studio->scene.art;
    assert_string_equal(art->rig_names.list.items[art->default_rig], "grunt");
    for (size_t i = 0; i < art->rig_names.list.count; i++) {
        for (size_t j = 0; i != studio->kinds[PLAYER].rig && j < VG_COUNT(COMMON_CLIPS); j++) {
            size_t clip = 0;
            if (!vg_names_find(&art->rigs[i].clip_names, COMMON_CLIPS[j], &clip)) {
                fail_because("%s has no %s", art->rig_names.list.items[i], COMMON_CLIPS[j]);
            }
        }
    }
    studio_close(studio);
}

TEST(every_rig_is_as_tall_as_it_says) {
    Studio *studio = studio_open();
    const Image bare = studio_shoot(studio);
    studio_actor(studio, GRUNT, FEET);
    const VgNames *names = &studio->scene.art->rig_names;
    for (size_t i = 0; i < names->list.count; i++) {
        const Rig *rig = rig_wear(studio, names->list.items[i]);
        const float height = FEET.y - (float)change_between(bare, studio_shoot(studio)).top;
        if (fabsf(height - rig->height) > 5) {
            fail_because("%s is %g tall", names->list.items[i], (double)height);
        }
    }
    studio_close(studio);
}

TEST(the_bell_rises_through_its_windup) {
    Studio *studio = studio_open();
    const Image bare = studio_shoot(studio);
    const int windup = name_index(&rig_wear(studio, "ringer")->clip_names, "windup");
    FrameActor *ringer = studio_actor(studio, GRUNT, FEET);
    int top = STUDIO_HEIGHT;
    for (int third = 0; third < 3; third++) {
        ringer->pose = (FramePose){windup, 100, 0.3F * (float)(third + 1)};
        const int next = change_between(bare, studio_shoot(studio)).top;
        assert_that(next < top - 15);
        top = next;
    }
    studio_close(studio);
}

TEST(a_lantern_hangs_plumb_from_a_raised_arm) {
    Studio *studio = studio_open();
    Rig rig = *rig_wear(studio, "guard");
    RigPart parts[RIG_PART_LIMIT];
    for (size_t i = 0; i < rig.part_count; i++) {
        parts[i] = rig.parts[i];
        parts[i].drawing = parts[i].hangs ? parts[i].drawing : ART_NONE;
    }
    rig.parts = parts;
    rig.shadow = 0;
    Art art = *studio->scene.art;
    art.rigs = &rig;
    studio->kinds[GRUNT].rig = 0;
    studio->scene.art = &art;
    const Image bare = studio_shoot(studio);
    studio_actor(studio, GRUNT, FEET);
    const Change level = change_between(bare, studio_shoot(studio));
    parts[0].turn = -90;
    const Change raised = change_between(bare, studio_shoot(studio));
    assert_that(raised.top < level.top - 20);
    assert_near(raised.bottom - raised.top, level.bottom - level.top, 2);
    studio_close(studio);
}

TEST(the_player_shows_through_the_boss) {
    Studio *studio = studio_open();
    rig_wear(studio, "boss");
    studio_actor(studio, GRUNT, FEET);
    const Color robe = pixel_at(studio_shoot(studio), 320, 230);
    FrameActor *player = studio_actor(studio, PLAYER, (VgVec){320, 270});
    assert_that(pixel_at(studio_shoot(studio), 320, 230).g != robe.g);
    player->player = false;
    assert_int_equal(pixel_at(studio_shoot(studio), 320, 230).g, robe.g);
    studio_close(studio);
}

static FrameMissile *missile_loose(Studio *studio, VgVec at) {
    FrameMissile *missile = VG_NEW(&studio->arena, FrameMissile, 1);
    *missile = (FrameMissile){
        .position = at, .motion = {10, 0}, .direction = {1, 0}, .radius = 6, .age = 30};
    studio->frame.missiles = missile;
    studio->frame.missile_count = 1;
    return missile;
}

TEST(every_missile_flies_over_its_shadow_with_a_trail_no_longer_than_its_flight) {
    Studio *studio = studio_open();
    const Art *art = studio->scene.art;
    const Image bare = studio_shoot(studio);
    FrameMissile *missile = missile_loose(studio, FEET);
    for (size_t i = 0; i < art->missile_names.list.count; i++) {
        const int y = (int)(FEET.y - art->missiles[i].height);
        missile->missile = (int)i;
        missile->age = 30;
        const Image flying = studio_shoot(studio);
        assert_that(brightness(pixel_at(flying, 317, y)) > brightness(pixel_at(bare, 317, y)) + 30);
        assert_that(brightness(pixel_at(flying, 320, 330)) < brightness(pixel_at(bare, 320, 330)));
        assert_that(pixel_changed(bare, flying, 240, y));
        missile->age = 2;
        assert_that(!pixel_changed(bare, studio_shoot(studio), 240, y));
        missile->age = 30;
        assert_int_equal(change_between(flying, studio_shoot(studio)).count, 0);
    }
    studio_close(studio);
}

TEST(a_missile_passes_behind_one_who_stands_nearer) {
    Studio *studio = studio_open();
    studio_actor(studio, GRUNT, FEET);
    const Image alone = studio_shoot(studio);
    FrameMissile *missile = missile_loose(studio, (VgVec){325, FEET.y - 2});
    const int y = (int)(FEET.y - studio->scene.art->missiles[0].height);
    assert_that(!pixel_changed(alone, studio_shoot(studio), 318, y - 2));
    missile->position.y += 4;
    assert_that(pixel_changed(alone, studio_shoot(studio), 318, y + 2));
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_enemy_rig_has_the_common_clips_and_the_grunt_is_the_default),
        cmocka_unit_test(every_rig_is_as_tall_as_it_says),
        cmocka_unit_test(the_bell_rises_through_its_windup),
        cmocka_unit_test(a_lantern_hangs_plumb_from_a_raised_arm),
        cmocka_unit_test(the_player_shows_through_the_boss),
        cmocka_unit_test(
            every_missile_flies_over_its_shadow_with_a_trail_no_longer_than_its_flight),
        cmocka_unit_test(a_missile_passes_behind_one_who_stands_nearer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
