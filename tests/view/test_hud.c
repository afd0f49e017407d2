#include "engine/draw/draw_list.h"
#include "game/view/colors.h"
#include "tests/view/studio.h"

#include <string.h>

static const Rect SCREEN = {0, 0, 1280, 720};

static const HudKeys KEYS = {
    {{{"F1"}, "State trees"}}, 1, .use = "E", .retry = "R", .go_on = "Enter"};

static DrawList hud_list(Studio *studio, Rect screen, bool paused) {
    Canvas *canvas = screen_canvas(studio->screen);
    canvas_reset(canvas);
    const Camera camera = {screen, {screen.width / 2, screen.height / 2}, 1};
    view_draw_hud(studio->view, &studio->frame, &(HudDraw){camera, &KEYS, paused});
    return canvas_list(canvas);
}

// All its text, run together.
static const char *words_of(Studio *studio, DrawList list) {
    const char *words = "";
    for (size_t i = 0; i < list.count; i++) {
        if (list.commands[i].kind == DRAW_TEXT) {
            words = vg_text_format(&studio->arena, "%s%s", words, list.commands[i].text.text);
        }
    }
    return words;
}

static const char *hud_words(Studio *studio, bool paused) {
    return words_of(studio, hud_list(studio, SCREEN, paused));
}

// How many pixels of the top left corner have the player's own colour.
static int glow_count(Studio *studio) {
    hud_list(studio, SCREEN, false);
    screen_render(studio->screen);
    Image shot = screen_capture(studio->screen);
    int count = 0;
    for (int i = 0; i < shot.width * 70; i++) {
        count += shot.pixels[i].g > shot.pixels[i].r + 100;
    }
    image_free(&shot);
    return count;
}

TEST(each_point_of_health_lights_a_heart_and_many_are_a_number) {
    Studio *studio = studio_open();
    FrameActor *player = studio_actor(studio, PLAYER, (VgVec){0, 0});
    player->health = -2;
    const int none = glow_count(studio);
    player->health = 0.5F;
    const int heart = glow_count(studio) - none;
    assert_that(heart > 100);
    player->health = player->max_health = 8;
    assert_int_equal(glow_count(studio), none + 8 * heart);
    player->max_health = 1e6F;
    assert_contains(hud_words(studio, false), "8 / 1000000");
    studio_close(studio);
}

TEST(banners_follow_the_pause_and_the_outcome) {
    Studio *studio = studio_open();
    assert_contains(hud_words(studio, false), "F1State trees");
    assert_null(strstr(hud_words(studio, false), "Paused"));
    assert_contains(hud_words(studio, true), "Paused");
    studio->frame.outcome = OUTCOME_LOST;
    assert_null(strstr(hud_words(studio, false), "again"));
    studio->frame.outcome_age = 60;
    assert_contains(hud_words(studio, false), "RTry again");
    studio->frame.outcome = OUTCOME_WON;
    assert_contains(hud_words(studio, false), "EnterGo on");
    studio->scene.room.door.present = true;
    assert_contains(hud_words(studio, false), "The door is open");
    studio->frame.outcome_age = 300;
    assert_null(strstr(hud_words(studio, false), "The door is open"));
    studio_close(studio);
}

TEST(a_lever_has_a_prompt_and_its_own_caption) {
    Studio *studio = studio_open();
    studio->scene.room.caption = "As it should be";
    studio->scene.room.lever = (SceneFixture){true, {300, 300}, "As it should not"};
    assert_null(strstr(hud_words(studio, false), "lever"));
    studio->frame.lever_near = true;
    assert_contains(hud_words(studio, false), "As it should beEPull the lever");
    studio->frame.lever_pulled = true;
    assert_contains(hud_words(studio, false), "As it should notEPut the lever back");
    studio_close(studio);
}

