// What is drawn over the world: a ring under the shown actor, and a state label over each head.
#include "game/overlay/sheet.h"
#include "game/why/words.h"

enum {
    LABEL_LIMIT = 48, // in a crowd, those of the lowest ids
    LABEL_HEIGHT = 21,
    LABEL_MOST_TEXT = 190,
    LABEL_SPACING = 3,
    STEM_LENGTH = 10,
    BAR_ROOM = 12,    // over an enemy's head, in the world's pixels
    ICON_ROOM = 42,   // and over that
    FALL_TICKS = 30,  // after the blow that kills
    SEARCH_STEPS = 4, // each way from a label's own place
};

// Of the ring and of what a click may hit, as a part of the body's radius.
static const float GIRTH = 2.1F;

// From further away, labels would hide the fight, and only the shown actor has one.
static const float LEAST_ZOOM = 0.45F;

// What a label's place costs, in pixels moved up or aside: for each pixel moved down, and for each
// pixel of a body that it hides.
static const float SINKING_COST = 4;
static const float HIDING_COST = 0.06F;

typedef struct Label {
    const FrameActor *actor;
    const char *who;
    const char *state;
    VgVec head; // what its stem points at
    Rect body;
    Rect box;
    bool placed;
} Label;

typedef struct Labels {
    const Sheet *sheet;
    Rect area;
    Label items[LABEL_LIMIT];
    size_t count;
} Labels;

VgVec labels_feet(const Sheet *sheet, const FrameActor *actor) {
    return camera_to_screen(&sheet->draw->camera, frame_actor_position(actor, sheet->draw->blend));
}

// The dead lie low.
static Rect actor_body(const Sheet *sheet, const FrameActor *actor) {
    const Scene *scene = sheet->scene;
    const float zoom = sheet->draw->camera.zoom;
    const float half_width = actor->radius * GIRTH * zoom;
    const float standing = scene->art->rigs[scene->kinds[actor->kind].rig].height * zoom;
    const bool fallen = actor->health <= 0 && actor->flash_age >= FALL_TICKS;
    const float tall = fallen ? vg_min(standing, half_width) : standing;
    const float lift = (actor->height - actor->rise * (1 - sheet->draw->blend)) * zoom;
    const VgVec feet = labels_feet(sheet, actor);
    return (Rect){feet.x - half_width, feet.y - lift - tall, 2 * half_width,
                  tall + lift + half_width / 3};
}

// The living come before the dead.
const FrameActor *labels_actor_at(const Sheet *sheet, VgVec point) {
    const FrameActor *front = NULL;
    for (size_t i = 0; i < sheet->frame->actor_count; i++) {
        const FrameActor *actor = &sheet->frame->actors[i];
        if (!rect_contains(actor_body(sheet, actor), point)) {
            continue;
        }
        if (!front || front->health <= 0 ||
            (actor->health > 0 && actor->position.y > front->position.y)) {
            front = actor;
        }
    }
    return front;
}

HfsmId labels_leaf(const HfsmOutline *outline, const FrameDetail *detail) {
    HfsmId leaf = outline->layers[0];
    for (size_t i = 0; i < detail->active_count; i++) {
        leaf = outline->states[detail->active[i].state].layer == 0 ? detail->active[i].state : leaf;
    }
    return leaf;
}

static Label label_make(const Sheet *sheet, const FrameActor *actor, Rect body) {
    Ui *ui = sheet->ui;
    const HfsmOutline *outline = sheet->scene->kinds[actor->kind].outline;
    const HfsmId leaf = labels_leaf(outline, actor->detail);
    const TextStyle style = style_bold_code(INK_PAPER);
    const int room =
        (actor->player ? 0 : BAR_ROOM) + (actor->icon.icon == FRAME_NO_ART ? 0 : ICON_ROOM);
    Label label = {
        .actor = actor,
        .body = body,
        .who = actor->player ? "you " : ui_format(ui, "#%u ", actor->id),
        .state = words_leaf(&ui->arena, outline, leaf),
        .head = {roundf(body.x + body.width / 2),
                 roundf(body.y - (float)room * sheet->draw->camera.zoom)},
    };
    if (ui_width(ui, style, label.state) > LABEL_MOST_TEXT) {
        label.state = ui_fit(ui, style, outline->states[leaf].name, LABEL_MOST_TEXT);
    }
    const float width = ui_width(ui, style_code(INK_DIM), label.who) +
                        ui_width(ui, style, label.state) + 2 * (GAP + 1);
    label.box = (Rect){label.head.x - floorf(width / 2), label.head.y - STEM_LENGTH - LABEL_HEIGHT,
                       width, LABEL_HEIGHT};
    return label;
}

