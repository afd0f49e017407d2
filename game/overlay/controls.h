// What keys and clicks do to the overlay.
#ifndef OVERLAY_CONTROLS_H
#define OVERLAY_CONTROLS_H

#include "game/overlay/follow.h"
#include "game/overlay/sheet.h"

// All that a person can change.
typedef struct Controls {
    Follow follow;
    Preferences preferences;
    Browsing browsing;
} Controls;

// `past` is the shown actor's, or NULL. A key that means nothing here is not consumed.
OverlayReply controls_press(Controls *controls, const Frame *frame, const ActorPast *past,
                            const InputEvent *event);

// Does what the zone stands for.
OverlayRequest controls_click(Controls *controls, const Frame *frame, const ActorPast *past,
                              const UiZone *zone);

#endif
