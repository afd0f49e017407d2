#include "game/view/walls.h"

#include "game/view/colors.h"
#include "game/view/masonry.h"

enum { SPAN_MARGIN = 3, STOREY_LIMIT = 2, FACE_COURSES = 2 };

// How far a cap is raised above its tile, and the height of the face under it.
static const float LIFT = 14;
static const float LEDGE = 26;

// What a tile shows.
typedef enum Piece {
    PIECE_FLOOR,
    PIECE_DARK,
    PIECE_FACE,
    PIECE_FOOT,  // the lowest storey of a tall face
    PIECE_CAP,   // with more cap in front of it
    PIECE_LEDGE, // the front of a cap, and the top of the face under it
} Piece;

TileSpan tiles_seen(const Raster *raster, const Grid *grid) {
    const Rect seen = raster_bounds(raster);
    const float margin = SPAN_MARGIN * grid->tile_size;
    const VgVec least = {vg_max(seen.x - margin, 0), vg_max(seen.y - margin, 0)};
    const VgVec most = {
        vg_min(seen.x + seen.width + margin, (float)grid->width * grid->tile_size - 1),
        vg_min(seen.y + seen.height + margin, (float)grid->height * grid->tile_size - 1)};
    return (TileSpan){grid_tile_at(grid, least), grid_tile_at(grid, most)};
}

static bool is_floor(const Grid *grid, int x, int y) {
    return !grid_has(grid, (Tile){x, y}, GRID_WALL);
}

// How many tiles of face a wall has room for above its foot. It keeps two for its cap.
static int storeys_at(const Grid *grid, int x, int foot) {
    int depth = 0;
    while (depth < STOREY_LIMIT + 2 && depth <= foot && !is_floor(grid, x, foot - depth)) {
        depth++;
    }
    return depth - 2;
}

// A wall that runs away from the viewer is long but not thick, and so stays low.
static bool is_face(const Grid *grid, int x, int y) {
    for (int storey = 0; storey < STOREY_LIMIT && !is_floor(grid, x, y + storey); storey++) {
        const int foot = y + storey;
        if (is_floor(grid, x, foot + 1)) {
            return storey < storeys_at(grid, x, foot) && (storey < storeys_at(grid, x - 1, foot) ||
                                                          storey < storeys_at(grid, x + 1, foot));
        }
    }
    return false;
}

static bool is_open(const Grid *grid, int x, int y) {
    return is_floor(grid, x, y) || is_face(grid, x, y);
}

static bool is_cap(const Grid *grid, int x, int y) {
    if (y >= grid->height || is_open(grid, x, y)) {
        return false;
    }
    for (int i = 0; i < 9; i++) {
        if (is_open(grid, x + i % 3 - 1, y + i / 3 - 1)) {
            return true;
        }
    }
    return false;
}

static Piece piece_at(const Grid *grid, int x, int y) {
    if (is_cap(grid, x, y)) {
        return is_cap(grid, x, y + 1) ? PIECE_CAP : PIECE_LEDGE;
    }
    if (is_floor(grid, x, y)) {
        return PIECE_FLOOR;
    }
    if (is_face(grid, x, y)) {
        return is_floor(grid, x, y + 1) ? PIECE_FOOT : PIECE_FACE;
    }
    return PIECE_DARK;
}

// Out to whole pixels, so that nothing shows between two areas that meet.
static Rect rect_snap(const Raster *raster, Rect area) {
    const float scale = raster->scale;
    const float left = floorf(area.x * scale) / scale;
    const float top = floorf(area.y * scale) / scale;
    return (Rect){left, top, ceilf((area.x + area.width) * scale) / scale - left,
                  ceilf((area.y + area.height) * scale) / scale - top};
}

static void shade_draw(Raster *raster, Rect area, float opacity, float whole, float gone) {
    Paint shade = paint_flat(COLOR_VOID, opacity);
    shade.fade = (Fade){{area.x, area.y}, {0, 1}, whole, gone};
    raster_rect(raster, area, shade);
}

static Paint mortar_of(const Mood *mood) {
    return paint_flat(color_mix(RGB(mood->wall), COLOR_INK, 0.68F), 1);
}

