// Shapes. Each edge leaves in `cover` how the covered share of a pixel changes as a row crosses
// it, so that a running sum along the row gives each pixel's exact share.
#include "engine/draw/raster_box.h"

#include <stdlib.h>

enum { CIRCLE_STEPS = 48, SMALL_CIRCLE_STEPS = 12, SMALL_CIRCLE_PIXELS = 5 };

// An edge at the right of the image spills into this many more cells.
enum { COVER_MARGIN = 2 };

Raster raster_create(int width, int height) {
    float *cover = calloc((size_t)(width + COVER_MARGIN) * (size_t)height, sizeof(float));
    if (!cover) {
        abort();
    }
    return (Raster){.image = image_create(width, height), .scale = 1, .cover = cover};
}

Image raster_finish(Raster *raster) {
    const Image image = raster->image;
    free(raster->cover);
    *raster = (Raster){0};
    return image;
}

void raster_free(Raster *raster) {
    Image image = raster_finish(raster);
    image_free(&image);
}

Rect raster_bounds(const Raster *raster) {
    const float scale = raster->scale;
    return (Rect){raster->corner.x / scale, raster->corner.y / scale,
                  (float)raster->image.width / scale, (float)raster->image.height / scale};
}

bool raster_shows(const Raster *raster, VgVec centre, float reach) {
    const PixelBox box = raster_box(raster, &centre, 1, reach);
    return box.left < box.right && box.top < box.bottom;
}

PixelBox raster_box(const Raster *raster, const VgVec *points, size_t count, float margin) {
    VgVec least = {INFINITY, INFINITY};
    VgVec most = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < count; i++) {
        least = (VgVec){vg_min(points[i].x, least.x), vg_min(points[i].y, least.y)};
        most = (VgVec){vg_max(points[i].x, most.x), vg_max(points[i].y, most.y)};
    }
    least = raster_pixel(raster, vg_vec_sub(least, (VgVec){margin, margin}));
    most = raster_pixel(raster, vg_vec_add(most, (VgVec){margin, margin}));
    const float width = (float)raster->image.width;
    const float height = (float)raster->image.height;
    return (PixelBox){(int)vg_clamp(least.x, 0, width), (int)vg_clamp(least.y, 0, height),
                      (int)vg_clamp(most.x + 1, 0, width), (int)vg_clamp(most.y + 1, 0, height)};
}

static float *cover_row(const Raster *raster, int y) {
    return raster->cover + (ptrdiff_t)y * (raster->image.width + COVER_MARGIN);
}

static void cell_cover(float *row, float x, float rise) {
    const int cell = (int)x;
    const float beyond = x - (float)cell;
    row[cell] += rise * (1 - beyond);
    row[cell + 1] += rise * beyond;
}

// The piece of an edge that lies in one row, where it climbs by `rise`.
static void row_cover(float *row, PixelBox box, float from, float to, float rise) {
    const float left = vg_min(from, to);
    const float right = vg_max(from, to);
    float x = vg_clamp(left, (float)box.left, (float)box.right);
    const float end = vg_clamp(right, (float)box.left, (float)box.right);
    if (end - x < 1e-3F) {
        cell_cover(row, x, rise);
        return;
    }
    const float slope = rise / (right - left);
    row[box.left] += slope * (x - left);
    while (x < end) {
        const float next = vg_min((float)((int)x + 1), end);
        cell_cover(row, (x + next) / 2, slope * (next - x));
        x = next;
    }
}

static void edge_cover(Raster *raster, PixelBox box, VgVec from, VgVec to) {
    const bool down = from.y < to.y;
    const VgVec upper = raster_pixel(raster, down ? from : to);
    const VgVec lower = raster_pixel(raster, down ? to : from);
    const float run = (lower.x - upper.x) / (lower.y - upper.y);
    if (!isfinite(run)) {
        return;
    }
    const float end = vg_min(lower.y, (float)box.bottom);
    float y = vg_max(upper.y, (float)box.top);
    while (y < end) {
        const float next = vg_min((float)((int)y + 1), end);
        row_cover(cover_row(raster, (int)y), box, upper.x + run * (y - upper.y),
                  upper.x + run * (next - upper.y), down ? next - y : y - next);
        y = next;
    }
}

static float fade_at(const Fade *fade, VgVec pixel) {
    const VgVec away = vg_vec_sub(pixel, fade->from);
    const bool round = fade->along.x == 0 && fade->along.y == 0;
    const float distance = round ? vg_vec_length(away) : vg_vec_dot(away, fade->along);
    const float part = vg_clamp((distance - fade->gone) / (fade->whole - fade->gone), 0, 1);
    return part * part * (3 - 2 * part);
}

// A little of the lamp's own colour hangs in the air, or blue stone could never look warm.
static uint8_t channel_light(unsigned under, unsigned lamp, unsigned weight) {
    enum { HAZE = 40, GAIN_BITS = 15 };
    return channel_limit(under + ((under + HAZE) * lamp * weight >> GAIN_BITS));
}

