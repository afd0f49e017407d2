#include "game/content/muster.h"

#include "engine/base/hash.h"
#include "game/content/traits.h"

// No member starts nearer to the player than this.
enum { CLEARING = 330 };

// How far a member may stand from its place in the ranks, as a share of the spacing.
static const float STRAY = 0.2F;

// The patch along one axis, in tiles.
typedef struct Stretch {
    int first;
    int length;
    int copies;
} Stretch;

typedef struct Muster {
    VgArena *arena;
    VgArena scratch;
    const Room *drawn;
    Stretch across;
    Stretch down;
    VG_LIST(VgVec) stands; // in the drawn patch
    VG_LIST(Spawn) spawns;
} Muster;

// ---- Copies. Each is named by its column and row among the others.

// The copies, from one to another, that have what is drawn at a tile.
typedef struct Copies {
    Tile first;
    Tile last;
} Copies;

static Copies copies_at(const Muster *muster, VgVec point) {
    const Tile tile = grid_tile_at(&muster->drawn->seen.grid, point);
    const Stretch x = muster->across;
    const Stretch y = muster->down;
    return (Copies){{tile.x >= x.first + x.length ? x.copies - 1 : 0,
                     tile.y >= y.first + y.length ? y.copies - 1 : 0},
                    {tile.x < x.first ? 0 : x.copies - 1, tile.y < y.first ? 0 : y.copies - 1}};
}

static size_t copies_count(Copies copies) {
    return (size_t)(copies.last.x - copies.first.x + 1) *
           (size_t)(copies.last.y - copies.first.y + 1);
}

static Tile copies_nth(Copies copies, size_t index) {
    const int columns = copies.last.x - copies.first.x + 1;
    return (Tile){copies.first.x + (int)index % columns, copies.first.y + (int)index / columns};
}

static Tile tile_copy(const Muster *muster, Tile tile, Tile copy) {
    return (Tile){tile.x + copy.x * muster->across.length, tile.y + copy.y * muster->down.length};
}

static int int_clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

// Where a point is in that copy, or else in the nearest that has it.
static VgVec point_copy(const Muster *muster, VgVec point, Tile copy) {
    const Copies copies = copies_at(muster, point);
    const Tile nearest = {int_clamp(copy.x, copies.first.x, copies.last.x),
                          int_clamp(copy.y, copies.first.y, copies.last.y)};
    const Tile shift = tile_copy(muster, (Tile){0, 0}, nearest);
    return vg_vec_along(point, (VgVec){(float)shift.x, (float)shift.y}, ROOM_TILE_SIZE);
}

static Tile copy_middle(const Muster *muster) {
    return (Tile){muster->across.copies / 2, muster->down.copies / 2};
}

static int stretch_growth(Stretch stretch) {
    return (stretch.copies - 1) * stretch.length;
}

// The drawn tile that one of the grown room repeats.
static int stretch_source(Stretch stretch, int tile) {
    if (tile >= stretch.first + stretch.copies * stretch.length) {
        return tile - stretch_growth(stretch);
    }
    return tile < stretch.first ? tile : stretch.first + (tile - stretch.first) % stretch.length;
}

// ---- The floor

static Grid grid_grow(const Muster *muster) {
    const Grid *drawn = &muster->drawn->seen.grid;
    const int width = drawn->width + stretch_growth(muster->across);
    const int height = drawn->height + stretch_growth(muster->down);
    uint8_t *tiles = VG_NEW(muster->arena, uint8_t, (size_t)width * (size_t)height);
    for (int y = 0; y < height; y++) {
        const int row = stretch_source(muster->down, y) * drawn->width;
        for (int x = 0; x < width; x++) {
            tiles[y * width + x] = drawn->tiles[row + stretch_source(muster->across, x)];
        }
    }
    return (Grid){width, height, drawn->tile_size, tiles};
}

static size_t props_count(const Muster *muster) {
    size_t count = 0;
    for (size_t i = 0; i < muster->drawn->seen.prop_count; i++) {
        count += copies_count(copies_at(muster, muster->drawn->seen.props[i].at));
    }
    return count;
}

