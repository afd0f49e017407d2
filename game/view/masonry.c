#include "game/view/masonry.h"

#include "game/view/colors.h"
#include "game/view/curves.h"

enum { CORNERS = 4, OUTLINE_POINTS = 3 * CORNERS, CRACK_POINTS = 5 };

// Under this scale a stone shows no more than its colour.
static const float PLAIN_SCALE = 0.3F;

typedef struct Stone {
    VgVec outline[OUTLINE_POINTS];
} Stone;

// A box whose corners are nudged and worn round, some more than others.
static Stone stone_cut(Dice *dice, const Stonework *work, Rect box) {
    const float right = box.x + box.width;
    const float bottom = box.y + box.height;
    VgVec corners[CORNERS] = {{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}};
    for (size_t i = 0; i < CORNERS; i++) {
        corners[i] = dice_near(dice, corners[i], 0.9F);
    }
    Stone stone;
    const float most = vg_min(box.width, box.height) / 4 + work->wear / 2;
    for (size_t i = 0; i < CORNERS; i++) {
        const float wear =
            vg_min(work->wear + 2.5F + 7 * ease_in(ease_in(dice_roll(dice, 0, 1))), most);
        const VgVec back = vg_vec_limit(vg_vec_sub(corners[(i + 3) % CORNERS], corners[i]), wear);
        const VgVec on = vg_vec_limit(vg_vec_sub(corners[(i + 1) % CORNERS], corners[i]), wear);
        stone.outline[3 * i] = vg_vec_add(corners[i], back);
        stone.outline[3 * i + 1] = vg_vec_along(corners[i], vg_vec_add(back, on), 0.32F);
        stone.outline[3 * i + 2] = vg_vec_add(corners[i], on);
    }
    return stone;
}

static void crack_draw(Raster *raster, Dice *dice, Rect box) {
    const bool from_top = dice_roll(dice, 0, 1) < 0.5F;
    const float step = box.height * dice_roll(dice, 0.12F, 0.2F) * (from_top ? 1.0F : -1.0F);
    VgVec points[CRACK_POINTS] = {
        {box.x + box.width * dice_roll(dice, 0.3F, 0.7F), from_top ? box.y : box.y + box.height}};
    for (size_t i = 1; i < CRACK_POINTS; i++) {
        points[i] = vg_vec_add(points[i - 1], (VgVec){dice_roll(dice, -6, 6), step});
    }
    raster_stroke(raster, points, CRACK_POINTS, 0.9F, paint_flat(COLOR_INK, 0.4F));
    raster_stroke(raster, points, CRACK_POINTS - 2, 1.4F, paint_flat(COLOR_INK, 0.3F));
}

static Color stone_color(Dice *dice, const Stonework *work) {
    const Color cast = dice_roll(dice, 0, 1) < 0.5F ? RGB(0x80666e) : work->cast;
    const Color hue = color_mix(work->color, cast, 0.3F * ease_in(dice_roll(dice, 0, 1)));
    const float shade = dice_roll(dice, -work->variety, work->variety);
    return shade < 0 ? color_mix(hue, COLOR_VOID, -shade) : color_mix(hue, COLOR_PAPER, shade / 2);
}

static void stone_draw(Raster *raster, const Stonework *work, Dice dice, Rect box) {
    const Color color = stone_color(&dice, work);
    if (raster->scale < PLAIN_SCALE) {
        raster_rect(raster, box, paint_flat(color, 1));
        return;
    }
    Stone stone = stone_cut(&dice, work, box);
    raster_polygon(raster, stone.outline, OUTLINE_POINTS,
                   paint_flat(color_mix(color, COLOR_PAPER, 0.13F), 1));
    // The same stone again, with its top drawn down, leaves a lit edge.
    for (size_t i = 0; i < OUTLINE_POINTS / 2; i++) {
        stone.outline[i].y += work->bevel;
    }
    raster_polygon(raster, stone.outline, OUTLINE_POINTS, paint_flat(color, 1));
    Paint foot = paint_flat(COLOR_INK, 0.13F);
    foot.fade = (Fade){{box.x, box.y}, {0, 1}, box.height, box.height * 0.45F};
    raster_polygon(raster, stone.outline, OUTLINE_POINTS, foot);
    if (dice_roll(&dice, 0, 1) < work->cracks) {
        crack_draw(raster, &dice, box);
    }
}

// A joint that would leave a sliver moves to the end of the course.
static float joint_at(const Stonework *work, Rect course, int index) {
    const int row = (int)course.y;
    const float stagger = chance_at(work->seed, INT32_MAX, row) / 2;
    const float x =
        ((float)index + stagger + 0.27F * chance_at(work->seed, index, row)) * work->length;
    const float sliver = work->length * 0.4F;
    const float end = course.x + course.width;
    if (x < course.x + sliver) {
        return course.x;
    }
    return x > end - sliver ? end : x;
}

void masonry_lay(Raster *raster, const Stonework *work, Rect course) {
    const Rect seen = raster_bounds(raster);
    if (course.y > seen.y + seen.height + 1 || course.y + course.height < seen.y - 1) {
        return;
    }
    const int first = (int)floorf(vg_max(course.x, seen.x) / work->length) - 2;
    const int last = (int)(vg_min(course.x + course.width, seen.x + seen.width) / work->length) + 1;
    for (int i = first; i <= last; i++) {
        const float left = joint_at(work, course, i);
        const Rect box = {left + work->joint / 2, course.y + work->joint / 2,
                          joint_at(work, course, i + 1) - left - work->joint,
                          course.height - work->joint};
        if (box.width > 0) {
            stone_draw(raster, work, dice_at(work->seed + 1, i, (int)course.y), box);
        }
    }
}
