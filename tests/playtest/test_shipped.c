// The game's own data under a playtest. Given the argument "thorough", it plays a hundred seeds,
// and holds them to the full coverage.
#include "tests/playtest/proof.h"

#include <string.h>

static void findings_refuse(const VgJson *proof) {
    const VgJson *findings = proof_field(proof, "findings");
    if (findings->count > 0) {
        fail_because("%u findings, the first in %s with seed %g: %s", findings->count,
                     proof_text(findings->items, "room"), proof_number(findings->items, "seed"),
                     proof_text(findings->items, "message"));
    }
}

static void share_demand(const VgJson *tally, const char *what, double least) {
    const VgJson *share = proof_field(tally, what);
    if (proof_number(share, "reached") < least * proof_number(share, "count")) {
        fail_because("%s: only %g of %g %s; the first miss is at %s",
                     proof_text(tally, "actor_kind"), proof_number(share, "reached"),
                     proof_number(share, "count"), what,
                     proof_text(proof_field(share, "missed")->items, "state"));
    }
}

static void seeds_play(const char *seeds, double states, double transitions) {
    static const char *const enemies[] = {"grunt",  "guard", "archer", "elite",
                                          "shaman", "boss",  "ringer"};
    Scratch scratch = scratch_open();
    const Ran ran = PLAYTEST(&scratch, "--json", "--seeds", seeds);
    const VgJson *proof = proof_read(&scratch, ran, strstr(ran.out, "\"findings\":[]") ? 0 : 1);
    findings_refuse(proof);
    for (size_t i = 0; i < VG_COUNT(enemies); i++) {
        const VgJson *tally = proof_find(proof, "coverage", "actor_kind", enemies[i]);
        share_demand(tally, "states", states);
        share_demand(tally, "transitions", transitions);
    }
    scratch_close(&scratch);
}

TEST(two_seeds_find_nothing_and_reach_most_of_each_enemy) {
    seeds_play("1..2", 0.9, 0.75);
}

TEST(a_hundred_seeds_find_nothing_and_reach_every_state_and_nine_transitions_in_ten) {
    seeds_play("1..100", 1, 0.9);
}

int main(int argc, char **argv) {
    const struct CMUnitTest quick[] = {
        cmocka_unit_test(two_seeds_find_nothing_and_reach_most_of_each_enemy),
    };
    const struct CMUnitTest thorough[] = {
        cmocka_unit_test(
            a_hundred_seeds_find_nothing_and_reach_every_state_and_nine_transitions_in_ten),
    };
    if (argc > 1 && strcmp(argv[1], "thorough") == 0) {
        return cmocka_run_group_tests(thorough, NULL, NULL);
    }
    return cmocka_run_group_tests(quick, NULL, NULL);
}