static void props_repeat(const Muster *muster, SceneRoom *room) {
    SceneProp *props = VG_NEW(muster->arena, SceneProp, props_count(muster));
    room->props = props;
    room->prop_count = 0;
    for (size_t i = 0; i < muster->drawn->seen.prop_count; i++) {
        const SceneProp *drawn = &muster->drawn->seen.props[i];
        const Copies copies = copies_at(muster, drawn->at);
        for (size_t j = 0; j < copies_count(copies); j++) {
            const Tile copy = copies_nth(copies, j);
            SceneProp prop = *drawn;
            prop.at = point_copy(muster, drawn->at, copy);
            prop.first = tile_copy(muster, drawn->first, copy);
            prop.last = tile_copy(muster, drawn->last, copy);
            props[room->prop_count++] = prop;
        }
    }
}

// ---- Those who are drawn in the room

static Spawn spawn_copy(const Muster *muster, Spawn spawn, Tile copy) {
    VgVec *points = VG_NEW(muster->arena, VgVec, spawn.route.count);
    for (size_t i = 0; i < spawn.route.count; i++) {
        points[i] = point_copy(muster, spawn.route.points[i], copy);
    }
    spawn.route.points = points;
    spawn.at = point_copy(muster, spawn.at, copy);
    spawn.marker = point_copy(muster, spawn.marker, copy);
    return spawn;
}

static size_t enemies_count(const Muster *muster) {
    size_t count = 0;
    for (size_t i = 1; i < muster->drawn->spawn_count; i++) {
        count += copies_count(copies_at(muster, muster->drawn->spawns[i].at));
    }
    return count;
}

static void spawns_repeat(Muster *muster) {
    const Room *drawn = muster->drawn;
    VG_PUSH(muster->arena, muster->spawns,
            spawn_copy(muster, drawn->spawns[0], copy_middle(muster)));
    for (size_t i = 1; i < drawn->spawn_count; i++) {
        const Copies copies = copies_at(muster, drawn->spawns[i].at);
        for (uint32_t j = 0; j < copies_count(copies); j++) {
            const Spawn spawn = spawn_copy(muster, drawn->spawns[i], copies_nth(copies, j));
            VG_PUSH(muster->arena, muster->spawns, spawn);
        }
    }
}

// ---- The crowd

static bool stand_free(const Room *room, VgVec point) {
    const float half = LARGEST_RADIUS - 1;
    const VgVec corners[] = {{-half, -half}, {half, -half}, {-half, half}, {half, half}};
    for (size_t i = 0; i < VG_COUNT(corners); i++) {
        const Tile tile = grid_tile_at(&room->seen.grid, vg_vec_add(point, corners[i]));
        if (grid_has(&room->seen.grid, tile, GRID_SOLID)) {
            return false;
        }
    }
    return true;
}

// Ranks across the patch, every other one half a place to the side.
static void stands_find(Muster *muster) {
    const float spacing = muster->drawn->crowd.spacing;
    const VgVec corner = {(float)muster->across.first, (float)muster->down.first};
    const VgVec size = {(float)muster->across.length, (float)muster->down.length};
    const int files = (int)vg_max(floorf(size.x * ROOM_TILE_SIZE / spacing), 1);
    const int ranks = (int)vg_max(floorf(size.y * ROOM_TILE_SIZE / spacing), 1);
    for (int rank = 0; rank < ranks; rank++) {
        for (int file = 0; file < files; file++) {
            const float side = rank % 2 ? 0.75F : 0.25F;
            const VgVec tiles = {((float)file + side) / (float)files * size.x,
                                 ((float)rank + 0.5F) / (float)ranks * size.y};
            const VgVec point = vg_vec_scale(vg_vec_add(corner, tiles), ROOM_TILE_SIZE);
            if (stand_free(muster->drawn, point)) {
                VG_PUSH(&muster->scratch, muster->stands, point);
            }
        }
    }
}

// As many each way as may be, so that the floor keeps the patch's shape.
static void copies_choose(Muster *muster, uint32_t count) {
    const float side = 2 * CLEARING / muster->drawn->crowd.spacing + 1;
    const size_t wanted = count + (size_t)(side * side);
    const size_t patches = (wanted + muster->stands.count - 1) / muster->stands.count;
    muster->across.copies = (int)ceil(sqrt((double)patches));
    muster->down.copies = ((int)patches + muster->across.copies - 1) / muster->across.copies;
}

