// The rules of the architecture that a compiler cannot see.
#include "engine/base/file.h"
#include "engine/base/path.h"
#include "game/content/content.h"
#include "game/sim/vocabulary.h"
#include "tests/support/check.h"
#include "tests/support/data_copy.h"

#include <ctype.h>
#include <string.h>

// What each folder may include besides itself and engine/base: a folder, or a single header.
static const struct {
    const char *folder;
    const char *uses[16];
} ARROWS[] = {
    {"engine/base", {NULL}},
    {"engine/space", {NULL}},
    {"engine/draw", {NULL}},
    {"engine/sound", {NULL}},
    {"engine/platform", {"engine/sound", "engine/draw"}},
    {"ai", {NULL}},
    {"game/frame", {"ai/hfsm.h", "engine/sound/recipe.h", "engine/space"}},
    {"game/content", {"ai/hfsm.h", "engine/space", "game/frame"}},
    {"game/sim", {"ai/hfsm.h", "engine/space", "game/frame", "game/content"}},
    {"game/check", {"ai/hfsm.h", "game/content", "game/sim/vocabulary.h"}},
    {"game/timeline", {"ai/hfsm.h", "engine/space", "game/frame", "game/content", "game/sim"}},
    {"game/diff", {"game/frame", "game/content", "game/sim", "game/timeline"}},
    {"game/playtest", {"ai/hfsm.h", "game/frame", "game/content", "game/sim", "game/timeline"}},
    {"game/view", {"engine/space", "engine/draw", "game/frame"}},
    {"game/menu", {"engine/draw", "game/view"}},
    {"game/why", {"ai/hfsm.h", "game/frame"}},
    {"game/overlay", {"ai/hfsm.h", "engine/space", "engine/draw", "game/frame", "game/why"}},
    {"game/sound", {"engine/sound", "game/frame"}},
    {"game/app",
     {"ai/hfsm.h", "engine/space", "engine/draw", "engine/platform", "game/frame", "game/content",
      "game/sim", "game/timeline", "game/view", "game/menu", "game/sound", "game/overlay",
      "game/why", "game/check", "game/diff", "game/playtest"}},
    {"game", {"game/app"}},
};

static const char *const ROOTS[] = {"engine", "ai", "game"};

typedef struct Source {
    const char *folder;
    const char *path; // from the project's root
    const char *text;
} Source;

typedef VG_LIST(Source) Sources;

static void sources_gather(VgArena *arena, const char *folder, Sources *sources) {
    const VgNames entries =
        vg_folder_entries(arena, vg_text_format(arena, "%s/%s", VIGIL_SOURCE, folder));
    for (size_t i = 0; i < entries.list.count; i++) {
        const char *path = vg_text_format(arena, "%s/%s", folder, entries.list.items[i]);
        const char *whole = vg_text_format(arena, "%s/%s", VIGIL_SOURCE, path);
        const char *extension = strrchr(path, '.');
        if (vg_path_is_folder(whole)) {
            sources_gather(arena, path, sources);
        } else if (extension && (strcmp(extension, ".c") == 0 || strcmp(extension, ".h") == 0)) {
            VgDiagnostics diagnostics = {0};
            VG_PUSH(arena, *sources,
                    (Source){folder, path, vg_file_read(arena, whole, &diagnostics)});
            assert_clean(&diagnostics);
        }
    }
}

static Sources sources_read(VgArena *arena) {
    Sources sources = {0};
    for (size_t i = 0; i < VG_COUNT(ROOTS); i++) {
        const size_t before = sources.count;
        sources_gather(arena, ROOTS[i], &sources);
        assert_that(sources.count > before);
    }
    return sources;
}

// ---- Includes

static bool header_in(const char *header, const char *folder) {
    const size_t length = strlen(folder);
    return strcmp(header, folder) == 0 ||
           (strncmp(header, folder, length) == 0 && header + length == strrchr(header, '/'));
}

static bool arrow_exists(const char *folder, const char *header) {
    for (size_t i = 0; i < VG_COUNT(ARROWS); i++) {
        if (strcmp(ARROWS[i].folder, folder) == 0) {
            bool found = header_in(header, folder) || header_in(header, "engine/base");
            for (const char *const *use = ARROWS[i].uses; *use; use++) {
                found |= header_in(header, *use);
            }
            return found;
        }
    }
    fail_because("%s is a new folder; say in ARROWS what it may include", folder);
}

static bool include_allowed(const char *folder, const char *header, bool quoted) {
    if (strncmp(header, "SDL", strlen("SDL")) == 0) {
        return strcmp(folder, "engine/platform") == 0;
    }
    bool ours = quoted;
    for (size_t i = 0; i < VG_COUNT(ROOTS); i++) {
        const size_t length = strlen(ROOTS[i]);
        ours |= strncmp(header, ROOTS[i], length) == 0 && header[length] == '/';
    }
    return !ours || arrow_exists(folder, header);
}

// The first header that the source may not include, or NULL.
static const char *include_forbidden(VgArena *arena, const Source *source) {
    for (const char *at = strstr(source->text, "#include"); at; at = strstr(at + 1, "#include")) {
        const char *opening = strpbrk(at, "<\"");
        const char *header = vg_arena_slice(arena, opening + 1, strcspn(opening + 1, ">\""));
        if (!include_allowed(source->folder, header, *opening == '"')) {
            return header;
        }
    }
    return NULL;
}

