#include "engine/sound/synth.h"
#include "game/sound/bank.h"
#include "tests/sound/listen.h"
#include "tests/support/check.h"
#include "tests/support/data_copy.h"

#include <math.h>

// A test whose `arena` is freed after it.
#define SYNTH_TEST(name)                                                                           \
    static void name##_in(VgArena *arena);                                                         \
    TEST(name) {                                                                                   \
        VgArena arena = {0};                                                                       \
        name##_in(&arena);                                                                         \
        vg_arena_free(&arena);                                                                     \
    }                                                                                              \
    static void name##_in(VgArena *arena)

// A sound of one voice. `head` is its other members, each with a comma after it.
static Samples made(VgArena *arena, const char *head, const char *voice) {
    const char *text = vg_text_format(arena, "{%s 'voices': [{%s}]}", head, voice);
    const Sounds *sounds = sound_files_load(arena, (SoundFile[]){{"one", text}, {0}});
    VgArena scratch = {0};
    const Samples samples = synth_make(&sounds->items[0].recipe, arena, &scratch);
    vg_arena_free(&scratch);
    return samples;
}

static double pitch_between(Samples samples, double from, double to) {
    return samples_pitch(samples_between(samples, from, to));
}

static double level_between(Samples samples, double from, double to) {
    return samples_level(samples_between(samples, from, to));
}

SYNTH_TEST(a_tone_has_its_pitch_and_length) {
    static const char *const waves[] = {"sine", "triangle", "saw", "square"};
    for (size_t i = 0; i < VG_COUNT(waves); i++) {
        const char *voice = "'pitch': 330, 'delay': 0.25, 'attack': 0.05, 'hold': 1, 'decay': 0.2";
        const Samples tone =
            made(arena, "", vg_text_format(arena, "'wave': '%s', %s", waves[i], voice));
        assert_near(pitch_between(tone, 0.3, 1.3), 330, 1.5);
        assert_near((double)tone.count / SAMPLE_RATE, 1.5, 0.02);
        assert_near(level_between(tone, 0, 0.25), 0, 1e-9);
    }
}

SYNTH_TEST(a_pitch_glides_and_then_stays) {
    const Samples tone =
        made(arena, "", "'wave': 'sine', 'pitch': [400, 1600], 'glide': 1, 'hold': 2");
    assert_near(pitch_between(tone, 0.45, 0.55), 800, 15);
    assert_near(pitch_between(tone, 1, 2), 1600, 2);
}

SYNTH_TEST(strokes_take_the_notes_in_turn) {
    const Samples tune =
        made(arena, "", "'wave': 'sine', 'hold': 0.5, 'notes': [0, 12], 'strokes': 3, 'every': 1");
    assert_near(pitch_between(tune, 0, 0.5), 440, 3);
    assert_near(pitch_between(tune, 1, 1.5), 880, 3);
    assert_near(pitch_between(tune, 2, 2.5), 440, 3);
    assert_near(level_between(tune, 0.8, 1), 0, 1e-4);
}

SYNTH_TEST(vibrato_bends_the_pitch_and_tremolo_dips_the_volume) {
    const Samples bent =
        made(arena, "", "'wave': 'sine', 'hold': 2, 'vibrato': {'rate': 0.5, 'depth': 12}");
    assert_near(pitch_between(bent, 0.45, 0.55), 880, 15);
    assert_near(pitch_between(bent, 1.45, 1.55), 220, 15);
    const Samples dipped =
        made(arena, "", "'wave': 'sine', 'hold': 2, 'tremolo': {'rate': 0.5, 'depth': 0.75}");
    assert_near(level_between(dipped, 1.45, 1.55) / level_between(dipped, 0.45, 0.55), 0.25, 0.02);
}

static double noise_pitch(VgArena *arena, const char *filter) {
    return samples_pitch(
        made(arena, "", vg_text_format(arena, "'wave': 'noise', 'hold': 2, %s", filter)));
}

SYNTH_TEST(filters_colour_noise) {
    assert_near(noise_pitch(arena, "'filter': 'band', 'cutoff': 2000, 'resonance': 30"), 2000, 100);
    assert_that(noise_pitch(arena, "'filter': 'low', 'cutoff': 500") < 600);
    assert_that(noise_pitch(arena, "'filter': 'high', 'cutoff': 6000") > 8000);
}

SYNTH_TEST(a_struck_thing_grows_duller) {
    const Samples block = made(arena, "", "'wave': 'wood', 'pitch': 200, 'hold': 1");
    const Samples early = samples_between(block, 0.01, 0.05);
    const Samples late = samples_between(block, 0.9, 1);
    assert_that(samples_steepest(early) / samples_peak(early) >
                1.8F * samples_steepest(late) / samples_peak(late));
}

