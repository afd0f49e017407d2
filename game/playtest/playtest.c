// Plans a playtest: which rooms, and which fights in them.
#include "game/playtest/playtest.h"

#include "engine/base/path.h"
#include "game/sim/vocabulary.h"

#include <string.h>

static const BotStyleId STYLES[PLAYTEST_STYLE_COUNT] = {BOT_AGGRESSIVE, BOT_EVASIVE, BOT_SNEAKING,
                                                        BOT_MASHING};

static const char SCENES_FOLDER[] = "playtest";

typedef struct Planning {
    Playtest *playtest;
    HfsmHost vocabulary;
    VgDiagnostics *diagnostics;
    VgNames tried;
    VG_LIST(Content *) rooms;
} Planning;

static Content *room_load_once(Planning *planning, const char *name) {
    Playtest *playtest = planning->playtest;
    const size_t known = planning->tried.list.count;
    if (vg_names_add(&planning->tried, &playtest->arena, name) < known) {
        return NULL;
    }
    const ContentDef def = {.data = playtest->def.data,
                            .room = name,
                            .vocabulary = &planning->vocabulary,
                            .enemy = playtest->def.enemy,
                            .lever_pulled = playtest->def.lever_pulled};
    return content_load(&def, planning->diagnostics);
}

// Adds a room, and those behind its door.
static void chain_load(Planning *planning, const VgNames *names, const char *name) {
    VgArena *arena = &planning->playtest->arena;
    while (name && vg_names_find(names, name, &(size_t){0})) {
        Content *content = room_load_once(planning, name);
        name = content && content->room->next ? vg_arena_copy(arena, content->room->next) : NULL;
        if (content && content->room->crowd.count == 0) {
            VG_PUSH(arena, planning->rooms, content);
        } else {
            content_free(content);
        }
    }
}

static void rooms_load(Planning *planning) {
    VgArena *arena = &planning->playtest->arena;
    const PlaytestDef *def = &planning->playtest->def;
    if (def->room) {
        Content *content = room_load_once(planning, def->room);
        if (content) {
            VG_PUSH(arena, planning->rooms, content);
        }
        return;
    }
    const char *folder = vg_path_join(arena, def->data, "rooms");
    const VgNames names = vg_shelf_names(NULL, arena, folder);
    chain_load(planning, &names, def->first);
    for (size_t i = 0; i < names.list.count; i++) {
        chain_load(planning, &names, names.list.items[i]);
    }
    if (planning->rooms.count == 0 && planning->diagnostics->error_count == 0) {
        vg_diagnostics_add(planning->diagnostics, VG_MISSING, (VgPlace){folder, 1, 1},
                           "there is no room here to playtest; give --data a folder laid out "
                           "like data/, or name a room with --room");
    }
}

static void scenes_load(Planning *planning) {
    Playtest *playtest = planning->playtest;
    VgArena *arena = &playtest->arena;
    const char *folder = vg_path_join(arena, playtest->def.data, SCENES_FOLDER);
    const VgNames names = vg_shelf_names(NULL, arena, folder);
    for (size_t i = 0; i < names.list.count; i++) {
        const char *path = vg_text_format(arena, "%s/%s.json", folder, names.list.items[i]);
        Content *content = room_load_once(planning, path);
        if (content) {
            VG_PUSH(arena, planning->rooms, content);
            playtest->scene_count++;
        }
    }
}

// Rooms that never read the swept file are left out.
static const char *contents_sweep(Planning *planning) {
    Playtest *playtest = planning->playtest;
    const SweepDef *sweep = playtest->def.sweep;
    const char *file = NULL;
    const char *refusal =
        sweep_locate(sweep, &playtest->arena, planning->rooms.items, planning->rooms.count, &file);
    for (size_t value = 0; !refusal && value < sweep->count; value++) {
        for (size_t i = 0; i < planning->rooms.count; i++) {
            const Content *room = planning->rooms.items[i];
            if (planning->diagnostics->error_count == 0 &&
                vg_names_find(&room->files.paths, file, &(size_t){0})) {
                Content *content = sweep_apply(sweep, value, file, room, &planning->vocabulary,
                                               planning->diagnostics);
                VG_PUSH(&playtest->arena, playtest->contents, content);
            }
        }
    }
    return refusal;
}

static const char *lever_refusal(const Planning *planning) {
    const PlaytestDef *def = &planning->playtest->def;
    const bool lacking = def->lever_pulled && def->room && planning->rooms.count > 0 &&
                         !planning->rooms.items[0]->room->lever;
    return lacking ? "that room has no lever; leave out --lever" : NULL;
}

