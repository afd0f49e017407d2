#include "game/overlay/strip.h"

enum { EDGE_ROOM = 30 }; // that is kept beside the cursor, for its flag

static const float USUAL_SCALE = 3;
static const float ZOOM_FACTOR = 1.3F;
static const float LEAST_ZOOM = -10;
static const float MOST_ZOOM = 8;

float strip_scale(const Strip *strip) {
    return USUAL_SCALE * powf(ZOOM_FACTOR, strip->zoom);
}

TickSpan strip_span(const Strip *strip) {
    const double last = strip->first + ceilf(strip->area.width / strip_scale(strip));
    return (TickSpan){(uint32_t)strip->first, (uint32_t)fmin(last, UINT32_MAX - 1)};
}

float strip_x(const Strip *strip, uint32_t tick) {
    const float x = (float)(tick - strip->first) * strip_scale(strip);
    return floorf(strip->area.x + vg_clamp(x, 0, strip->area.width));
}

static uint32_t past_nearest(const Past *past, double tick) {
    return (uint32_t)fmin(fmax(round(tick), past->first), past->last);
}

uint32_t strip_tick(const Strip *strip, const Past *past, float x) {
    return past_nearest(past, strip->first + (x - strip->area.x) / strip_scale(strip));
}

uint32_t strip_overview_tick(const Strip *strip, const Past *past, float x) {
    const double part = (x - strip->area.x) / vg_max(strip->area.width, 1);
    return past_nearest(past, past->first + part * (past->last - past->first));
}

float strip_overview_x(const Strip *strip, const Past *past, uint32_t tick) {
    const double part =
        (past_nearest(past, tick) - past->first) / fmax(past->last - past->first, 1);
    return floorf(strip->area.x + (float)part * strip->area.width);
}

void strip_follow(Strip *strip, Rect area, const Past *past, uint32_t cursor) {
    const double length = area.width / strip_scale(strip);
    const double edge = EDGE_ROOM / strip_scale(strip);
    if (cursor != strip->cursor || area.width != strip->area.width) {
        const bool far = cursor < strip->first - length / 2 || cursor > strip->first + length * 1.5;
        strip->first = far ? cursor - length * 2 / 3
                           : fmin(fmax(strip->first, cursor + edge - length), cursor - edge);
    }
    strip->first = fmax(fmin(strip->first, past->last + edge - length), past->first);
    strip->area = area;
    strip->cursor = cursor;
}

void strip_zoom(Strip *strip, float steps, float x) {
    const float along = vg_clamp(x - strip->area.x, 0, strip->area.width);
    const double tick = strip->first + along / strip_scale(strip);
    strip->zoom = vg_clamp(strip->zoom + steps, LEAST_ZOOM, MOST_ZOOM);
    strip->first = fmax(tick - along / strip_scale(strip), 0);
}
