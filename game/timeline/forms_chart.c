// An outline and a record of the trace, field by field.
#include "game/timeline/forms.h"

// Enough for any float.
enum { EXACT = 9 };

static const char *const RECORD_NAMES[] = {
    [HFSM_RECORD_STARTED] = "started",
    [HFSM_RECORD_TAKEN] = "taken",
    [HFSM_RECORD_HANDLED] = "handled",
    [HFSM_RECORD_OUTRANKED] = "outranked",
    [HFSM_RECORD_LOCKED] = "locked",
    [HFSM_RECORD_GUARD_FALSE] = "guard_false",
    [HFSM_RECORD_NEAREST_MISS] = "nearest_miss",
    [HFSM_RECORD_BLOCKED] = "blocked",
    [HFSM_RECORD_UNHANDLED] = "unhandled",
    [HFSM_RECORD_DEFERRED] = "deferred",
    [HFSM_RECORD_LAPSED] = "lapsed",
    [HFSM_RECORD_EXITED] = "exited",
    [HFSM_RECORD_ENTERED] = "entered",
    [HFSM_RECORD_REMEMBERED] = "remembered",
    [HFSM_RECORD_RECALLED] = "recalled",
    [HFSM_RECORD_ACTED] = "acted",
    [HFSM_RECORD_BEGAN] = "began",
    [HFSM_RECORD_RELEASED] = "released",
    [HFSM_RECORD_SUCCEEDED] = "succeeded",
    [HFSM_RECORD_FAILED] = "failed",
    [HFSM_RECORD_SCORED] = "scored",
    [HFSM_RECORD_RESTORED] = "restored",
    [HFSM_RECORD_RELOADED] = "reloaded",
    [HFSM_RECORD_READ] = "read",
    [HFSM_RECORD_CLOSED] = "closed",
    [HFSM_RECORD_NEAR_MISS] = "near_miss",
    [HFSM_RECORD_ZERO_DIVISOR] = "zero_divisor",
    [HFSM_RECORD_OVERFLOW] = "overflow",
    [HFSM_RECORD_LOOP] = "loop",
};
_Static_assert(VG_COUNT(RECORD_NAMES) <= 32, "Field.cases has a bit for each kind of record");

static const char *const RECALL_NAMES[] = {"memory", "empty", "expired", "never", "requires"};
static const char *const STANDING_NAMES[] = {"in", "closed", "repeated"};

#define CASE(kind) (1U << HFSM_RECORD_##kind)
#define WITH_TERM                                                                                  \
    (CASE(GUARD_FALSE) | CASE(NEAREST_MISS) | CASE(NEAR_MISS) | CASE(READ) | CASE(CLOSED))
#define WITH_ACTION (CASE(ACTED) | CASE(BEGAN) | CASE(RELEASED))

// What neighbouring records share comes first, where it packs best.
#define OWNER FrameRecord
static const Field RECORD_FIELDS[] = {
    FIELD("actor", record.actor, FIELD_WHOLE),
    FIELD("actor_kind", kind, AS_NAME(LEXICON_KIND)),
    FIELD("clock", record.tick, FIELD_WHOLE),
    FIELD("event", record.event, AS_NAME(LEXICON_EVENT)),
    FIELD("payload", record.payload, AS_FLOAT(2), .row = HFSM_PAYLOAD_SIZE),
    FIELD("rule", record.rule, FIELD_INDEX),
    FIELD("kind", record.kind, AS_CHOICE(RECORD_NAMES), .selects = true),
    FIELD("state", record.state, AS_NAME(LEXICON_STATE)),
    FIELD("other", record.other, AS_NAME(LEXICON_STATE)),
    FIELD("priority", record.priority, FIELD_SIGNED),
    FIELD("rival", record.rival, FIELD_SIGNED),
    FIELD("term", record.term.index, FIELD_INDEX, .cases = WITH_TERM),
    FIELD("right", record.term.right, AS_DOUBLE(EXACT), .cases = WITH_TERM),
    FIELD("left", record.term.left, AS_DOUBLE(EXACT), .cases = WITH_TERM),
    FIELD("action", record.action, FIELD_WHOLE, .cases = WITH_ACTION),
    FIELD("recall", record.recall, AS_CHOICE(RECALL_NAMES), .cases = CASE(RECALLED)),
    FIELD("score", record.score.value, AS_DOUBLE(EXACT), .cases = CASE(SCORED)),
    FIELD("standing", record.score.standing, AS_CHOICE(STANDING_NAMES), .cases = CASE(SCORED)),
    FIELD("loop", record.loop, AS_NAME(LEXICON_STATE), .row = HFSM_LOOP_SIZE, .cases = CASE(LOOP)),
    FIELD("ticks", record.ticks, FIELD_WHOLE),
};
const Form RECORD_FORM = {FORM("FrameRecord HfsmRecord HfsmFalseTerm HfsmScore", RECORD_FIELDS)};
#undef OWNER

// ---- The outline

#define BARE_FORM(Type, type_)                                                                     \
    {                                                                                              \
        .types = "", .size = sizeof(Type), .field_count = 1, .bare = true,                         \
        .fields = &(const Field) {                                                                 \
            .name = "item", .member = "", .size = sizeof(Type), .type = (type_)                    \
        }                                                                                          \
    }