static void face_draw(Raster *raster, const Mood *mood, Rect area) {
    const Stonework bricks = {.seed = 5,
                              .color = RGB(mood->wall),
                              .cast = RGB(mood->inlay),
                              .length = 46,
                              .joint = 2,
                              .variety = 0.16F,
                              .bevel = 1.4F,
                              .cracks = 0.05F};
    raster_rect(raster, rect_snap(raster, area), mortar_of(mood));
    const float height = area.height / FACE_COURSES;
    for (int i = 0; i < FACE_COURSES; i++) {
        masonry_lay(raster, &bricks,
                    (Rect){area.x, area.y + (float)i * height, area.width, height});
    }
}

static void cap_draw(Raster *raster, const Mood *mood, Rect area) {
    const Stonework cap = {.seed = 3,
                           .color = RGB(mood->cap),
                           .cast = RGB(mood->inlay),
                           .length = 58,
                           .joint = 2.6F,
                           .variety = 0.1F,
                           .bevel = 2};
    raster_rect(raster, rect_snap(raster, area), mortar_of(mood));
    masonry_lay(raster, &cap, area);
}

static void ledge_draw(Raster *raster, const Mood *mood, Rect area) {
    const Rect face = {area.x, area.y + area.height - LEDGE, area.width, LEDGE};
    face_draw(raster, mood, face);
    shade_draw(raster, face, 0.55F, 0, LEDGE * 0.7F);
    cap_draw(raster, mood, (Rect){area.x, area.y - LIFT, area.width, area.height + LIFT - LEDGE});
    raster_rect(raster, (Rect){face.x + 2, face.y - 3, face.width - 4, 1.5F},
                paint_flat(COLOR_PAPER, 0.4F));
}

// A dark plinth sets a tall wall off from the floor.
static void foot_draw(Raster *raster, const Mood *mood, Rect area) {
    face_draw(raster, mood, area);
    const float half = area.height / 2;
    const Rect plinth = {area.x, area.y + half, area.width, half};
    shade_draw(raster, plinth, 0.5F, half, -half);
    raster_rect(raster, (Rect){plinth.x, plinth.y, plinth.width, 2.5F},
                paint_flat(RGB(mood->cap), 0.4F));
}

static void run_draw(Raster *raster, const Mood *mood, Piece piece, Rect area) {
    switch (piece) {
    case PIECE_FLOOR:
        break;
    case PIECE_DARK:
        raster_rect(raster, rect_snap(raster, area), paint_flat(COLOR_VOID, 1));
        break;
    case PIECE_FACE:
        face_draw(raster, mood, area);
        break;
    case PIECE_FOOT:
        foot_draw(raster, mood, area);
        break;
    case PIECE_CAP:
        cap_draw(raster, mood, (Rect){area.x, area.y - LIFT, area.width, area.height});
        break;
    case PIECE_LEDGE:
        ledge_draw(raster, mood, area);
        break;
    }
}

static void outside_draw(Raster *raster, const Grid *grid) {
    const Rect seen = raster_bounds(raster);
    const VgVec size = {(float)grid->width * grid->tile_size,
                        (float)grid->height * grid->tile_size};
    const Rect sides[] = {{seen.x, seen.y, seen.width, -seen.y},
                          {seen.x, seen.y, -seen.x, seen.height},
                          {seen.x, size.y, seen.width, seen.y + seen.height - size.y},
                          {size.x, seen.y, seen.x + seen.width - size.x, seen.height}};
    for (size_t i = 0; i < VG_COUNT(sides); i++) {
        if (sides[i].width > 0 && sides[i].height > 0) {
            raster_rect(raster, rect_snap(raster, sides[i]), paint_flat(COLOR_VOID, 1));
        }
    }
}

void walls_draw(Raster *raster, const Grid *grid, const Mood *mood) {
    outside_draw(raster, grid);
    const TileSpan span = tiles_seen(raster, grid);
    const float size = grid->tile_size;
    for (int y = span.first.y; y <= span.last.y; y++) {
        for (int x = span.first.x, end = x; x <= span.last.x; x = end) {
            const Piece piece = piece_at(grid, x, y);
            while (end <= span.last.x && piece_at(grid, end, y) == piece) {
                end++;
            }
            run_draw(raster, mood, piece,
                     (Rect){(float)x * size, (float)y * size, (float)(end - x) * size, size});
        }
    }
}

bool wall_overhangs(const Grid *grid, Tile tile, Rect *strip) {
    const float size = grid->tile_size;
    *strip = (Rect){(float)tile.x * size, (float)tile.y * size - LIFT, size, size + LIFT - LEDGE};
    return !is_floor(grid, tile.x, tile.y) && is_floor(grid, tile.x, tile.y - 1);
}
