// A room: loaded, and then played by the bot. The art and the charts are loaded once, so every
// enemy in it is one of the kinds that a shipped room has.
#include "game/content/muster.h"
#include "game/sim/bot.h"
#include "game/sim/sim.h"
#include "game/sim/vocabulary.h"
#include "tests/fuzz/fuzz.h"

// A large crowd is no fault, and would only slow the search.
enum { TICK_COUNT = 30, CROWD_BUDGET = 40, TILE_BUDGET = 100 * 100 };

static const Content *shipped_content(void) {
    static VgDiagnostics diagnostics;
    static HfsmHost vocabulary;
    static const Content *content;
    if (!content) {
        vocabulary = vocabulary_host(&diagnostics.arena);
        const ContentDef def = {.data = FUZZ_DATA, .room = "pit", .vocabulary = &vocabulary};
        content = content_load(&def, &diagnostics);
        fuzz_require(content);
    }
    return content;
}

static void room_play(VgArena *arena, const Room *room) {
    Content content = *shipped_content();
    size_t *kinds = VG_NEW(arena, size_t, room->spawn_count);
    for (size_t i = 1; i < room->spawn_count; i++) {
        kinds[i] = 1 + i % (content.kind_count - 1);
    }
    content.room = room;
    content.scene.room = room->seen;
    content.spawn_kinds = kinds;
    Sim *sim = sim_create(&(SimDef){.content = &content, .seed = 1});
    Bot *bot = bot_create(&content.scene, 1);
    Frame frame = {0};
    for (int tick = 0; tick < TICK_COUNT; tick++) {
        sim_capture(sim, &frame);
        for (size_t i = 0; i < frame.actor_count; i++) {
            fuzz_require(isfinite(vg_vec_length(frame.actors[i].position)));
        }
        sim_step(sim, bot_command(bot, &frame));
    }
    frame_free(&frame);
    bot_free(bot);
    sim_free(sim);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    VgArena arena = {0};
    VgDiagnostics diagnostics = {0};
    VgShelf shelf = {.sealed = true};
    const char *text = fuzz_text(&arena, bytes, size);
    vg_shelf_put(&shelf, "room.json", text ? text : "");
    const Room *room =
        room_load(&arena, &shelf, "room.json", &shipped_content()->setting->assets, &diagnostics);
    if (room) {
        const uint32_t crowd = room->crowd.count > CROWD_BUDGET ? CROWD_BUDGET : 0;
        room = room_muster(&arena, room, crowd, &diagnostics);
    }
    fuzz_require(room || diagnostics.error_count > 0);
    if (room && room->seen.grid.width * room->seen.grid.height <= TILE_BUDGET) {
        room_play(&arena, room);
    }
    fuzz_diagnostics_close(&diagnostics);
    vg_shelf_free(&shelf);
    vg_arena_free(&arena);
    return 0;
}
