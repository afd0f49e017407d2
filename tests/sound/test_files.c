// What the loader of data/sounds/ refuses, and what it says.
#include "tests/sound/listen.h"
#include "tests/support/check.h"

#define VOICE(members) "{'voices': [\n{'wave': 'sine', " members "}]}"

static const struct {
    const char *text;
    VgProblem problem;
    uint32_t line;
    const char *part;
} REFUSALS[] = {
    {"{'voices': [", VG_SYNTAX, 1, ""},
    {"[]", VG_WRONG_TYPE, 1, "object"},
    {"{}", VG_MISSING, 1, "voices"},
    {"{'voices': []}", VG_MISSING, 1, "from 1 to 8"},
    {"{'voices': [{}, {}, {}, {}, {}, {}, {}, {}, {}]}", VG_LIMIT, 1, "from 1 to 8"},
    {"{'voices': [7]}", VG_WRONG_TYPE, 1, "object"},
    {"{'voices': [{}]}", VG_MISSING, 1, "wave"},
    {"{'voices': [{'wave': 'gonk'}]}", VG_UNKNOWN_NAME, 1, "gong"},
    {"{'format': 2}", VG_OUT_OF_RANGE, 1, "newer"},
    {"{'volume': 80}", VG_OUT_OF_RANGE, 1, "volume"},
    {"{'loop': true}", VG_WRONG_TYPE, 1, "loop"},
    {"{'loop': 0.1}", VG_OUT_OF_RANGE, 1, "loop"},
    {"{'voices': [{'wave': 'noise', 'pitch': 100}]}", VG_CONFLICT, 1, "cutoff"},
    {VOICE("'pich': 100"), VG_UNKNOWN_KEY, 2, "pitch"},
    {VOICE("'pitch': 0"), VG_OUT_OF_RANGE, 2, "20"},
    {VOICE("'pitch': [100, 1e30]"), VG_OUT_OF_RANGE, 2, "10000"},
    {VOICE("'pitch': 'C4'"), VG_WRONG_TYPE, 2, "number"},
    {VOICE("'pitch': [100, 200, 300]"), VG_LIMIT, 2, "from 1 to 2"},
    {VOICE("'decay': 0"), VG_OUT_OF_RANGE, 2, "decay"},
    {VOICE("'filter': 'low'"), VG_MISSING, 2, "cutoff"},
    {VOICE("'cutoff': 500"), VG_CONFLICT, 2, "filter"},
    {VOICE("'vibrato': {'rate': 5}"), VG_MISSING, 2, "depth"},
    {VOICE("'tremolo': 5"), VG_WRONG_TYPE, 2, "object"},
    {VOICE("'strokes': 101"), VG_OUT_OF_RANGE, 2, "100"},
    {VOICE("'notes': [1, 2, 3, 4, 5, 6, 7, 8, 9]"), VG_LIMIT, 2, "from 1 to 8"},
    {VOICE("'steady': true"), VG_CONFLICT, 2, "loop"},
    {VOICE("'steady': true, 'decay': 1"), VG_CONFLICT, 2, "steady voice"},
    {VOICE("'delay': 10, 'decay': 6.1"), VG_LIMIT, 2, "limit of 16"},
    {VOICE("'strokes': 61, 'decay': 1"), VG_LIMIT, 1, "limit of 60"},
};

TEST(bad_files_are_refused_at_their_place) {
    for (size_t i = 0; i < VG_COUNT(REFUSALS); i++) {
        VgArena arena = {0};
        VgDiagnostics diagnostics = {0};
        assert_null(
            sound_files_try(&arena, (SoundFile[]){{"bad", REFUSALS[i].text}, {0}}, &diagnostics));
        assert_reported(&diagnostics, REFUSALS[i].problem, REFUSALS[i].line, REFUSALS[i].part);
        assert_string_equal(diagnostics.list.items[0].place.file, "data/sounds/bad.json");
        vg_diagnostics_free(&diagnostics);
        vg_arena_free(&arena);
    }
}

TEST(a_file_may_reach_the_limits) {
    VgArena arena = {0};
    const Sounds *sounds =
        sound_files_load(&arena, (SoundFile[]){{"长", VOICE("'delay': 10, 'decay': 6")},
                                               {"many", VOICE("'strokes': 60, 'decay': 1")},
                                               {0}});
    assert_near(sounds->items[sound_index(sounds, "长")].recipe.voices[0].delay, 10, 0);
    assert_int_equal(sounds->items[sound_index(sounds, "many")].recipe.voices[0].strokes, 60);
    vg_arena_free(&arena);
}

TEST(a_folder_holds_from_no_sounds_to_the_limit) {
    VgArena arena = {0};
    SoundFile *files = VG_NEW(&arena, SoundFile, SOUND_LIMIT + 2);
    assert_int_equal(sound_files_load(&arena, files)->names.list.count, 0);
    for (int i = 0; i < SOUND_LIMIT; i++) {
        files[i] = (SoundFile){vg_text_format(&arena, "s%d", i), VOICE("")};
    }
    assert_int_equal(sound_files_load(&arena, files)->names.list.count, SOUND_LIMIT);
    files[SOUND_LIMIT] = (SoundFile){"more", VOICE("")};
    VgDiagnostics diagnostics = {0};
    assert_null(sound_files_try(&arena, files, &diagnostics));
    assert_reported(&diagnostics, VG_LIMIT, 1, "limit of 256");
    vg_diagnostics_free(&diagnostics);
    vg_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_files_are_refused_at_their_place),
        cmocka_unit_test(a_file_may_reach_the_limits),
        cmocka_unit_test(a_folder_holds_from_no_sounds_to_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