static const Form TEXT_FORM = BARE_FORM(const char *, FIELD_TEXT);
static const Form PATH_FORM = BARE_FORM(const char *, FIELD_PATH);
static const Form ID_FORM = BARE_FORM(HfsmId, FIELD_WHOLE);

// NOLINTNEXTLINE(bugprone-macro-parentheses): it names members
#define TEXTS(name_, member_) LIST(name_, member_.items, member_.count, &TEXT_FORM)

#define OWNER VgPlace
static const Field PLACE_FIELDS[] = {
    FIELD("file", file, FIELD_PATH),
    FIELD("line", line, FIELD_WHOLE),
    FIELD("column", column, FIELD_WHOLE),
};
static const Form PLACE_FORM = {FORM("VgPlace", PLACE_FIELDS)};
#undef OWNER

static const char *const STATE_TYPE_NAMES[] = {"leaf",     "hierarchical", "final",  "history",
                                               "selector", "sequence",     "utility"};
#define OWNER HfsmStateOutline
static const Field STATE_FIELDS[] = {
    FIELD("name", name, FIELD_TEXT),
    FIELD("path", path, FIELD_TEXT),
    FIELD("place", place, AS_PART(PLACE_FORM)),
    FIELD("type", type, AS_CHOICE(STATE_TYPE_NAMES)),
    FIELD("parent", parent, FIELD_INDEX),
    FIELD("end", end, FIELD_WHOLE),
    FIELD("initial", initial, FIELD_INDEX),
    FIELD("layer", layer, FIELD_WHOLE),
    FIELD("depth", depth, FIELD_WHOLE),
    FIELD("deep", deep, FIELD_FLAG),
    FIELD("locks", locks, FIELD_FLAG),
    FIELD("lock", lock, FIELD_SIGNED),
    TEXTS("tags", tags),
    TEXTS("blocks", blocks),
    TEXTS("defers", defers),
    TEXTS("effects", effects),
    TEXTS("locals", locals),
    TEXTS("exits", exits),
    FIELD("reactive", reactive, FIELD_FLAG),
    FIELD("requires", entry_guard, FIELD_TEXT),
    FIELD("succeeds", succeeds, FIELD_TEXT),
    FIELD("fails", fails, FIELD_TEXT),
    FIELD("duration", duration, FIELD_TEXT),
    FIELD("score", score, FIELD_TEXT),
    FIELD("first_term", first_term, FIELD_WHOLE),
    FIELD("term_count", term_count, FIELD_WHOLE),
    FIELD("seconds", seconds, AS_DOUBLE(EXACT)),
    FIELD("seconds_resumed", seconds_resumed, AS_DOUBLE(EXACT)),
};
static const Form STATE_FORM = {FORM("HfsmStateOutline", STATE_FIELDS)};
#undef OWNER

#define OWNER HfsmRuleOutline
static const Field RULE_FIELDS[] = {
    FIELD("name", name, FIELD_TEXT),
    FIELD("guard", guard, FIELD_TEXT),
    FIELD("after", after, FIELD_TEXT),
    TEXTS("events", events),
    FIELD("place", place, AS_PART(PLACE_FORM)),
    FIELD("source", source, FIELD_WHOLE),
    FIELD("target", target, FIELD_INDEX),
    FIELD("exit_of", exit_of, FIELD_INDEX),
    FIELD("implied", implied, FIELD_FLAG),
    TEXTS("actions", actions),
    FIELD("first_term", first_term, FIELD_WHOLE),
    FIELD("term_count", term_count, FIELD_WHOLE),
};
static const Form RULE_FORM = {FORM("HfsmRuleOutline", RULE_FIELDS)};
#undef OWNER

#define OWNER HfsmTermOutline
static const Field TERM_FIELDS[] = {
    FIELD("text", text, FIELD_TEXT),
    FIELD("left", left, FIELD_MAYBE),
    FIELD("comparison", comparison, FIELD_MAYBE),
    FIELD("right", right, FIELD_MAYBE),
    FIELD("first_part", first_part, FIELD_WHOLE),
    FIELD("part_count", part_count, FIELD_WHOLE),
};
static const Form TERM_FORM = {FORM("HfsmTermOutline", TERM_FIELDS)};
#undef OWNER

#define OWNER HfsmVariableOutline
static const Field VARIABLE_FIELDS[] = {
    FIELD("name", name, FIELD_TEXT),
    FIELD("initial", initial, AS_DOUBLE(EXACT)),
    FIELD("assigned", assigned, FIELD_FLAG),
    FIELD("flag", flag, FIELD_FLAG),
};
static const Form VARIABLE_FORM = {FORM("HfsmVariableOutline", VARIABLE_FIELDS)};
#undef OWNER

#define OWNER HfsmOutline
static const Field OUTLINE_FIELDS[] = {
    LIST("files", files.items, files.count, &PATH_FORM),
    LIST("layers", layers, layer_count, &ID_FORM),
    LIST("states", states, state_count, &STATE_FORM),
    LIST("rules", rules, rule_count, &RULE_FORM),
    LIST("terms", terms, term_count, &TERM_FORM),
    LIST("variables", variables, variable_count, &VARIABLE_FORM),
    TEXTS("events", events),
    TEXTS("actions", actions),
    TEXTS("payload", payload),
};
const Form OUTLINE_FORM = {FORM("HfsmOutline", OUTLINE_FIELDS)};
#undef OWNER
