// What the overlay shows of a Contrast: a banner, the old run's lane and labels, and where the two
// runs part. Each does nothing if the situation has none.
#ifndef OVERLAY_GHOSTS_H
#define OVERLAY_GHOSTS_H

#include "game/overlay/sheet.h"

// Takes the banner off the top of the world.
void ghosts_lay_out(Layout *layout, const Situation *situation);

void ghosts_draw_banner(const Sheet *sheet);
void ghosts_draw_labels(const Sheet *sheet);

// Under the lanes and over the overview, which is `bar`.
void ghosts_draw_parting(const Sheet *sheet, Rect lanes);
void ghosts_draw_overview(const Sheet *sheet, Rect bar);

// Takes the first row of a list of lanes, and gives the rest. It needs an actor.
Rect ghosts_draw_lane(const Sheet *sheet, Rect list);

// N goes to where they part, and C takes over.
OverlayReply ghosts_press(const Sheet *sheet, Key key);

#endif