static const char *fights_count(Playtest *playtest) {
    const uint64_t seeds = (uint64_t)playtest->def.last_seed - playtest->def.first_seed + 1;
    const uint64_t fights = seeds * PLAYTEST_STYLE_COUNT * playtest->contents.count;
    if (fights > PLAYTEST_FIGHT_LIMIT) {
        return vg_text_format(&playtest->arena,
                              "that makes %llu fights, and the limit is %d; give fewer seeds",
                              (unsigned long long)fights, PLAYTEST_FIGHT_LIMIT);
    }
    playtest->room_count =
        (playtest->contents.count - playtest->scene_count) / playtest->value_count;
    playtest->seed_count = (size_t)seeds;
    playtest->fight_count = (size_t)fights;
    playtest->results = VG_NEW(&playtest->arena, Result, playtest->fight_count);
    return NULL;
}

bool playtest_open(Playtest *playtest, const PlaytestDef *def, VgDiagnostics *diagnostics,
                   const char **refusal) {
    *playtest = (Playtest){.def = *def, .value_count = def->sweep ? def->sweep->count : 1};
    Planning planning = {.playtest = playtest,
                         .vocabulary = vocabulary_host(&playtest->arena),
                         .diagnostics = diagnostics};
    rooms_load(&planning);
    if (!def->room && !def->sweep) {
        scenes_load(&planning);
    }
    *refusal = lever_refusal(&planning);
    if (!*refusal && def->sweep && diagnostics->error_count == 0) {
        *refusal = contents_sweep(&planning);
    }
    for (size_t i = 0; i < planning.rooms.count; i++) {
        if (def->sweep) {
            content_free(planning.rooms.items[i]);
        } else {
            VG_PUSH(&playtest->arena, playtest->contents, planning.rooms.items[i]);
        }
    }
    if (*refusal || diagnostics->error_count > 0) {
        return false;
    }
    *refusal = fights_count(playtest);
    return !*refusal;
}

void playtest_close(Playtest *playtest) {
    for (size_t i = 0; i < playtest->contents.count; i++) {
        content_free(playtest->contents.items[i]);
    }
    coverage_free(&playtest->coverage);
    vg_arena_free(&playtest->arena);
    *playtest = (Playtest){0};
}

Billing playtest_billing(const Playtest *playtest, size_t fight) {
    const size_t row = fight / playtest->seed_count;
    const size_t content = row / PLAYTEST_STYLE_COUNT;
    const size_t rooms = playtest->room_count + playtest->scene_count;
    return (Billing){.value = content / rooms,
                     .room = content % rooms,
                     .style = row % PLAYTEST_STYLE_COUNT,
                     .seed = playtest->def.first_seed + (uint32_t)(fight % playtest->seed_count)};
}

MatchDef playtest_match(const Playtest *playtest, size_t fight) {
    const Billing billing = playtest_billing(playtest, fight);
    return (MatchDef){
        .content = playtest->contents.items[billing.value * playtest->room_count + billing.room],
        .style = &BOT_STYLES[STYLES[billing.style]],
        .seed = billing.seed,
        .tick_limit = playtest->def.tick_limit};
}

const char *playtest_room_name(const Playtest *playtest, VgArena *arena, size_t room) {
    if (room == PLAYTEST_ALL) {
        return "all rooms";
    }
    const char *name = playtest->contents.items[room]->def.room;
    return file_is_path(name) ? vg_path_stem(arena, name) : name;
}

const char *playtest_style_name(size_t style) {
    return style == PLAYTEST_ALL ? "all" : BOT_STYLES[STYLES[style]].name;
}

Figures playtest_figures(const Playtest *playtest, size_t value, size_t room, size_t style) {
    Figures figures = {0};
    const size_t rows = playtest->room_count * PLAYTEST_STYLE_COUNT;
    for (size_t row = value * rows; row < (value + 1) * rows; row++) {
        const Result *results = &playtest->results[row * playtest->seed_count];
        const Billing billing = playtest_billing(playtest, row * playtest->seed_count);
        const bool wanted = (room == PLAYTEST_ALL || room == billing.room) &&
                            (style == PLAYTEST_ALL || style == billing.style);
        for (size_t i = 0; wanted && i < playtest->seed_count; i++) {
            figures_add(&figures, &results[i]);
        }
    }
    return figures;
}
