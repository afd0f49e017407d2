#include "game/view/hud.h"

#include "engine/base/text.h"
#include "game/view/colors.h"
#include "game/view/curves.h"

// More health than this is written as a number.
enum { HEART_LIMIT = 10, CAPTION_LINES = 2, BOSS_LIMIT = 3 };

static const float HEART_GAP = 27;
static const float RIBBON_END = 54;
static const float RIBBON_HEIGHT = 33;

static const TextStyle TITLE = {FACE_SERIF_BOLD, 16, RGB_INIT(0xf2e9d8)};
static const TextStyle RIBBON_TEXT = {FACE_SERIF_ITALIC, 15, RGB_INIT(0x33284a)};
static const TextStyle ASIDE = {FACE_SERIF_ITALIC, 15, RGB_INIT(0xb4aed0)};

// The banner of a won room makes way after this long, if there is a door to walk to.
static const float BANNER_SECONDS = 2.4F;

typedef struct Verdict {
    HudPiece emblem;
    TextStyle style;
    const char *words;
    float dusk;
} Verdict;

static const Verdict VERDICTS[] = {
    [OUTCOME_WON] = {HUD_WON, {FACE_SERIF_BOLD, 30, RGB_INIT(0xffe2a0)}, "The vigil is kept", 0.2F},
    [OUTCOME_LOST] = {HUD_LOST,
                      {FACE_SERIF_BOLD, 30, RGB_INIT(0xd9d4ec)},
                      "Your light is out",
                      0.5F},
};

struct Hud {
    const Scene *scene;
    Canvas *canvas;
    KitImages images;
};

Hud *hud_create(VgArena *arena, const Scene *scene, Canvas *canvas) {
    Hud *hud = VG_NEW(arena, Hud, 1);
    *hud = (Hud){.scene = scene, .canvas = canvas};
    return hud;
}

void hud_free(Hud *hud) {
    kit_images_free(&hud->images, hud->canvas);
}

Kit hud_kit(Hud *hud, Rect screen) {
    return kit_fit(hud->canvas, hud->scene->art, &hud->images, screen);
}

// Gives the x at which it ends.
static float health_draw(const Kit *kit, const FrameActor *player) {
    const VgVec portrait = {40, 38};
    const VgVec first = {88, 34};
    const float health = vg_max(ceilf(player->health), 0);
    const float most = vg_max(ceilf(player->max_health), 1);
    char number[LINE_SIZE] = "";
    if (most > HEART_LIMIT) {
        vg_text_append(number, sizeof number, "%.0f / %.0f", (double)health, (double)most);
    }
    const int hearts = most > HEART_LIMIT ? 1 : (int)most;
    const float after = first.x + ((float)hearts - 0.35F) * HEART_GAP;
    const float end = after + kit_text_width(kit, TITLE, number) + 20;
    kit_strip(kit, HUD_PLATE, (VgVec){portrait.x, first.y}, end - portrait.x);
    kit_piece(kit, HUD_PORTRAIT, portrait, 1);
    for (int i = 0; i < hearts; i++) {
        kit_piece(kit, (float)i < health ? HUD_HEART : HUD_HEART_EMPTY,
                  (VgVec){first.x + (float)i * HEART_GAP, first.y}, 1);
    }
    kit_text(kit, (VgVec){after, first.y}, TITLE, number);
    return end;
}

static void title_draw(const Kit *kit, const char *title, float least_x) {
    const float margin = 18;
    const Line line = kit_line(kit, TITLE, &title, kit->size.x - least_x - 4 * margin, true);
    if (!line.text[0]) {
        return;
    }
    const float width = kit_text_width(kit, TITLE, line.text) + 2 * margin;
    const VgVec left = {kit->size.x - width - 10, 15};
    kit_strip(kit, HUD_PANEL, left, width);
    kit_text(kit, (VgVec){left.x + margin, left.y}, TITLE, line.text);
}

