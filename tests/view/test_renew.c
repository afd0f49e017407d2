// A view that is renewed after a reload shows what a fresh one would.
#include "tests/view/studio.h"

#include <string.h>

TEST(an_edited_drawing_is_made_again_and_the_rest_look_the_same) {
    Studio *studio = studio_open();
    studio_actor(studio, GRUNT, (VgVec){200, 200});
    studio_actor(studio, PLAYER, (VgVec){400, 200});
    const Image before = studio_shoot(studio);

    Art edited = studio->art;
    Drawing *drawings = VG_NEW(&studio->arena, Drawing, edited.drawing_count);
    edited.drawings = memcpy(drawings, edited.drawings, edited.drawing_count * sizeof *drawings);
    const Rig *grunt = &edited.rigs[studio->kinds[GRUNT].rig];
    for (size_t i = 0; i < grunt->part_count; i++) {
        if (grunt->parts[i].drawing != ART_NONE) {
            drawings[grunt->parts[i].drawing].svg = drawings[edited.hud[HUD_HEART]].svg;
        }
    }
    studio->scene.art = &edited;
    studio->view = view_renew(studio->view, &studio->scene);
    const Image renewed = studio_shoot(studio);
    assert_that(change_between(before, renewed).count > 0);

    view_free(studio->view);
    studio->view = view_create(&studio->scene, screen_canvas(studio->screen));
    assert_int_equal(change_between(renewed, studio_shoot(studio)).count, 0);
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edited_drawing_is_made_again_and_the_rest_look_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
