#include "tests/view/studio.h"

static const VgVec FEET = {200, 260};

typedef struct Solo {
    Studio *studio;
    FrameActor *actor;
    Image bare;
    Image at_rest;
} Solo;

static Solo solo_open(size_t kind) {
    Solo solo = {.studio = studio_open()};
    solo.bare = studio_shoot(solo.studio);
    solo.actor = studio_actor(solo.studio, kind, FEET);
    solo.at_rest = studio_shoot(solo.studio);
    return solo;
}

// All that is drawn of the actor now.
static Change solo_figure(const Solo *solo) {
    return change_between(solo->bare, studio_shoot(solo->studio));
}

static Change solo_change(const Solo *solo) {
    return change_between(solo->at_rest, studio_shoot(solo->studio));
}

TEST(a_puppet_is_as_tall_as_its_rig_says_and_every_clip_moves_it) {
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        const Solo solo = solo_open(kind);
        const Rig *rig = &solo.studio->scene.art->rigs[solo.studio->kinds[kind].rig];
        assert_near(FEET.y - (float)solo_figure(&solo).top, rig->height, 5);
        for (size_t clip = 0; clip < rig->clip_names.list.count; clip++) {
            solo.actor->pose = (FramePose){(int)clip, 100, 0};
            const Image start = studio_shoot(solo.studio);
            solo.actor->pose.progress = 0.4F;
            solo.actor->stride += 0.4F * rig->clips[clip].stride;
            assert_that(change_between(start, studio_shoot(solo.studio)).count > 300);
        }
        studio_close(solo.studio);
    }
}

TEST(a_puppet_mirrors_rises_and_is_drawn_between_ticks) {
    const Solo solo = solo_open(GRUNT);
    const Change rest = solo_figure(&solo);
    solo.actor->facing = (VgVec){-1, 0};
    assert_near(solo_figure(&solo).left, 2 * FEET.x - (float)rest.right, 2);

    solo.actor->facing = (VgVec){1, 0};
    solo.actor->height = 60;
    assert_near(solo_figure(&solo).top, rest.top - 60, 1);
    assert_that(solo_figure(&solo).bottom > (int)FEET.y);

    solo.actor->height = 0;
    solo.actor->motion = (VgVec){0, 20};
    solo.studio->blend = 0.25F;
    assert_near(solo_figure(&solo).top, rest.top - 15, 1);
    studio_close(solo.studio);
}

TEST(a_hit_flashes_squashes_and_trembles_and_then_passes) {
    const Solo solo = solo_open(GRUNT);
    const Change rest = solo_figure(&solo);
    solo.actor->flash_age = 0;
    assert_that(brightness(pixel_at(studio_shoot(solo.studio), 200, 215)) > 250);
    solo.actor->flash_age = 30;
    solo.actor->squash_age = 0;
    assert_that(solo_figure(&solo).top > rest.top + 15);
    solo.actor->squash_age = 30;
    assert_int_equal(solo_change(&solo).count, 0);

    solo.actor->frozen = true;
    const int right = solo_figure(&solo).right;
    solo.studio->frame.tick++;
    assert_near(solo_figure(&solo).right - right, 4, 1);
    studio_close(solo.studio);
}

TEST(one_who_is_safe_blinks) {
    const Solo solo = solo_open(GRUNT);
    solo.actor->safe = true;
    int dimmed = 0;
    for (int i = 0; i < 16; i++) {
        solo.studio->frame.tick++;
        dimmed += solo_change(&solo).count > 0;
    }
    assert_in_range(dimmed, 6, 12);
    studio_close(solo.studio);
}

TEST(a_scarf_trails_behind_the_motion) {
    const Solo solo = solo_open(PLAYER);
    solo.actor->motion = (VgVec){4, 0};
    const int running = solo_figure(&solo).left;
    solo.actor->motion = (VgVec){-4, 0};
    assert_that(running < solo_figure(&solo).left - 20);
    studio_close(solo.studio);
}

TEST(a_telegraph_has_the_shape_of_its_blow_and_fills) {
    static const Shape shapes[] = {{SHAPE_ARC, {400, 200}, {1, 0}, 150, 90},
                                   {SHAPE_ARC, {450, 200}, {0, 1}, 120, 360},
                                   {SHAPE_LINE, {400, 200}, {0.8F, 0.6F}, 180, 50}};
    const Solo solo = solo_open(GRUNT);
    for (size_t i = 0; i < VG_COUNT(shapes); i++) {
        solo.actor->telegraph = shapes[i];
        solo.actor->telegraph_progress = 0.3F;
        const Image early = studio_shoot(solo.studio);
        for (int y = 0; y < STUDIO_HEIGHT; y += 3) {
            for (int x = 0; x < STUDIO_WIDTH; x += 3) {
                const VgVec at = {(float)x + 0.5F, (float)y + 0.5F};
                const bool painted = pixel_changed(solo.at_rest, early, x, y);
                assert_that(painted ? shape_touches(&shapes[i], at, 5)
                                    : !shape_touches(&shapes[i], at, 0));
            }
        }
        solo.actor->telegraph_progress = 0.8F;
        const VgVec middle = vg_vec_along(shapes[i].origin, shapes[i].direction, 80);
        const Color filled = pixel_at(studio_shoot(solo.studio), (int)middle.x, (int)middle.y);
        assert_that(filled.r > pixel_at(early, (int)middle.x, (int)middle.y).r + 40);
    }
    studio_close(solo.studio);
}

