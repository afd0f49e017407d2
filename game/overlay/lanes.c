// The timeline: a lane of recent states for each layer, under a ruler with the log's verdicts.
#include "game/overlay/layout.h"
#include "game/overlay/sheet.h"
#include "game/why/words.h"

enum {
    NAME_WIDTH = 100,
    PIXELS_PER_TICK = 3,
    NOTCH_TICKS = 10,
    NUMBERED_TICKS = 60,
    RULER_TEXT_Y = 13,
    NOTCH_BOTTOM = 26,
    VERDICT_Y = 33,
    SPAN_HEIGHT = 19,
    SPAN_PADDING = 5,
    FUTURE_TICKS = 10, // left empty after the present, for its flag
};

// The ticks from `first` up to `end` are laid across `area`.
typedef struct Strip {
    Rect area;
    uint32_t first;
    uint32_t end;
    uint32_t cursor; // the selected record's tick, or the present
} Strip;

static float strip_x(const Strip *strip, uint32_t tick) {
    const uint32_t within = tick < strip->first ? strip->first : tick;
    const float x = (float)(within - strip->first) * PIXELS_PER_TICK;
    return strip->area.x + vg_min(x, strip->area.width);
}

// It ends at the present, unless that would leave a selected record out.
static Strip strip_place(const Sheet *sheet, Rect area) {
    const uint32_t length = (uint32_t)(area.width / PIXELS_PER_TICK);
    Strip strip = {area, .end = sheet->frame->tick + FUTURE_TICKS, .cursor = sheet->frame->tick};
    size_t record = 0;
    if (sheet->browsing->selection == SELECTED_RECORD && sheet_record(sheet, &record)) {
        strip.cursor = sheet->past->records[record].tick;
    }
    if (strip.end - strip.cursor > length - FUTURE_TICKS) {
        strip.end = strip.cursor + length - FUTURE_TICKS;
    }
    strip.end = strip.end < length ? length : strip.end;
    strip.first = strip.end - length;
    return strip;
}

// The first layer is coloured by its branches of the top two levels, so that a change of plan
// stands out from a step in one.
static Color span_ink(const HfsmOutline *outline, HfsmId leaf) {
    const HfsmStateOutline *state = &outline->states[leaf];
    if (state->layer > 0) {
        return ink_of_layer(state->layer);
    }
    size_t branch = 0;
    size_t branches = 0;
    for (HfsmId id = 1; id <= leaf; id++) {
        const HfsmStateOutline *other = &outline->states[id];
        if (other->depth == 1 || (other->depth == 2 && other->end > id + 1)) {
            branch = other->end > leaf ? branches : branch;
            branches++;
        }
    }
    return ink_of_branch(branch);
}

static void span_draw(const Sheet *sheet, const Strip *strip, float top, JournalSpan span) {
    Ui *ui = sheet->ui;
    const float left = strip_x(strip, span.from);
    const Rect box = {left, top, strip_x(strip, span.until) - left - 1, SPAN_HEIGHT};
    if (box.width <= 0) {
        return;
    }
    const bool current = span.from <= strip->cursor && strip->cursor < span.until;
    const bool hovered = ui_zone(ui, box, ACTION_SELECT_STATE, span.leaf);
    const Color ink = span_ink(sheet->outline, span.leaf);
    ui_box(ui, box, color_mix(INK_VOID, ink, current || hovered ? 0.46F : 0.27F));

    const TextStyle style = style_plain(color_mix(INK_PAPER, ink, current ? 0 : 0.4F));
    UiLine line = ui_line(box, SPAN_PADDING);
    const char *name = words_leaf(&ui->arena, sheet->outline, span.leaf);
    if (ui_width(ui, style, name) > ui_line_room(line)) {
        name = sheet->outline->states[span.leaf].name;
    }
    line.right += SPAN_PADDING - 1;
    ui_left(ui, &line, style, name);
}

static void lane_draw(const Sheet *sheet, const Strip *strip, UiLine name, size_t layer) {
    const HfsmOutline *outline = sheet->outline;
    ui_left(sheet->ui, &name, style_plain(ink_of_layer(layer)),
            outline->states[outline->layers[layer]].name);
    const JournalLane *lane = &sheet->past->lanes[layer];
    for (size_t i = lane->count; i-- > 0 && lane->spans[i].until > strip->first;) {
        span_draw(sheet, strip, name.y - floorf(SPAN_HEIGHT / 2.0F), lane->spans[i]);
    }
}