static Spawn member_make(const Room *room, VgVec stand, VgVec player, uint32_t number) {
    const uint64_t hash = vg_hash_mix(0, number);
    const VgVec way = vg_vec_from_degrees(360 * (float)vg_hash_unit(hash));
    const VgVec strayed = vg_vec_along(stand, way, STRAY * room->crowd.spacing);
    Spawn member = room->crowd.member;
    member.at = member.marker = stand_free(room, strayed) ? strayed : stand;
    member.facing = vg_vec_unit(vg_vec_sub(player, member.at), way);
    return member;
}

// There are more stands than members, and those that stay empty are spread evenly.
static void members_add(Muster *muster, const Room *room, uint32_t count) {
    const VgVec player = muster->spawns.items[0].at;
    const Copies copies = copies_at(muster, muster->stands.items[0]);
    VG_LIST(VgVec) open = {0};
    for (size_t i = 0; i < copies_count(copies); i++) {
        for (size_t j = 0; j < muster->stands.count; j++) {
            const VgVec stand = point_copy(muster, muster->stands.items[j], copies_nth(copies, i));
            if (vg_vec_distance(stand, player) >= CLEARING) {
                VG_PUSH(&muster->scratch, open, stand);
            }
        }
    }
    for (uint32_t i = 0; i < count && open.count > 0; i++) {
        const VgVec stand = open.items[(uint64_t)i * open.count / count];
        VG_PUSH(muster->arena, muster->spawns, member_make(room, stand, player, i));
    }
}

static bool growth_check(const Muster *muster, uint32_t count, VgDiagnostics *diagnostics) {
    const Grid *grid = &muster->drawn->seen.grid;
    const struct {
        const char *noun;
        size_t count;
        size_t limit;
    } sizes[] = {
        {"tiles",
         (size_t)(grid->width + stretch_growth(muster->across)) *
             (size_t)(grid->height + stretch_growth(muster->down)),
         MUSTER_TILE_LIMIT},
        {"props", props_count(muster), MUSTER_PROP_LIMIT},
        {"other enemies", enemies_count(muster), MUSTER_ENEMY_LIMIT},
    };
    for (size_t i = 0; i < VG_COUNT(sizes); i++) {
        if (sizes[i].count > sizes[i].limit) {
            vg_diagnostics_add(diagnostics, VG_LIMIT, muster->drawn->crowd.member.place,
                               "for a crowd of %u the room would have %zu %s, and the limit is "
                               "%zu; ask for fewer, or lower the crowd's spacing",
                               count, sizes[i].count, sizes[i].noun, sizes[i].limit);
            return false;
        }
    }
    return true;
}

static const Room *room_grow(Muster *muster, uint32_t count, VgDiagnostics *diagnostics) {
    stands_find(muster);
    if (muster->stands.count == 0) {
        vg_diagnostics_add(diagnostics, VG_CONFLICT, muster->drawn->crowd.member.place,
                           "this crowd has no floor to stand on; draw it over more free tiles");
        return NULL;
    }
    copies_choose(muster, count);
    if (!growth_check(muster, count, diagnostics)) {
        return NULL;
    }
    Room *room = VG_NEW(muster->arena, Room, 1);
    *room = *muster->drawn;
    room->crowd.count = count;
    room->seen.crowd_count = count;
    room->seen.grid = grid_grow(muster);
    room->seen.door.at = point_copy(muster, room->seen.door.at, copy_middle(muster));
    room->seen.lever.at = point_copy(muster, room->seen.lever.at, copy_middle(muster));
    props_repeat(muster, &room->seen);
    spawns_repeat(muster);
    members_add(muster, room, count);
    room->spawns = muster->spawns.items;
    room->spawn_count = muster->spawns.count;
    return room;
}

const Room *room_muster(VgArena *arena, const Room *drawn, uint32_t count,
                        VgDiagnostics *diagnostics) {
    const Crowd *crowd = &drawn->crowd;
    if (crowd->count == 0) {
        return drawn;
    }
    Muster muster = {.arena = arena,
                     .drawn = drawn,
                     .across = {crowd->first.x, crowd->last.x - crowd->first.x + 1, 1},
                     .down = {crowd->first.y, crowd->last.y - crowd->first.y + 1, 1}};
    const Room *room = room_grow(&muster, count > 0 ? count : crowd->count, diagnostics);
    vg_arena_free(&muster.scratch);
    return room;
}