static Rect rect_within(Rect rect, Rect area) {
    const float x = vg_max(rect.x, area.x);
    const float y = vg_max(rect.y, area.y);
    return (Rect){x, y, vg_min(rect.x + rect.width, area.x + area.width) - x,
                  vg_min(rect.y + rect.height, area.y + area.height) - y};
}

static bool tags_touch(const Tags *tags, Rect box) {
    for (size_t i = 0; i < tags->count; i++) {
        if (rect_overlaps(box, tags->items[i])) {
            return true;
        }
    }
    return false;
}

void labels_draw_tag(const Sheet *sheet, VgVec at, TextStyle style, const char *text) {
    const float width = ui_chip_width(sheet->ui, style, text);
    Rect box = {floorf(at.x - width / 2), floorf(at.y) - ROW_HEIGHT / 2.0F, width, ROW_HEIGHT};
    while (tags_touch(sheet->tags, box)) {
        box.y += ROW_HEIGHT;
    }
    const Rect world = sheet->layout.world;
    if (rect_contains(world, (VgVec){box.x, box.y}) &&
        rect_contains(world, (VgVec){box.x + box.width, box.y + box.height})) {
        UiLine line = {box.x, box.x + width + 1, box.y + ROW_HEIGHT / 2.0F};
        ui_chip(sheet->ui, &line, style, INK_VOID, text);
        VG_PUSH(sheet->arena, *sheet->tags, box);
    }
}

// What it costs a label to stand in a box: nothing if that is clear, something for each body that
// it hides, and too much if it touches a tag, or a label that is placed already.
static float labels_crowding(const Labels *labels, Rect box) {
    if (tags_touch(labels->sheet->tags, box)) {
        return INFINITY;
    }
    float hidden = 0;
    for (size_t i = 0; i < labels->count; i++) {
        const Label *label = &labels->items[i];
        if (label->placed && rect_overlaps(rect_inset(box, 1 - LABEL_SPACING), label->box)) {
            return INFINITY;
        }
        const Rect common = rect_within(box, label->body);
        hidden += vg_max(common.width, 0) * vg_max(common.height, 0);
    }
    return hidden * HIDING_COST;
}

// Moves the box to the cheapest place near it. False if all are taken.
static bool labels_find_room(const Labels *labels, Rect *box) {
    const Rect inside = rect_inset(labels->area, LABEL_SPACING);
    const Rect wanted = *box;
    float best = INFINITY;
    for (int row = -SEARCH_STEPS; row <= SEARCH_STEPS; row++) {
        for (int column = -SEARCH_STEPS; column <= SEARCH_STEPS; column++) {
            const VgVec shift = {floorf((float)column * (wanted.width / 3 + LABEL_SPACING)),
                                 (float)row * (LABEL_HEIGHT + LABEL_SPACING)};
            const float distance = fabsf(shift.x) + fabsf(shift.y) * (row > 0 ? SINKING_COST : 1);
            Rect tried = wanted;
            tried.x = vg_clamp(wanted.x + shift.x, inside.x, inside.x + inside.width - tried.width);
            tried.y = vg_clamp(vg_max(wanted.y, inside.y) + shift.y, inside.y,
                               inside.y + inside.height - tried.height);
            const float cost = distance < best ? distance + labels_crowding(labels, tried) : best;
            if (cost < best) {
                best = cost;
                *box = tried;
            }
        }
    }
    return best < INFINITY;
}

