// Shapes. Each edge leaves in `cover` how the covered share of a pixel changes as a row crosses
// it, so that a running sum along the row gives each pixel's exact share.
#include "engine/draw/raster_box.h"
#include "engine/draw/raster_quad.h"

#include <stdlib.h>

enum { CIRCLE_STEPS = 48, LEAST_CIRCLE_STEPS = 12 };

// An edge at the right of the image spills into two more cells, and cells are read in fours.
enum { COVER_MARGIN = QUAD };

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

// Indexed by the pixel's column. A box's rows lie end to end, so small shapes stay in the cache.
static float *cover_row(const Raster *raster, PixelBox box, int y) {
    return raster->cover + (ptrdiff_t)(y - box.top) * (box.right - box.left + COVER_MARGIN);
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
        row_cover(cover_row(raster, box, (int)y), box, upper.x + run * (y - upper.y),
                  upper.x + run * (next - upper.y), down ? next - y : y - next);
        y = next;
    }
}

static inline Floats fade_at(const Fade *fade, int x, int y) {
    const Floats across = floats_from(x) + (0.5F - fade->from.x);
    const float down = (float)y + 0.5F - fade->from.y;
    Floats distance = across * fade->along.x + down * fade->along.y;
    if (fade->along.x == 0 && fade->along.y == 0) {
        const Floats square = across * across + down * down;
        distance = (Floats){sqrtf(square[0]), sqrtf(square[1]), sqrtf(square[2]), sqrtf(square[3])};
    }
    Floats part = (distance - fade->gone) * (1 / (fade->whole - fade->gone));
    part = floats_where(part > 0, part) - floats_where(part > 1, part - 1);
    return part * part * (3 - 2 * part);
}

// Some of the lamp's own colour hangs in the air, or blue stone could never look warm.
static inline Lanes lanes_light(Lanes under, Lanes lamp) {
    enum { HAZE = 80 };
    return lanes_limit(under + under * lamp / RASTER_FULL_LIGHT + HAZE * lamp / RASTER_FULL_LIGHT);
}

static inline Quad quad_paint(Quad under, Quad color, PaintMode mode, Lanes weights) {
    if (mode == PAINT_LIGHT) {
        const Quad lamp = quad_scale(color, weights);
        return (Quad){lanes_light(under.red_blue, lamp.red_blue),
                      lanes_light(under.green_alpha, lamp.green_alpha)};
    }
    return quad_mix(under, color, weights);
}

// How much of the next four pixels is covered. It carries the row's sum on, and clears the cells.
static inline Floats cover_take(float *cells, float *sum) {
    Floats shares;
    memcpy(&shares, cells, sizeof shares);
    if (!ints_any((Ints)shares)) {
        return shares + vg_min(fabsf(*sum), 1);
    }
    for (int i = 0; i < QUAD; i++) {
        *sum += cells[i];
        cells[i] = 0;
        shares[i] = vg_min(fabsf(*sum), 1);
    }
    return shares;
}

// Paints what the edges have covered, and clears the cover.
static void cover_paint(Raster *raster, PixelBox box, Paint paint) {
    const Fade fade = {raster_pixel(raster, paint.fade.from), paint.fade.along,
                       paint.fade.whole * raster->scale, paint.fade.gone * raster->scale};
    const Quad color = quad_repeat(paint.color.r, paint.color.g, paint.color.b, UINT8_MAX);
    const float strength = weight_of(paint.color.a);
    const int width = raster->image.width;
    for (int y = box.top; y < box.bottom; y++) {
        float *cells = cover_row(raster, box, y);
        Color *row = raster->image.pixels + (ptrdiff_t)y * width;
        float sum = 0;
        for (int x = box.left; x < box.right; x += QUAD) {
            Floats weights = cover_take(cells + x, &sum) * strength;
            if (!ints_any(weights >= 1)) {
                continue;
            }
            if (fade.whole != fade.gone) {
                weights *= fade_at(&fade, x, y);
            }
            const Packed rounded = (Packed) __builtin_convertvector(weights + 0.5F, Ints);
            const Quad under = quad_load(row + x, box.right - x);
            quad_store(row + x, box.right - x,
                       quad_paint(under, color, paint.mode, lanes_spread(rounded)));
        }
        cells[box.right] = 0;
        cells[box.right + 1] = 0;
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

// Enough for the sides to stay within a tenth of a pixel of the curve, up to a radius of 47.
static size_t circle_steps(float pixels) {
    const float steps = vg_clamp(7 * sqrtf(pixels), LEAST_CIRCLE_STEPS, CIRCLE_STEPS);
    return ((size_t)steps + 3) / 4 * 4;
}

void raster_ellipse(Raster *raster, VgVec centre, VgVec radii, Paint paint) {
    const size_t count = circle_steps(vg_max(radii.x, radii.y) * raster->scale);
    const VgVec turn = vg_vec_from_degrees(360 / (float)count);
    VgVec points[CIRCLE_STEPS] = {0};
    // The corners lie just outside the curve, by as much as keeps its area.
    VgVec way = {1 + 3.29F / (float)(count * count), 0};
    for (size_t i = 0; i < count; i++) {
        points[i] = (VgVec){centre.x + way.x * radii.x, centre.y + way.y * radii.y};
        way = vg_vec_rotate(way, turn);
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
