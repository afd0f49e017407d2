#include "engine/platform/user.h"
#include "game/app/play.h"

static void user_warn(Play *play, const char *what, const char *detail) {
    fprintf(stderr, "vigil: %s %s\n", what, detail);
    toasts_show(&play->toasts, TOAST_WARNING, "%s\n%s", what, detail);
}

void play_settings_open(Play *play, const char *folder) {
    VgArena arena = {0};
    const char *why = NULL;
    folder = folder ? folder : user_folder(&arena, "vigil", &why);
    if (!folder) {
        user_warn(play, "Settings cannot be saved.", why);
    }
    VgDiagnostics problems = {0};
    preferences_open(&play->preferences, folder, &problems);
    vg_diagnostics_print(&problems, stderr);
    if (problems.list.count > 0) {
        const VgDiagnostic *first = &problems.list.items[0];
        toasts_show(&play->toasts, TOAST_WARNING,
                    "Default settings stand in for what cannot be read.\n%s:%u:%u: %s",
                    first->place.file, first->place.line, first->place.column, first->message);
    }
    vg_diagnostics_free(&problems);
    vg_arena_free(&arena);
    play_settings_apply(play);
}

static float volume_part(const Settings *settings, Volume volume) {
    return (float)settings->volumes[volume] / VOLUME_FULL;
}

void play_settings_apply(Play *play) {
    const Settings *settings = &play->preferences.settings;
    speaker_set_volumes(play->speaker, (SpeakerVolumes){volume_part(settings, VOLUME_MASTER),
                                                        volume_part(settings, VOLUME_EFFECTS),
                                                        volume_part(settings, VOLUME_AMBIENCE)});
    play->display.calm = (ViewCalm){.no_shake = !settings->toggles[TOGGLE_SHAKE],
                                    .no_flash = !settings->toggles[TOGGLE_FLASH]};
    if (play->full_screen != settings->toggles[TOGGLE_FULL_SCREEN]) {
        play->full_screen = !play->full_screen;
        screen_set_full(play->display.screen, play->full_screen);
    }
}

void play_settings_save(Play *play) {
    if (!play->unsaved) {
        return;
    }
    play->unsaved = false;
    VgArena arena = {0};
    const Saved saved = preferences_save(&play->preferences, &arena);
    if (saved.failure) {
        user_warn(play, "Settings cannot be saved.", saved.failure);
    }
    if (saved.copy) {
        user_warn(play, "The damaged settings file is kept as", saved.copy);
    }
    vg_arena_free(&arena);
}
