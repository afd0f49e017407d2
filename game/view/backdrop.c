#include "game/view/backdrop.h"

#include "game/view/curves.h"
#include "game/view/floor.h"
#include "game/view/props.h"
#include "game/view/walls.h"

#include <string.h>

// The limit is 32 MB: enough for the largest picture at two zooms.
enum {
    CHUNK_SIDE = 128,
    CHUNK_LIMIT = 512,
    SEED_GRAIN = 21,
    SEED_DAMAGE = 0x5eed5eed,
    FIBRE_LENGTH = 5
};

typedef struct Chunk {
    Image image;
    float scale;
    int left; // in pixels, at its scale
    int top;
    uint64_t damage; // stands for the smashed pillars that reach it
    uint64_t last_use;
} Chunk;

struct Backdrop {
    Chunk chunks[CHUNK_LIMIT];
    Prints *prints;
    uint64_t uses;
    size_t bakes;       // in this frame
    const Scene *whole; // with nothing smashed
    const Frame *frame;
};

Backdrop *backdrop_create(VgArena *arena) {
    Backdrop *backdrop = VG_NEW(arena, Backdrop, 1);
    backdrop->prints = prints_create(arena);
    return backdrop;
}

Prints *backdrop_prints(Backdrop *backdrop) {
    return backdrop->prints;
}

void backdrop_free(Backdrop *backdrop) {
    prints_free(backdrop->prints);
    for (size_t i = 0; i < CHUNK_LIMIT; i++) {
        image_free(&backdrop->chunks[i].image);
    }
}

static uint8_t channel_scale(uint8_t channel, float factor) {
    return (uint8_t)vg_min((float)channel * factor + 0.5F, UINT8_MAX);
}

// The specks and short fibres of paper. They also hide the steps of the light.
static void grain_apply(Chunk *chunk) {
    for (int i = 0; i < CHUNK_SIDE * CHUNK_SIDE; i++) {
        const int x = chunk->left + i % CHUNK_SIDE;
        const int y = chunk->top + i / CHUNK_SIDE;
        const float factor = 1 + 0.03F * chance_at(SEED_GRAIN, x, y) +
                             0.022F * chance_at(SEED_GRAIN + 1, (x + 2 * y) / FIBRE_LENGTH, y);
        Color *pixel = &chunk->image.pixels[i];
        *pixel = (Color){channel_scale(pixel->r, factor), channel_scale(pixel->g, factor),
                         channel_scale(pixel->b, factor), UINT8_MAX};
    }
}

static void chunk_bake(Chunk *chunk, const Stage *shown) {
    VgArena scratch = {0};
    Raster raster = raster_create(CHUNK_SIDE, CHUNK_SIDE);
    raster.scale = chunk->scale;
    raster.corner = (VgVec){(float)chunk->left, (float)chunk->top};
    const Stage stage = {.raster = &raster,
                         .scene = shown->scene,
                         .cutouts = shown->cutouts,
                         .lighting = lighting_gather(&scratch, shown->scene, &raster)};
    const Grid *grid = &stage.scene->room.grid;
    floor_draw(&raster, grid, scene_mood(stage.scene));
    shadow_of_walls(&raster, grid);
    walls_draw(&raster, grid, scene_mood(stage.scene));
    props_draw_flat(&stage, FINISH_LIT);
    props_draw_shadows(&stage);
    lighting_apply(&stage.lighting, &raster);
    props_draw_flat(&stage, FINISH_GLOWING);
    chunk->image = raster_finish(&raster);
    grain_apply(chunk);
    vg_arena_free(&scratch);
}

void backdrop_begin(Backdrop *backdrop, const Scene *scene, const Frame *frame) {
    backdrop->whole = scene;
    backdrop->frame = frame;
    backdrop->bakes = 0;
}

size_t backdrop_bake_count(const Backdrop *backdrop) {
    return backdrop->bakes;
}

static uint64_t damage_of(const Backdrop *backdrop, const Chunk *chunk) {
    const Art *art = backdrop->whole->art;
    const Prop *heap = &art->props[scene_mood(backdrop->whole)->fixtures[FIXTURE_RUBBLE]];
    const float half = (float)CHUNK_SIDE / 2 / chunk->scale;
    const VgVec centre = {(float)chunk->left / chunk->scale + half,
                          (float)chunk->top / chunk->scale + half};
    uint64_t damage = 0;
    for (size_t i = 0; i < backdrop->frame->rubble_count; i++) {
        const size_t index = backdrop->frame->rubble[i].prop;
        const SceneProp *pillar = &backdrop->whole->room.props[index];
        const float reach = half + vg_max(prop_baked_reach(art, &art->props[pillar->prop]),
                                          prop_baked_reach(art, heap));
        if (fabsf(pillar->at.x - centre.x) <= reach && fabsf(pillar->at.y - centre.y) <= reach) {
            damage += vg_hash_mix(SEED_DAMAGE, index);
        }
    }
    return damage;
}

