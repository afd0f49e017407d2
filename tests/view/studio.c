#include "tests/view/studio.h"

#include "game/content/art_load.h"

#include <string.h>

int name_index(const VgNames *names, const char *name) {
    size_t index = 0;
    if (!vg_names_find(names, name, &index)) {
        fail_because("the art has no \"%s\"", name);
    }
    return (int)index;
}

Studio *studio_open(void) {
    VgArena arena = {0};
    Studio *studio = VG_NEW(&arena, Studio, 1);
    studio->arena = arena;
    VgDiagnostics diagnostics = {0};
    const Art *art = art_load(&studio->arena, NULL, VIGIL_SOURCE "/data", &diagnostics);
    assert_clean(&diagnostics);
    studio->kinds[PLAYER].rig = (size_t)name_index(&art->rig_names, "player");
    studio->kinds[GRUNT].rig = (size_t)name_index(&art->rig_names, "grunt");
    studio->shipped_moods = art->moods;
    studio->mood = art->moods[0];
    studio->mood.air_count = 0;
    studio->art = *art;
    studio->art.moods = &studio->mood;
    const Grid grid = {STUDIO_SIDE, STUDIO_SIDE, 40, (const uint8_t *)studio->tiles};
    studio->scene =
        (Scene){.room = {.title = "", .caption = "", .grid = grid, .props = studio->props},
                .art = &studio->art,
                .kinds = studio->kinds,
                .kind_count = KIND_COUNT};
    studio->frame = (Frame){.tick = 1000, .actors = studio->actors, .cues = studio->cues};

    ScreenError error;
    studio->screen = screen_open(
        &(ScreenDef){.width = STUDIO_WIDTH, .height = STUDIO_HEIGHT, .headless = true}, &error);
    if (!studio->screen) {
        fail_because("%s", error.message);
    }
    studio->view = view_create(&studio->scene, screen_canvas(studio->screen));
    studio->camera =
        (Camera){screen_bounds(studio->screen), {STUDIO_WIDTH / 2.0F, STUDIO_HEIGHT / 2.0F}, 1};
    studio->blend = 1;
    return studio;
}

void studio_close(Studio *studio) {
    view_free(studio->view);
    screen_close(studio->screen);
    VgArena arena = studio->arena;
    vg_arena_free(&arena);
}

FrameActor *studio_actor(Studio *studio, size_t kind, VgVec at) {
    FrameActor *actor = &studio->actors[studio->frame.actor_count++];
    *actor = (FrameActor){.id = (uint32_t)studio->frame.actor_count,
                          .kind = kind,
                          .player = kind == PLAYER,
                          .position = at,
                          .facing = {1, 0},
                          .health = 5,
                          .max_health = 5,
                          .pose = {FRAME_NO_ART, 0, -1},
                          .last_pose = {FRAME_NO_ART, 0, -1},
                          .icon = {.icon = FRAME_NO_ART},
                          .flash_age = FRAME_NEVER,
                          .squash_age = FRAME_NEVER};
    return actor;
}

void studio_prop(Studio *studio, const char *name, VgVec at) {
    studio->props[studio->scene.room.prop_count++] =
        (SceneProp){.prop = (size_t)name_index(&studio->scene.art->prop_names, name), .at = at};
}

FrameCue *studio_cue(Studio *studio, CueKind kind, VgVec at) {
    FrameCue *cue = &studio->cues[studio->frame.cue_count++];
    *cue = (FrameCue){.kind = kind,
                      .tick = studio->frame.tick,
                      .burst = FRAME_NO_ART,
                      .position = at,
                      .direction = {1, 0},
                      .strength = 1};
    return cue;
}

Image studio_shoot(Studio *studio) {
    view_draw_world(studio->view, &studio->frame, &studio->camera, studio->blend);
    screen_render(studio->screen);
    Image capture = screen_capture(studio->screen);
    const size_t count = (size_t)capture.width * (size_t)capture.height;
    const Image shot = {capture.width, capture.height, VG_NEW(&studio->arena, Color, count)};
    memcpy(shot.pixels, capture.pixels, count * sizeof(Color));
    image_free(&capture);
    return shot;
}

Color pixel_at(Image image, int x, int y) {
    assert_that(x >= 0 && x < image.width && y >= 0 && y < image.height);
    return image.pixels[y * image.width + x];
}

int brightness(Color color) {
    return (color.r + color.g + color.b) / 3;
}

bool pixel_changed(Image before, Image after, int x, int y) {
    const Color a = pixel_at(before, x, y);
    const Color b = pixel_at(after, x, y);
    return a.r != b.r || a.g != b.g || a.b != b.b;
}

Change change_between(Image before, Image after) {
    Change change = {.left = before.width, .top = before.height};
    for (int y = 0; y < before.height; y++) {
        for (int x = 0; x < before.width; x++) {
            if (pixel_changed(before, after, x, y)) {
                change.count++;
                change.left = x < change.left ? x : change.left;
                change.right = x > change.right ? x : change.right;
                change.top = y < change.top ? y : change.top;
                change.bottom = y;
            }
        }
    }
    return change;
}
