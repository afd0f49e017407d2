// A Frame, field by field. To record a new one, add its line.
#include "game/timeline/forms.h"

// Decimals: of pixels, of unit vectors and shares, and of the rest.
enum { PIXEL = 1, UNIT = 2, FINE = 2 };

static const char *const SHAPE_NAMES[] = {"none", "arc", "line"};
#define OWNER Shape
static const Field SHAPE_FIELDS[] = {
    FIELD("kind", kind, AS_CHOICE(SHAPE_NAMES)), FIELD("origin", origin, AS_VEC(PIXEL)),
    FIELD("direction", direction, AS_VEC(UNIT)), FIELD("reach", reach, AS_FLOAT(PIXEL)),
    FIELD("spread", spread, AS_FLOAT(PIXEL)),
};
static const Form SHAPE_FORM = {FORM("Shape", SHAPE_FIELDS)};
#undef OWNER

#define OWNER FramePose
static const Field POSE_FIELDS[] = {
    FIELD("clip", clip, AS_NAME(LEXICON_CLIP)),
    FIELD("age", age, FIELD_AGE),
    FIELD("progress", progress, AS_FLOAT(UNIT)),
};
static const Form POSE_FORM = {FORM("FramePose", POSE_FIELDS)};

// The last pose stands still.
static const Field LAST_POSE_FIELDS[] = {
    FIELD("clip", clip, AS_NAME(LEXICON_CLIP)),
    FIELD("age", age, FIELD_WHOLE),
    FIELD("progress", progress, AS_FLOAT(UNIT)),
};
static const Form LAST_POSE_FORM = {FORM("FramePose", LAST_POSE_FIELDS)};
#undef OWNER

#define OWNER FrameIcon
static const Field ICON_FIELDS[] = {
    FIELD("icon", icon, AS_NAME(LEXICON_ICON)),
    FIELD("fill", fill, AS_FLOAT(UNIT)),
    FIELD("age", age, FIELD_AGE),
};
static const Form ICON_FORM = {FORM("FrameIcon", ICON_FIELDS)};
#undef OWNER

static const char *const STATE_OUTCOME_NAMES[] = {"running", "success", "failure"};
#define OWNER FrameActiveState
static const Field ACTIVE_FIELDS[] = {
    FIELD("state", state, AS_NAME(LEXICON_STATE), .judged = true),
    FIELD("ticks", clock.ticks, FIELD_AGE, .judged = true),
    FIELD("duration", clock.duration, FIELD_WHOLE),
    FIELD("outcome", outcome, AS_CHOICE(STATE_OUTCOME_NAMES)),
};
static const Form ACTIVE_FORM = {FORM("FrameActiveState HfsmClock", ACTIVE_FIELDS), .keyed = true};
#undef OWNER

#define OWNER FrameMemory
static const Field MEMORY_FIELDS[] = {
    FIELD("history", history, AS_NAME(LEXICON_STATE), .judged = true),
    FIELD("state", memory.state, AS_NAME(LEXICON_STATE), .judged = true),
    FIELD("age", memory.age, FIELD_AGE),
};
static const Form MEMORY_FORM = {FORM("FrameMemory HfsmMemory", MEMORY_FIELDS), .keyed = true};
#undef OWNER

static const char *const VALUE_KIND_NAMES[] = {"fact", "variable", "local"};
#define OWNER FrameValue
static const Field VALUE_FIELDS[] = {
    FIELD("name", name, FIELD_TEXT, .judged = true),
    FIELD("kind", kind, AS_CHOICE(VALUE_KIND_NAMES), .selects = true, .judged = true),
    FIELD("about", value, AS_DOUBLE(3), .cases = 1U << FRAME_FACT),
    FIELD("value", value, AS_DOUBLE(7), .cases = ~(1U << FRAME_FACT), .judged = true),
    FIELD("flag", flag, FIELD_FLAG),
};
static const Form VALUE_FORM = {FORM("FrameValue", VALUE_FIELDS), .keyed = true};
#undef OWNER

#define OWNER FrameSenses
static const Field SENSES_FIELDS[] = {
    FIELD("sight_range", sight_range, AS_FLOAT(PIXEL)),
    FIELD("sight_angle", sight_angle, AS_FLOAT(PIXEL)),
    FIELD("sees", sees, FIELD_FLAG),
    FIELD("remembers", remembers, FIELD_FLAG),
    FIELD("last_seen", last_seen, AS_VEC(0)),
    FIELD("travels", travels, FIELD_FLAG),
    FIELD("direct", direct, FIELD_FLAG),
    FIELD("goal", goal, AS_VEC(0)),
};
static const Form SENSES_FORM = {FORM("FrameSenses", SENSES_FIELDS)};
#undef OWNER

#define OWNER FrameDetail
static const Field DETAIL_FIELDS[] = {
    LIST("active", active, active_count, &ACTIVE_FORM, .judged = true),
    LIST("memories", memories, memory_count, &MEMORY_FORM, .judged = true),
    LIST("values", values, value_count, &VALUE_FORM, .judged = true),
    FIELD("token", token, FIELD_MAYBE, .judged = true),
    FIELD("senses", senses, AS_PART(SENSES_FORM)),
};
static const Form DETAIL_FORM = {FORM("FrameDetail", DETAIL_FIELDS)};
#undef OWNER

