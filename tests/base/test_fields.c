// Typed values out of a JSON tree.
#include "engine/base/fields.h"
#include "tests/support/check.h"

static const char SAMPLE[] = "{ \"speed\": 2.5,\n"
                             "  \"count\": 3,\n"
                             "  \"flag\": true,\n"
                             "  \"kind\": \"archer\",\n"
                             "  \"list\": [1, \"two\"],\n"
                             "  \"format\": 2 }";
static const char *const KINDS[] = {"knight", "archer", "arches"};
static const VgRange DIGIT = {0, 9};

// The tree lives in the diagnostics' arena, so that one call frees both.
static const VgJson *sample_read(VgDiagnostics *diagnostics) {
    return vg_json_parse(&diagnostics->arena, SAMPLE, "a.json", diagnostics);
}

TEST(right_values_are_read_in_silence) {
    VgDiagnostics errors = {0};
    const VgJson *root = sample_read(&errors);
    const VgJson *speed = vg_field_need(root, "speed", &errors);
    assert_near(vg_field_number(speed, 0, (VgRange){2.5, 2.5}, &errors), 2.5, 0);
    assert_int_equal(vg_field_integer(vg_json_get(root, "count"), 0, DIGIT, &errors), 3);
    assert_true(vg_field_bool(vg_json_get(root, "flag"), false, &errors));
    assert_string_equal(vg_field_string(vg_json_get(root, "kind"), "", &errors), "archer");
    assert_int_equal(vg_field_choice(vg_json_get(root, "kind"), 0, KINDS, 3, &errors), 1);
    assert_int_equal(vg_field_items(root, VG_JSON_OBJECT, &errors).count, 6);
    assert_int_equal(vg_field_one_or_many(vg_json_get(root, "list")).count, 2);
    assert_ptr_equal(vg_field_one_or_many(speed).items, speed);
    assert_true(vg_field_format(root, 2, &errors));
    assert_clean(&errors);
    vg_diagnostics_free(&errors);
}

TEST(what_is_left_out_gives_the_fallback_in_silence) {
    VgDiagnostics errors = {0};
    assert_near(vg_field_number(NULL, -1, DIGIT, &errors), -1, 0);
    assert_int_equal(vg_field_integer(NULL, 7, DIGIT, &errors), 7);
    assert_true(vg_field_bool(NULL, true, &errors));
    assert_string_equal(vg_field_string(NULL, "none", &errors), "none");
    assert_int_equal(vg_field_choice(NULL, 2, KINDS, 3, &errors), 2);
    assert_int_equal(vg_field_items(NULL, VG_JSON_ARRAY, &errors).count, 0);
    assert_int_equal(vg_field_one_or_many(NULL).count, 0);
    assert_null(vg_field_need(NULL, "speed", &errors));
    assert_false(vg_field_keys(NULL, KINDS, 3, &errors));
    assert_true(vg_field_format(NULL, 1, &errors));
    assert_clean(&errors);
}

TEST(a_wrong_value_is_reported_and_gives_the_fallback) {
    VgDiagnostics errors = {0};
    const VgJson *root = sample_read(&errors);
    const VgJson *count = vg_json_get(root, "count");
    const VgJson *list = vg_json_get(root, "list");
    assert_int_equal(vg_field_integer(vg_json_get(root, "speed"), 7, DIGIT, &errors), 7);
    assert_reported(&errors, VG_WRONG_TYPE, 1, "\"speed\" is 2.5; it must be a whole number");
    assert_near(vg_field_number(count, 5, (VgRange){4, 6}, &errors), 5, 0);
    assert_reported(&errors, VG_OUT_OF_RANGE, 2, "\"count\" is 3; it must be at least 4");
    assert_int_equal(vg_field_integer(count, 1, (VgRange){0, 2}, &errors), 1);
    assert_reported(&errors, VG_OUT_OF_RANGE, 2, "at most 2");
    assert_false(vg_field_bool(count, false, &errors));
    assert_reported(&errors, VG_WRONG_TYPE, 2, "must be true or false, not a number");
    assert_string_equal(vg_field_string(&list->items[0], "none", &errors), "none");
    assert_reported(&errors, VG_WRONG_TYPE, 5, "this must be text in quotes");
    assert_int_equal(vg_field_items(list, VG_JSON_OBJECT, &errors).count, 0);
    assert_reported(&errors, VG_WRONG_TYPE, 5, "must be an {object}, not a [list]");
    assert_int_equal(vg_field_choice(vg_json_get(root, "kind"), 9, &KINDS[2], 1, &errors), 9);
    assert_reported(&errors, VG_UNKNOWN_NAME, 4, "kind \"archer\"; did you mean \"arches\"?");
    assert_int_equal(errors.error_count, 7);
    vg_diagnostics_free(&errors);
}

TEST(missing_keys_unknown_keys_and_newer_formats_are_reported) {
    static const char *const keys[] = {"speed", "count", "flags", "kind", "list", "format"};
    VgDiagnostics errors = {0};
    const VgJson *root = sample_read(&errors);
    assert_null(vg_field_need(root, "size", &errors));
    assert_reported(&errors, VG_MISSING, 1, "has no \"size\"");
    assert_true(vg_field_keys(root, keys, VG_COUNT(keys), &errors));
    assert_reported(&errors, VG_UNKNOWN_KEY, 3, "did you mean \"flags\"?");
    assert_false(vg_field_format(root, 1, &errors));
    assert_reported(&errors, VG_OUT_OF_RANGE, 6, "format 2 is newer");
    assert_int_equal(errors.error_count, 3);
    vg_diagnostics_free(&errors);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_values_are_read_in_silence),
        cmocka_unit_test(what_is_left_out_gives_the_fallback_in_silence),
        cmocka_unit_test(a_wrong_value_is_reported_and_gives_the_fallback),
        cmocka_unit_test(missing_keys_unknown_keys_and_newer_formats_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
