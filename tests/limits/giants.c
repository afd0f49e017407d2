#include "tests/limits/giants.h"

#define LAYER "{'layers': {'main': {"
#define GRUNT "{'extends': 'grunt', "
#define SHAPE(side) "{'width': " side ", 'height': " side ", 'layers': ["
#define WALLS "{'type': 'tilelayer', 'name': 'walls', 'data': [0, 0, 0, 0]}"
#define OBJECTS "{'type': 'objectgroup', 'objects': [{'type': 'player', 'x': 20, 'y': 20}"
#define ROOM SHAPE("2") WALLS ", " OBJECTS
#define SCENE "'scene': '081b9255cf040ea2'"

#define TWICE(text) text text
#define TIMES_8(text) TWICE(TWICE(TWICE(text)))
#define TIMES_64(text) TIMES_8(TIMES_8(text))
#define TIMES_400(text) TWICE(TIMES_64(text text text) TIMES_8(text))
#define TIMES_512(text) TIMES_64(TIMES_8(text))

const Giant GIANTS[] = {
    // Any file
    {"file", GIANT_CHART, (32 << 20) - 24, "limit of 32 MB", LAYER, " ", .tail = "}}}"},
    {"values", GIANT_ROOM, 2000000 - 20, "limit of 2000000", ROOM "]}], 'notes': [", "0,",
     .tail = "]}"},
    {"keys", GIANT_ROOM, 1000000, "limit of 256 MB", ROOM "]}], 'notes': {", "'#': 0,",
     .tail = "}}", .past = 1900000},
    {"brackets", GIANT_ROOM, 199, "limit of 200", ROOM "]}], 'notes': ", "[", "", "]", .tail = "}"},

    // Charts
    {"states", GIANT_CHART, 16382, "16384 states", LAYER "'children': {",
     "'S#': {'onEnter': 'say(#)', 'transitions': [{'event': 'e#', 'target': 'S@'}, "
     "{'guard': 'time > #', 'target': 'S0'}]},\n",
     .tail = "'S#': {}}}}}"},
    {"depth", GIANT_CHART, 31, "32 deep", LAYER, "'children': {'S#': {", "", "}}", .tail = "}}}"},
    {"layers", GIANT_CHART, 64, "1 to 64", "{'layers': {", "'L#': {},", .tail = "}}"},
    {"events", GIANT_CHART, 32768, "32768 different events", LAYER "'transitions': [",
     "{'event': 'e#'},\n", .tail = "]}}}"},
    {"transitions", GIANT_CHART, 200000, "200000 transitions", LAYER "'transitions': [",
     "{'event': 'go', 'guard': 'time > #'},\n", .tail = "]}}}"},
    {"variables", GIANT_CHART, 4096, "4096 variables", LAYER "}}, 'vars': {", "'v#': #,",
     .tail = "}}"},
    {"exits", GIANT_CHART, 64, "64 exits", LAYER "'children': {'B': {}, 'A': {'exits': {",
     "'e#': 'B',", .tail = "}}}}}}"},
    {"name", GIANT_CHART, 200, "200 bytes", "{'layers': {'", "x", .tail = "': {}}}"},
    {"expression", GIANT_CHART, 4096 - 6, "4096 bytes", LAYER "'onEnter': 'say(1", " ",
     .tail = ")'}}}"},
    {"nesting", GIANT_CHART, 99, "deeper than 100", LAYER "'onEnter': 'say(", "(", "1", ")",
     .tail = ")'}}}"},
    {"code", GIANT_CHART, 1000000 / 130, "1000000 names", LAYER "'onEnter': [",
     "'say(" TIMES_64("time+") "#)',\n", .tail = "]}}}"},
    {"chain", GIANT_CHART, 31, "32 deep", "{'extends': 'part0'}", .part = "{'extends': 'part@'}",
     .last_part = LAYER "}}}"},
    {"fragments", GIANT_CHART, 1000, "128 MB", LAYER "'children': {", "'S#': {'use': 'part0'},\n",
     .tail = "}}}}", .past = 10000, .part = "{'params': {}, 'onEnter': [" TIMES_512("'a',") "]}"},
    {"doubling", GIANT_CHART, 12, "128 MB", LAYER "'use': 'part0'}}}", .past = 30,
     .part = "{'params': {}, 'children': {'A': {'use': 'part@'}, 'B': {'use': 'part@'}}}",
     .last_part = "{'params': {}}"},

    // Enemies
    {"kinds", GIANT_ENEMY, 254, "256 kinds", GRUNT "'summons': {'part0': 16}}",
     .part = "{'extends': 'base', 'summons': {'part@': 16}}", .last_part = "{'extends': 'base'}"},
    {"instances", GIANT_HORDE, 100, "limit of 256 MB", GRUNT "'vars': {", "'v#': #,", .tail = "}}",
     .past = 4000},

    // Rooms
    {"rows", GIANT_ROOM, 512, "512",
     "{'width': 512, 'height': #, 'layers': [{'type': 'tilelayer', 'name': 'walls', 'data': [",
     TIMES_512("0,") "\n", .tail = "]}, " OBJECTS "]}]}"},
    {"walls", GIANT_ROOM, 16, "16 layers", SHAPE("2"), WALLS ",", .tail = OBJECTS "]}]}"},
    {"enemies", GIANT_ROOM, 1000, "limit of 1000", ROOM,
     ",\n{'type': 'enemy', 'name': 'grunt', 'x': 60, 'y': 60}", .tail = "]}]}"},
    {"props", GIANT_ROOM, 10000, "limit of 10000", ROOM, ",\n{'type': 'pillar', 'x': 60, 'y': 60}",
     .tail = "]}]}"},
    {"crowd", GIANT_ROOM, 10000, "at most 10000",
     SHAPE("20") "{'type': 'tilelayer', 'name': 'walls', 'data': [" TIMES_400(
         "0,") "]}, " OBJECTS
               ", {'type': 'crowd', 'name': 'grunt', 'x': 40, 'y': 40, 'width': 720, 'height': "
               "720, 'properties': [{'name': 'count', 'value': #}]}]}]}",
     .tail = ""},
    {"patrol", GIANT_ROOM, 1000, "1000 points", ROOM ", {'type': 'patrol', 'polyline': [",
     "{'x': 60, 'y': 60},", .tail = "]}]}]}"},

    // Scripts
    {"ticks", GIANT_SCRIPT, 10, "10000000 ticks", "", .opener = "wait 1000000\n"},
    {"lines", GIANT_SCRIPT, 200000, "limit of 256 MB", "", "hit\n", .past = 8000000},
    {"words", GIANT_SCRIPT, 1000000, "limit of 256 MB", "", "a ", .past = 16000000},
    {"expectations", GIANT_SCRIPT, 10000, "limit of 256 MB", "", "expect " TIMES_64("1+") "1\n",
     .past = 200000},

    // Recordings. The short one ends on tick 7.
    {"line", GIANT_RECORDING, (64 << 20) - 12, "limit of 64 MB", "{'type': ''}", " ", .tail = "\n"},
    {"fields", GIANT_RECORDING, 4000000 - 3, "4000000 values", "{'type': '', 'notes': [", "0,",
     .tail = "0]}\n"},
    {"things", GIANT_RECORDING, 9000, "limit of 512 MB", "",
     "{'type': 'file', 'id': '#', 'notes': {" TIMES_512("'':'',") "'':''}}\n", .past = 20000},
    {"unpacked", GIANT_RECORDING, 1000000, "limit of 512 MB", "",
     "{'type': 'keyframe', 'tick': #, " SCENE "}\n", .past = 1300000, .first = 8},
    {"deltas", GIANT_RECORDING, 3600 - 7, "3600 deltas", "", "{'type':'delta','tick':#}\n",
     .first = 8},
    {"commands", GIANT_RECORDING, 1000000 - 7, "1000000 ticks", "",
     "{'type': 'commands', 'tick': #, 'commands': [{}]}\n", .first = 8},
};

const size_t GIANT_COUNT = VG_COUNT(GIANTS);