SYNTH_TEST(an_echo_outlasts_its_cause) {
    const char *tap = "'wave': 'noise', 'decay': 0.05";
    assert_that(made(arena, "", tap).count < SAMPLE_RATE / 10);
    const Samples echoed = made(arena, "'echo': 1,", tap);
    assert_that(level_between(echoed, 0.1, 0.2) > 3 * level_between(echoed, 0.3, 0.4));
    assert_that(level_between(echoed, 0.3, 0.4) > 1e-4);
}

SYNTH_TEST(the_files_volume_alone_sets_the_loudness) {
    const char *tone = "'wave': 'sine', 'pitch': 1000, 'hold': 1";
    const double level = level_between(made(arena, "'volume': 0.5,", tone), 0, 1);
    const char *hiss = "'wave': 'noise', 'volume': 0.01, 'hold': 1";
    assert_near(level_between(made(arena, "'volume': 0.5,", hiss), 0, 1), level, level / 10);
    assert_near(level_between(made(arena, "'volume': 0.25,", tone), 0, 1), level / 2, 1e-4);
    assert_near(samples_peak(made(arena, "'volume': 0,", tone)), 0, 0);
    assert_near(samples_peak(made(arena, "", "'wave': 'sine', 'volume': 0")), 0, 0);
}

SYNTH_TEST(a_recipe_always_gives_the_same_samples) {
    const char *voice = "'wave': 'noise', 'strokes': 9, 'scatter': 1";
    const Samples first = made(arena, "'echo': 0.5,", voice);
    const Samples second = made(arena, "'echo': 0.5,", voice);
    assert_int_equal(first.count, second.count);
    assert_memory_equal(first.values, second.values, first.count * sizeof *first.values);
}

static float seam_step(Samples loop) {
    return fabsf(loop.values[0] - loop.values[loop.count - 1]);
}

SYNTH_TEST(a_loop_has_no_seam) {
    // This pitch would be upside down after one turn, and the stroke lies across the seam.
    static const char *const voices[] = {
        "'wave': 'sine', 'pitch': 100.25, 'steady': true",
        "'wave': 'noise', 'steady': true, 'filter': 'low', 'cutoff': 2000",
        "'wave': 'sine', 'pitch': 100.25, 'delay': 1, 'attack': 0.01, 'hold': 1.98, 'decay': 0.01"};
    for (size_t i = 0; i < VG_COUNT(voices); i++) {
        const Samples loop = made(arena, "'loop': 2,", voices[i]);
        assert_int_equal(loop.count, 2 * SAMPLE_RATE);
        assert_that(seam_step(loop) <= 1.01F * samples_steepest(loop));
        assert_near(level_between(loop, 0.2, 0.3) / level_between(loop, 1.5, 1.6), 1, 0.12);
    }
}

SYNTH_TEST(extreme_values_stay_within_bounds) {
    static const char *const waves[] = {"sine", "triangle", "saw",   "square", "noise", "wood",
                                        "drum", "string",   "metal", "bell",   "gong"};
    static const char *const extremes[] = {
        "'decay': 0.005, 'strokes': 100, 'every': 0",
        "'attack': 1e-30, 'hold': 1e-30, 'strokes': 3, 'scatter': 1, 'notes': [36, -36]",
        "'filter': 'low', 'cutoff': [20, 10000], 'resonance': 30, 'notes': [36]",
        "'filter': 'high', 'cutoff': [10000, 20], 'resonance': 0.5, 'notes': [-36]",
        "'filter': 'band', 'cutoff': 20, 'resonance': 30, 'vibrato': {'rate': 100, 'depth': 24}",
        "'vibrato': {'rate': 100, 'depth': 24}, 'tremolo': {'rate': 100, 'depth': 1}"};
    static const char *const heads[] = {"'volume': 1,", "'volume': 1, 'echo': 1, 'loop': 1,"};
    static const char *const pitches[] = {"'pitch': [20, 10000], 'glide': 1e-40,", "'pitch': 20,"};
    for (size_t w = 0; w < VG_COUNT(waves); w++) {
        for (size_t e = 0; e < VG_COUNT(extremes) * 2; e++) {
            const char *pitch = w == WAVE_NOISE ? "" : pitches[e % 2];
            const char *voice =
                vg_text_format(arena, "'wave': '%s', %s %s", waves[w], pitch, extremes[e / 2]);
            assert_that(samples_peak(made(arena, heads[(w + e) % 2], voice)) <= SYNTH_PEAK);
        }
    }
}

// One side of the stereo, as if it were at SAMPLE_RATE.
static Samples stereo_side(VgArena *arena, Stereo stereo, size_t side) {
    const size_t stride = STEREO_RATE / SAMPLE_RATE;
    const size_t count = stereo.frame_count / stride;
    float *values = VG_NEW(arena, float, count);
    for (size_t i = 0; i < count; i++) {
        values[i] = stereo.values[2 * i * stride + side];
    }
    return (Samples){.values = values, .count = count};
}

