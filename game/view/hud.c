#include "game/view/hud.h"

#include "engine/base/text.h"
#include "game/view/colors.h"
#include "game/view/curves.h"
#include "game/view/hud_kit.h"

// More health than this is written as a number.
enum { HEART_LIMIT = 10, CAPTION_LINES = 2 };

static const float HEART_GAP = 27;
static const float KEY_WIDTH = 22;
static const float HINT_GAP = 18;
static const float RIBBON_END = 54;
static const float RIBBON_HEIGHT = 33;

static const TextStyle TITLE = {FACE_SERIF_BOLD, 16, RGB_INIT(0xf2e9d8)};
static const TextStyle RIBBON_TEXT = {FACE_SERIF_ITALIC, 15, RGB_INIT(0x33284a)};
static const TextStyle KEY_TEXT = {FACE_SANS_BOLD, 11, RGB_INIT(0xf2e9d8)};
static const TextStyle HINT_TEXT = {FACE_SANS, 12, RGB_INIT(0xb4aed0)};

typedef struct Hint {
    const char *key;
    const char *other_key; // or NULL
    const char *meaning;
} Hint;

static const Hint CONTROLS[] = {
    {"WASD", NULL, "Move"},   {"J", "Click", "Attack, hold to launch"},
    {"Space", NULL, "Dodge"}, {"F1", NULL, "State trees"},
    {"P", NULL, "Pause"},
};

typedef struct Verdict {
    HudPiece emblem;
    TextStyle style;
    const char *words;
    Hint hint;
} Verdict;

static const Verdict VERDICTS[] = {
    [OUTCOME_WON] = {HUD_WON,
                     {FACE_SERIF_BOLD, 30, RGB_INIT(0xffe2a0)},
                     "The vigil is kept",
                     {"R", NULL, "Play again"}},
    [OUTCOME_LOST] = {HUD_LOST,
                      {FACE_SERIF_BOLD, 30, RGB_INIT(0xd9d4ec)},
                      "Your light is out",
                      {"R", NULL, "Try again"}},
};

struct Hud {
    const SceneRoom *room;
    Kit kit;
};

Hud *hud_create(VgArena *arena, const Scene *scene, Canvas *canvas) {
    Hud *hud = VG_NEW(arena, Hud, 1);
    *hud = (Hud){&scene->room, {.canvas = canvas, .art = scene->art}};
    return hud;
}

void hud_free(Hud *hud) {
    kit_free(&hud->kit);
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

// With the gap after it.
static float key_width(const Kit *kit, const char *key) {
    return key ? vg_max(kit_text_width(kit, KEY_TEXT, key) + 12, KEY_WIDTH) + 4 : 0;
}

static float hint_width(const Kit *kit, const Hint *hint) {
    return key_width(kit, hint->key) + key_width(kit, hint->other_key) + 2 +
           kit_text_width(kit, HINT_TEXT, hint->meaning);
}

static void hint_draw(const Kit *kit, const Hint *hint, VgVec left) {
    const char *const keys[] = {hint->key, hint->other_key};
    for (size_t i = 0; i < VG_COUNT(keys) && keys[i]; i++) {
        const float width = key_width(kit, keys[i]) - 4;
        kit_strip(kit, HUD_KEY, left, width);
        kit_text_centred(kit, (VgVec){left.x + width / 2, left.y - 1}, KEY_TEXT, keys[i]);
        left.x += width + 4;
    }
    kit_text(kit, (VgVec){left.x + 2, left.y}, HINT_TEXT, hint->meaning);
}

// A narrow screen shows as many as fit.
static void controls_draw(const Kit *kit) {
    size_t count = 0;
    float width = HINT_GAP;
    while (count < VG_COUNT(CONTROLS) &&
           width + hint_width(kit, &CONTROLS[count]) + HINT_GAP <= kit->size.x) {
        width += hint_width(kit, &CONTROLS[count++]) + HINT_GAP;
    }
    VgVec left = {(kit->size.x - width) / 2, kit->size.y - 14};
    kit_strip(kit, HUD_PANEL, left, width);
    left.x += HINT_GAP;
    for (size_t i = 0; i < count; i++) {
        hint_draw(kit, &CONTROLS[i], left);
        left.x += hint_width(kit, &CONTROLS[i]) + HINT_GAP;
    }
}

// It is small and out of the way, since people pause in order to look.
static void pause_draw(const Kit *kit) {
    static const char words[] = "Paused";
    const TextStyle style = {FACE_SERIF_BOLD, 16, RIBBON_TEXT.color};
    const float width = kit_text_width(kit, style, words) + 2 * RIBBON_END + 22;
    const VgVec left = {(kit->size.x - width) / 2, 50};
    kit_strip(kit, HUD_RIBBON, left, width);
    kit_piece(kit, HUD_PAUSED, (VgVec){left.x + RIBBON_END + 6, left.y}, 1);
    kit_text(kit, (VgVec){left.x + RIBBON_END + 22, left.y}, style, words);
}

// It waits a moment, so that the last blow can be seen, and then drops in.
static void verdict_draw(Kit kit, const Frame *frame, Rect screen) {
    const Verdict *verdict = &VERDICTS[frame->outcome];
    const float seconds = (float)frame->outcome_age / HFSM_TICKS_PER_SECOND;
    kit.opacity = ramp(seconds, 0.4F, 0.6F);
    if (kit.opacity == 0) {
        return;
    }
    const float dusk = frame->outcome == OUTCOME_LOST ? 0.5F : 0.2F;
    canvas_rect(kit.canvas, screen, color_fade(COLOR_VOID, dusk * kit.opacity));
    const VgVec middle = {kit.size.x / 2,
                          kit.size.y * 0.3F - 60 * spring(ramp(seconds, 0.4F, 1.1F), 2.5F)};
    const float width = kit_text_width(&kit, verdict->style, verdict->words) + 220;
    kit_strip(&kit, HUD_BANNER, (VgVec){middle.x - width / 2, middle.y}, width);
    kit_piece(&kit, verdict->emblem, (VgVec){middle.x, middle.y - 72}, 1);
    kit_text_centred(&kit, middle, verdict->style, verdict->words);
    hint_draw(&kit, &verdict->hint,
              (VgVec){middle.x - hint_width(&kit, &verdict->hint) / 2, middle.y + 36});
}

void hud_draw(Hud *hud, const Frame *frame, Rect screen, bool paused) {
    Kit *kit = &hud->kit;
    kit_fit(kit, screen);
    if (frame->outcome != OUTCOME_RUNNING) {
        verdict_draw(*kit, frame, screen);
    }
    const FrameActor *player = frame_player(frame);
    title_draw(kit, hud->room->title, player ? health_draw(kit, player) : 0);
    caption_draw(kit, hud->room->caption);
    controls_draw(kit);
    if (paused) {
        pause_draw(kit);
    }
}