static Rect flag_draw(const Sheet *sheet, const Strip *strip) {
    Ui *ui = sheet->ui;
    const TextStyle style = style_bold_code(INK_VOID);
    const char *text = ui_format(ui, "%u", strip->cursor);
    const float width = ui_chip_width(ui, style, text);
    const float left = vg_clamp(strip_x(strip, strip->cursor) - floorf(width / 2),
                                strip->area.x - MARGIN, strip->area.x + strip->area.width - width);
    UiLine line = {left, left + width, strip->area.y + RULER_TEXT_Y};
    return ui_chip(ui, &line, style, INK_PAPER, text);
}

static void ruler_draw(const Sheet *sheet, const Strip *strip, Rect flag) {
    Ui *ui = sheet->ui;
    const Rect area = strip->area;
    const uint32_t first = (strip->first + NOTCH_TICKS - 1) / NOTCH_TICKS * NOTCH_TICKS;
    for (uint32_t tick = first; tick < strip->end; tick += NOTCH_TICKS) {
        const bool numbered = tick % NUMBERED_TICKS == 0;
        const float x = strip_x(strip, tick);
        const float height = numbered ? 2 * GAP : GAP / 2.0F;
        canvas_rect(ui->canvas, (Rect){x, area.y + NOTCH_BOTTOM - height, 1, height}, INK_GUIDE);
        const char *text = numbered ? ui_format(ui, "%u", tick) : "";
        const Rect box = {x + GAP - 1, flag.y, ui_width(ui, style_code(INK_FAINT), text), 1};
        if (!rect_overlaps(box, rect_inset(flag, -2)) && box.x + box.width < area.x + area.width) {
            canvas_text(ui->canvas, (VgVec){box.x, area.y + RULER_TEXT_Y}, style_code(INK_FAINT),
                        text);
        }
    }
}

// A mark for each group of the log. Of two that would touch, the later is kept.
static void verdicts_draw(const Sheet *sheet, const Strip *strip) {
    float taken_from = INFINITY;
    for (size_t i = sheet->rows.count; i-- > 0;) {
        const LogRow *row = &sheet->rows.items[i];
        const FrameRecord *entry = &sheet->past->records[row->record];
        const VgVec middle = {strip_x(strip, entry->tick), strip->area.y + VERDICT_Y};
        if (entry->tick < strip->first) {
            return;
        }
        if (row->depth > 0 || entry->tick >= strip->end || middle.x + SIGN_SIZE > taken_from) {
            continue;
        }
        taken_from = middle.x;
        const VerdictLook look = verdict_look(verdict_of(&entry->record));
        const Rect box = rect_inset((Rect){middle.x, middle.y, 0, 0}, -SIGN_SIZE / 2.0F - 2);
        const uint64_t number = sheet->past->forgotten + row->record;
        if (ui_zone(sheet->ui, box, ACTION_SELECT_RECORD, number) || entry->tick == strip->cursor) {
            ui_box(sheet->ui, box, ink_wash(look.color, 0.3F));
        }
        signs_draw(sheet->signs, sheet->ui->canvas, look.sign, middle, 1, look.color);
    }
}

void lanes_draw(const Sheet *sheet, Rect area) {
    const float left = MARGIN + NAME_WIDTH;
    const Strip strip =
        strip_place(sheet, (Rect){area.x + left, area.y, area.width - left - MARGIN, area.height});
    UiLine title = {area.x + MARGIN, strip.area.x, area.y + RULER_TEXT_Y};
    sheet_title(sheet, &title, INK_DIM, "timeline");

    const Rect list = {area.x, area.y + LANE_RULER_HEIGHT, area.width,
                       area.height - LANE_RULER_HEIGHT};
    const size_t shown = (size_t)(list.height / LANE_HEIGHT);
    UiScroll *scroll = &sheet->browsing->lanes;
    ui_scroll(sheet->ui, list, scroll, sheet->outline->layer_count, shown, INK_FAINT);
    for (size_t i = 0; i < shown && scroll->first + i < sheet->outline->layer_count; i++) {
        const UiLine name = {area.x + MARGIN, strip.area.x - GAP,
                             list.y + ((float)i + 0.5F) * LANE_HEIGHT - 1};
        lane_draw(sheet, &strip, name, scroll->first + i);
    }

    const Rect flag = flag_draw(sheet, &strip);
    const float top = flag.y + flag.height;
    const Rect cursor = {strip_x(&strip, strip.cursor), top, 2, area.y + area.height - top - 2};
    ruler_draw(sheet, &strip, flag);
    canvas_rect(sheet->ui->canvas, cursor, INK_PAPER);
    verdicts_draw(sheet, &strip);
}
