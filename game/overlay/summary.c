// The head of the side panel: who is shown, with its token, tags and health.
#include "game/overlay/sheet.h"
#include "game/why/words.h"

#include <string.h>

enum { NAME_SIZE = 19, HEALTH_WIDTH = 52, HEALTH_HEIGHT = 6, CHIP_GAP = 4 };

// The most of the line that the name may take.
static const float NAME_SHARE = 0.4F;

typedef struct Badge {
    const char *text;
    Color color;
} Badge;

typedef VG_LIST(Badge) Badges;

static bool badges_have(Badges badges, const char *text) {
    for (size_t i = 0; i < badges.count; i++) {
        if (strcmp(badges.items[i].text, text) == 0) {
            return true;
        }
    }
    return false;
}

static Badges badges_gather(const Sheet *sheet) {
    const FrameDetail *detail = sheet->actor->detail;
    Badges badges = {0};
    if (detail->token) {
        const Badge token = {ui_format(sheet->ui, "token: %s", detail->token), INK_LINK};
        VG_PUSH(&sheet->ui->arena, badges, token);
    }
    for (size_t i = 0; i < detail->active_count; i++) {
        const HfsmStateOutline *state = &sheet->outline->states[detail->active[i].state];
        for (size_t tag = 0; tag < state->tags.count; tag++) {
            const Badge badge = {state->tags.items[tag], ink_of_layer(state->layer)};
            if (!badges_have(badges, badge.text)) {
                VG_PUSH(&sheet->ui->arena, badges, badge);
            }
        }
    }
    return badges;
}

// Draws badges from `first` while they fit, and gives the first that did not.
static size_t badges_draw_line(Ui *ui, UiLine *line, Badges badges, size_t first) {
    size_t next = first;
    for (; next < badges.count; next++) {
        const Badge *badge = &badges.items[next];
        const TextStyle style = style_small(badge->color);
        if (next > first && ui_chip_width(ui, style, badge->text) > ui_line_room(*line)) {
            break;
        }
        ui_chip(ui, line, style, ink_wash(badge->color, 0.22F), badge->text);
        line->left += CHIP_GAP;
    }
    return next;
}

// On one line if they fit, else on two, with a count of any that are left over.
static void badges_draw(const Sheet *sheet, UiLine line) {
    Ui *ui = sheet->ui;
    const Badges badges = badges_gather(sheet);
    float width = 0;
    for (size_t i = 0; i < badges.count; i++) {
        width += ui_chip_width(ui, style_small(INK_DIM), badges.items[i].text) + CHIP_GAP;
    }
    if (width <= ui_line_room(line) || badges.count == 1) {
        badges_draw_line(ui, &line, badges, 0);
        return;
    }
    const float spread = (ROW_HEIGHT + 1) / 2.0F;
    const float count_width = ui_width(ui, style_small(INK_DIM), "+00");
    UiLine upper = {line.left, line.right, line.y - spread};
    UiLine lower = {line.left, line.right - count_width, line.y + spread};
    const size_t drawn =
        badges_draw_line(ui, &lower, badges, badges_draw_line(ui, &upper, badges, 0));
    if (drawn < badges.count) {
        lower.right = line.right + CHIP_GAP;
        ui_left(ui, &lower, style_small(INK_DIM), ui_format(ui, "+%zu", badges.count - drawn));
    }
}

// The figures stand above the bar.
static void health_draw(const Sheet *sheet, UiLine *line) {
    Ui *ui = sheet->ui;
    const FrameActor *actor = sheet->actor;
    const char *figures =
        ui_format(ui, "%s/%s", words_number(&ui->arena, ceilf(vg_max(actor->health, 0))),
                  words_number(&ui->arena, ceilf(actor->max_health)));
    UiLine text = {line->left, line->right, line->y - HEALTH_HEIGHT + 1};
    ui_right(ui, &text, style_code(INK_PAPER), figures);
    text.right -= GAP;
    ui_right(ui, &text, style_small(INK_DIM), "HP");
    const float left = vg_min(text.right, line->right - HEALTH_WIDTH);
    const Rect bar = {left, line->y + HEALTH_HEIGHT - 1, line->right - left, HEALTH_HEIGHT};
    const float part = actor->max_health > 0 ? actor->health / actor->max_health : 0;
    ui_meter(ui, bar, part, actor->player ? INK_PLAYER : INK_HEALTH, INK_RULE);
    line->right = left - MARGIN;
}

void summary_draw(const Sheet *sheet, Rect area) {
    Ui *ui = sheet->ui;
    UiLine line = ui_line(area, MARGIN);
    char *name = vg_arena_copy(&ui->arena, sheet->scene->kinds[sheet->actor->kind].name);
    if (name[0] >= 'a' && name[0] <= 'z') {
        name[0] += 'A' - 'a';
    }
    const TextStyle style = {FACE_SERIF_BOLD, NAME_SIZE, INK_PAPER};
    ui_left(ui, &line, style, ui_fit(ui, style, name, ui_line_room(line) * NAME_SHARE));
    line.left += GAP;
    UiLine number = {line.left, line.right, line.y + 2};
    ui_left(ui, &number, style_code(INK_DIM), ui_format(ui, "#%u", sheet->actor->id));
    line.left = number.left + MARGIN;
    health_draw(sheet, &line);
    badges_draw(sheet, line);
}
