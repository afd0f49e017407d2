// The language's own words, as a tool lists them. bind.c and code.c give them their meaning.
#include "ai/hfsm.h"

#define NUMBER(parameter)                                                                          \
    { .name = (parameter) }
#define NAME(parameter)                                                                            \
    { .name = (parameter), .set = (parameter) }
#define VARIABLE(word, text)                                                                       \
    { .kind = HFSM_VARIABLE, .name = (word), .help = (text) }
#define CALLED(word_kind, word, text, ...)                                                         \
    {                                                                                              \
        .kind = (word_kind), .name = (word), .help = (text), .parameters = { __VA_ARGS__ }         \
    }

static const HfsmWord WORDS[] = {
    {HFSM_ACTION,
     "raise",
     "Sends an event to this layer, in this tick",
     {NAME("event")},
     .cosmetic = true},
    CALLED(HFSM_ACTION, "send", "Sends an event to all of its layers, in the next tick",
           NAME("event")),
    {HFSM_ACTION, "forget", .help = "Clears all of its history"},
    VARIABLE("true", "1"),
    VARIABLE("false", "0"),
    VARIABLE("time", "The seconds that this state has been active"),
    VARIABLE("progress", "0 to 1 through this state's timer"),
    VARIABLE("done", "Whether this state has ended, in success or failure"),
    VARIABLE("failed", "Whether this state has ended in failure"),
    CALLED(HFSM_FUNCTION, "min", "The lesser", NUMBER("a"), NUMBER("b")),
    CALLED(HFSM_FUNCTION, "max", "The greater", NUMBER("a"), NUMBER("b")),
    CALLED(HFSM_FUNCTION, "abs", "The number without its sign", NUMBER("a")),
    CALLED(HFSM_FUNCTION, "clamp", "The value, kept within the bounds", NUMBER("value"),
           NUMBER("least"), NUMBER("most")),
    CALLED(HFSM_FUNCTION, "rand", "A random number between the two", NUMBER("least"),
           NUMBER("most")),
    CALLED(HFSM_FUNCTION, "chance", "True with probability p, drawn anew in each tick",
           NUMBER("p")),
    CALLED(HFSM_FUNCTION, "in", "Whether an active state's path ends so, in any layer",
           NAME("state")),
    CALLED(HFSM_FUNCTION, "tagged", "Whether an active state has the tag, in any layer",
           NAME("tag")),
};

const HfsmWord *hfsm_built_ins(size_t *count) {
    *count = VG_COUNT(WORDS);
    return WORDS;
}
