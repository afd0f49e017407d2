#include "tests/overlay/drawn.h"

#include "tests/support/check.h"

#include <stdlib.h>
#include <string.h>

typedef VG_LIST(DrawText) Texts;

static Texts drawn_texts(DrawList drawn, VgArena *arena, Rect area) {
    Texts texts = {0};
    for (size_t i = 0; i < drawn.count; i++) {
        const DrawCommand *command = &drawn.commands[i];
        if (command->kind == DRAW_TEXT && rect_contains(area, command->text.at)) {
            VG_PUSH(arena, texts, command->text);
        }
    }
    return texts;
}

const DrawText *drawn_find(DrawList drawn, Rect area, const char *part) {
    for (size_t i = 0; i < drawn.count; i++) {
        const DrawCommand *command = &drawn.commands[i];
        if (command->kind == DRAW_TEXT && rect_contains(area, command->text.at) &&
            strstr(command->text.text, part)) {
            return &command->text;
        }
    }
    return NULL;
}

static int text_compare(const void *left, const void *right) {
    const VgVec a = ((const DrawText *)left)->at;
    const VgVec b = ((const DrawText *)right)->at;
    const float difference = a.y != b.y ? a.y - b.y : a.x - b.x;
    return (difference > 0) - (difference < 0);
}

const char *drawn_read(DrawList drawn, VgArena *arena, Rect area) {
    const Texts texts = drawn_texts(drawn, arena, area);
    if (texts.count == 0) {
        return "";
    }
    qsort(texts.items, texts.count, sizeof(DrawText), text_compare);
    const char *all = texts.items[0].text;
    for (size_t i = 1; i < texts.count; i++) {
        const char *joint = texts.items[i].at.y == texts.items[i - 1].at.y ? " | " : "\n";
        all = vg_text_format(arena, "%s%s%s", all, joint, texts.items[i].text);
    }
    return all;
}

static Rect text_box(const DrawText *text) {
    const float height = (float)text->style.size;
    return (Rect){text->at.x, text->at.y - height / 2, text->width, height};
}

static bool layout_holds(const Layout *layout, Rect box) {
    const Rect panels[] = {layout->bar,   layout->world, layout->log,   layout->summary,
                           layout->trees, layout->card,  layout->lanes, layout->drawer};
    for (size_t i = 0; i < VG_COUNT(panels); i++) {
        if (rect_contains(panels[i], (VgVec){box.x, box.y}) &&
            rect_contains(panels[i], (VgVec){box.x + box.width, box.y + box.height})) {
            return true;
        }
    }
    return false;
}

void drawn_check_tidy(DrawList drawn, const Layout *layout) {
    VgArena arena = {0};
    const Texts texts = drawn_texts(drawn, &arena, rect_inset(layout->world, -1e6F));
    for (size_t i = 0; i < texts.count; i++) {
        const DrawText *text = &texts.items[i];
        if (!layout_holds(layout, text_box(text))) {
            fail_because("\"%s\" at %g, %g leaves its panel", text->text, text->at.x, text->at.y);
        }
        for (size_t other = 0; other < i; other++) {
            if (rect_overlaps(text_box(text), text_box(&texts.items[other]))) {
                fail_because("\"%s\" at %g, %g touches \"%s\"", text->text, text->at.x, text->at.y,
                             texts.items[other].text);
            }
        }
    }
    vg_arena_free(&arena);
}