TEST(an_opaque_tile_cuts_a_cone_and_awareness_brightens_it) {
    const Solo solo = solo_open(GRUNT);
    solo.studio->tiles[6][8] = GRID_OPAQUE;
    solo.studio->tiles[4][8] = GRID_SOLID;
    solo.actor->sight = (Shape){SHAPE_ARC, FEET, {1, 0}, 300, 110};
    const Image calm = studio_shoot(solo.studio);
    assert_that(pixel_changed(solo.at_rest, calm, 300, 260));
    assert_that(pixel_changed(solo.at_rest, calm, 410, 140));
    assert_that(!pixel_changed(solo.at_rest, calm, 420, 260));
    assert_that(!pixel_changed(solo.at_rest, calm, 490, 100));
    solo.actor->awareness = 1;
    assert_that(pixel_at(studio_shoot(solo.studio), 300, 260).r > pixel_at(calm, 300, 260).r + 20);
    studio_close(solo.studio);
}

TEST(only_a_hurt_enemy_has_a_bar_and_an_icon_has_a_ring) {
    const Solo solo = solo_open(GRUNT);
    const int top = solo_figure(&solo).top;
    solo.actor->health = 2;
    const Change bar = solo_change(&solo);
    assert_that(bar.count > 200 && bar.bottom <= top);
    solo.actor->health = 0;
    assert_int_equal(solo_change(&solo).count, 0);

    solo.actor->icon = (FrameIcon){.icon = 0, .age = 60};
    const Image empty = studio_shoot(solo.studio);
    assert_that(change_between(solo.at_rest, empty).count > 900);
    solo.actor->icon.fill = 0.5F;
    const Change ring = change_between(empty, studio_shoot(solo.studio));
    assert_that(ring.count > 100 && ring.left >= (int)FEET.x - 1 && ring.bottom < top);
    studio_close(solo.studio);
}

TEST(a_pillar_cuts_cones_and_telegraphs_until_it_is_smashed) {
    static const Shape disc = {SHAPE_ARC, {200, 260}, {0, 1}, 260, 360};
    static const Shape line = {SHAPE_LINE, {200, 260}, {1, 0}, 600, 10};
    const Solo solo = solo_open(GRUNT);
    Studio *studio = solo.studio;
    studio->tiles[6][8] = GRID_OPAQUE | GRID_SOLID;
    studio_prop(studio, "pillar", (VgVec){340, 260});
    studio->props[0].pillar = true;
    studio->props[0].first = studio->props[0].last = (Tile){8, 6};
    const FrameRubble rubble = {.prop = 0, .age = 600};
    studio->frame.rubble = &rubble;
    Shape *const marks[] = {&solo.actor->sight, &solo.actor->telegraph, &solo.actor->telegraph};
    const Shape shapes[] = {disc, disc, line};
    for (size_t smashed = 0; smashed < 2; smashed++) {
        studio->frame.rubble_count = smashed;
        const Image unmarked = studio_shoot(studio);
        for (size_t i = 0; i < VG_COUNT(marks); i++) {
            *marks[i] = shapes[i];
            const Image marked = studio_shoot(studio);
            assert_that(pixel_changed(unmarked, marked, 285, 260));
            assert_int_equal(pixel_changed(unmarked, marked, 430, 260), smashed);
            *marks[i] = (Shape){.kind = SHAPE_NONE};
        }
    }
    studio_close(studio);
}

TEST(a_later_telegraph_does_not_hide_the_edge_of_an_earlier) {
    const Solo solo = solo_open(GRUNT);
    solo.actor->telegraph = (Shape){SHAPE_LINE, {300, 200.5F}, {1, 0}, 200, 60};
    solo.actor->telegraph_progress = 1;
    FrameActor *other = studio_actor(solo.studio, GRUNT, (VgVec){560, 380});
    other->telegraph = (Shape){SHAPE_ARC, {400, 200}, {1, 0}, 150, 360};
    other->telegraph_progress = 1;
    assert_that(pixel_at(studio_shoot(solo.studio), 400, 170).g > 200);
    studio_close(solo.studio);
}

TEST(poise_shows_under_health_and_neither_for_a_bystander_or_a_banner) {
    const Solo solo = solo_open(GRUNT);
    solo.actor->max_poise = solo.actor->poise = 4;
    assert_int_equal(solo_change(&solo).count, 0);
    solo.actor->health = 4;
    const Image hurt = studio_shoot(solo.studio);
    solo.actor->health = 2;
    const Image steady = studio_shoot(solo.studio);
    solo.actor->poise = 1;
    const Change poise = change_between(steady, studio_shoot(solo.studio));
    assert_that(poise.count > 50 && poise.top > change_between(hurt, steady).bottom);

    solo.actor->bystander = true;
    assert_int_equal(solo_change(&solo).count, 0);
    solo.actor->bystander = false;
    solo.actor->banner = true;
    assert_int_equal(solo_change(&solo).count, 0);
    studio_close(solo.studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puppet_is_as_tall_as_its_rig_says_and_every_clip_moves_it),
        cmocka_unit_test(a_puppet_mirrors_rises_and_is_drawn_between_ticks),
        cmocka_unit_test(a_hit_flashes_squashes_and_trembles_and_then_passes),
        cmocka_unit_test(one_who_is_safe_blinks),
        cmocka_unit_test(a_scarf_trails_behind_the_motion),
        cmocka_unit_test(a_telegraph_has_the_shape_of_its_blow_and_fills),
        cmocka_unit_test(an_opaque_tile_cuts_a_cone_and_awareness_brightens_it),
        cmocka_unit_test(only_a_hurt_enemy_has_a_bar_and_an_icon_has_a_ring),
        cmocka_unit_test(a_pillar_cuts_cones_and_telegraphs_until_it_is_smashed),
        cmocka_unit_test(a_later_telegraph_does_not_hide_the_edge_of_an_earlier),
        cmocka_unit_test(poise_shows_under_health_and_neither_for_a_bystander_or_a_banner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
