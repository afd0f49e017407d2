// Each kind of finding, planted in a file of faults/.
#include "game/timeline/recording.h"
#include "tests/playtest/proof.h"
#include "tests/support/page.h"

#include <string.h>

#define FAULTS VIGIL_SOURCE "/tests/playtest/faults"

enum { SECOND = HFSM_TICKS_PER_SECOND };

typedef struct Plant {
    const char *code; // and the name of its file
    const char *state;
    int line;        // 0 if the state is inherited
    int least_ticks; // that it takes to be found
    const char *ticks;
} Plant;

static void recording_check(Scratch *scratch, const VgJson *finding, int least_ticks) {
    const char *path = proof_text(finding, "recording");
    const uint32_t tick = (uint32_t)proof_number(finding, "tick");
    VgDiagnostics diagnostics = {0};
    Recording *recording = recording_open(path, &diagnostics);
    assert_clean(&diagnostics);
    Past *past = recording_past(recording);
    assert_that(!past->cut_short && past->last - past->first <= 32 * SECOND);
    assert_that(past->first + (uint32_t)least_ticks <= tick && tick < past->last);
    const Mark *mark = &past->marks[past->mark_count - 1];
    assert_that(mark->kind == MARK_BOOKMARK && mark->tick == tick);
    assert_string_equal(mark->text, proof_text(finding, "message"));

    // It is of the very fight that was judged.
    const Moment moment = past_at(past, tick);
    const FrameActor *actor = frame_actor(moment.frame, (uint32_t)proof_number(finding, "actor"));
    assert_that(actor && actor->detail);
    const HfsmStateOutline *states = moment.scene->kinds[actor->kind].outline->states;
    bool seen = false;
    for (size_t i = 0; i < actor->detail->active_count; i++) {
        const char *active = states[actor->detail->active[i].state].path;
        seen |=
            strstr(mark->text, active) && strlen(active) >= strlen(proof_text(finding, "state"));
    }
    assert_that(seen || strcmp(proof_text(finding, "code"), "inside-wall") == 0);
    recording_close(recording);
    assert_status(VIGIL(scratch, "verify", path), 0);
}

static void plant_catch(Plant plant) {
    Scratch scratch = scratch_open();
    const char *file = vg_text_format(&scratch.arena, FAULTS "/%s.json", plant.code);
    const VgJson *proof = PROOF(&scratch, 1, CELL(&scratch, file, plant.ticks));
    const VgJson *finding = proof_find(proof, "findings", "code", plant.code);
    assert_that(finding && proof_field(proof, "findings")->count == 1);
    assert_string_equal(proof_text(finding, "state"), plant.state);
    if (plant.line > 0) {
        assert_string_equal(proof_text(finding, "file"), file);
        assert_near(proof_number(finding, "line"), plant.line, 0);
    }
    recording_check(&scratch, finding, plant.least_ticks);

    // Short of the threshold it is no finding.
    const char *sooner = vg_text_format(&scratch.arena, "%d", plant.least_ticks - 1);
    assert_status(PLAYTEST(&scratch, CELL(&scratch, file, sooner)), 0);
    scratch_close(&scratch);
}

TEST(it_finds_one_who_is_stuck_in_a_state) {
    plant_catch((Plant){"stuck", "combat.Sulk", 6, 20 * SECOND, "1500"});
}

TEST(it_finds_one_who_pushes_against_a_wall) {
    plant_catch((Plant){"against-wall", "combat.Ram", 5, 3 * SECOND, "400"});
}

TEST(it_finds_a_flicker) {
    plant_catch((Plant){"flicker", "combat.Open", 5, 30, "600"});
}

TEST(it_finds_a_stun_lock) {
    plant_catch((Plant){"stun-lock", "combat.Hurt", 0, 5 * SECOND, "900"});
}

TEST(it_finds_a_token_that_is_never_given_back) {
    plant_catch((Plant){"token-kept", "combat.Fight", 5, 10 * SECOND, "700"});
}

TEST(it_finds_a_loop_that_was_cut_short) {
    plant_catch((Plant){"loop", "combat.Brave", 5, 5, "300"});
}