// Bakes the chunk, if need be, in place of the one that has gone longest unused.
static const Chunk *chunk_fetch(Backdrop *backdrop, const Stage *stage, int left, int top) {
    Chunk wanted = {
        .scale = stage->raster->scale, .left = left, .top = top, .last_use = ++backdrop->uses};
    wanted.damage = damage_of(backdrop, &wanted);
    Chunk *stalest = &backdrop->chunks[0];
    for (size_t i = 0; i < CHUNK_LIMIT; i++) {
        Chunk *chunk = &backdrop->chunks[i];
        if (chunk->left == left && chunk->top == top && chunk->scale == wanted.scale &&
            chunk->damage == wanted.damage) {
            chunk->last_use = wanted.last_use;
            return chunk;
        }
        stalest = chunk->last_use < stalest->last_use ? chunk : stalest;
    }
    image_free(&stalest->image);
    *stalest = wanted;
    chunk_bake(stalest, stage);
    backdrop->bakes++;
    return stalest;
}

// Pixels along one axis, less the one at the end.
typedef struct Extent {
    int start;
    int end;
} Extent;

static Extent extent_shown(float start, float length, float scale, float corner, int pixels) {
    const float end = corner + (float)pixels;
    return (Extent){(int)vg_clamp(roundf(start * scale), corner, end),
                    (int)vg_clamp(roundf((start + length) * scale), corner, end)};
}

static int chunk_start(int pixel) {
    return pixel - (pixel % CHUNK_SIDE + CHUNK_SIDE) % CHUNK_SIDE;
}

static Extent extent_in_chunk(Extent extent, int start) {
    const int end = start + CHUNK_SIDE;
    return (Extent){extent.start > start ? extent.start : start,
                    extent.end < end ? extent.end : end};
}

static void chunk_copy(const Chunk *chunk, Raster *raster, Extent across, Extent down) {
    for (int y = down.start; y < down.end; y++) {
        const int from = (y - chunk->top) * CHUNK_SIDE + across.start - chunk->left;
        const int to = (y - (int)raster->corner.y) * raster->image.width + across.start -
                       (int)raster->corner.x;
        memcpy(&raster->image.pixels[to], &chunk->image.pixels[from],
               (size_t)(across.end - across.start) * sizeof(Color));
    }
}

void backdrop_draw(Backdrop *backdrop, const Stage *stage, Rect area) {
    Raster *raster = stage->raster;
    const Extent across =
        extent_shown(area.x, area.width, raster->scale, raster->corner.x, raster->image.width);
    const Extent down =
        extent_shown(area.y, area.height, raster->scale, raster->corner.y, raster->image.height);
    if (across.start == across.end || down.start == down.end) {
        return;
    }
    for (int top = chunk_start(down.start); top < down.end; top += CHUNK_SIDE) {
        for (int left = chunk_start(across.start); left < across.end; left += CHUNK_SIDE) {
            chunk_copy(chunk_fetch(backdrop, stage, left, top), raster,
                       extent_in_chunk(across, left), extent_in_chunk(down, top));
        }
    }
}

// The picture and a chunk more on each side, as far as the room goes.
static Extent extent_ahead(float corner, int pixels, float room) {
    return (Extent){(int)vg_clamp(corner - CHUNK_SIDE, 0, room),
                    (int)vg_clamp(corner + (float)(pixels + CHUNK_SIDE), 0, room)};
}

void backdrop_look_ahead(Backdrop *backdrop, const Stage *stage) {
    const Raster *raster = stage->raster;
    const VgVec room = vg_vec_scale(stage->lighting.room_size, raster->scale);
    const Extent across = extent_ahead(raster->corner.x, raster->image.width, room.x);
    const Extent down = extent_ahead(raster->corner.y, raster->image.height, room.y);
    for (int top = chunk_start(down.start); top < down.end; top += CHUNK_SIDE) {
        for (int left = chunk_start(across.start); left < across.end; left += CHUNK_SIDE) {
            if (backdrop->bakes > 0) {
                return;
            }
            chunk_fetch(backdrop, stage, left, top);
        }
    }
}
