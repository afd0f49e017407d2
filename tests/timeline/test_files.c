// Recordings that are cut short, damaged, too large, or from a later Vigil.
#include "game/timeline/outlet.h"
#include "tests/support/page.h"
#include "tests/timeline/bout.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static off_t file_size(const char *path) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_size;
}

static void refusal_check(Scratch *scratch, const char *path, const char *words) {
    const Ran ran = VIGIL(scratch, "trace", path);
    assert_contains(ran.err, words);
    assert_contains(ran.err, path);
    assert_status(ran, 1);
}

TEST(after_a_kill_it_opens_up_to_the_last_second) {
    Bout bout = {0};
    bout_open(&bout, "yard");
    const pid_t child = fork();
    if (child == 0) {
        fight_record_start(&bout.fight, bout.path);
        bout_play(&bout, 179);
        raise(SIGKILL);
    }
    assert_int_equal(waitpid(child, NULL, 0), child);
    const Ran ran = VIGIL(&bout.scratch, "verify", bout.path);
    assert_status(ran, 0);
    assert_contains(ran.err, "cut short, and ends at tick 120");
    bout_close(&bout);
}

TEST(cut_anywhere_it_opens_shorter_or_says_why_not) {
    Scratch scratch = scratch_open();
    const char *path = yard_record(&scratch, "400");
    uint32_t last = 400;
    size_t opened = 0;
    for (off_t size = file_size(path) - 1; size > 0; size -= size / 24 + 101) {
        assert_int_equal(truncate(path, size), 0);
        VgDiagnostics diagnostics = {0};
        Recording *recording = recording_open(path, &diagnostics);
        if (recording) {
            Past *past = recording_past(recording);
            assert_that(past->cut_short && past->last <= last && past_at(past, past->last).frame);
            last = past->last;
            opened++;
        } else {
            assert_reported(&diagnostics, VG_MISSING, 0, "cut short before its first frame");
        }
        recording_close(recording);
        vg_diagnostics_free(&diagnostics);
    }
    assert_that(opened > 3 && last < 200);
    scratch_close(&scratch);
}

TEST(when_the_disk_fills_the_fight_goes_on_and_the_file_opens) {
    Scratch scratch = scratch_open();
    const char *path = yard_record(&scratch, "400");
    const char *script =
        vg_text_format(&scratch.arena, "ulimit -f %ld; \"$0\" run --json --record \"$1\"",
                       (long)file_size(path) / 1024);
    const Ran ran = program_run(&scratch, ARGUMENTS("bash", "-c", script, VIGIL_PROGRAM, path), "");
    assert_status(ran, 1);
    assert_contains(ran.err, "cannot write");
    assert_string_equal(ran.out, VIGIL(&scratch, "run", "--json").out);
    const Ran verified = VIGIL(&scratch, "verify", path);
    assert_status(verified, 0);
    assert_contains(verified.err, "cut short");
    scratch_close(&scratch);
}

TEST(a_file_that_cannot_be_made_is_told_at_once_and_no_other_is_replaced) {
    Scratch scratch = scratch_open();
    const char *mine = scratch_write(&scratch, "notes.txt", "mine");
    const char *const paths[] = {"/dev/full", scratch.folder,
                                 scratch_path(&scratch, "no/a.jsonl.gz"), mine};
    for (size_t i = 0; i < VG_COUNT(paths); i++) {
        const Ran ran = VIGIL(&scratch, "run", "--record", paths[i]);
        assert_status(ran, 1);
        assert_contains(ran.err, paths[i]);
        assert_string_equal(ran.out, "");
    }
    assert_string_equal(page_read(&scratch.arena, mine), "mine");
    scratch_close(&scratch);
}

TEST(what_is_no_recording_is_named_so) {
    Scratch scratch = scratch_open();
    refusal_check(&scratch, scratch_write(&scratch, "empty.jsonl.gz", ""), "not a recording");
    refusal_check(&scratch, VIGIL_SOURCE "/data/player.json", "not a recording");
    refusal_check(&scratch, scratch_path(&scratch, "none.jsonl.gz"), "No such file");
    refusal_check(&scratch, scratch.folder, "directory");
    scratch_close(&scratch);
}

TEST(a_changed_byte_is_damage) {
    Scratch scratch = scratch_open();
    const char *path = yard_record(&scratch, "100");
    FILE *file = fopen(path, "r+b");
    assert_that(file && fseek(file, file_size(path) / 2, SEEK_SET) == 0);
    fputs("damage", file);
    fclose(file);
    refusal_check(&scratch, path, "damaged");
    scratch_close(&scratch);
}

