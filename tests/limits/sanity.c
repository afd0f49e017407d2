#include "tests/limits/sanity.h"

#include "tests/support/check.h"

#include <stdlib.h>

static bool vec_finite(VgVec vec) {
    return isfinite(vec.x) && isfinite(vec.y);
}

static bool shape_finite(Shape shape) {
    return vec_finite(shape.origin) && vec_finite(shape.direction) && isfinite(shape.reach) &&
           isfinite(shape.spread);
}

static void actor_check(const FrameActor *actor, const Grid *grid) {
    assert_that(actor->position.x >= 0 &&
                actor->position.x <= (float)grid->width * grid->tile_size);
    assert_that(actor->position.y >= 0 &&
                actor->position.y <= (float)grid->height * grid->tile_size);
    assert_that(vec_finite(actor->motion) && isfinite(actor->height) && isfinite(actor->stride));
    assert_near(vg_vec_length(actor->facing), 1, 0.01);
    assert_that(isfinite(actor->health) && isfinite(actor->poise) && isfinite(actor->awareness));
    assert_that(shape_finite(actor->sight) && shape_finite(actor->telegraph) &&
                shape_finite(actor->hitbox));
}

void frame_check(const Frame *frame, const Scene *scene) {
    for (size_t i = 0; i < frame->actor_count; i++) {
        actor_check(&frame->actors[i], &scene->room.grid);
    }
    for (size_t i = 0; i < frame->missile_count; i++) {
        assert_that(vec_finite(frame->missiles[i].position));
    }
    for (size_t i = 0; i < frame->cue_count; i++) {
        assert_that(vec_finite(frame->cues[i].position) && isfinite(frame->cues[i].strength));
    }
}

unsigned argument_count(int argc, char **argv, unsigned fallback) {
    char *end = NULL;
    const unsigned long count = argc > 1 ? strtoul(argv[1], &end, 10) : fallback;
    if (argc > 2 || count == 0 || count > INT32_MAX || (end && *end)) {
        fprintf(stderr, "usage: %s [COUNT]\n", argv[0]);
        exit(2);
    }
    return (unsigned)count;
}