// The shown actor has a label even when it is dead, or out of sight: then at the nearest edge.
static void labels_add(Labels *labels, const FrameActor *actor) {
    const Sheet *sheet = labels->sheet;
    if (!actor || !actor->detail || labels->count == LABEL_LIMIT) {
        return;
    }
    const Rect body = actor_body(sheet, actor);
    if (actor != sheet->actor && (actor->health <= 0 || !rect_overlaps(body, labels->area))) {
        return;
    }
    labels->items[labels->count++] = label_make(sheet, actor, body);
}

static Color label_ink(const Label *label) {
    return label->actor->player ? INK_PLAYER : INK_LANTERN;
}

// A label that had to move is tied to its actor: along from the box, then up or down to the head.
// A dark edge keeps the line clear of whatever lies under it.
static void stem_draw(const Labels *labels, const Label *label) {
    Canvas *canvas = labels->sheet->ui->canvas;
    const Rect box = label->box;
    const VgVec start = {vg_clamp(label->head.x, box.x, box.x + box.width),
                         box.y + floorf(box.height / 2)};
    const bool over_head = start.x == label->head.x && box.y + box.height <= label->head.y &&
                           box.y + box.height + STEM_LENGTH >= label->head.y;
    const VgVec end = {label->head.x, over_head ? label->head.y - 3 : floorf(label->body.y) + GAP};
    if (!rect_overlaps(labels->area, label->body)) {
        return;
    }
    const Rect parts[] = {
        {vg_min(start.x, end.x), start.y, fabsf(start.x - end.x), 1},
        {end.x, vg_min(start.y, end.y), 1, fabsf(start.y - end.y)},
        rect_inset((Rect){end.x, end.y, 1, 1}, -1),
    };
    for (size_t i = 0; i < VG_COUNT(parts); i++) {
        canvas_rect(canvas, rect_inset(parts[i], -1), INK_VOID);
    }
    const bool shown = label->actor == labels->sheet->actor;
    for (size_t i = 0; i < VG_COUNT(parts); i++) {
        canvas_rect(canvas, parts[i], shown ? INK_PAPER : label_ink(label));
    }
}

static void label_draw(const Sheet *sheet, const Label *label) {
    Ui *ui = sheet->ui;
    const bool hovered = ui_zone(ui, label->box, ACTION_PICK_ACTOR, label->actor->id);
    const bool lit = hovered || label->actor == sheet->actor;
    const Color ink = label_ink(label);
    ui_framed_box(ui, label->box, INK_VOID, lit ? INK_PAPER : ink_wash(ink, 0.5F));
    UiLine line = ui_line(label->box, GAP + 1);
    ui_left(ui, &line, style_code(lit ? INK_PAPER : INK_DIM), label->who);
    ui_left(ui, &line, style_bold_code(ink), label->state);
}

void labels_draw_ring(const Sheet *sheet) {
    const float radius = sheet->actor->radius * GIRTH * sheet->draw->camera.zoom;
    signs_draw(sheet->signs, sheet->ui->canvas, SIGN_RING, labels_feet(sheet, sheet->actor),
               radius / SIGN_RING_RADIUS, RGB(0xFFFFFF));
}

void labels_draw(const Sheet *sheet, Rect area) {
    Labels labels = {sheet, area, .count = 0};
    labels_add(&labels, sheet->actor);
    const bool far = sheet->draw->camera.zoom < LEAST_ZOOM;
    for (size_t i = 0; !far && i < sheet->frame->actor_count; i++) {
        if (&sheet->frame->actors[i] != sheet->actor) {
            labels_add(&labels, &sheet->frame->actors[i]);
        }
    }
    for (size_t i = 0; i < labels.count; i++) {
        Label *label = &labels.items[i];
        label->placed = labels_find_room(&labels, &label->box);
        if (label->placed) {
            stem_draw(&labels, label);
        }
    }
    for (size_t i = 0; i < labels.count; i++) {
        if (labels.items[i].placed) {
            label_draw(sheet, &labels.items[i]);
        }
    }
}