static void caption_draw(const Kit *kit, const char *caption) {
    Line lines[CAPTION_LINES];
    size_t count = 0;
    float width = 0;
    for (; count < CAPTION_LINES && *caption; count++) {
        lines[count] = kit_line(kit, RIBBON_TEXT, &caption, kit->size.x - 3 * RIBBON_END,
                                count == CAPTION_LINES - 1);
        width = vg_max(width, kit_text_width(kit, RIBBON_TEXT, lines[count].text) + 2 * RIBBON_END);
    }
    for (size_t i = 0; i < count; i++) {
        const float y = kit->size.y - 14 - (float)(count - i) * RIBBON_HEIGHT;
        kit_strip(kit, HUD_RIBBON, (VgVec){(kit->size.x - width) / 2, y}, width);
        kit_text_centred(kit, (VgVec){kit->size.x / 2, y}, RIBBON_TEXT, lines[i].text);
    }
}

static void boss_draw(const Kit *kit, const char *title, const FrameActor *boss, float y) {
    const float width = vg_min(kit->size.x * 0.42F, 540);
    const Rect bar = {(kit->size.x - width) / 2, y + 14, width, 10};
    const Rect plate = rect_inset(bar, -4);
    kit_rect(kit, rect_inset(plate, -2), COLOR_VOID);
    kit_border(kit, plate, 1, RGB(0xd8b46e));
    kit_rect(kit, bar, RGB(0x2b2244));
    const float left = width * vg_clamp(boss->health / boss->max_health, 0, 1);
    kit_rect(kit, (Rect){bar.x, bar.y, left, bar.height}, RGB(0xe08a2c));
    kit_rect(kit, (Rect){bar.x, bar.y, left, bar.height / 2}, COLOR_LANTERN);
    kit_piece_turned(kit, HUD_POINTER, (VgVec){plate.x - 4, bar.y + 5}, 180);
    kit_piece_turned(kit, HUD_POINTER, (VgVec){plate.x + plate.width + 4, bar.y + 5}, 0);

    const Line line = kit_line(kit, TITLE, &title, width - 60, true);
    const float tag = kit_text_width(kit, TITLE, line.text) + 48;
    kit_strip(kit, HUD_PANEL, (VgVec){(kit->size.x - tag) / 2, y - 5}, tag);
    kit_text_centred(kit, (VgVec){kit->size.x / 2, y - 5}, TITLE, line.text);
}

static void bosses_draw(const Kit *kit, const Scene *scene, const Frame *frame) {
    size_t shown = 0;
    for (size_t i = 0; i < frame->actor_count && shown < BOSS_LIMIT; i++) {
        const FrameActor *actor = &frame->actors[i];
        if (actor->banner && actor->health > 0) {
            boss_draw(kit, scene->kinds[actor->kind].title, actor, 22 + 52 * (float)shown++);
        }
    }
}

static VgVec kit_keep_within(const Kit *kit, VgVec at, VgVec margin) {
    return (VgVec){vg_clamp(at.x, margin.x, kit->size.x - margin.x),
                   vg_clamp(at.y, margin.y, kit->size.y - margin.y)};
}

static void lever_prompt_draw(const Kit *kit, const Frame *frame, VgVec lever, const char *key) {
    const Hint hint = {{key}, frame->lever_pulled ? "Put the lever back" : "Pull the lever"};
    const VgVec below = kit_keep_within(kit, (VgVec){lever.x, lever.y + 40}, (VgVec){110, 84});
    kit_hints(kit, below, &hint, 1);
}

// At the edge of the screen, while the door is beyond it.
static void door_pointer_draw(const Kit *kit, const Frame *frame, VgVec door) {
    if (rect_contains((Rect){0, 0, kit->size.x, kit->size.y}, door)) {
        return;
    }
    const VgVec at = kit_keep_within(kit, door, (VgVec){84, 124});
    const VgVec way = vg_vec_unit(vg_vec_sub(door, at), (VgVec){1, 0});
    const float nudge = 4 * wave((float)frame->outcome_age / HFSM_TICKS_PER_SECOND);
    const float width = kit_text_width(kit, TITLE, "Door") + 30;
    const VgVec rim = {at.x + way.x * width / 2, at.y + way.y * 16};
    kit_strip(kit, HUD_PANEL, (VgVec){at.x - width / 2, at.y}, width);
    kit_text_centred(kit, at, TITLE, "Door");
    kit_piece_turned(kit, HUD_POINTER, vg_vec_along(rim, way, 8 + nudge), degrees_of(way));
}

