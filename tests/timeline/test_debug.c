// Breakpoints, and edits from the debugger.
#include "tests/timeline/bout.h"

#include <string.h>

static bool actor_in(const Bout *bout, uint32_t id, const char *state) {
    const FrameActor *actor = frame_actor(&bout->fight.frame, id);
    const HfsmOutline *outline = bout->fight.content->scene.kinds[actor->kind].outline;
    bool found = false;
    for (size_t i = 0; i < actor->detail->active_count; i++) {
        found |= strcmp(outline->states[actor->detail->active[i].state].name, state) == 0;
    }
    return found;
}

// Gives who hit it.
static uint32_t break_await(Bout *bout, Breakpoint breakpoint) {
    Fight *fight = &bout->fight;
    fight_break_remove(fight, 0);
    assert_that(fight_break_add(fight, &breakpoint));
    do {
        assert_that(fight->frame.outcome == OUTCOME_RUNNING);
        bout_play(bout, 1);
    } while (!fight->breakpoints.hit_actor);
    return fight->breakpoints.hit_actor;
}

TEST(breakpoints_stop_on_a_state_an_event_and_an_expression) {
    Bout bout = {0};
    bout_open(&bout, "yard");
    Fight *fight = &bout.fight;
    assert_that(
        actor_in(&bout, break_await(&bout, (Breakpoint){BREAK_ON_STATE, 0, "Combat"}), "Combat"));
    const uint32_t hit = break_await(&bout, (Breakpoint){BREAK_ON_EVENT, 0, "hit"});
    const FrameActor *victim = frame_actor(&fight->frame, hit);
    assert_that(victim->health < victim->max_health);
    const uint32_t dead = break_await(&bout, (Breakpoint){BREAK_ON_EXPRESSION, 0, "hp <= 0"});
    assert_that(frame_actor(&fight->frame, dead)->health == 0);
    assert_that(frame_actor(past_at(fight_past(fight), fight->frame.tick - 1).frame, dead)->health >
                0);
    bout_play(&bout, 1);
    assert_int_not_equal(fight->breakpoints.hit_actor, dead);

    const char *ticks = vg_text_format(&bout.scratch.arena, "%u", fight->frame.tick);
    const char *hash =
        vg_text_format(&bout.scratch.arena, "%016llx", (unsigned long long)sim_hash(fight->sim));
    assert_contains(VIGIL(&bout.scratch, "run", "--ticks", ticks).out, hash);
    bout_close(&bout);
}

TEST(a_breakpoint_that_can_never_be_hit_is_refused) {
    Bout bout = {0};
    bout_open(&bout, "yard");
    Fight *fight = &bout.fight;
    assert_false(fight_break_add(fight, &(Breakpoint){BREAK_ON_STATE, 0, "Chrage"}));
    assert_contains(fight->trouble.text, "did you mean \"Charge\"");
    assert_false(fight_break_add(fight, &(Breakpoint){BREAK_ON_EXPRESSION, 0, "hp <"}));
    assert_false(fight_break_add(fight, &(Breakpoint){BREAK_ON_EVENT, 99, "hit"}));
    assert_int_equal(fight->breakpoints.count, 0);
    bout_close(&bout);
}

TEST(an_event_can_be_sent_and_an_enemy_spawned) {
    Bout bout = {0};
    bout_open(&bout, "yard");
    const uint32_t grunt = bout_actor(&bout, "grunt");
    bout_edit(&bout, (Edit){EDIT_SEND, grunt, .name = "hit.launch"});
    bout_play(&bout, 1);
    assert_that(actor_in(&bout, grunt, "Airborne"));
    const VgVec at = frame_actor(&bout.fight.frame, grunt)->position;
    bout_edit(&bout, (Edit){EDIT_SPAWN, .name = "shaman", .at = at});
    const FrameActor *shaman = frame_actor(&bout.fight.frame, bout_actor(&bout, "shaman"));
    assert_that(vg_vec_distance(shaman->position, at) < 1);
    assert_that(actor_in(&bout, grunt, "Airborne"));
    bout_close(&bout);
}

TEST(a_trait_that_is_set_acts_on_that_actor_s_body_and_senses) {
    Bout bout = {0};
    bout_open(&bout, "yard");
    const uint32_t id = bout_actor(&bout, "grunt");
    bout_edit(&bout, (Edit){EDIT_SET, id, "max_hp", .value = 77});
    bout_edit(&bout, (Edit){EDIT_SET, id, "sight_range", .value = 123});
    bout_play(&bout, 1);
    const FrameActor *grunt = frame_actor(&bout.fight.frame, id);
    assert_that(grunt->max_health == 77 && grunt->detail->senses.sight_range == 123);
    bout_close(&bout);
}

TEST(an_edit_that_cannot_be_made_says_why_and_changes_nothing) {
    static const struct {
        Edit edit;
        const char *why;
    } CASES[] = {
        {{EDIT_SEND, 99, .name = "noise"}, "no such actor"},
        {{EDIT_SET, 2, .name = "nothing"}, "no such variable"},
        {{EDIT_SET, 2, "max_hp", .value = INFINITY}, "finite"},
        {{EDIT_SPAWN, .name = "grnut"}, "did you mean \"grunt\""},
        {{EDIT_SPAWN, .name = "grunt", .at = {-5, 1e9F}}, "no floor"},
    };
    Bout bout = {0};
    bout_open(&bout, "yard");
    const uint64_t hash = sim_hash(bout.fight.sim);
    const size_t actors = bout.fight.frame.actor_count;
    for (size_t i = 0; i < VG_COUNT(CASES); i++) {
        assert_false(fight_edit(&bout.fight, &CASES[i].edit));
        assert_contains(bout.fight.trouble.text, CASES[i].why);
        assert_int_equal(sim_hash(bout.fight.sim), hash);
        assert_int_equal(bout.fight.frame.actor_count, actors);
    }
    bout_close(&bout);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(breakpoints_stop_on_a_state_an_event_and_an_expression),
        cmocka_unit_test(a_breakpoint_that_can_never_be_hit_is_refused),
        cmocka_unit_test(an_event_can_be_sent_and_an_enemy_spawned),
        cmocka_unit_test(a_trait_that_is_set_acts_on_that_actor_s_body_and_senses),
        cmocka_unit_test(an_edit_that_cannot_be_made_says_why_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