TEST(damage_is_told_with_its_cause) {
    static const char *const CASES[][2] = {
        {"if .format then .format = 99 else . end", "format 99"},
        {"select(.type != \"outline\")", "lacks a"},
        {"select(.type != \"delta\" or .tick != 30)", "tick 31 does not follow"},
        {"if .type == \"outline\" then .states[1].parent = 1 else . end", "do not make a tree"},
        {"if .type == \"delta\" then .actors = 3 else . end", "\"actors\" must be an array"},
        {"if .type == \"keyframe\" then .actors = [] else . end", "there is no player"},
        {"if .type == \"file\" then .path = \"../\" + .path else . end", "leads out of it"},
        {"if .type == \"setting\" then .room = \"" VIGIL_SOURCE
         "/data/rooms/yard.json\" else . end",
         "leads out of it"},
        {"if .type == \"setting\" then .crowd = 1e9 else . end", "a crowd must be"},
    };
    Scratch scratch = scratch_open();
    const char *path = yard_record(&scratch, "50");
    for (size_t i = 0; i < VG_COUNT(CASES); i++) {
        refusal_check(&scratch, recording_filter(&scratch, path, CASES[i][0]), CASES[i][1]);
    }
    scratch_close(&scratch);
}

TEST(a_file_that_it_lacks_is_not_read_from_the_disk) {
    Scratch scratch = scratch_open();
    const char *data = data_copy(&scratch);
    const char *path = recording_filter(
        &scratch, yard_record(&scratch, "10"),
        "if .path == \"enemies/base.json\" then .path = \"other.json\" else . end");
    const Ran ran =
        program_run(&scratch, ARGUMENTS("env", "-C", data, VIGIL_PROGRAM, "verify", path), "");
    assert_status(ran, 1);
    assert_contains(ran.err, "its own files do not load");
    assert_status(VIGIL(&scratch, "trace", path), 0);
    scratch_close(&scratch);
}

TEST(what_a_later_vigil_adds_is_skipped_and_what_is_missing_is_blank) {
    Scratch scratch = scratch_open();
    const char *path = yard_record(&scratch, "300");
    const char *later =
        recording_filter(&scratch, path,
                         "walk(if type == \"object\" and has(\"position\") then .mood = [1] | "
                         "del(.stride) else . end)"
                         " | if .trace then .trace += [{kind: \"dreamt\"}] else . end"
                         " | (.weather = \"rain\"), {type: \"rainbow\", tick: \"soon\"}");
    assert_status(VIGIL(&scratch, "verify", later), 0);
    assert_string_equal(VIGIL(&scratch, "trace", later).out, VIGIL(&scratch, "trace", path).out);
    scratch_close(&scratch);
}

// Gzip's members may follow one another, so one megabyte is packed once and written many times.
static const char *bomb_write(Scratch *scratch, const char *piece, unsigned megabytes) {
    const char *path = scratch_path(scratch, "bomb.jsonl.gz");
    const char *script = vg_text_format(
        &scratch->arena,
        "cd \"$0\"; %s | head -c 1M | gzip >piece\n"
        "{ echo '" RECORDING_HEAD "}' | gzip; yes piece | head -n %u | xargs cat; } >bomb.jsonl.gz",
        piece, megabytes);
    assert_status(program_run(scratch, ARGUMENTS("bash", "-c", script, scratch->folder), ""), 0);
    return path;
}

TEST(past_a_limit_it_is_refused_by_name) {
    Scratch scratch = scratch_open();
    refusal_check(&scratch, bomb_write(&scratch, "tr '\\0' ' ' </dev/zero", 2000),
                  "longer than the limit of 64 MB");
    refusal_check(&scratch,
                  bomb_write(&scratch, "yes \"$(printf '%-65535s' '{\"type\":\"\"}')\"", 2000),
                  "more than the limit of 512 MB");
    scratch_close(&scratch);
}

TEST(a_rule_s_name_from_a_recording_stays_on_its_line_in_why) {
    Scratch scratch = scratch_open();
    const char *path = recording_filter(&scratch, yard_record(&scratch, "300"),
                                        "(.rules[]?.name) = \"one\\ntwo\\u009bthree\"");
    const Ran why = VIGIL(&scratch, "why", path, "--actor", "2", "--tick", "300");
    assert_status(why, 0);
    assert_contains(why.out, "rule one two three of ");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_a_kill_it_opens_up_to_the_last_second),
        cmocka_unit_test(cut_anywhere_it_opens_shorter_or_says_why_not),
        cmocka_unit_test(when_the_disk_fills_the_fight_goes_on_and_the_file_opens),
        cmocka_unit_test(a_file_that_cannot_be_made_is_told_at_once_and_no_other_is_replaced),
        cmocka_unit_test(what_is_no_recording_is_named_so),
        cmocka_unit_test(a_changed_byte_is_damage),
        cmocka_unit_test(damage_is_told_with_its_cause),
        cmocka_unit_test(a_file_that_it_lacks_is_not_read_from_the_disk),
        cmocka_unit_test(what_a_later_vigil_adds_is_skipped_and_what_is_missing_is_blank),
        cmocka_unit_test(past_a_limit_it_is_refused_by_name),
        cmocka_unit_test(a_rule_s_name_from_a_recording_stays_on_its_line_in_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