TEST(only_an_open_door_off_the_screen_is_pointed_to) {
    Studio *studio = studio_open();
    studio->scene.room.door = (SceneFixture){true, .at = {2000, 300}};
    assert_null(strstr(hud_words(studio, false), "Door"));
    studio->frame.outcome = OUTCOME_WON;
    assert_contains(hud_words(studio, false), "Door");
    studio->scene.room.door.at.x = 1200;
    assert_null(strstr(hud_words(studio, false), "Door"));
    studio_close(studio);
}

// Of the bar that has the lantern's colour.
static float boss_bar_width(Studio *studio) {
    const DrawList list = hud_list(studio, SCREEN, false);
    const Color lantern = COLOR_LANTERN;
    for (size_t i = 0; i < list.count; i++) {
        const DrawCommand *command = &list.commands[i];
        if (command->kind == DRAW_RECT &&
            memcmp(&command->rect.color, &lantern, sizeof lantern) == 0) {
            return command->rect.rect.width;
        }
    }
    return 0;
}

TEST(an_actor_with_a_banner_shows_its_title_and_health) {
    Studio *studio = studio_open();
    studio->kinds[GRUNT].title = "守夜人";
    FrameActor *boss = studio_actor(studio, GRUNT, (VgVec){0, 0});
    assert_near(boss_bar_width(studio), 0, 0);
    boss->banner = true;
    const float whole = boss_bar_width(studio);
    assert_that(whole > 400);
    boss->health = boss->max_health / 4;
    assert_near(boss_bar_width(studio), whole / 4, 0.01);
    assert_contains(hud_words(studio, false), "守夜人");
    studio_close(studio);
}

static const char *text_repeat(Studio *studio, const char *text, int times) {
    const char *whole = "";
    for (int i = 0; i < times; i++) {
        whole = vg_text_format(&studio->arena, "%s%s", whole, text);
    }
    return whole;
}

TEST(a_long_caption_wraps_and_loses_nothing) {
    Studio *studio = studio_open();
    SceneRoom *room = &studio->scene.room;
    room->caption = text_repeat(studio, "父状态的规则，打断子状态。", 8);
    assert_contains(hud_words(studio, false), room->caption);
    room->caption = text_repeat(studio, "interrupt ", 22);
    assert_contains(hud_words(studio, false), room->caption);
    studio_close(studio);
}

TEST(endless_words_are_cut_to_fit_any_screen) {
    static const Rect screens[] = {{0, 0, 1280, 720}, {40, 30, 400, 300}, {0, 0, 3840, 2160}};
    static const char *const words[] = {"状态", "word ", "x"};
    Studio *studio = studio_open();
    studio_actor(studio, PLAYER, (VgVec){0, 0});
    for (size_t i = 0; i < VG_COUNT(screens) * VG_COUNT(words); i++) {
        const Rect screen = screens[i % VG_COUNT(screens)];
        studio->scene.room.title = text_repeat(studio, words[i / VG_COUNT(screens)], 600);
        studio->scene.room.caption = studio->scene.room.title;
        const DrawList list = hud_list(studio, screen, false);
        assert_contains(words_of(studio, list), "…");
        for (size_t j = 0; j < list.count; j++) {
            if (list.commands[j].kind == DRAW_TEXT) {
                const DrawText *text = &list.commands[j].text;
                assert_that(rect_contains(screen, text->at));
                assert_that(text->at.x + text->width <= screen.x + screen.width);
            }
        }
    }
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_point_of_health_lights_a_heart_and_many_are_a_number),
        cmocka_unit_test(banners_follow_the_pause_and_the_outcome),
        cmocka_unit_test(a_lever_has_a_prompt_and_its_own_caption),
        cmocka_unit_test(only_an_open_door_off_the_screen_is_pointed_to),
        cmocka_unit_test(an_actor_with_a_banner_shows_its_title_and_health),
        cmocka_unit_test(a_long_caption_wraps_and_loses_nothing),
        cmocka_unit_test(endless_words_are_cut_to_fit_any_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