SYNTH_TEST(a_faster_playing_is_higher_and_shorter) {
    const Samples tone = made(arena, "", "'wave': 'sine', 'hold': 2");
    const Stereo stereo = samples_to_stereo(&tone, 0.5F, 1.5F, arena);
    for (size_t side = 0; side < 2; side++) {
        const Samples played = stereo_side(arena, stereo, side);
        assert_near(played.count, (double)tone.count / 1.5, 1);
        assert_near(pitch_between(played, 0, 1), 660, 2);
        assert_near(samples_peak(played), samples_peak(tone) / 2, 1e-3);
    }
}

SYNTH_TEST(the_sides_of_a_loop_are_half_a_turn_apart) {
    const Samples loop = made(arena, "'loop': 2,", "'wave': 'sine'");
    const Samples right = stereo_side(arena, samples_to_stereo(&loop, 1, 1, arena), 1);
    assert_near(level_between(right, 0, 0.2), 0, 1e-4);
    assert_near(level_between(right, 1, 1.2), level_between(loop, 0, 0.2), 1e-4);
}

static void shipped_check(const char *name, Samples samples) {
    double sum = 0;
    for (size_t i = 0; i < samples.count; i++) {
        sum += samples.values[i];
    }
    const float peak = samples_peak(samples);
    const bool heard = peak > 0.02F && peak <= (samples.loops ? 0.25F : SYNTH_PEAK);
    const bool centred = fabs(sum / (double)samples.count) < 1e-4;
    const float ends = fabsf(samples.values[0]) + fabsf(samples.values[samples.count - 1]);
    const bool smooth =
        samples.loops ? seam_step(samples) < samples_steepest(samples) / 2 : ends < 1e-6F;
    if (!heard || !centred || !smooth) {
        fail_because("%s: heard %d, centred %d, smooth %d", name, heard, centred, smooth);
    }
}

SYNTH_TEST(the_shipped_sounds_are_clean) {
    VgDiagnostics diagnostics = {0};
    const Sounds *sounds = sounds_load(arena, NULL, SHIPPED_DATA, &diagnostics);
    assert_clean(&diagnostics);
    Bank bank = {0};
    bank_update(&bank, sounds);
    assert_that(bank.count > 0);
    for (int i = 0; i < (int)bank.count; i++) {
        shipped_check(sounds->names.list.items[i], bank_get(&bank, i)->samples);
    }
    bank_free(&bank);
}

SYNTH_TEST(a_reload_makes_only_what_has_changed) {
    const char *low = "{'voices': [{'wave': 'sine', 'pitch': 200}]}";
    const char *high = "{'voices': [{'wave': 'sine', 'pitch': 900}]}";
    const char *hiss = "{'voices': [{'wave': 'noise'}]}";
    Bank bank = {0};
    bank_update(&bank, sound_files_load(arena, (SoundFile[]){{"b", hiss}, {"c", low}, {0}}));
    bank.entries[0].samples.count = 1; // a mark that making it again would wipe out
    bank_update(&bank,
                sound_files_load(arena, (SoundFile[]){{"a", low}, {"b", hiss}, {"c", high}, {0}}));
    assert_near(samples_pitch(bank_get(&bank, 0)->samples), 200, 10);
    assert_int_equal(bank_get(&bank, 1)->samples.count, 1);
    assert_near(samples_pitch(bank_get(&bank, 2)->samples), 900, 10);
    assert_null(bank_get(&bank, 3));
    assert_null(bank_get(&bank, SOUND_NONE));
    bank_free(&bank);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tone_has_its_pitch_and_length),
        cmocka_unit_test(a_pitch_glides_and_then_stays),
        cmocka_unit_test(strokes_take_the_notes_in_turn),
        cmocka_unit_test(vibrato_bends_the_pitch_and_tremolo_dips_the_volume),
        cmocka_unit_test(filters_colour_noise),
        cmocka_unit_test(a_struck_thing_grows_duller),
        cmocka_unit_test(an_echo_outlasts_its_cause),
        cmocka_unit_test(the_files_volume_alone_sets_the_loudness),
        cmocka_unit_test(a_recipe_always_gives_the_same_samples),
        cmocka_unit_test(a_loop_has_no_seam),
        cmocka_unit_test(extreme_values_stay_within_bounds),
        cmocka_unit_test(a_faster_playing_is_higher_and_shorter),
        cmocka_unit_test(the_sides_of_a_loop_are_half_a_turn_apart),
        cmocka_unit_test(the_shipped_sounds_are_clean),
        cmocka_unit_test(a_reload_makes_only_what_has_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