#define OWNER FrameActor
static const Field ACTOR_FIELDS[] = {
    FIELD("id", id, FIELD_WHOLE, .judged = true),
    FIELD("kind", kind, AS_NAME(LEXICON_KIND), .judged = true),
    FIELD("player", player, FIELD_FLAG),
    FIELD("bystander", bystander, FIELD_FLAG),
    FIELD("position", position, AS_VEC(PIXEL), .judged = true),
    FIELD("motion", motion, AS_VEC(PIXEL)),
    FIELD("facing", facing, AS_VEC(UNIT), .judged = true),
    FIELD("height", height, AS_FLOAT(PIXEL), .judged = true),
    FIELD("rise", rise, AS_FLOAT(PIXEL)),
    FIELD("radius", radius, AS_FLOAT(PIXEL)),
    FIELD("stride", stride, AS_FLOAT(0)),
    FIELD("health", health, AS_FLOAT(FINE), .judged = true),
    FIELD("max_health", max_health, AS_FLOAT(FINE), .judged = true),
    FIELD("poise", poise, AS_FLOAT(FINE), .judged = true),
    FIELD("max_poise", max_poise, AS_FLOAT(FINE)),
    FIELD("banner", banner, FIELD_FLAG),
    FIELD("frozen", frozen, FIELD_FLAG),
    FIELD("safe", safe, FIELD_FLAG),
    FIELD("pose", pose, AS_PART(POSE_FORM)),
    FIELD("last_pose", last_pose, AS_PART(LAST_POSE_FORM)),
    FIELD("icon", icon, AS_PART(ICON_FORM)),
    FIELD("flash_age", flash_age, FIELD_AGE),
    FIELD("squash_age", squash_age, FIELD_AGE),
    FIELD("sight", sight, AS_PART(SHAPE_FORM)),
    FIELD("awareness", awareness, AS_FLOAT(UNIT), .judged = true),
    FIELD("telegraph", telegraph, AS_PART(SHAPE_FORM)),
    FIELD("telegraph_progress", telegraph_progress, AS_FLOAT(UNIT)),
    FIELD("hitbox", hitbox, AS_PART(SHAPE_FORM)),
    FIELD("detail", detail, FIELD_POINTER, .form = &DETAIL_FORM, .judged = true),
};
static const Form ACTOR_FORM = {FORM("FrameActor", ACTOR_FIELDS), .keyed = true};
#undef OWNER

#define OWNER FrameMissile
static const Field MISSILE_FIELDS[] = {
    FIELD("id", id, FIELD_WHOLE, .judged = true),
    FIELD("missile", missile, AS_NAME(LEXICON_MISSILE)),
    FIELD("position", position, AS_VEC(PIXEL), .judged = true),
    FIELD("motion", motion, AS_VEC(PIXEL)),
    FIELD("direction", direction, AS_VEC(UNIT)),
    FIELD("radius", radius, AS_FLOAT(PIXEL)),
    FIELD("age", age, FIELD_AGE),
    FIELD("hostile", hostile, FIELD_FLAG),
};
static const Form MISSILE_FORM = {FORM("FrameMissile", MISSILE_FIELDS), .keyed = true};
#undef OWNER

#define OWNER FrameRubble
static const Field RUBBLE_FIELDS[] = {
    FIELD("prop", prop, FIELD_WHOLE),
    FIELD("age", age, FIELD_AGE),
};
static const Form RUBBLE_FORM = {FORM("FrameRubble", RUBBLE_FIELDS), .keyed = true};
#undef OWNER

static const char *const CUE_NAMES[] = {"burst", "slash", "shake", "sound", "call"};
#define OWNER FrameCue
static const Field CUE_FIELDS[] = {
    FIELD("serial", serial, FIELD_WHOLE),
    FIELD("room_tick", tick, FIELD_WHOLE),
    FIELD("kind", kind, AS_CHOICE(CUE_NAMES), .selects = true),
    FIELD("actor_kind", actor_kind, AS_NAME(LEXICON_KIND)),
    FIELD("burst", burst, AS_NAME(LEXICON_BURST)),
    FIELD("sound", sound, AS_NAME(LEXICON_SOUND)),
    FIELD("position", position, AS_VEC(PIXEL)),
    FIELD("height", height, AS_FLOAT(PIXEL)),
    FIELD("direction", direction, AS_VEC(UNIT)),
    FIELD("strength", strength, AS_FLOAT(FINE)),
    FIELD("shape", shape, AS_PART(SHAPE_FORM)),
};
static const Form CUE_FORM = {FORM("FrameCue", CUE_FIELDS), .keyed = true};
#undef OWNER

static const char *const OUTCOME_NAMES[] = {"running", "won", "lost"};
#define OWNER Frame
static const Field FRAME_FIELDS[] = {
    FIELD("room_tick", tick, FIELD_AGE, .judged = true),
    LIST("actors", actors, actor_count, &ACTOR_FORM, .judged = true),
    LIST("missiles", missiles, missile_count, &MISSILE_FORM, .judged = true),
    FIELD("outcome", outcome, AS_CHOICE(OUTCOME_NAMES), .judged = true),
    FIELD("outcome_age", outcome_age, FIELD_WHOLE),
    FIELD("left", left, FIELD_FLAG),
    FIELD("lever_pulled", lever_pulled, FIELD_FLAG, .judged = true),
    FIELD("lever_age", lever_age, FIELD_AGE),
    FIELD("lever_near", lever_near, FIELD_FLAG),
    LIST("rubble", rubble, rubble_count, &RUBBLE_FORM),
    LIST("cues", cues, cue_count, &CUE_FORM),
    LIST("trace", records, record_count, &RECORD_FORM, .fleeting = true),
};
const Form FRAME_FORM = {FORM("Frame", FRAME_FIELDS)};
#undef OWNER
