#include "game/content/room_reader.h"

void room_tiles_mark(RoomReader *reader, Tile first, Tile last, unsigned flags) {
    const int width = reader->grid.width;
    const int end = last.x < width ? last.x + 1 : width;
    for (int y = first.y < 0 ? 0 : first.y; y <= last.y && y < reader->grid.height; y++) {
        uint8_t *row = &reader->tiles[(ptrdiff_t)y * width];
        for (int x = first.x < 0 ? 0 : first.x; x < end; x++) {
            row[x] |= (uint8_t)flags;
        }
    }
}

// The file keeps each under the key "value", but errors should call it what Tiled shows.
void room_properties(RoomReader *reader, const VgJson *owner, const char *const *names,
                     size_t count, const VgJson **values) {
    tiled_properties(owner, names, count, values, reader->diagnostics);
    for (size_t i = 0; i < count; i++) {
        if (values[i]) {
            VgJson *named = VG_NEW(&reader->scratch, VgJson, 1);
            *named = *values[i];
            named->key = names[i];
            values[i] = named;
        }
    }
}
