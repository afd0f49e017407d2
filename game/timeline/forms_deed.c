// Commands, edits and marks, field by field.
#include "game/timeline/forms.h"

#include "game/frame/debug.h"
#include "game/frame/past.h"
#include "game/sim/command.h"

#define OWNER Command
static const Field COMMAND_FIELDS[] = {
    FIELD("move", move, FIELD_SIGNED, .row = 2),
    FIELD("aim", aim, FIELD_SIGNED, .row = 2),
    FIELD("attack", attack, FIELD_FLAG),
    FIELD("dodge", dodge, FIELD_FLAG),
    FIELD("use", use, FIELD_FLAG),
    FIELD("holding", holding, FIELD_FLAG),
};
const Form COMMAND_FORM = {FORM("Command", COMMAND_FIELDS)};
#undef OWNER

// sim_edit rounds a point to whole pixels, so that it is stored exactly.
static const char *const EDIT_NAMES[EDIT_KIND_COUNT] = {"send", "set", "spawn", "watch"};
#define OWNER Edit
static const Field EDIT_FIELDS[] = {
    FIELD("kind", kind, AS_CHOICE(EDIT_NAMES), .selects = true),
    FIELD("actor", actor, FIELD_WHOLE),
    FIELD("name", name, FIELD_CHARS),
    FIELD("value", value, AS_DOUBLE(FORM_ALL_DIGITS)),
    FIELD("at", at, AS_VEC(0)),
};
const Form EDIT_FORM = {FORM("Edit", EDIT_FIELDS)};
#undef OWNER

static const char *const MARK_NAMES[MARK_KIND_COUNT] = {"bookmark", "start", "reload", "edit",
                                                        "rewind"};
#define OWNER Mark
static const Field MARK_FIELDS[] = {
    FIELD("tick", tick, FIELD_WHOLE),
    FIELD("kind", kind, AS_CHOICE(MARK_NAMES), .selects = true),
    FIELD("text", text, FIELD_TEXT),
};
const Form MARK_FORM = {FORM("Mark", MARK_FIELDS)};
#undef OWNER
