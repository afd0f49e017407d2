// What really comes out of the mixer, which SDL's disk driver writes to a file.
#include "game/app/speaker.h"
#include "tests/sound/listen.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum { FRAME_SIZE = 2 * sizeof(float), BEEP = 0, HUM = 1 };

#define TONE(pitch) "{'volume': 1, 'voices': [{'wave': 'sine', 'hold': 0.1, 'pitch': " pitch "}]}"
#define HUM_FILE                                                                                   \
    { "hum", "{'loop': 1, 'voices': [{'wave': 'sine', 'steady': true}]}" }

static const SoundFile FILES[] = {
    {"beep", TONE("1000")}, HUM_FILE, {"menu_pick", TONE("500")}, {0}};

typedef struct Booth {
    Scratch scratch;
    const char *tape;
    size_t mark; // the stereo frames that are on the tape, and done with
    Scene scene;
    Speaker *speaker;
    uint32_t tick;
} Booth;

typedef struct Take {
    Samples left; // every other frame, so at SAMPLE_RATE
    Samples right;
} Take;

static size_t tape_length(const Booth *booth) {
    struct stat status;
    assert_int_equal(stat(booth->tape, &status), 0);
    return (size_t)status.st_size / FRAME_SIZE;
}

// All from the last take until `seconds` from now. It goes by the tape, and never by the clock.
static Take booth_take(Booth *booth, double seconds) {
    const size_t end = tape_length(booth) + (size_t)(seconds * STEREO_RATE);
    while (tape_length(booth) < end) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    const size_t count = (end - booth->mark) / 2;
    float *left = VG_NEW(&booth->scratch.arena, float, count);
    float *right = VG_NEW(&booth->scratch.arena, float, count);
    FILE *file = fopen(booth->tape, "rb");
    assert_that(file && fseek(file, (long)(booth->mark * FRAME_SIZE), SEEK_SET) == 0);
    for (size_t i = 0; i < count; i++) {
        float frames[4];
        assert_that(fread(frames, sizeof frames, 1, file) == 1);
        left[i] = frames[0];
        right[i] = frames[1];
    }
    fclose(file);
    booth->mark = end;
    return (Take){{.values = left, .count = count}, {.values = right, .count = count}};
}

// The peak of what is heard once `seconds` have passed.
static float peak_after(Booth *booth, double seconds) {
    booth_take(booth, seconds);
    return samples_peak(booth_take(booth, 0.1).left);
}

static void booth_open(Booth *booth, int ambience) {
    *booth = (Booth){.scratch = scratch_open()};
    booth->tape = scratch_path(&booth->scratch, "tape.raw");
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", booth->tape, 1);
    setenv("SDL_DISKAUDIODELAY", "3", 1);
    booth->speaker = speaker_open(stderr);
    assert_that(booth->speaker);
    booth->scene = (Scene){.room.ambience = ambience,
                           .sounds = sound_files_load(&booth->scratch.arena, FILES)};
    speaker_set_scene(booth->speaker, &booth->scene);
}

static void booth_close(Booth *booth) {
    speaker_close(booth->speaker);
    scratch_close(&booth->scratch);
}

// A beep, `x` to the right of the listener, well after the last one.
static void booth_beep(Booth *booth, float x) {
    booth->tick += 100;
    speaker_hear(booth->speaker, &(Frame){.tick = booth->tick - 1}, (VgVec){0, 0});
    const FrameCue cue = {
        .kind = CUE_SOUND, .tick = booth->tick, .sound = BEEP, .position = {x, 0}, .strength = 1};
    const Frame frame = {.tick = booth->tick, .cues = &cue, .cue_count = 1};
    speaker_hear(booth->speaker, &frame, (VgVec){0, 0});
}

static Take beep_take(Booth *booth, float x) {
    booth_beep(booth, x);
    return booth_take(booth, 0.4);
}

TEST(a_cue_is_louder_on_its_own_side) {
    Booth booth;
    booth_open(&booth, SOUND_NONE);
    const Take left = beep_take(&booth, -500);
    assert_that(samples_peak(left.right) > 0.01F);
    assert_that(samples_peak(left.left) > 2 * samples_peak(left.right));
    const Take right = beep_take(&booth, 500);
    assert_near(samples_peak(right.right), samples_peak(left.left), 1e-3);
    assert_near(samples_peak(right.left), samples_peak(left.right), 1e-3);
    const Take near = beep_take(&booth, 0);
    assert_near(samples_peak(near.left), samples_peak(near.right), 0);
    assert_that(samples_peak(near.left) > samples_peak(left.left));
    booth_close(&booth);
}

TEST(a_volume_of_zero_is_silent) {
    Booth booth;
    booth_open(&booth, SOUND_NONE);
    const float full = samples_peak(beep_take(&booth, 0).left);
    assert_that(full > 0.2F);
    speaker_set_volumes(booth.speaker, (SpeakerVolumes){0.5F, 1, 0});
    assert_near(samples_peak(beep_take(&booth, 0).left), full / 4, 1e-3);
    static const SpeakerVolumes silent[] = {{0, 1, 1}, {1, 0, 1}};
    for (size_t i = 0; i < VG_COUNT(silent); i++) {
        speaker_set_volumes(booth.speaker, silent[i]);
        speaker_play_menu(booth.speaker, MENU_SOUND_PICK);
        const Take take = beep_take(&booth, 0);
        assert_near(samples_peak(take.left) + samples_peak(take.right), 0, 0);
    }
    booth_close(&booth);
}

