#include "game/view/world.h"

#include "game/view/air.h"
#include "game/view/badges.h"
#include "game/view/extras.h"
#include "game/view/marks.h"
#include "game/view/missiles.h"
#include "game/view/particles.h"
#include "game/view/puppet.h"
#include "game/view/scenery.h"
#include "game/view/slash.h"
#include "game/view/walls.h"

#include <stdlib.h>

// An actor who may show.
typedef struct Figure {
    const FrameActor *actor;
    bool extra;
} Figure;

typedef VG_LIST(Figure) Figures;

// Something that stands on the floor, and hides what is behind it.
typedef struct Upright {
    float depth;  // the y of its foot
    size_t order; // settles a tie
    const Figure *figure;
    const FrameMissile *missile;
    const SceneProp *prop;
    PropState state; // of the prop
    Rect cap;        // of a wall, if it is none of those
} Upright;

typedef VG_LIST(Upright) Uprights;

static Figures figures_gather(const Stage *stage, const Frame *frame, VgArena *scratch) {
    Figures figures = {.items = VG_NEW(scratch, Figure, frame->actor_count)};
    for (size_t i = 0; i < frame->actor_count; i++) {
        const FrameActor *actor = &frame->actors[i];
        if (puppet_shows(stage, actor)) {
            figures.items[figures.count++] = (Figure){actor, extra_suits(stage, actor)};
        }
    }
    return figures;
}

static void figure_draw(const Stage *stage, const Figure *figure) {
    if (figure->extra) {
        extra_draw(stage, figure->actor);
    } else {
        puppet_paint(stage, figure->actor, puppet_dye(stage, figure->actor));
    }
}

static void upright_add(Uprights *uprights, VgArena *scratch, Upright upright) {
    upright.order = uprights->count;
    VG_PUSH(scratch, *uprights, upright);
}

static int upright_compare(const void *first, const void *second) {
    const Upright *a = first;
    const Upright *b = second;
    if (a->depth != b->depth) {
        return a->depth < b->depth ? -1 : 1;
    }
    return a->order < b->order ? -1 : 1;
}

static void caps_gather(Uprights *uprights, VgArena *scratch, const Stage *stage) {
    const Grid *grid = &stage->scene->room.grid;
    const TileSpan span = tiles_seen(stage->raster, grid);
    for (int y = span.first.y; y <= span.last.y; y++) {
        for (int x = span.first.x; x <= span.last.x; x++) {
            Rect cap;
            if (wall_overhangs(grid, (Tile){x, y}, &cap)) {
                upright_add(uprights, scratch,
                            (Upright){.depth = (float)y * grid->tile_size, .cap = cap});
            }
        }
    }
}

static Uprights uprights_gather(const Stage *stage, const Frame *frame, Figures figures,
                                const PropState *states, VgArena *scratch) {
    const SceneRoom *room = &stage->scene->room;
    Uprights uprights = {0};
    if (!stage->far) {
        caps_gather(&uprights, scratch, stage);
    }
    for (size_t i = 0; i < room->prop_count; i++) {
        const SceneProp *prop = &room->props[i];
        const PropLayer layer = stage->scene->art->props[prop->prop].layer;
        if (layer != PROP_FLAT && !states[i].low && prop_shows(stage, prop)) {
            const float depth = layer == PROP_FRONT ? INFINITY : prop->at.y - states[i].setback;
            upright_add(&uprights, scratch,
                        (Upright){.depth = depth, .prop = prop, .state = states[i]});
        }
    }
    for (size_t i = 0; i < figures.count; i++) {
        const Figure *figure = &figures.items[i];
        upright_add(&uprights, scratch,
                    (Upright){.depth = figure->actor->position.y, .figure = figure});
    }
    for (size_t i = 0; i < frame->missile_count; i++) {
        const FrameMissile *missile = &frame->missiles[i];
        if (missile_shows(stage, missile)) {
            upright_add(&uprights, scratch,
                        (Upright){.depth = missile->position.y, .missile = missile});
        }
    }
    if (uprights.count > 0) {
        qsort(uprights.items, uprights.count, sizeof(Upright), upright_compare);
    }
    return uprights;
}

