#include "game/view/miniatures.h"

#include <string.h>

// Rows are pasted so many pixels at a time, and an odd end is slow.
enum { WIDTH_STEP = 4 };

typedef VG_LIST(Miniature) Album;

struct Miniatures {
    VgArena *arena;
    const Art *art;
    Album *albums; // the rigs' and then the props'; each is empty until it is first needed
    size_t album_count;
};

Miniatures *miniatures_create(VgArena *arena, const Art *art) {
    Miniatures *miniatures = VG_NEW(arena, Miniatures, 1);
    const size_t count = art->rig_names.list.count + art->prop_names.list.count;
    *miniatures = (Miniatures){arena, art, VG_NEW(arena, Album, count), count};
    return miniatures;
}

void miniatures_free(Miniatures *miniatures) {
    for (size_t i = 0; i < miniatures->album_count; i++) {
        for (size_t j = 0; j < miniatures->albums[i].count; j++) {
            image_free(&miniatures->albums[i].items[j].image);
        }
    }
}

static Miniature *album_open(Miniatures *miniatures, size_t index, size_t count) {
    Album *album = &miniatures->albums[index];
    if (album->count == 0) {
        *album = (Album){.items = VG_NEW(miniatures->arena, Miniature, count), .count = count};
    }
    return album->items;
}

Miniature *miniatures_of_rig(Miniatures *miniatures, size_t rig, size_t count) {
    return album_open(miniatures, rig, count);
}

Miniature *miniatures_of_prop(Miniatures *miniatures, size_t prop) {
    const Art *art = miniatures->art;
    return album_open(miniatures, art->rig_names.list.count + prop, art->props[prop].part_count);
}

// The smallest box round all that is not clear.
static Rect image_ink(const Image *image) {
    VgVec least = {INFINITY, INFINITY};
    VgVec most = {0, 0};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (image->pixels[y * image->width + x].a > 0) {
                least = (VgVec){vg_min(least.x, (float)x), vg_min(least.y, (float)y)};
                most = (VgVec){vg_max(most.x, (float)x + 1), (float)y + 1};
            }
        }
    }
    return most.y > 0 ? (Rect){least.x, least.y, most.x - least.x, most.y - least.y} : (Rect){0};
}

void miniature_take(Miniature *miniature, Raster *sheet) {
    const Rect ink = image_ink(&sheet->image);
    const int width = ((int)ink.width + WIDTH_STEP - 1) / WIDTH_STEP * WIDTH_STEP;
    const Image image = image_create(width, (int)ink.height);
    for (int y = 0; y < image.height; y++) {
        memcpy(&image.pixels[(ptrdiff_t)y * width],
               &sheet->image.pixels[((int)ink.y + y) * sheet->image.width + (int)ink.x],
               (size_t)ink.width * sizeof(Color));
    }
    image_free(&miniature->image);
    *miniature = (Miniature){image, vg_vec_add(sheet->corner, (VgVec){ink.x, ink.y}), sheet->scale};
    raster_free(sheet);
}

void miniature_paste(const Miniature *miniature, Raster *raster, VgVec foot, Dye dye) {
    raster_paste(raster, &miniature->image, vg_vec_add(foot, miniature->shift), dye);
}
