#include "game/view/light.h"

#include "game/view/colors.h"
#include "game/view/curves.h"

// Light changes slowly, so it is worked out once in this many pixels each way.
enum { MAP_STEP = 4 };
enum { SEED_MOTTLE = 31 };

// Lamps are sorted into cells about this wide, since a far picture has hundreds.
enum { CELL_SIDE = 400 };

// A thing is tinted by the light at its foot, which may lie this far outside the picture.
static const float GATHER_MARGIN = 200;

typedef struct Light {
    float r, g, b;
} Light;

// The nearest cell, for a point outside them all.
static Tile cell_at(const Lighting *lighting, VgVec at) {
    const Rect area = lighting->area;
    const float side = (float)lighting->side;
    return (Tile){(int)vg_clamp((at.x - area.x) / area.width * side, 0, side - 1),
                  (int)vg_clamp((at.y - area.y) / area.height * side, 0, side - 1)};
}

static void lamp_add(Lighting *lighting, VgArena *arena, PropLight lamp) {
    PropLight *kept = VG_NEW(arena, PropLight, 1);
    *kept = lamp;
    const VgVec reach = {lamp.radius, lamp.radius};
    const Tile first = cell_at(lighting, vg_vec_sub(lamp.at, reach));
    const Tile last = cell_at(lighting, vg_vec_add(lamp.at, reach));
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            VG_PUSH(arena, lighting->cells[y * lighting->side + x], kept);
        }
    }
}

Lighting lighting_gather(VgArena *arena, const Scene *scene, const Raster *raster) {
    const Grid *grid = &scene->room.grid;
    const Rect area = raster_bounds(raster);
    const int side = (int)(vg_min(area.width, area.height) / CELL_SIDE) + 1;
    Lighting lighting = {.area = area,
                         .cells = VG_NEW(arena, Lamps, (size_t)side * (size_t)side),
                         .side = side,
                         .room_size = vg_vec_scale((VgVec){(float)grid->width, (float)grid->height},
                                                   grid->tile_size),
                         .ambient = RGB(scene_mood(scene)->ambient)};
    for (size_t i = 0; i < scene->room.prop_count; i++) {
        const SceneProp *placed = &scene->room.props[i];
        const Prop *prop = &scene->art->props[placed->prop];
        for (size_t j = 0; j < prop->light_count; j++) {
            PropLight lamp = prop->lights[j];
            lamp.at = vg_vec_add(lamp.at, placed->at);
            if (raster_shows(raster, lamp.at, lamp.radius + GATHER_MARGIN)) {
                lamp_add(&lighting, arena, lamp);
            }
        }
    }
    return lighting;
}

// The night deepens toward the edges of the room.
static float vignette_at(const Lighting *lighting, VgVec at) {
    const float across = ramp(vg_min(at.x, lighting->room_size.x - at.x), -60, 260);
    const float down = ramp(vg_min(at.y, lighting->room_size.y - at.y), -60, 150);
    return vg_lerp(0.58F, 1, ease_smooth(across) * ease_smooth(down));
}

static Light light_at(const Lighting *lighting, VgVec at) {
    const float open = vignette_at(lighting, at) / 255;
    const Color ambient = lighting->ambient;
    Light light = {(float)ambient.r * open, (float)ambient.g * open, (float)ambient.b * open};
    const Tile cell = cell_at(lighting, at);
    const Lamps *lamps = &lighting->cells[cell.y * lighting->side + cell.x];
    for (size_t i = 0; i < lamps->count; i++) {
        const PropLight *lamp = lamps->items[i];
        const float near = 1 - vg_vec_distance(at, lamp->at) / lamp->radius;
        if (near > 0) {
            const Color color = RGB(lamp->color);
            const float power = lamp->strength * near * ease_out(near) * (0.5F + near / 2) / 255;
            light.r += power * (float)color.r;
            light.g += power * (float)color.g;
            light.b += power * (float)color.b;
        }
    }
    return light;
}

static Color light_color(Light light, float unit) {
    return (Color){(uint8_t)vg_min(light.r * unit, 255), (uint8_t)vg_min(light.g * unit, 255),
                   (uint8_t)vg_min(light.b * unit, 255), 255};
}

Color lighting_tint(const Lighting *lighting, VgVec at, float lift) {
    return color_mix(light_color(light_at(lighting, at), 255), COLOR_WHITE, lift);
}

// A coarse image that covers a raster with a pixel to spare on each side.
typedef struct Map {
    Image image;
    Affine place;
} Map;

static Map map_create(const Raster *raster) {
    const Rect bounds = raster_bounds(raster);
    const float step = MAP_STEP / raster->scale;
    return (Map){
        image_create(raster->image.width / MAP_STEP + 3, raster->image.height / MAP_STEP + 3),
        affine_scaled((VgVec){bounds.x - step, bounds.y - step}, step)};
}

static VgVec map_point(const Map *map, int index) {
    const int row = index / map->image.width;
    const int column = index % map->image.width;
    return affine_point(map->place, (VgVec){(float)column + 0.5F, (float)row + 0.5F});
}

void lighting_apply(const Lighting *lighting, Raster *raster) {
    Map map = map_create(raster);
    for (int i = 0; i < map.image.width * map.image.height; i++) {
        const VgVec at = map_point(&map, i);
        const float mottle = 0.06F * noise_at(SEED_MOTTLE, vg_vec_scale(at, 1.0F / 90)) +
                             0.03F * noise_at(SEED_MOTTLE, vg_vec_scale(at, 1.0F / 17));
        map.image.pixels[i] = light_color(light_at(lighting, at), RASTER_FULL_LIGHT * (1 + mottle));
    }
    raster_multiply(raster, &map.image, map.place);
    image_free(&map.image);
}

// How deep in the walls' shadow a point lies, 0 to 1. It falls furthest below a wall.
static float wall_shade_at(const Grid *grid, VgVec at) {
    const Tile home = grid_tile_at(grid, at);
    const float half = grid->tile_size / 2;
    float nearest = 1;
    for (int i = 0; i < 9; i++) {
        const Tile tile = {home.x + i % 3 - 1, home.y + i / 3 - 1};
        if (grid_has(grid, tile, GRID_WALL)) {
            const VgVec away = vg_vec_sub(at, grid_tile_centre(grid, tile));
            const VgVec gap = {vg_max(fabsf(away.x) - half, 0) * 1.5F,
                               vg_max(fabsf(away.y) - half, 0)};
            nearest = vg_min(nearest, vg_vec_length(gap) / grid->tile_size);
        }
    }
    return ease_in(1 - nearest);
}

void shadow_of_walls(Raster *raster, const Grid *grid) {
    Map map = map_create(raster);
    for (int i = 0; i < map.image.width * map.image.height; i++) {
        map.image.pixels[i].a = (uint8_t)(195 * wall_shade_at(grid, map_point(&map, i)));
    }
    raster_stamp(raster, &map.image, map.place, (Dye){COLOR_WHITE, COLOR_VOID});
    image_free(&map.image);
}

void shadow_draw(Raster *raster, VgVec centre, VgVec radii, float opacity) {
    // Thin layers, the more the wider it is, so that their steps do not show.
    const int layers = (int)vg_clamp(radii.x / 5, 4, 16);
    for (int i = 0; i < layers; i++) {
        const float inward = (float)i / (float)(layers - 1);
        raster_ellipse(raster, centre, vg_vec_scale(radii, vg_lerp(1, 0.55F, inward)),
                       paint_flat(COLOR_VOID, opacity * (0.45F + 0.9F * inward) / (float)layers));
    }
}