static void low_props_paint(const Stage *stage, const PropState *states, Prints *prints) {
    const SceneRoom *room = &stage->scene->room;
    for (size_t i = 0; i < room->prop_count; i++) {
        if (states[i].low && prop_shows(stage, &room->props[i])) {
            prop_draw(stage, prints, &room->props[i], states[i]);
        }
    }
}

static void floor_paint(const Stage *stage, const Frame *frame, Figures figures, VgArena *scratch) {
    for (size_t i = 0; i < frame->cue_count; i++) {
        if (frame->cues[i].kind == CUE_BURST) {
            particles_draw(stage, &frame->cues[i], PARTICLES_FALLEN);
        }
    }
    marks_paint(stage, frame, scratch);
    for (size_t i = 0; i < frame->missile_count; i++) {
        if (missile_shows(stage, &frame->missiles[i])) {
            missile_draw_shadow(stage, &frame->missiles[i]);
        }
    }
    for (size_t i = 0; i < figures.count; i++) {
        if (!figures.items[i].extra) {
            puppet_draw_shadow(stage, figures.items[i].actor);
        }
    }
}

static void badges_paint(const Stage *stage, Figures figures) {
    for (size_t i = 0; !stage->far && i < figures.count; i++) {
        badges_draw(stage, figures.items[i].actor);
    }
}

static void effects_paint(const Stage *stage, const Frame *frame) {
    for (size_t i = 0; i < frame->cue_count; i++) {
        if (frame->cues[i].kind == CUE_SLASH) {
            slash_draw(stage, &frame->cues[i]);
        } else if (frame->cues[i].kind == CUE_BURST) {
            particles_draw(stage, &frame->cues[i], PARTICLES_FLYING);
        }
    }
}

// A crowd and its badges would hide the player, and the blows that are aimed at it.
static void air_paint(const Stage *stage, const Frame *frame, Figures figures, VgArena *scratch) {
    const FrameActor *player = frame_player(frame);
    if (stage_crowded(stage) && player) {
        badges_paint(stage, figures);
        badges_draw_beacon(stage, player);
        marks_paint_edges(stage, frame, scratch);
        effects_paint(stage, frame);
    } else {
        puppet_draw_hidden_player(stage, frame);
        effects_paint(stage, frame);
        badges_paint(stage, figures);
    }
}

static void layers_paint(const Stage *stage, const Frame *frame, const PropState *states,
                         Backdrop *backdrop, VgArena *scratch) {
    backdrop_draw(backdrop, stage, rect_inset(raster_bounds(stage->raster), -1));
    low_props_paint(stage, states, backdrop_prints(backdrop));
    air_draw(stage, AIR_LOW);
    const Figures figures = figures_gather(stage, frame, scratch);
    floor_paint(stage, frame, figures, scratch);
    puppet_draw_ghosts(stage);
    const Uprights uprights = uprights_gather(stage, frame, figures, states, scratch);
    for (size_t i = 0; i < uprights.count; i++) {
        const Upright *upright = &uprights.items[i];
        if (upright->figure) {
            figure_draw(stage, upright->figure);
        } else if (upright->missile) {
            missile_draw(stage, upright->missile);
        } else if (upright->prop) {
            prop_draw(stage, backdrop_prints(backdrop), upright->prop, upright->state);
        } else {
            backdrop_draw(backdrop, stage, upright->cap);
        }
    }
    air_draw(stage, AIR_HIGH);
    scenery_draw_way_out(stage, frame);
    air_paint(stage, frame, figures, scratch);
}

void world_paint(const Stage *stage, const Frame *frame, Backdrop *backdrop, VgArena *scratch) {
    const Scenery scenery = scenery_gather(stage, frame, scratch);
    Stage dressed = *stage;
    const FrameActor *player = frame_player(frame);
    dressed.focus = player ? frame_actor_position(player, stage->blend) : (VgVec){0, 0};
    dressed.scene = &scenery.scene;
    dressed.lighting = lighting_gather(scratch, dressed.scene, dressed.raster);
    backdrop_begin(backdrop, stage->scene, frame);
    layers_paint(&dressed, frame, scenery.states, backdrop, scratch);
    backdrop_look_ahead(backdrop, &dressed);
}
