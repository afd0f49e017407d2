// vigil::hfsm: hierarchical state machines, written in JSON and run in crowds.
//
// A *host* (your program) names the actions, variables and functions that charts may use. A *chart*
// is a file compiled against a host: immutable, and shared by any number of crowds and threads. A
// *crowd* runs many *instances* of one chart, a tick (1/60 s) at a time. docs/charts.md gives the
// language, and docs/library.md a whole example.
//
// The library has no globals. It allocates when it loads a chart or creates a crowd, and never in
// a step. One crowd belongs to one thread at a time.
#ifndef HFSM_H
#define HFSM_H

#ifdef __cplusplus
extern "C" {
#endif

#include "engine/base/shelf.h"

enum {
    HFSM_TICKS_PER_SECOND = 60,
    HFSM_STATE_LIMIT = 16384, // in a chart
    HFSM_DEPTH_LIMIT = 32,    // states from a root down to a leaf, both counted
    HFSM_LAYER_LIMIT = 64,
    HFSM_EVENT_LIMIT = 32768, // distinct names in a chart
    HFSM_QUEUE_LIMIT = 64,    // an instance's inbox or sent events; a layer's raised or deferred
    HFSM_ROUND_LIMIT = 256,   // of settling, in one layer and tick
    HFSM_PARAMETER_LIMIT = 4,
    HFSM_PAYLOAD_SIZE = 4,
    HFSM_LOOP_SIZE = 12,
    HFSM_TEXT_SIZE = 512,
};

// The number of a state, or of an event's name, within its chart.
typedef uint16_t HfsmId;
#define HFSM_NONE ((HfsmId)0xFFFF)
#define HFSM_NO_RULE UINT32_MAX
#define HFSM_NO_TERM UINT32_MAX

// ---- Events

// What became of an event. Where layers disagree, the verdict that is later in this list stands.
typedef enum HfsmVerdict {
    HFSM_UNHANDLED,   // no active state has a transition for it
    HFSM_GUARD_FALSE, // some have, but a guard or the target's `requires` was false
    HFSM_LOCKED,      // a deeper state's lock asked for a higher priority
    HFSM_BLOCKED,     // a state kept it from its descendants, and nothing took it from there up
    HFSM_OUTRANKED,   // its transition lost to another
    HFSM_DEFERRED,    // a state holds it for later
    HFSM_HANDLED,     // a transition with no target ran
    HFSM_TAKEN,       // it changed the state
    HFSM_DROPPED,     // the inbox was full, or there is no such running instance or event
    HFSM_WAITING,     // the instance was skipped: pass the event again in the next step
} HfsmVerdict;

typedef struct HfsmEvent {
    uint32_t instance; // who gets it
    HfsmId name;       // an index into HfsmHost.events, or from hfsm_chart_event
    uint8_t verdict;   // an HfsmVerdict, written by the step
    float payload[HFSM_PAYLOAD_SIZE];
} HfsmEvent;

// ---- The host

typedef struct HfsmArgument {
    double number;    // for a name, its index in the parameter's set
    const char *name; // NULL for a number
} HfsmArgument;

// What a host's callback is told. It lasts for the call. A callback may inspect the crowd, but not
// step it, start or stop an instance, or write anything that another instance reads in this step:
// the order in which instances step is not promised.
typedef struct HfsmCall {
    void *user; // from the HfsmContext
    uint32_t instance;
    const char *name;              // of the word that is called
    const HfsmArgument *arguments; // one for each parameter
    size_t argument_count;
    const HfsmEvent *event; // the event being handled, or NULL
    double progress;        // for an effect: 0 to 1 through its state, or -1 if that has no timer
} HfsmCall;

typedef struct HfsmParameter {
    const char *name;
    const char *set; // NULL takes a number; else it takes a 'name' from the HfsmNameSet so called
    bool optional;   // of a number: may be left out, along with all after it
    double fallback;
} HfsmParameter;

typedef enum HfsmWordKind {
    HFSM_ACTION,   // does something once: `run`
    HFSM_EFFECT,   // lasts as long as the state whose `during` names it: `begin`, `hold`, `end`
    HFSM_VARIABLE, // `read`, with no parameters
    HFSM_FUNCTION, // `read`
} HfsmWordKind;

// One word of the vocabulary that a host gives to charts.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): ordered for writing tables of words
typedef struct HfsmWord {
    HfsmWordKind kind;
    const char *name;
    const char *help;
    HfsmParameter parameters[HFSM_PARAMETER_LIMIT]; // up to the first with no name

    // Must have no side effects: a guard is read any number of times.
    double (*read)(const HfsmCall *call);
    void (*run)(const HfsmCall *call);

    // Each may be NULL. `begin` follows the state's onEnter and `end` its onExit, so they always
    // pair up. `hold` comes at the end of each of the layer's ticks, outermost state first.
    // Arguments are worked out anew for each call.
    void (*begin)(const HfsmCall *call);
    void (*hold)(const HfsmCall *call);
    void (*end)(const HfsmCall *call);

    bool cosmetic; // it changes only what is shown, so a passive layer may use it
} HfsmWord;

// The names that a parameter accepts. A parameter whose set the host does not give accepts any.
typedef struct HfsmNameSet {
    const char *name; // a noun for messages: "clip"
    const char *const *names;
    size_t count;
} HfsmNameSet;

// Needed only while a chart compiles; the chart copies the words, though not their text.
// It is never NULL: for a chart that needs no words, pass a zeroed one.
typedef struct HfsmHost {
    const HfsmWord *words;
    size_t word_count;
    const HfsmNameSet *sets;
    size_t set_count;

    // The distinct events that the host sends. Each has its index here as its id in every chart.
    const char *const *events;
    size_t event_count;

    const char *payload[HFSM_PAYLOAD_SIZE]; // its numbers' names: "damage" is `event.damage`

    // Top-level keys of the file that are the host's to read, and no error.
    const char *const *sections;
    size_t section_count;

    // Where a file that `extends` or `use` names is looked for, after the naming file's own folder.
    const char *const *folders;
    size_t folder_count;

    VgShelf *shelf; // where all files are read from, or NULL for the disk

    // For tools that run a chart without its game: if set, any action or effect that is not among
    // the words is accepted, whatever its arguments, and such an action calls this.
    void (*any_action)(const HfsmCall *call);
} HfsmHost;

// ---- Charts

typedef struct HfsmChart HfsmChart;

// Each gives NULL after adding every error that it can find to `diagnostics`. The chart keeps
// nothing of the text or the tree.
HfsmChart *hfsm_chart_load(const char *path, const HfsmHost *host, VgDiagnostics *diagnostics);
HfsmChart *hfsm_chart_parse(const char *text, const char *file, const HfsmHost *host,
                            VgDiagnostics *diagnostics);

// The two halves of loading, for a host that reads sections of its own in between. A document is
// the file with what it extends merged in and its fragments expanded. It lives in `arena`, and may
// come with errors.
const VgJson *hfsm_document_load(VgArena *arena, const char *path, const HfsmHost *host,
                                 VgDiagnostics *diagnostics);
HfsmChart *hfsm_chart_compile(const VgJson *document, const HfsmHost *host,
                              VgDiagnostics *diagnostics);

// What a check needs to know beyond the host. A zeroed one is valid.
typedef struct HfsmCheckDef {
    const char *const *events; // that may arrive, besides the host's and the chart's own
    size_t event_count;
    const char *vital_event; // that must be able to interrupt every state, in a layer that hears it
    bool vital_required;     // some layer must hear it
    const char *passive_layer; // that only shows, and must not affect the others
} HfsmCheckDef;

// Compiles, and also looks for what cannot have been meant. That adds warnings, and errors for a
// loop with no guard and for a passive layer that acts.
HfsmChart *hfsm_chart_check(const VgJson *document, const HfsmHost *host, const HfsmCheckDef *def,
                            VgDiagnostics *diagnostics);

void hfsm_chart_free(HfsmChart *chart); // takes NULL; its crowds and queries must go first

// The bytes of memory that it holds.
size_t hfsm_chart_size(const HfsmChart *chart);

// The id under which to send an event of any name. A name that neither host nor chart knows stands
// for its longest known prefix, or else for an event that only "*" matches.
HfsmId hfsm_chart_event(const HfsmChart *chart, const char *name);

// Finds a top-level variable's index, which is also its index in the outline.
bool hfsm_chart_variable(const HfsmChart *chart, const char *name, size_t *index);

// ---- The outline: a chart as plain data, for showing it and for putting its trace into words

typedef struct HfsmTexts {
    const char *const *items;
    size_t count;
} HfsmTexts;

typedef enum HfsmStateType {
    HFSM_LEAF,
    HFSM_HIERARCHICAL,
    HFSM_FINAL,
    HFSM_HISTORY,
    HFSM_SELECTOR,
    HFSM_SEQUENCE,
    HFSM_UTILITY,
} HfsmStateType;

const char *hfsm_state_type_name(HfsmStateType type); // as a chart writes it

// States are numbered in file order, parents first, so a state's descendants follow it up to `end`.
typedef struct HfsmStateOutline {
    const char *name;
    const char *path; // "combat.Combat.Chase"
    VgPlace place;
    HfsmStateType type;
    HfsmId parent; // HFSM_NONE for a root
    HfsmId end;

    // The descendant that a hierarchical state starts in, or where a history node leads when it
    // recalls nothing. HFSM_NONE for any other.
    HfsmId initial;
    uint8_t layer;
    uint8_t depth; // 0 for a root
    bool deep;     // of a history node
    bool locks;
    int32_t lock;
    HfsmTexts tags;
    HfsmTexts blocks;  // events
    HfsmTexts defers;  // events
    HfsmTexts effects; // as written in `during`
    HfsmTexts locals;  // the names of its own variables
    HfsmTexts exits;   // the paths of the only states outside it that it may lead to
    bool reactive;

    // As written; "" for each that it lacks.
    const char *entry_guard;
    const char *succeeds;
    const char *fails;
    const char *duration;
    const char *score;

    uint32_t first_term;
    uint32_t term_count; // of its entry guard, in HfsmOutline.terms

    // In seconds: the length of its timer, and the least that is left of it on a return through
    // history. Each is negative where there is no such thing, or where an expression decides.
    double seconds;
    double seconds_resumed;
} HfsmStateOutline;

// A transition. A sequence or a selector has an implied one to each child, whose guard is the
// child's `requires`; a reactive selector has one to itself too, for when no child is open.
typedef struct HfsmRuleOutline {
    const char *name;  // "" in a list
    const char *guard; // "" if it has none
    const char *after; // as written; "" if it has none
    HfsmTexts events;
    VgPlace place;
    HfsmId source;
    HfsmId target;  // HFSM_NONE if it only runs actions
    HfsmId exit_of; // the outermost state whose declared exit it takes, or HFSM_NONE
    bool implied;
    HfsmTexts actions;
    uint32_t first_term;
    uint32_t term_count; // of its guard, in HfsmOutline.terms
} HfsmRuleOutline;

// One of the parts that && joins in a condition. A comparison is split into its sides as well.
typedef struct HfsmTermOutline {
    const char *text;
    const char *left; // NULL unless it is a comparison
    const char *comparison;
    const char *right;
    uint32_t first_part;
    uint32_t part_count; // what || and ! combine in it, as further terms; 0 for a simple one
} HfsmTermOutline;

typedef struct HfsmVariableOutline {
    const char *name;
    double initial;
    bool flag;     // it was written as true or false
    bool assigned; // some action may set it
} HfsmVariableOutline;

typedef struct HfsmOutline {
    HfsmTexts files;      // that its states and transitions stand in; the first is its own
    const HfsmId *layers; // each one's root
    size_t layer_count;
    const HfsmStateOutline *states;
    size_t state_count;
    const HfsmRuleOutline *rules;
    size_t rule_count;
    const HfsmTermOutline *terms;
    size_t term_count;
    const HfsmVariableOutline *variables;
    size_t variable_count;
    HfsmTexts events;  // by id
    HfsmTexts actions; // every action and effect, as written
    HfsmTexts payload; // the names of an event's numbers, up to the first with none
} HfsmOutline;

const HfsmOutline *hfsm_chart_outline(const HfsmChart *chart); // lives as long as the chart

// ---- The trace

// Faults are recorded at every level, even where the trace is compiled out (HFSM_TRACE=OFF).
typedef enum HfsmLevel {
    HFSM_LEVEL_OFF,
    HFSM_LEVEL_STATES, // starts, transitions, blocks, and what history leads to
    HFSM_LEVEL_EVENTS, // and what became of each event and offer
    HFSM_LEVEL_ALL,    // and entries, exits, actions, effects, and polled rules that did not fire
} HfsmLevel;

// Each kind's comment lists the fields that it sets. `event` is HFSM_NONE for a polled rule.
typedef enum HfsmRecordKind {
    HFSM_RECORD_STARTED,     // state: the root
    HFSM_RECORD_TAKEN,       // state: the leaf before; other: the target; rule, event, priority
    HFSM_RECORD_HANDLED,     // state: the source; rule, event, priority
    HFSM_RECORD_OUTRANKED,   // state: the source; rule, event, priority; rival: the winner's
    HFSM_RECORD_LOCKED,      // state: the source; other: who locks; rule, event, priority, rival
    HFSM_RECORD_GUARD_FALSE, // state: the source; rule, event, term; other: whose `requires`, if so
    HFSM_RECORD_NEAREST_MISS, // the same, as a polled comparison stops being the false term: the
                              // closest that it came, `ticks` ago
    HFSM_RECORD_BLOCKED,      // state: who blocks; other: the leaf; event
    HFSM_RECORD_UNHANDLED,    // state: the leaf; event
    HFSM_RECORD_DEFERRED,     // state: who holds it; event; ticks: for how long
    HFSM_RECORD_LAPSED,       // state: the leaf; event: a deferred one whose time ran out
    HFSM_RECORD_EXITED,       // state; ticks: its clock
    HFSM_RECORD_ENTERED,      // state; ticks: its clock, which is 0 unless it was resumed
    HFSM_RECORD_REMEMBERED,   // state: the history node; other: its memory
    HFSM_RECORD_RECALLED,     // state: the history node; other: where it leads; recall: why
    HFSM_RECORD_ACTED,        // state; action
    HFSM_RECORD_BEGAN,        // state; action: the effect
    HFSM_RECORD_RELEASED,     // state; action: the effect
    HFSM_RECORD_SUCCEEDED,    // state: a sequence's child, as the next one follows; rule
    HFSM_RECORD_FAILED,       // state: a selector's child, as another takes over; rule
    HFSM_RECORD_SCORED,       // state: a utility's child; other: the one picked, if any; score
    HFSM_RECORD_RESTORED,     // state: a layer's leaf
    HFSM_RECORD_RELOADED,     // state: the deepest that is kept; other: the same if it starts again
    HFSM_RECORD_READ,         // state: the source; rule, event; term: with its value as `left`
                              // unless it compares. It comes before its rule's verdict.
    HFSM_RECORD_CLOSED,       // state: a child that a choice passed over; term; other: whose it is
    HFSM_RECORD_NEAR_MISS,    // as HFSM_RECORD_NEAREST_MISS, of one approach; only if asked for
    HFSM_RECORD_ZERO_DIVISOR, // a fault. state
    HFSM_RECORD_OVERFLOW,     // a fault. state; event: the one dropped
    HFSM_RECORD_LOOP,         // a fault. state: where the layer stays; rule: the last; loop
} HfsmRecordKind;

typedef enum HfsmRecall {
    HFSM_RECALL_MEMORY,
    HFSM_RECALL_EMPTY,
    HFSM_RECALL_EXPIRED,
    HFSM_RECALL_NEVER,    // a remembered state says "resume": "never"
    HFSM_RECALL_REQUIRES, // a remembered state's `requires` is false
} HfsmRecall;

// The first false term of a condition. The terms before it were true.
typedef struct HfsmFalseTerm {
    uint32_t index; // in HfsmOutline.terms; HFSM_NO_TERM for a utility with nothing to pick
    double left;    // the two sides' values, if it is a comparison
    double right;
} HfsmFalseTerm;

// Of a utility's child.
typedef enum HfsmStanding {
    HFSM_STANDING_IN,
    HFSM_STANDING_CLOSED,   // it may not be entered
    HFSM_STANDING_REPEATED, // it has been picked as many times running as it may be
} HfsmStanding;

typedef struct HfsmScore {
    double value;
    HfsmStanding standing;
} HfsmScore;

// Plain data, with no pointers. Its numbers refer to the chart's outline.
typedef struct HfsmRecord {
    HfsmRecordKind kind;
    uint32_t actor;
    uint32_t tick; // the instance's own count
    uint32_t rule;
    uint32_t ticks;
    int32_t priority;
    int32_t rival; // the priority that it lost to
    HfsmId state;
    HfsmId other;
    HfsmId event;
    float payload[HFSM_PAYLOAD_SIZE]; // the event's, in the kinds up to HFSM_RECORD_DEFERRED
    union {
        HfsmFalseTerm term;
        uint32_t action; // in HfsmOutline.actions
        HfsmRecall recall;
        HfsmScore score;
        HfsmId loop[HFSM_LOOP_SIZE]; // the first leaves of the loop, up to an HFSM_NONE
    };
} HfsmRecord;

bool hfsm_trace_available(void); // whether this build records more than faults
HfsmLevel hfsm_record_level(const HfsmRecord *record); // the lowest at which it is made

typedef struct HfsmText {
    char text[HFSM_TEXT_SIZE];
} HfsmText;

// A record as a line of the log, indented by its state's depth: "  [State] Chase -> Attack (near)".
HfsmText hfsm_record_line(const HfsmOutline *outline, const HfsmRecord *record);

// What set a record off, or sets a rule off: the events, "after 0.6" or "when dist < reach".
HfsmText hfsm_record_cause(const HfsmOutline *outline, const HfsmRecord *record);
HfsmText hfsm_rule_trigger(const HfsmOutline *outline, const HfsmRuleOutline *rule);

// The reason for a record, or what it says besides its cause and states: "50 loses to 100".
HfsmText hfsm_record_detail(const HfsmOutline *outline, const HfsmRecord *record);

// A false term with its values: "dist 3.2 <= reach 1.5".
HfsmText hfsm_term_text(const HfsmOutline *outline, const HfsmFalseTerm *term);

// The same for a term that was read, true or not: "dist 1 <= reach 1.5", or "has_token is false".
HfsmText hfsm_reading_text(const HfsmOutline *outline, const HfsmFalseTerm *term);

// How a word is written: "seek('place', speed = 100)".
HfsmText hfsm_word_usage(const HfsmWord *word);

// The language's own words, for listing beside a host's. They have no callbacks.
const HfsmWord *hfsm_built_ins(size_t *count);

// ---- Crowds

typedef struct HfsmCrowd HfsmCrowd;

typedef struct HfsmCrowdDef {
    const HfsmChart *chart;
    uint32_t capacity; // instances are numbered from 0 up to this
    uint64_t seed;     // of rand() and chance()

    // How many sent and deferred events the whole crowd can keep from one tick to the next. 0 makes
    // room for all that every instance may have.
    uint32_t queue_capacity;

    // Where the crowd keeps all that a step changes: hfsm_crowd_size zeroed bytes, aligned like a
    // double, that outlive it. They hold no pointers, so copying them out between steps saves
    // the crowd and copying them back restores it. NULL lets the crowd allocate them.
    unsigned char *memory;
} HfsmCrowdDef;

size_t hfsm_crowd_size(const HfsmCrowdDef *def);
HfsmCrowd *hfsm_crowd_create(const HfsmCrowdDef *def);

// Takes NULL. Runs no exit actions: stop the instances first if they hold anything.
void hfsm_crowd_free(HfsmCrowd *crowd);

// What the calls that run a chart share. A zeroed one is valid.
typedef struct HfsmContext {
    void *user;      // handed to every callback
    HfsmLevel level; // tracing never changes a run
    void (*record)(void *user, const HfsmRecord *record);
    bool near_misses; // at HFSM_LEVEL_ALL, also trace each time that a false comparison turns away
    const bool *watched; // by instance, whom to trace; NULL for all. Faults are traced for all.
    const bool *skipped; // by instance, who sits this step out with stopped clocks; NULL for none

    // If set, a step calls it before each range of instances; the ranges cover the crowd once, in
    // order. The host may fill in `watched` and `skipped` for the range here.
    void (*prepare)(void *user, uint32_t first, uint32_t end);
} HfsmContext;

// Steps every running instance by one tick, and writes each event's verdict. The events may come in
// any order, which never counts, and are left sorted by instance.
void hfsm_crowd_step(HfsmCrowd *crowd, HfsmEvent *events, size_t event_count,
                     const HfsmContext *context);

// ---- Instances: each function needs `instance` to be below the crowd's capacity

// Runs tick 0 with fresh variables, after stopping the instance if it was running. `actor` is the
// host's own number for it, which goes into its trace and its random values.
void hfsm_instance_start(HfsmCrowd *crowd, uint32_t instance, uint32_t actor,
                         const HfsmContext *context);

// Exits every active state, last layer first, which releases their effects.
void hfsm_instance_stop(HfsmCrowd *crowd, uint32_t instance, const HfsmContext *context);

// The deepest active state of a layer, or HFSM_NONE if the instance is not running.
HfsmId hfsm_instance_leaf(const HfsmCrowd *crowd, uint32_t instance, size_t layer);

typedef struct HfsmClock {
    uint32_t ticks;
    uint32_t duration; // its own, else of its first `after` with a target, else 0
} HfsmClock;

typedef enum HfsmOutcome { HFSM_RUNNING, HFSM_SUCCESS, HFSM_FAILURE } HfsmOutcome;

// Each is of an active state. Its outcome may read the host's variables.
HfsmClock hfsm_instance_clock(const HfsmCrowd *crowd, uint32_t instance, HfsmId state);
double hfsm_instance_local(const HfsmCrowd *crowd, uint32_t instance, HfsmId state, size_t local);
HfsmOutcome hfsm_instance_outcome(HfsmCrowd *crowd, uint32_t instance, HfsmId state,
                                  const HfsmContext *context);

typedef struct HfsmMemory {
    HfsmId state; // HFSM_NONE if nothing is remembered, or if the memory has expired
    uint32_t age; // in ticks
} HfsmMemory;

HfsmMemory hfsm_instance_memory(const HfsmCrowd *crowd, uint32_t instance, HfsmId history);

// A top-level variable, by its index in the outline.
double hfsm_instance_get(const HfsmCrowd *crowd, uint32_t instance, size_t variable);
void hfsm_instance_set(HfsmCrowd *crowd, uint32_t instance, size_t variable, double value);

// ---- Saving and reloading, between steps

// Writes an instance as plain bytes, with its clocks, history and waiting events, if `size` is
// enough. Gives the size that it needs. The bytes suit machines of the same byte order.
size_t hfsm_instance_save(const HfsmCrowd *crowd, uint32_t instance, unsigned char *bytes,
                          size_t size);

// Puts a saved instance into any crowd of the same chart, with no action and no effect called: the
// host restores its own side. False, with nothing changed, if the bytes are damaged or of a chart
// with other states, variables or events, or if the crowd's queue has no room for them.
bool hfsm_instance_restore(HfsmCrowd *crowd, uint32_t instance, const unsigned char *bytes,
                           size_t size, const HfsmContext *context);

typedef struct HfsmSeat {
    HfsmCrowd *crowd;
    uint32_t instance;
    const HfsmContext *context;
} HfsmSeat;

// Moves a running instance to another crowd, whose chart may be a later edit of its own; see
// docs/library.md for what is kept. False if an active state is gone, so that others start again.
bool hfsm_instance_move(HfsmSeat from, HfsmSeat to);

// ---- Drawing a chart

typedef enum HfsmGraphFormat {
    HFSM_GRAPH_TREE,
    HFSM_GRAPH_DOT,
    HFSM_GRAPH_MERMAID,
    HFSM_GRAPH_MATRIX, // state by event: what happens, and who blocks it
} HfsmGraphFormat;

// `layer` is a root's id, or HFSM_NONE for all.
void hfsm_chart_graph(const HfsmChart *chart, HfsmGraphFormat format, HfsmId layer, FILE *stream);

// Prints a document as a chart that can be loaded, with each value's file and line in a comment.
void hfsm_document_print(const VgJson *document, FILE *stream);

// ---- Queries: expressions from outside the chart, such as a test's or a breakpoint's

typedef struct HfsmQuery HfsmQuery;

// Compiles `text`, which stands at `place`, as if it were written in the first layer's root. The
// query lives in `arena`. NULL after an error.
const HfsmQuery *hfsm_query_compile(VgArena *arena, const HfsmChart *chart, const char *text,
                                    VgPlace place, VgDiagnostics *diagnostics);

// Of a running instance of the query's chart.
double hfsm_query_value(const HfsmQuery *query, HfsmCrowd *crowd, uint32_t instance,
                        const HfsmContext *context);

// All that the query reads, with the values: "hp = 3, in('Hurt') = 0".
HfsmText hfsm_query_explain(const HfsmQuery *query, HfsmCrowd *crowd, uint32_t instance,
                            const HfsmContext *context);

#ifdef __cplusplus
}
#endif

#endif