// The mixer fades by the clock, so this waits for as long as that takes.
static void peak_await(Booth *booth, float least, float most) {
    for (int tries = 0; tries < 200; tries++) {
        const float peak = peak_after(booth, 0.1);
        if (peak >= least && peak <= most) {
            return;
        }
    }
    fail_because("the peak never came between %g and %g", (double)least, (double)most);
}

TEST(the_ambience_fades_in_loops_and_outlasts_a_reload) {
    const float full = 0.185F;
    Booth booth;
    booth_open(&booth, HUM);
    peak_await(&booth, full, 1);
    booth_take(&booth, 0.5); // the last of the fade
    const Samples loop = booth_take(&booth, 1.5).left;
    assert_near(samples_pitch(loop), 440, 2);
    assert_that(samples_steepest(loop) < 0.12F * samples_peak(loop)); // as a whole sine has
    speaker_set_scene(booth.speaker, &booth.scene);
    assert_near(peak_after(&booth, 0.3), samples_peak(loop), 0.006);
    speaker_set_volumes(booth.speaker, (SpeakerVolumes){1, 1, 0});
    assert_near(peak_after(&booth, 0.1), 0, 0);
    speaker_set_volumes(booth.speaker, (SpeakerVolumes){1, 0, 1});
    assert_that(peak_after(&booth, 0.1) > full);
    booth.scene.room.ambience = SOUND_NONE;
    speaker_set_scene(booth.speaker, &booth.scene);
    peak_await(&booth, 0, 0);
    booth_close(&booth);
}

TEST(an_ambience_that_is_left_at_once_does_not_stay) {
    Booth booth;
    booth_open(&booth, SOUND_NONE);
    speaker_pause(booth.speaker, true);
    speaker_set_scene(booth.speaker, &(Scene){.room.ambience = HUM, .sounds = booth.scene.sounds});
    speaker_set_scene(booth.speaker, &booth.scene);
    speaker_pause(booth.speaker, false);
    assert_near(peak_after(&booth, 0.5), 0, 0);
    booth_close(&booth);
}

TEST(a_pause_holds_all_but_the_menus) {
    Booth booth;
    booth_open(&booth, HUM);
    peak_await(&booth, 0.01F, 1);
    speaker_pause(booth.speaker, true);
    assert_near(peak_after(&booth, 0.1), 0, 0);
    speaker_play_menu(booth.speaker, MENU_SOUND_BACK); // which has no file
    assert_near(samples_peak(booth_take(&booth, 0.1).left), 0, 0);
    speaker_play_menu(booth.speaker, MENU_SOUND_PICK);
    assert_that(samples_peak(booth_take(&booth, 0.4).left) > 0.2F);
    speaker_pause(booth.speaker, false);
    assert_that(peak_after(&booth, 0.1) > 0.01F);
    booth_close(&booth);
}

TEST(a_changed_sound_is_heard_after_a_reload) {
    Booth booth;
    booth_open(&booth, SOUND_NONE);
    const Samples before = beep_take(&booth, 0).left;
    VgArena arena = {0};
    booth.scene.sounds = sound_files_load(&arena, (SoundFile[]){{"beep", TONE("2000")}, {0}});
    speaker_set_scene(booth.speaker, &booth.scene);
    vg_arena_free(&arena);
    const Samples after = beep_take(&booth, 0).left;
    assert_near(samples_steepest(after) / samples_steepest(before), 2, 0.1);
    booth_close(&booth);
}

TEST(many_sounds_at_once_do_not_clip) {
    Booth booth;
    booth_open(&booth, SOUND_NONE);
    const char *din = "{'volume': 1, 'voices': [{'wave': 'noise', 'hold': 1}]}";
    booth.scene.sounds = sound_files_load(&booth.scratch.arena, (SoundFile[]){{"beep", din}, {0}});
    speaker_set_scene(booth.speaker, &booth.scene);
    for (int i = 0; i < 60; i++) {
        booth_beep(&booth, 0);
    }
    const float peak = samples_peak(booth_take(&booth, 0.2).left);
    assert_that(peak > 0.9F && peak < 1);
    booth_close(&booth);
}

TEST(with_no_device_it_says_so_once_and_plays_on) {
    Scratch scratch = scratch_open();
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", scratch_path(&scratch, "no such folder/tape.raw"), 1);
    char said[1024] = "";
    FILE *messages = fmemopen(said, sizeof said, "w");
    Speaker *speaker = speaker_open(messages);
    speaker_set_scene(speaker, &(Scene){.sounds = sound_files_load(&scratch.arena, FILES)});
    speaker_hear(speaker, &(Frame){.outcome = OUTCOME_WON}, (VgVec){0, 0});
    speaker_play_menu(speaker, MENU_SOUND_PICK);
    speaker_set_volumes(speaker, (SpeakerVolumes){1, 1, 1});
    speaker_pause(speaker, true);
    speaker_close(speaker);
    fclose(messages);
    assert_null(speaker);
    assert_contains(said, "without sound");
    assert_ptr_equal(strchr(said, '\n'), said + strlen(said) - 1);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cue_is_louder_on_its_own_side),
        cmocka_unit_test(a_volume_of_zero_is_silent),
        cmocka_unit_test(the_ambience_fades_in_loops_and_outlasts_a_reload),
        cmocka_unit_test(an_ambience_that_is_left_at_once_does_not_stay),
        cmocka_unit_test(a_pause_holds_all_but_the_menus),
        cmocka_unit_test(a_changed_sound_is_heard_after_a_reload),
        cmocka_unit_test(many_sounds_at_once_do_not_clip),
        cmocka_unit_test(with_no_device_it_says_so_once_and_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