TEST(it_finds_one_who_is_inside_a_wall) {
    Scratch scratch = scratch_open();
    const char *room = FAULTS "/inside-wall.json";
    const VgJson *proof = PROOF(&scratch, 1, "--room", room, "--seeds", "1..1", "--ticks", "10");
    const VgJson *finding = proof_find(proof, "findings", "code", "inside-wall");
    assert_string_equal(proof_text(finding, "message"), "grunt #2 is inside a wall");
    recording_check(&scratch, finding, 0);
    scratch_close(&scratch);
}

// The stuck enemy, with more keys in the state where it stays.
static const char *sulker_write(Scratch *scratch, const char *keys) {
    const char *chart = page_read(&scratch->arena, FAULTS "/stuck.json");
    const char *rest = strstr(chart, "\"Sulk\": {") + strlen("\"Sulk\": {");
    return scratch_write(
        scratch, "sulker.json",
        vg_text_format(&scratch->arena, "%.*s%s%s", (int)(rest - chart), chart, keys, rest));
}

TEST(a_long_stay_that_is_marked_is_listed_and_is_no_finding) {
    static const char *const marks[][2] = {
        {"\"tags\": [\"long_stay\"]", "long_stay"},
        {"\"tags\": [\"long_stay\"], \"children\": { \"Deep\": {} }", "long_stay"},
        {"\"type\": \"final\"", "final"}};
    Scratch scratch = scratch_open();
    for (size_t i = 0; i < VG_COUNT(marks); i++) {
        const char *file = sulker_write(&scratch, marks[i][0]);
        const VgJson *proof = PROOF(&scratch, 0, CELL(&scratch, file, "1500"));
        const VgJson *stay = proof_find(proof, "long_stays", "state", "combat.Sulk");
        assert_string_equal(proof_text(stay, "mark"), marks[i][1]);
        assert_string_equal(proof_text(stay, "file"), file);
        assert_near(proof_number(stay, "line"), 6, 0);
    }
    const Ran ran = PLAYTEST(&scratch, CELL(&scratch, scratch_path(&scratch, "sulker.json"), "1"));
    assert_contains(ran.out, "sulker.json:6: final: combat.Sulk, in sulker");
    assert_contains(page_read(&scratch.arena, scratch_path(&scratch, "out/report.html")),
                    "<td>combat.Sulk<td>final<td>sulker");
    scratch_close(&scratch);
}

TEST(the_command_that_a_finding_prints_opens_its_recording) {
    Scratch scratch = scratch_open();
    const char *file = FAULTS "/flicker.json";
    const Ran ran = PLAYTEST(&scratch, CELL(&scratch, file, "90"));
    const char *view = strstr(ran.out, "vigil view ");
    assert_that(view);
    view += strlen("vigil ");
    const char *command = vg_text_format(&scratch.arena, "\"$0\" %.*s --screenshot \"$1\"",
                                         (int)strcspn(view, "\n"), view);
    const char *picture = scratch_path(&scratch, "moment.png");
    assert_status(program_run(&scratch, ARGUMENTS("sh", "-c", command, VIGIL_PROGRAM, picture), ""),
                  0);
    scratch_close(&scratch);
}

TEST(a_state_is_not_stuck_while_its_own_timer_runs) {
    Scratch scratch = scratch_open();
    const char *file =
        sulker_write(&scratch, "\"transitions\": [{ \"after\": 24, \"target\": \"Wait\" }]");
    assert_status(PLAYTEST(&scratch, CELL(&scratch, file, "1500")), 0);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_one_who_is_stuck_in_a_state),
        cmocka_unit_test(it_finds_one_who_pushes_against_a_wall),
        cmocka_unit_test(it_finds_a_flicker),
        cmocka_unit_test(it_finds_a_stun_lock),
        cmocka_unit_test(it_finds_a_token_that_is_never_given_back),
        cmocka_unit_test(it_finds_a_loop_that_was_cut_short),
        cmocka_unit_test(it_finds_one_who_is_inside_a_wall),
        cmocka_unit_test(a_long_stay_that_is_marked_is_listed_and_is_no_finding),
        cmocka_unit_test(the_command_that_a_finding_prints_opens_its_recording),
        cmocka_unit_test(a_state_is_not_stuck_while_its_own_timer_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