static Color pixel_paint(Color under, const Paint *paint, unsigned weight) {
    const Color color = paint->color;
    if (paint->mode == PAINT_LIGHT) {
        return (Color){channel_light(under.r, color.r, weight),
                       channel_light(under.g, color.g, weight),
                       channel_light(under.b, color.b, weight), under.a};
    }
    return (Color){channel_mix(under.r, color.r, weight), channel_mix(under.g, color.g, weight),
                   channel_mix(under.b, color.b, weight), channel_mix(under.a, UINT8_MAX, weight)};
}

// Paints what the edges have covered, and clears the cover.
static void cover_paint(Raster *raster, PixelBox box, Paint paint) {
    const Fade fade = {raster_pixel(raster, paint.fade.from), paint.fade.along,
                       paint.fade.whole * raster->scale, paint.fade.gone * raster->scale};
    const bool fades = fade.whole != fade.gone;
    const float strength = (float)weight_of(paint.color.a);
    for (int y = box.top; y < box.bottom; y++) {
        float *row = cover_row(raster, y);
        Color *pixels = raster->image.pixels + (ptrdiff_t)y * raster->image.width;
        float sum = 0;
        float weight = 0;
        for (int x = box.left; x < box.right; x++) {
            if (row[x] != 0) {
                sum += row[x];
                row[x] = 0;
                weight = vg_min(fabsf(sum), 1) * strength;
            }
            if (weight >= 1) {
                const VgVec middle = {(float)x + 0.5F, (float)y + 0.5F};
                const float faded = fades ? weight * fade_at(&fade, middle) : weight;
                pixels[x] = pixel_paint(pixels[x], &paint, (unsigned)(int)(faded + 0.5F));
            }
        }
        row[box.right] = 0;
        row[box.right + 1] = 0;
    }
}

void raster_polygon(Raster *raster, const VgVec *points, size_t count, Paint paint) {
    const PixelBox box = raster_box(raster, points, count, 0);
    if (box.left >= box.right) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        edge_cover(raster, box, points[i], points[(i + 1) % count]);
    }
    cover_paint(raster, box, paint);
}

void raster_rect(Raster *raster, Rect rect, Paint paint) {
    const float right = rect.x + rect.width;
    const float bottom = rect.y + rect.height;
    const VgVec corners[] = {{rect.x, rect.y}, {right, rect.y}, {right, bottom}, {rect.x, bottom}};
    raster_polygon(raster, corners, VG_COUNT(corners), paint);
}

void raster_ellipse(Raster *raster, VgVec centre, VgVec radii, Paint paint) {
    const bool small = vg_max(radii.x, radii.y) * raster->scale < SMALL_CIRCLE_PIXELS;
    const size_t count = small ? SMALL_CIRCLE_STEPS : CIRCLE_STEPS;
    const Affine place = affine_place(centre, 0, radii);
    VgVec points[CIRCLE_STEPS];
    for (size_t i = 0; i < count; i++) {
        points[i] = affine_point(place, vg_vec_from_degrees(360 * (float)i / (float)count));
    }
    raster_polygon(raster, points, count, paint);
}

// From a point of a line that is 2 wide to its edge. A sharp corner reaches no further than 2.
static VgVec mitre_at(const VgVec *points, size_t count, size_t index) {
    const size_t last = count - 1;
    const bool loops = vg_vec_distance(points[0], points[last]) < 1e-3F;
    const size_t before = index > 0 ? index - 1 : (loops ? last - 1 : 0);
    const size_t after = index < last ? index + 1 : (loops ? 1 : last);
    const VgVec onward = vg_vec_sub(points[after], points[index]);
    const VgVec in =
        vg_vec_unit(vg_vec_sub(points[index], points[before]), vg_vec_unit(onward, (VgVec){1, 0}));
    const VgVec through = vg_vec_unit(vg_vec_add(in, vg_vec_unit(onward, in)), in);
    return vg_vec_scale(vg_vec_perpendicular(through), 1 / vg_max(vg_vec_dot(through, in), 0.5F));
}

void raster_stroke(Raster *raster, const VgVec *points, size_t count, float width, Paint paint) {
    const PixelBox box = raster_box(raster, points, count, width);
    if (count < 2 || box.left >= box.right) {
        return;
    }
    // Both sides start and end on the line itself, which closes the outline.
    VgVec left = points[0];
    VgVec right = points[0];
    for (size_t i = 0; i <= count; i++) {
        const VgVec point = points[i < count ? i : count - 1];
        const VgVec mitre = i < count ? mitre_at(points, count, i) : (VgVec){0, 0};
        const VgVec next_left = vg_vec_along(point, mitre, -width / 2);
        const VgVec next_right = vg_vec_along(point, mitre, width / 2);
        edge_cover(raster, box, left, next_left);
        edge_cover(raster, box, next_right, right);
        left = next_left;
        right = next_right;
    }
    cover_paint(raster, box, paint);
}

void raster_arc(Raster *raster, VgVec centre, float radius, float from, float to, float width,
                Paint paint) {
    VgVec points[CIRCLE_STEPS + 1];
    for (size_t i = 0; i <= CIRCLE_STEPS; i++) {
        const float degrees = vg_lerp(from, to, (float)i / CIRCLE_STEPS);
        points[i] = vg_vec_along(centre, vg_vec_from_degrees(degrees), radius);
    }
    raster_stroke(raster, points, VG_COUNT(points), width, paint);
}
