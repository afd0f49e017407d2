#include "game/view/particles.h"

#include "game/view/colors.h"
#include "game/view/curves.h"

enum { SEED_PARTICLES = 51, STAR_POINTS = 16, MOTE_POINTS = 8, CLOUD_POINTS = 48, CLOUD_LOBES = 7 };

// The floor is seen at a slant.
static const float DEPTH = 0.65F;

typedef struct Particle {
    Dice dice; // for what its shape leaves to chance
    VgVec at;
    VgVec heading;
    float life;  // 0 to 1
    float flown; // seconds in the air
    float size;
    Color color;
    bool fallen;
} Particle;

static float span_roll(Dice *dice, Span span) {
    return dice_roll(dice, span.least, span.most);
}

static float landing_time(float height, float lift, float gravity) {
    return gravity > 0 ? (lift + sqrtf(lift * lift + 2 * gravity * vg_max(height, 0))) / gravity
                       : INFINITY;
}

static Particle particle_fly(const FrameCue *cue, const Emitter *emitter, const Palette *palette,
                             Dice dice, float seconds) {
    const float lifetime = span_roll(&dice, emitter->seconds);
    const float degrees = dice_roll(&dice, -0.5F, 0.5F) * emitter->spread;
    const float distance = span_roll(&dice, emitter->distance);
    const float height = cue->height + span_roll(&dice, emitter->height);
    const float lift = span_roll(&dice, emitter->lift);
    const float size = span_roll(&dice, emitter->size);
    const size_t color = (size_t)dice_roll(&dice, 0, 1000) % palette->count;

    const float landing = landing_time(height, lift, emitter->gravity);
    const float flown = vg_min(seconds, landing);
    const VgVec heading = vg_vec_rotate(cue->direction, vg_vec_from_degrees(degrees));
    const float travelled = distance * ease_out(ramp(flown, 0, vg_min(lifetime, landing)));
    VgVec at = vg_vec_along(cue->position, (VgVec){heading.x, heading.y * DEPTH}, travelled);
    at.y -= height + (lift - emitter->gravity * flown / 2) * flown;
    return (Particle){.dice = dice,
                      .at = at,
                      .heading = heading,
                      .life = seconds / lifetime,
                      .flown = flown,
                      .size = size,
                      .color = RGB(palette->colors[color]),
                      .fallen = seconds >= landing};
}

static void shard_draw(Raster *raster, Affine place, Paint paint) {
    const VgVec points[] = {
        affine_point(place, (VgVec){-1, 0}), affine_point(place, (VgVec){0.2F, -0.6F}),
        affine_point(place, (VgVec){1, 0.1F}), affine_point(place, (VgVec){0.1F, 0.55F})};
    raster_polygon(raster, points, VG_COUNT(points), paint);
}

static void spark_draw(Raster *raster, Particle spark) {
    const float left = 1 - spark.life;
    const VgVec size = {spark.size * (1 + 5 * left), spark.size * (0.3F + 0.7F * left)};
    const float degrees = degrees_of((VgVec){spark.heading.x, spark.heading.y * DEPTH});
    shard_draw(raster, affine_place(spark.at, degrees, size), paint_flat(spark.color, 3 * left));
}

// It spins, turns over to show its darker side, and lies still where it lands.
static void paper_draw(Raster *raster, Particle paper) {
    const float start = dice_roll(&paper.dice, 0, 1);
    const float spin = dice_roll(&paper.dice, -600, 600);
    const float turns = dice_roll(&paper.dice, 1.5F, 3.5F);
    const float face = paper.fallen ? -0.7F : wave(start + turns * paper.flown);
    const VgVec size = {paper.size, paper.size * (0.3F + 0.7F * fabsf(face))};
    const Color color = color_mix(paper.color, COLOR_VOID, face < 0 ? 0.22F : 0);
    shard_draw(raster, affine_place(paper.at, 360 * start + spin * paper.flown, size),
               paint_flat(color, ramp(paper.life, 1, 0.7F)));
}

static void puff_draw(Raster *raster, Particle puff) {
    const float radius = puff.size * (0.45F + 0.75F * ease_out(puff.life));
    Paint paint = paint_flat(puff.color, 0.5F * (1 - puff.life));
    paint.fade = (Fade){.from = puff.at, .whole = radius * 0.55F, .gone = radius * 1.1F};
    raster_ellipse(raster, puff.at, (VgVec){radius, radius}, paint);
}

static void star_draw(Raster *raster, Particle star) {
    const float radius = star.size * (0.7F + 0.4F * ease_out(star.life));
    const float core = radius * 0.27F * (1 - star.life);
    Paint glow = {color_fade(COLOR_LANTERN, 0.35F * (1 - star.life)),
                  PAINT_LIGHT,
                  {.from = star.at, .gone = 2 * radius}};
    raster_ellipse(raster, star.at, (VgVec){2 * radius, 2 * radius}, glow);
    VgVec points[STAR_POINTS + 1];
    for (size_t i = 0; i < STAR_POINTS; i++) {
        const float ray = radius * dice_roll(&star.dice, 0.8F, 1) * (i % 4 ? 0.58F : 1);
        const VgVec way = vg_vec_from_degrees(360 * (float)i / STAR_POINTS);
        points[i] = vg_vec_along(star.at, vg_vec_rotate(star.heading, way), i % 2 ? core : ray);
    }
    // The edge keeps it clear of the white flash behind it.
    points[STAR_POINTS] = points[0];
    raster_stroke(raster, points, VG_COUNT(points), 3, paint_flat(RGB(0xf08a2c), 1 - star.life));
    raster_polygon(raster, points, VG_COUNT(points), paint_flat(star.color, 1));
}

