// The arena, its lists, and the table of names.
#include "engine/base/hash.h"
#include "engine/base/names.h"
#include "tests/support/check.h"

#include <stdalign.h>
#include <string.h>

enum { MANY = 5000, LARGE = 1 << 20 };

static bool bytes_all(const unsigned char *bytes, size_t count, unsigned char value) {
    for (size_t i = 0; i < count; i++) {
        if (bytes[i] != value) {
            return false;
        }
    }
    return true;
}

TEST(allocations_are_zeroed_aligned_and_apart) {
    VgArena arena = {0};
    unsigned char *pieces[200];
    for (size_t i = 0; i < VG_COUNT(pieces); i++) {
        pieces[i] = VG_NEW(&arena, unsigned char, i * 7);
        assert_that(pieces[i] && (uintptr_t)pieces[i] % alignof(max_align_t) == 0);
        assert_that(bytes_all(pieces[i], i * 7, 0));
        memset(pieces[i], (int)i, i * 7);
    }
    for (size_t i = 0; i < VG_COUNT(pieces); i++) {
        assert_that(bytes_all(pieces[i], i * 7, (unsigned char)i));
    }
    vg_arena_free(&arena);
    assert_null(arena.newest);
}

TEST(a_reset_hands_out_the_largest_block_again_zeroed) {
    VgArena arena = {0};
    vg_arena_reset(&arena);
    vg_arena_copy(&arena, "small");
    unsigned char *large = memset(VG_NEW(&arena, unsigned char, LARGE), 0xFF, LARGE);
    vg_arena_reset(&arena);
    const unsigned char *again = VG_NEW(&arena, unsigned char, LARGE);
    assert_ptr_equal(again, large);
    assert_that(bytes_all(again, LARGE, 0));
    vg_arena_free(&arena);
}

TEST(an_arena_may_live_in_its_own_block) {
    VgArena first = {0};
    VgArena *arena = VG_NEW(&first, VgArena, 1);
    *arena = first;
    assert_that(bytes_all(VG_NEW(arena, unsigned char, LARGE), LARGE, 0));
    vg_arena_free(arena);
}

TEST(copies_of_text_are_terminated) {
    VgArena arena = {0};
    assert_string_equal(vg_arena_slice(&arena, "0123456789abcdefg", 16), "0123456789abcdef");
    assert_string_equal(vg_arena_copy(&arena, "追击"), "追击");
    assert_string_equal(vg_arena_copy(&arena, ""), "");
    vg_arena_free(&arena);
}

TEST(lists_that_grow_side_by_side_keep_their_items) {
    VgArena arena = {0};
    VG_LIST(size_t) up = {0};
    VG_LIST(size_t) down = {0};
    for (size_t i = 0; i < MANY; i++) {
        VG_PUSH(&arena, up, i);
        VG_PUSH(&arena, down, MANY - i);
    }
    assert_int_equal(up.count, MANY);
    for (size_t i = 0; i < MANY; i++) {
        assert_that(up.items[i] == i && down.items[i] == MANY - i);
    }
    vg_arena_free(&arena);
}

TEST(names_are_numbered_by_first_mention) {
    VgArena arena = {0};
    VgNames names = {0};
    size_t index = 0;
    assert_false(vg_names_find(&names, "n0", &index));
    for (size_t i = 0; i < MANY; i++) {
        assert_int_equal(vg_names_add(&names, &arena, vg_text_format(&arena, "n%zu", i)), i);
        assert_int_equal(vg_names_add(&names, &arena, "n0"), 0);
    }
    assert_int_equal(names.list.count, MANY);
    assert_that(vg_names_find(&names, "n4321", &index) && index == 4321);
    assert_false(vg_names_find(&names, "N4321", &index));
    vg_arena_free(&arena);
}

TEST(hashes_spread_evenly_and_depend_on_order) {
    size_t tenths[10] = {0};
    for (uint64_t i = 0; i < MANY; i++) {
        tenths[(size_t)(vg_hash_unit(vg_hash_mix(7, i)) * 10)]++;
    }
    for (size_t i = 0; i < VG_COUNT(tenths); i++) {
        assert_near(tenths[i], 500, 80);
    }
    assert_that(vg_hash_unit(UINT64_MAX) < 1);
    assert_int_not_equal(vg_hash_mix(vg_hash_mix(0, 1), 2), vg_hash_mix(vg_hash_mix(0, 2), 1));
    assert_int_not_equal(vg_hash_text(0, "ab"), vg_hash_text(0, "ba"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(allocations_are_zeroed_aligned_and_apart),
        cmocka_unit_test(a_reset_hands_out_the_largest_block_again_zeroed),
        cmocka_unit_test(an_arena_may_live_in_its_own_block),
        cmocka_unit_test(copies_of_text_are_terminated),
        cmocka_unit_test(lists_that_grow_side_by_side_keep_their_items),
        cmocka_unit_test(names_are_numbered_by_first_mention),
        cmocka_unit_test(hashes_spread_evenly_and_depend_on_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
