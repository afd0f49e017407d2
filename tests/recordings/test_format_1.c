// A recording that is never made again: the yard with a bookmark, an edit, a reload and a rewind,
// and then the range. It must always show what it showed. It need not always verify.
#include "tests/app/picture.h"
#include "tests/timeline/bout.h"

static const char PATH[] = VIGIL_SOURCE "/tests/recordings/format-1.jsonl.gz";

TEST(it_has_its_ticks_and_its_marks) {
    static const Mark MARKS[] = {
        {MARK_START, 0, "I · The Yard"},           {MARK_BOOKMARK, 272, "第一刀"},
        {MARK_EDIT, 300, "send hit.heavy to #4"},  {MARK_RELOAD, 320, "reload"},
        {MARK_REWIND, 350, "played on from here"}, {MARK_START, 371, "III · The Range"}};
    Recording *recording = recording_need(PATH);
    Past *past = recording_past(recording);
    assert_int_equal(past->last, 671);
    assert_false(past->cut_short);
    assert_int_equal(past->mark_count, VG_COUNT(MARKS));
    for (size_t i = 0; i < VG_COUNT(MARKS); i++) {
        assert_int_equal(past->marks[i].kind, MARKS[i].kind);
        assert_int_equal(past->marks[i].tick, MARKS[i].tick);
        assert_string_equal(past->marks[i].text, MARKS[i].text);
    }
    for (uint32_t tick = 0; tick <= past->last; tick++) {
        assert_non_null(past_at(past, tick).frame);
    }
    recording_close(recording);
}

TEST(it_shows_a_hurt_grunt_and_an_arrow) {
    Recording *recording = recording_need(PATH);
    const Moment yard = past_at(recording_past(recording), 300);
    const FrameActor *grunt = &yard.frame->actors[1];
    assert_string_equal(yard.scene->kinds[grunt->kind].name, "grunt");
    assert_near(grunt->position.x, 624, 0.01);
    assert_near(grunt->position.y, 358.9, 0.01);
    assert_near(grunt->health, 7, 0);

    const Frame *range = past_at(recording_past(recording), 658).frame;
    assert_int_equal(range->missile_count, 1);
    assert_near(range->missiles[0].position.x, 1132.4, 0.01);
    assert_true(range->missiles[0].hostile);
    recording_close(recording);
}

TEST(it_tells_what_happened_and_why) {
    Scratch scratch = scratch_open();
    assert_contains(VIGIL(&scratch, "trace", PATH, "--actor=2", "--from=272", "--to=272").out,
                    "[State] Recover -> Light (hit.light; base.json:35)");
    const char *why = VIGIL(&scratch, "why", PATH, "--actor=2", "--tick=272").out;
    assert_contains(why, "hit.light from player #1, damage 1");
    assert_contains(why, "\"flinch\": { \"event\": \"hit.light\", \"target\": \"Hurt.Light\" }");
    assert_contains(VIGIL(&scratch, "why", PATH, "--actor=3", "--tick=200", "--not=Circle").out,
                    "sees: false since tick 167");
    scratch_close(&scratch);
}

TEST(both_rooms_are_drawn) {
    static const char *const TICKS[] = {"272", "660"};
    Scratch scratch = scratch_open();
    const char *picture = scratch_path(&scratch, "moment.png");
    for (size_t i = 0; i < VG_COUNT(TICKS); i++) {
        const Ran ran = VIGIL(&scratch, "view", PATH, "--tick", TICKS[i], "--screenshot", picture);
        assert_status(ran, 0);
        assert_string_equal(ran.err, "");
        assert_true(picture_has_overlay(picture));
    }
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_its_ticks_and_its_marks),
        cmocka_unit_test(it_shows_a_hurt_grunt_and_an_arrow),
        cmocka_unit_test(it_tells_what_happened_and_why),
        cmocka_unit_test(both_rooms_are_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
