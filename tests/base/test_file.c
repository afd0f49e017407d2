// Text files as editors save them.
#include "engine/base/file.h"
#include "engine/base/json.h"
#include "engine/base/path.h"
#include "engine/base/shelf.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <string.h>

// A string literal and its length, for text that holds zero bytes.
#define BYTES(literal) literal, sizeof(literal) - 1

static char *bytes_read(VgArena *arena, const char *bytes, size_t count,
                        VgDiagnostics *diagnostics) {
    FILE *stream = fmemopen(vg_arena_slice(arena, bytes, count), count, "rb");
    assert_that(stream);
    char *text = vg_file_read_stream(arena, stream, "stream", diagnostics);
    fclose(stream);
    return text;
}

static void expect_not_utf8(const char *bytes, size_t count, uint32_t line, const char *byte) {
    VgArena arena = {0};
    VgDiagnostics diagnostics = {0};
    assert_null(bytes_read(&arena, bytes, count, &diagnostics));
    assert_reported(&diagnostics, VG_UNREADABLE, line, "save the file as UTF-8");
    assert_reported(&diagnostics, VG_UNREADABLE, line, byte);
    vg_diagnostics_free(&diagnostics);
    vg_arena_free(&arena);
}

TEST(a_byte_order_mark_is_dropped_and_crlf_is_one_line_end) {
    Scratch scratch = scratch_open();
    VgDiagnostics diagnostics = {0};
    const char *path =
        scratch_write(&scratch, "敌人.json", "\xEF\xBB\xBF{ // é\r\n\r\n \"a\": 1 }\r\n");
    const VgJson *root = vg_shelf_json(NULL, &scratch.arena, path, &diagnostics);
    assert_clean(&diagnostics);
    assert_that(root->place.line == 1 && root->place.column == 1);
    assert_that(root->items[0].key_place.line == 3 && root->items[0].key_place.column == 2);
    assert_string_equal(root->place.file, path);
    assert_string_equal(vg_path_name(path), "敌人.json");
    assert_string_equal(vg_path_name("bare"), "bare");
    assert_string_equal(vg_path_stem(&scratch.arena, path), "敌人");
    assert_string_equal(vg_path_stem(&scratch.arena, "v1.2/bare"), "bare");
    scratch_close(&scratch);
}

TEST(other_encodings_are_refused_at_their_first_wrong_byte) {
    expect_not_utf8(BYTES("{\n\"\xD7\xB7\xBB\xF7\": 1}"), 2, "0xBB"); // GBK
    expect_not_utf8(BYTES("\n\n\"caf\xE9\""), 3, "0xE9");             // Latin-1
    expect_not_utf8(BYTES("\xFF\xFE{\0}\0"), 1, "0xFF");              // UTF-16
    expect_not_utf8(BYTES("{\0}\0"), 1, "0x00");                      // UTF-16 with no mark
    expect_not_utf8(BYTES("\"\xE8\xBF"), 1, "0xE8");                  // cut short
    expect_not_utf8(BYTES("\"\xC0\xAF\""), 1, "0xC0");                // overlong
    expect_not_utf8(BYTES("\"\xED\xA0\x80\""), 1, "0xED");            // a surrogate
}

TEST(a_missing_file_a_folder_and_an_empty_file_are_told_apart) {
    Scratch scratch = scratch_open();
    VgDiagnostics diagnostics = {0};
    assert_null(vg_shelf_json(NULL, &scratch.arena, scratch_path(&scratch, "gone"), &diagnostics));
    assert_reported(&diagnostics, VG_UNREADABLE, 1, "cannot open it: No such file");
    assert_null(vg_shelf_json(NULL, &scratch.arena, scratch.folder, &diagnostics));
    assert_reported(&diagnostics, VG_UNREADABLE, 1, "it is a folder");
    const char *empty = scratch_write(&scratch, "empty", "");
    assert_string_equal(vg_file_read(&scratch.arena, empty, &diagnostics), "");
    assert_null(vg_shelf_json(NULL, &scratch.arena, empty, &diagnostics));
    assert_reported(&diagnostics, VG_UNREADABLE, 1, "the file is empty");
    assert_int_equal(diagnostics.error_count, 3);
    vg_diagnostics_free(&diagnostics);
    scratch_close(&scratch);
}

TEST(every_size_up_to_the_limit_is_read_whole) {
    const size_t limit = (size_t)VG_FILE_MEGABYTE_LIMIT << 20;
    const size_t sizes[] = {1, 16383, 16384, 16385, 16386, 32769, limit};
    VgArena arena = {0};
    VgDiagnostics diagnostics = {0};
    const char *bytes = memset(VG_NEW(&arena, char, limit + 1), 'x', limit + 1);
    for (size_t i = 0; i < VG_COUNT(sizes); i++) {
        const char *text = bytes_read(&arena, bytes, sizes[i], &diagnostics);
        assert_that(text && strlen(text) == sizes[i]);
    }
    assert_null(bytes_read(&arena, bytes, limit + 1, &diagnostics));
    assert_reported(&diagnostics, VG_LIMIT, 1, "32 MB");
    vg_diagnostics_free(&diagnostics);
    vg_arena_free(&arena);
}

TEST(places_count_characters_and_every_kind_of_line_end) {
    const VgPlace place = vg_place_advance((VgPlace){"a", 1, 1}, BYTES("a\nb\r\nc\r追击é"));
    assert_int_equal(place.line, 4);
    assert_int_equal(place.column, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_byte_order_mark_is_dropped_and_crlf_is_one_line_end),
        cmocka_unit_test(other_encodings_are_refused_at_their_first_wrong_byte),
        cmocka_unit_test(a_missing_file_a_folder_and_an_empty_file_are_told_apart),
        cmocka_unit_test(every_size_up_to_the_limit_is_read_whole),
        cmocka_unit_test(places_count_characters_and_every_kind_of_line_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