TEST(includes_point_one_way_and_only_the_platform_has_sdl) {
    static const Source wrong[] = {
        {"game/view", "", "#include \"game/frame/frame.h\"\n#include \"game/sim/sim.h\""},
        {"game/overlay", "", "#include <game/content/room.h>"},
        {"game/view", "", "#include \"game/view/../sim/sim.h\""},
        {"game/sim", "", "#include \"ai/run.h\""},
        {"game/app", "", "#include <SDL2/SDL.h>"},
        {"engine/draw", "", "#include \"ai/hfsm.h\""},
    };
    VgArena arena = {0};
    for (size_t i = 0; i < VG_COUNT(wrong); i++) {
        assert_that(include_forbidden(&arena, &wrong[i]));
    }
    const Sources sources = sources_read(&arena);
    for (size_t i = 0; i < sources.count; i++) {
        const char *header = include_forbidden(&arena, &sources.items[i]);
        if (header) {
            fail_because("%s may not include %s", sources.items[i].path, header);
        }
    }
    vg_arena_free(&arena);
}

// ---- Names

// The one exception: the help of vigil sim shows a line of a script.
static const char HELP_EXAMPLE[] = "  expect in('Hurt')  ";

// The length of the string or character at `text`, with both its quotes.
static size_t literal_length(const char *text) {
    size_t length = 1;
    while (text[length] && text[length] != text[0]) {
        length += text[length] == '\\' ? 2 : 1;
    }
    return length + (text[length] != '\0');
}

// States are called by English words, so a capitalised one is a name only where it stands alone,
// in quotes or in a path.
static bool name_ends_at(const char *name, char neighbour) {
    return isupper((unsigned char)name[0]) ? strchr("\"'.", neighbour) != NULL
                                           : !isalnum((unsigned char)neighbour);
}

static bool literal_names(const char *literal, const char *name) {
    for (const char *at = strstr(literal, name); at; at = strstr(at + 1, name)) {
        if (name_ends_at(name, at[-1]) && name_ends_at(name, at[strlen(name)])) {
            return true;
        }
    }
    return false;
}

// The first string in C source that has one of the names as a word, or NULL.
static const char *literal_naming(VgArena *arena, const char *text, const VgNames *names) {
    while (*text) {
        size_t length = 1;
        if (strncmp(text, "//", 2) == 0) {
            length = strcspn(text, "\n");
        } else if (*text == '"' || *text == '\'') {
            length = literal_length(text);
            const char *literal = vg_arena_slice(arena, text, length);
            for (size_t i = 0; i < names->list.count; i++) {
                if (literal_names(literal, names->list.items[i]) &&
                    !strstr(literal, HELP_EXAMPLE)) {
                    return literal;
                }
            }
        }
        text += length;
    }
    return NULL;
}

// Every enemy, and every state of those in the yard.
static VgNames names_gather(VgArena *arena) {
    const VgNames files = vg_shelf_names(NULL, arena, VIGIL_SOURCE "/data/enemies");
    VgNames names = {0};
    for (size_t i = 0; i < files.list.count; i++) {
        // These are words of the chart language, of Tiled and of engine/ too, so only their files
        // can be looked for.
        const char *name = files.list.items[i];
        const bool word = strcmp(name, "guard") == 0 || strcmp(name, "template") == 0 ||
                          strcmp(name, "base") == 0;
        vg_names_add(&names, arena, word ? vg_text_format(arena, "%s.json", name) : name);
    }
    VgDiagnostics diagnostics = {0};
    const HfsmHost vocabulary = vocabulary_host(arena);
    Content *content =
        content_load(&(ContentDef){.data = SHIPPED_DATA, .room = "yard", .vocabulary = &vocabulary},
                     &diagnostics);
    assert_that(content);
    for (size_t kind = 1; kind < content->kind_count; kind++) {
        const HfsmOutline *outline = content->scene.kinds[kind].outline;
        for (size_t i = 0; i < outline->state_count; i++) {
            // That one layer only shows is a rule of the game, which must name it.
            if (strcmp(outline->states[i].path, "presentation") != 0) {
                vg_names_add(&names, arena, vg_arena_copy(arena, outline->states[i].name));
            }
        }
    }
    content_free(content);
    vg_diagnostics_free(&diagnostics);
    return names;
}

TEST(no_string_in_c_names_an_enemy_or_one_of_its_states) {
    VgArena arena = {0};
    const VgNames names = names_gather(&arena);
    assert_that(literal_naming(&arena, "c == '\"' && is(\"Charge\")", &names));
    assert_that(literal_naming(&arena, "query(\"in('Hurt.Light')\")", &names));
    assert_that(literal_naming(&arena, "load(\"enemies/grunt.json\")", &names));
    assert_that(!literal_naming(&arena, "// \"grunt\"\n\"Light blows\" \"Charged\"", &names));
    const Sources sources = sources_read(&arena);
    size_t offenders = 0;
    for (size_t i = 0; i < sources.count; i++) {
        const char *literal = literal_naming(&arena, sources.items[i].text, &names);
        if (literal) {
            fprintf(stderr, "%s has %s\n", sources.items[i].path, literal);
            offenders++;
        }
    }
    assert_int_equal(offenders, 0);
    vg_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(includes_point_one_way_and_only_the_platform_has_sdl),
        cmocka_unit_test(no_string_in_c_names_an_enemy_or_one_of_its_states),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
