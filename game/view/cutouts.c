#include "game/view/cutouts.h"

#include "game/view/colors.h"

#include <string.h>

// Each level has twice the pixels to a unit of the one before.
enum { LEVEL_COUNT = 6, EDGE_STAMPS = 12 };
static const float COARSEST = 0.125F;

// Turning blurs an image that has no pixels to spare.
static const float SPARE = 1.2F;

static const float INK_WIDTH = 1.3F;
static const float RIM_WIDTH = 0.8F;

typedef struct Cutout {
    Image image; // has no pixels until it is first drawn
    VgVec pivot;
} Cutout;

struct Cutouts {
    const Art *art;
    Canvas *canvas;
    Cutout *levels; // LEVEL_COUNT for each drawing
};

Cutouts *cutouts_create(VgArena *arena, const Art *art, Canvas *canvas) {
    Cutouts *cutouts = VG_NEW(arena, Cutouts, 1);
    *cutouts = (Cutouts){art, canvas, VG_NEW(arena, Cutout, art->drawing_count * LEVEL_COUNT)};
    return cutouts;
}

void cutouts_free(Cutouts *cutouts) {
    for (size_t i = 0; i < cutouts->art->drawing_count * LEVEL_COUNT; i++) {
        image_free(&cutouts->levels[i].image);
    }
}

void cutouts_inherit(Cutouts *cutouts, Cutouts *old) {
    for (size_t i = 0; i < cutouts->art->drawing_count; i++) {
        const Drawing *drawing = &cutouts->art->drawings[i];
        for (size_t j = 0; j < old->art->drawing_count; j++) {
            const Drawing *twin = &old->art->drawings[j];
            if (twin->edge == drawing->edge && strcmp(twin->svg, drawing->svg) == 0) {
                const size_t size = LEVEL_COUNT * sizeof(Cutout);
                memcpy(&cutouts->levels[i * LEVEL_COUNT], &old->levels[j * LEVEL_COUNT], size);
                memset(&old->levels[j * LEVEL_COUNT], 0, size);
                break;
            }
        }
    }
}

static void silhouette_spread(Raster *sheet, const Image *plain, VgVec at, float width,
                              Color color) {
    for (int i = 0; i < EDGE_STAMPS; i++) {
        const VgVec way = vg_vec_from_degrees(360 * (float)i / EDGE_STAMPS);
        raster_stamp(sheet, plain, affine_scaled(vg_vec_along(at, way, width), 1),
                     (Dye){COLOR_WHITE, color});
    }
}

static Cutout cutout_make(Canvas *canvas, const Drawing *drawing, float fineness) {
    Image plain = canvas_rasterise(canvas, drawing->svg, fineness);
    raster_premultiply(&plain);
    const float rim = drawing->edge == EDGE_PAPER ? RIM_WIDTH * fineness : 0;
    const float ink = drawing->edge == EDGE_NONE ? 0 : rim + INK_WIDTH * fineness;
    const int margin = (int)ink + 2;
    const VgVec inset = {(float)margin, (float)margin};
    Raster sheet = raster_create(plain.width + 2 * margin, plain.height + 2 * margin);
    if (ink > 0) {
        silhouette_spread(&sheet, &plain, inset, ink, COLOR_INK);
    }
    if (rim > 0) {
        silhouette_spread(&sheet, &plain, inset, rim, COLOR_PAPER);
    }
    raster_stamp(&sheet, &plain, affine_scaled(inset, 1), (Dye){.tint = COLOR_WHITE});
    image_free(&plain);
    return (Cutout){raster_finish(&sheet), vg_vec_along(inset, drawing->pivot, fineness)};
}

void cutouts_draw(Cutouts *cutouts, Raster *raster, int drawing, float size, Affine place,
                  Dye dye) {
    if (drawing == ART_NONE || dye.tint.a == 0) {
        return;
    }
    int level = 0;
    float fineness = COARSEST;
    while (level < LEVEL_COUNT - 1 && fineness < size * raster->scale * SPARE) {
        level++;
        fineness *= 2;
    }
    Cutout *cutout = &cutouts->levels[drawing * LEVEL_COUNT + level];
    if (!cutout->image.pixels) {
        *cutout = cutout_make(cutouts->canvas, &cutouts->art->drawings[drawing], fineness);
    }
    const Affine to_units = affine_scaled(vg_vec_scale(cutout->pivot, -1 / fineness), 1 / fineness);
    raster_stamp(raster, &cutout->image, affine_chain(place, to_units), dye);
}