// It is small and out of the way, since people pause in order to look.
static void pause_draw(const Kit *kit) {
    static const char words[] = "Paused";
    const TextStyle style = {FACE_SERIF_BOLD, 16, RIBBON_TEXT.color};
    const float width = kit_text_width(kit, style, words) + 2 * RIBBON_END + 22;
    const VgVec left = {(kit->size.x - width) / 2, 84};
    kit_strip(kit, HUD_RIBBON, left, width);
    kit_piece(kit, HUD_PAUSED, (VgVec){left.x + RIBBON_END + 6, left.y}, 1);
    kit_text(kit, (VgVec){left.x + RIBBON_END + 22, left.y}, style, words);
}

static void verdict_hint_draw(const Kit *kit, VgVec middle, bool won, const HudKeys *keys) {
    const Hint hint = won ? (Hint){{keys->go_on}, "Go on"} : (Hint){{keys->retry}, "Try again"};
    kit_hint(kit, (VgVec){middle.x - kit_hint_width(kit, &hint) / 2, middle.y}, &hint);
}

static void verdict_draw(Kit kit, const Frame *frame, bool door, const HudKeys *keys) {
    const Verdict *verdict = &VERDICTS[frame->outcome];
    const bool won = frame->outcome == OUTCOME_WON;
    const float seconds = ((float)frame->outcome_age - HUD_VERDICT_TICKS) / HFSM_TICKS_PER_SECOND;
    kit.opacity = ramp(seconds, 0, 0.2F);
    if (won && door) {
        kit.opacity *= ramp(seconds, BANNER_SECONDS, BANNER_SECONDS - 0.4F);
    }
    if (kit.opacity == 0) {
        return;
    }
    kit_dusk(&kit, verdict->dusk);
    const VgVec middle = {kit.size.x / 2, kit.size.y * HUD_VERDICT_HEIGHT -
                                              60 * spring(ramp(seconds, 0, 0.7F), 2.5F)};
    const float width = kit_text_width(&kit, verdict->style, verdict->words) + 220;
    kit_strip(&kit, HUD_BANNER, (VgVec){middle.x - width / 2, middle.y}, width);
    kit_piece(&kit, verdict->emblem, (VgVec){middle.x, middle.y - 72}, 1);
    kit_text_centred(&kit, middle, verdict->style, verdict->words);
    const VgVec beneath = {middle.x, middle.y + 36};
    if (won && door) {
        kit_text_centred(&kit, beneath, ASIDE, "The door is open");
    } else if (keys) {
        verdict_hint_draw(&kit, beneath, won, keys);
    }
}

static void fixtures_draw(const Kit *kit, const SceneRoom *room, const Frame *frame,
                          const HudDraw *draw) {
    if (frame->lever_near && draw->keys) {
        const VgVec lever = kit_locate(kit, camera_to_screen(&draw->camera, room->lever.at));
        lever_prompt_draw(kit, frame, lever, draw->keys->use);
    }
    if (frame->outcome == OUTCOME_WON && room->door.present) {
        door_pointer_draw(kit, frame,
                          kit_locate(kit, camera_to_screen(&draw->camera, room->door.at)));
    }
}

void hud_draw(Hud *hud, const Frame *frame, const HudDraw *draw) {
    const SceneRoom *room = &hud->scene->room;
    const Kit kit = hud_kit(hud, draw->camera.viewport);
    if (frame->outcome != OUTCOME_RUNNING) {
        verdict_draw(kit, frame, room->door.present, draw->keys);
    }
    const FrameActor *player = frame_player(frame);
    title_draw(&kit, room->title, player ? health_draw(&kit, player) : 0);
    bosses_draw(&kit, hud->scene, frame);
    const bool swapped = frame->lever_pulled && room->lever.caption && *room->lever.caption;
    caption_draw(&kit, swapped ? room->lever.caption : room->caption);
    fixtures_draw(&kit, room, frame, draw);
    if (draw->keys) {
        kit_hints(&kit, (VgVec){kit.size.x / 2, kit.size.y - 14}, draw->keys->controls,
                  draw->keys->control_count);
    }
    if (draw->paused) {
        pause_draw(&kit);
    }
}
