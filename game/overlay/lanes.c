// The timeline: a lane of states for each layer, under a ruler with the log's verdicts and the
// past's marks, and over an overview of all the past.
#include "game/overlay/ghosts.h"
#include "game/why/words.h"

enum {
    RULER_TEXT_Y = 13,
    NOTCH_BOTTOM = 26,
    VERDICT_Y = 33,
    SPAN_HEIGHT = 19,
    SPAN_PADDING = 5,
    NUMBER_LEAST_GAP = 110,
    NOTCHES_PER_NUMBER = 6,
    OVERVIEW_BAR_HEIGHT = 4,
    MARK_TEXT_WIDTH = 320,
};

static const Strip *sheet_strip(const Sheet *sheet) {
    return &sheet->choices->strip;
}

// Of one of the run's ticks.
static float run_x(const Sheet *sheet, uint32_t tick) {
    return strip_x(sheet_strip(sheet), sheet->frame->origin + tick);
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

// What is still to come is dim.
static void span_draw(const Sheet *sheet, float top, const HfsmOutline *outline, JournalSpan span) {
    Ui *ui = sheet->ui;
    const float left = run_x(sheet, span.from);
    const float width = run_x(sheet, span.until) - left;
    if (width <= 0) {
        return;
    }
    const Rect box = {left, top, vg_max(width - 1, 1), SPAN_HEIGHT};
    const bool ahead = span.from > sheet->frame->tick;
    const bool current = !ahead && sheet->frame->tick < span.until;
    const Color ink = span_ink(outline, span.leaf);
    const float strength = current ? 0.46F : 0.27F;
    ui_box(ui, box, color_mix(INK_VOID, ink, ahead ? 0.14F : strength));
    if (box.width < 4 * SPAN_PADDING) {
        return;
    }
    const Color text_ink = color_mix(INK_PAPER, ink, current ? 0 : 0.4F);
    const TextStyle style = style_plain(color_mix(text_ink, INK_VOID, ahead ? 0.4F : 0));
    UiLine line = ui_line(box, SPAN_PADDING);
    const char *name = words_leaf(sheet->arena, outline, span.leaf);
    if (ui_width(ui, style, name) > ui_line_room(line)) {
        name = outline->states[span.leaf].name;
    }
    line.right += SPAN_PADDING - 1;
    ui_left(ui, &line, style, name);
}

// A stay that lasts through a reload is drawn in two parts.
void lanes_draw_lane(const Sheet *sheet, float top, const ActorPast *newest, size_t layer) {
    uint32_t end = UINT32_MAX;
    for (const ActorPast *past = newest; past; past = past->earlier) {
        for (size_t i = 0; layer < past->outline->layer_count && i < past->lanes[layer].count;
             i++) {
            JournalSpan span = past->lanes[layer].spans[i];
            span.until = span.until < end ? span.until : end;
            span_draw(sheet, top, past->outline, span);
        }
        end = past->lanes[0].spans[0].from;
    }
}

static void layers_draw(const Sheet *sheet, Rect list) {
    const HfsmOutline *outline = sheet->outline;
    const size_t shown = (size_t)(list.height / LANE_HEIGHT);
    const float left = sheet_strip(sheet)->area.x;
    UiScroll *scroll = &sheet->browsing->lanes;
    ui_scroll(sheet->ui, (Rect){list.x, list.y, left - list.x, list.height}, scroll,
              outline->layer_count, shown, INK_FAINT);
    for (size_t i = 0; i < shown && scroll->first + i < outline->layer_count; i++) {
        const size_t layer = scroll->first + i;
        UiLine name = {list.x + MARGIN, left - GAP, list.y + ((float)i + 0.5F) * LANE_HEIGHT - 1};
        ui_left(sheet->ui, &name, style_plain(ink_of_layer(layer)),
                outline->states[outline->layers[layer]].name);
        lanes_draw_lane(sheet, name.y - floorf(SPAN_HEIGHT / 2.0F), sheet->newest, layer);
    }
}

static bool strip_shows(const Strip *strip, uint32_t tick) {
    return tick >= strip->first && tick < strip_span(strip).to;
}

// The cursor's tick, or else what the mark under the pointer says.
static Rect flag_draw(const Sheet *sheet, const Mark *hovered) {
    Ui *ui = sheet->ui;
    const Strip *strip = sheet_strip(sheet);
    const TextStyle style = style_bold_code(INK_VOID);
    const uint32_t tick = hovered ? hovered->tick : situation_tick(sheet->situation);
    const char *text =
        ui_format(ui, "%u%s%s", tick, hovered ? " " : "", hovered ? hovered->text : "");
    const float width = vg_min(ui_chip_width(ui, style, text), MARK_TEXT_WIDTH);
    const float left = vg_clamp(strip_x(strip, tick) - floorf(width / 2), strip->area.x - MARGIN,
                                strip->area.x + strip->area.width - width);
    UiLine line = {left, left + width + 1, strip->area.y + RULER_TEXT_Y};
    return ui_chip(ui, &line, style, hovered ? INK_LINK : INK_PAPER, text);
}

static uint32_t numbered_ticks(const Strip *strip) {
    static const uint32_t steps[] = {6, 12, 30, 60, 120, 300, 600, 1800};
    size_t step = 0;
    while (step + 1 < VG_COUNT(steps) &&
           (float)steps[step] * strip_scale(strip) < NUMBER_LEAST_GAP) {
        step++;
    }
    return steps[step];
}

static void ruler_draw(const Sheet *sheet, Rect flag) {
    Ui *ui = sheet->ui;
    const Strip *strip = sheet_strip(sheet);
    const Rect area = strip->area;
    const uint32_t numbered = numbered_ticks(strip);
    const uint32_t notch = numbered / NOTCHES_PER_NUMBER;
    const TickSpan span = strip_span(strip);
    for (uint64_t each = (uint64_t)ceil(strip->first / notch) * notch; each < span.to;
         each += notch) {
        const uint32_t tick = (uint32_t)each;
        const float x = strip_x(strip, tick);
        const float height = tick % numbered == 0 ? 2 * GAP : GAP / 2.0F;
        canvas_rect(ui->canvas, (Rect){x, area.y + NOTCH_BOTTOM - height, 1, height}, INK_GUIDE);
        const char *text = tick % numbered == 0 ? ui_format(ui, "%u", tick) : "";
        const Rect box = {x + GAP - 1, flag.y, ui_width(ui, style_code(INK_FAINT), text), 1};
        if (*text && !rect_overlaps(box, rect_inset(flag, -2)) &&
            box.x + box.width < area.x + area.width) {
            canvas_text(ui->canvas, (VgVec){box.x, area.y + RULER_TEXT_Y}, style_code(INK_FAINT),
                        text);
        }
    }
}

static Rect sign_box(VgVec middle) {
    return rect_inset((Rect){middle.x, middle.y, 0, 0}, -SIGN_SIZE / 2.0F - 2);
}

// A sign for each of the shown actor's groups in the log. Of two that would touch, the later stays.
static void verdicts_draw(const Sheet *sheet) {
    const Strip *strip = sheet_strip(sheet);
    float taken_from = INFINITY;
    for (size_t i = sheet->rows.count; i-- > 0;) {
        const LogRow *row = &sheet->rows.items[i];
        if (row->depth > 0 || row->past->actor != sheet->actor->id ||
            !strip_shows(strip, sheet->frame->origin + log_row_tick(row))) {
            continue;
        }
        const VgVec middle = {run_x(sheet, log_row_tick(row)), strip->area.y + VERDICT_Y};
        if (middle.x + SIGN_SIZE > taken_from) {
            continue;
        }
        taken_from = middle.x;
        const VerdictLook look = verdict_look(verdict_of(trail_record(row->past, row->record)));
        const RecordKey key = log_row_key(row);
        const bool selected = sheet->browsing->selection == SELECTED_RECORD &&
                              record_key_tick(sheet->browsing->selected) == log_row_tick(row);
        if (ui_zone(sheet->ui, sign_box(middle), ACTION_VISIT_RECORD, key) || selected) {
            ui_box(sheet->ui, sign_box(middle), ink_wash(look.color, 0.3F));
        }
        signs_draw(sheet->signs, sheet->ui->canvas, look.sign, middle, 1, look.color);
    }
}

static VerdictLook mark_look(MarkKind kind) {
    const VerdictLook looks[MARK_KIND_COUNT] = {
        [MARK_BOOKMARK] = {.sign = SIGN_BOOKMARK, INK_LANTERN},
        [MARK_START] = {.sign = SIGN_PLAY, INK_LINK},
        [MARK_RELOAD] = {.sign = SIGN_RELOAD, INK_LINK},
        [MARK_EDIT] = {.sign = SIGN_DOT, INK_BLOCKED},
        [MARK_REWIND] = {.sign = SIGN_STEP_BACK, INK_DIM},
    };
    return looks[kind];
}

// Gives the one under the pointer, or NULL.
static const Mark *marks_draw(const Sheet *sheet, float y) {
    const Past *past = sheet->situation->past;
    const Mark *hovered = NULL;
    for (size_t i = 0; i < past->mark_count; i++) {
        const Mark *mark = &past->marks[i];
        if (!strip_shows(sheet_strip(sheet), mark->tick)) {
            continue;
        }
        const VgVec middle = {strip_x(sheet_strip(sheet), mark->tick), y};
        const VerdictLook look = mark_look(mark->kind);
        hovered = ui_zone(sheet->ui, sign_box(middle), ACTION_SEEK, mark->tick) ? mark : hovered;
        ui_box(sheet->ui, sign_box(middle), INK_RULE);
        signs_draw(sheet->signs, sheet->ui->canvas, look.sign, middle, 1, look.color);
    }
    return hovered;
}

static void overview_draw(const Sheet *sheet, Rect zone) {
    Canvas *canvas = sheet->ui->canvas;
    const Strip *strip = sheet_strip(sheet);
    const Past *past = sheet->situation->past;
    const Rect bar = {zone.x, zone.y + 2, zone.width, OVERVIEW_BAR_HEIGHT};
    const float left = strip_overview_x(strip, past, strip_span(strip).from);
    const float right = strip_overview_x(strip, past, strip_span(strip).to);
    const bool hovered = ui_zone(sheet->ui, zone, ACTION_DRAG, DRAG_OVERVIEW);
    canvas_rect(canvas, bar, hovered ? INK_KEY : INK_RAISED);
    canvas_rect(canvas, (Rect){left, bar.y, right - left, bar.height}, INK_GUIDE);
    for (size_t i = 0; i < past->mark_count; i++) {
        const float x = strip_overview_x(strip, past, past->marks[i].tick);
        canvas_rect(canvas, (Rect){x, bar.y, 2, bar.height}, mark_look(past->marks[i].kind).color);
    }
    ghosts_draw_overview(sheet, bar);
    const float x = strip_overview_x(strip, past, situation_tick(sheet->situation));
    canvas_rect(canvas, (Rect){x - 1, bar.y - 1, 3, bar.height + 2}, INK_PAPER);
}

static void reach_draw(const Sheet *sheet) {
    const Choices *choices = sheet->choices;
    const bool asked = sheet->browsing->selection == SELECTED_STATE && choices->reach != REACH_NOW;
    if (asked || choices->reach == REACH_PICKED) {
        const TickSpan span = sheet_reach(sheet);
        const float left = run_x(sheet, span.from);
        const Rect band = {left, choices->strip.area.y + NOTCH_BOTTOM - 1,
                           run_x(sheet, span.to + 1) - left, LANE_RULER_HEIGHT - NOTCH_BOTTOM};
        canvas_rect(sheet->ui->canvas, band, color_mix(INK_VOID, INK_FALSE, 0.2F));
    }
}

static void title_draw(const Sheet *sheet, Rect area) {
    UiLine title = {area.x + MARGIN, sheet_strip(sheet)->area.x, area.y + RULER_TEXT_Y};
    UiLine line = {title.left, title.right - GAP, area.y + VERDICT_Y - 1};
    sheet_title(sheet, &title, INK_DIM, "timeline");
    sheet_switch(sheet, &line, (Switch){"−", ACTION_PRESS_KEY, KEY_MINUS, false});
    sheet_switch(sheet, &line, (Switch){"+", ACTION_PRESS_KEY, KEY_EQUALS, false});
    if (sheet->situation->past->live) {
        sheet_switch(sheet, &line, (Switch){"mark", ACTION_PRESS_KEY, KEY_M, false});
    }
}

void lanes_draw(const Sheet *sheet, Rect area) {
    const Strip *strip = sheet_strip(sheet);
    const float bottom = area.y + area.height - OVERVIEW_HEIGHT;
    const float top = area.y + LANE_RULER_HEIGHT;
    ui_zone(sheet->ui, strip->area, ACTION_DRAG, DRAG_CURSOR);
    title_draw(sheet, area);
    reach_draw(sheet);
    if (sheet->actor) {
        layers_draw(sheet, ghosts_draw_lane(sheet, (Rect){area.x, top, area.width, bottom - top}));
    }
    ghosts_draw_parting(sheet, (Rect){area.x, area.y, area.width, bottom - area.y});
    const uint32_t cursor = situation_tick(sheet->situation);
    if (strip_shows(strip, cursor)) {
        const float from = area.y + RULER_TEXT_Y;
        canvas_rect(sheet->ui->canvas, (Rect){strip_x(strip, cursor), from, 2, bottom - from},
                    INK_PAPER);
    }
    if (sheet->actor) {
        verdicts_draw(sheet);
    }
    const Mark *hovered = marks_draw(sheet, area.y + VERDICT_Y);
    ruler_draw(sheet, flag_draw(sheet, hovered));
    overview_draw(sheet, (Rect){strip->area.x, bottom, strip->area.width, OVERVIEW_HEIGHT});
}