static void ring_draw(Raster *raster, Particle ring) {
    const float left = 1 - ring.life;
    raster_arc(raster, ring.at, ring.size * vg_lerp(0.3F, 1, ease_out(ring.life)), 0, 360,
               0.5F + (5 + ring.size / 24) * left * left, paint_flat(ring.color, left));
}

// A speck of light that wanders and twinkles.
static void mote_draw(Raster *raster, Particle mote) {
    const float phase = dice_roll(&mote.dice, 0, 1);
    const VgVec at = {mote.at.x + mote.size * wave(phase + mote.life), mote.at.y};
    const float radius = mote.size * ramp(mote.life, -0.05F, 0.1F) * ramp(mote.life, 1, 0.5F) *
                         (1 + 0.2F * wave(phase + 4 * mote.life));
    const Paint glow = {
        color_fade(mote.color, 0.22F), PAINT_LIGHT, {.from = at, .gone = 2.5F * radius}};
    raster_ellipse(raster, at, (VgVec){2.5F * radius, 2.5F * radius}, glow);
    VgVec points[MOTE_POINTS];
    for (size_t i = 0; i < MOTE_POINTS; i++) {
        points[i] = vg_vec_along(at, vg_vec_from_degrees(360 * (float)i / MOTE_POINTS),
                                 radius * (i % 2 ? 0.38F : 1));
    }
    raster_polygon(raster, points, MOTE_POINTS, paint_flat(mote.color, 1));
}

static void scallop_draw(Raster *raster, VgVec centre, float radius, float phase, Color color) {
    VgVec points[CLOUD_POINTS];
    for (size_t i = 0; i < CLOUD_POINTS; i++) {
        const float turn = (float)i / CLOUD_POINTS;
        const float lobe = fabsf(wave(turn * CLOUD_LOBES / 2 + 0.14F * wave(turn)));
        points[i] =
            vg_vec_along(centre, vg_vec_from_degrees(360 * (turn + phase)),
                         radius * (0.84F + 0.16F * lobe + 0.12F * wave(2 * turn + 5 * phase)));
    }
    raster_polygon(raster, points, CLOUD_POINTS, paint_flat(color, 1));
}

// A scallop of cut paper that swells, chars and shrinks away.
static void cloud_draw(Raster *raster, Particle cloud) {
    const float phase = dice_roll(&cloud.dice, 0, 1) + 0.12F * cloud.life;
    const float radius = cloud.size * ease_out(ramp(cloud.life, -0.1F, 0.3F)) *
                         (1 - ease_in(ramp(cloud.life, 0.4F, 1)));
    const float charred = ramp(cloud.life, 0.35F, 0.75F);
    const Color flame = color_mix(cloud.color, RGB(0xd9662c), 0.4F);
    scallop_draw(raster, cloud.at, radius, phase, color_mix(flame, RGB(0x3a3450), charred));
    scallop_draw(raster, vg_vec_along(cloud.at, (VgVec){0, 0.1F + 0.3F * charred}, radius),
                 radius * 0.8F * (1 - charred), -phase, cloud.color);
}

void particles_draw(const Stage *stage, const FrameCue *cue, ParticleLayer layer) {
    static void (*const painters[PARTICLE_SHAPE_COUNT])(Raster *, Particle) = {
        [PARTICLE_SPARK] = spark_draw, [PARTICLE_PAPER] = paper_draw, [PARTICLE_PUFF] = puff_draw,
        [PARTICLE_STAR] = star_draw,   [PARTICLE_RING] = ring_draw,   [PARTICLE_MOTE] = mote_draw,
        [PARTICLE_CLOUD] = cloud_draw,
    };
    if (cue->burst == FRAME_NO_ART) {
        return;
    }
    const Burst *burst = &stage->scene->art->bursts[cue->burst];
    const float seconds = stage_seconds(stage, stage->tick - cue->tick + 1);
    for (size_t i = 0; i < burst->emitter_count; i++) {
        const Emitter *emitter = &burst->emitters[i];
        const Palette *palette =
            emitter->colors.count ? &emitter->colors : &stage_rig(stage, cue->actor_kind)->paper;
        for (int j = 0; j < emitter->count; j++) {
            const Dice dice = dice_at(vg_hash_mix(SEED_PARTICLES, cue->serial), (int)i, j);
            const Particle particle = particle_fly(cue, emitter, palette, dice, seconds);
            if (particle.life < 1 && particle.fallen == (layer == PARTICLES_FALLEN)) {
                painters[emitter->shape](stage->raster, particle);
            }
        }
    }
}
