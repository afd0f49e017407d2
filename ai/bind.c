#include "ai/bind.h"

#include "engine/base/hash.h"

#include <string.h>

typedef struct BuiltIn {
    const char *name;
    const char *usage;
    ExprKind kind;
    uint32_t argument_count;
    bool hideable; // by a variable. The core's words are not; all later ones must be.
} BuiltIn;

static const BuiltIn BUILT_INS[] = {
    {"true", "true", EXPR_NUMBER, 0, false},
    {"false", "false", EXPR_NUMBER, 0, false},
    {"time", "time", EXPR_TIME, 0, false},
    {"done", "done", EXPR_DONE, 0, false},
    {"failed", "failed", EXPR_FAILED, 0, true},
    {"progress", "progress", EXPR_PROGRESS, 0, true},
    {"min", "min(a, b)", EXPR_MIN, 2, false},
    {"max", "max(a, b)", EXPR_MAX, 2, false},
    {"abs", "abs(a)", EXPR_ABS, 1, false},
    {"clamp", "clamp(value, least, most)", EXPR_CLAMP, 3, false},
    {"rand", "rand(least, most)", EXPR_RAND, 2, false},
    {"chance", "chance(p)", EXPR_CHANCE, 1, false},
    {"in", "in('State')", EXPR_ACTIVE, 1, false},
    {"tagged", "tagged('tag')", EXPR_ACTIVE, 1, false},
};

static const char PAYLOAD_PREFIX[] = "event.";

static const BuiltIn *built_in_find(const char *name) {
    for (size_t i = 0; i < VG_COUNT(BUILT_INS); i++) {
        if (strcmp(BUILT_INS[i].name, name) == 0) {
            return &BUILT_INS[i];
        }
    }
    return NULL;
}

bool hfsm_word_reserved(const char *name) {
    const BuiltIn *built_in = built_in_find(name);
    if (built_in) {
        return !built_in->hideable;
    }
    return strcmp(name, "raise") == 0 || strcmp(name, "send") == 0 || strcmp(name, "forget") == 0;
}

const HfsmWord *hfsm_word_find(const HfsmHost *host, const char *name, HfsmWordKind kind) {
    for (size_t i = 0; i < host->word_count; i++) {
        if (host->words[i].kind == kind && strcmp(host->words[i].name, name) == 0) {
            return &host->words[i];
        }
    }
    return NULL;
}

uint64_t hfsm_site_hash(const char *state_path, const char *rule, const Slot *slot) {
    return vg_hash_text(vg_hash_text(vg_hash_text(0, state_path), rule), slot->name);
}

static VgPlace expr_place(const Scope *scope, const Expr *expr) {
    return hfsm_source_place(scope->source, expr->start);
}

void hfsm_scope_fail(Scope *scope, VgProblem problem, const Expr *at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = vg_text_vformat(scope->arena, format, arguments);
    va_end(arguments);
    vg_diagnostics_add(scope->diagnostics, problem, expr_place(scope, at), "%s", message);
}

static void slot_refuse(Scope *scope, const Expr *expr, const char *reason) {
    hfsm_scope_fail(scope, VG_CONFLICT, expr, "\"%s\" cannot be read in %s: %s", expr->name,
                    scope->slot->name, reason);
}

// ---- Variables

static bool variable_bind_among(const Variables *variables, Expr *word) {
    size_t index = 0;
    if (!vg_names_find(&variables->names, word->name, &index)) {
        return false;
    }
    word->kind = EXPR_VARIABLE;
    word->offset = variables->offset + (uint32_t)(index * sizeof(double));
    return true;
}

bool hfsm_variable_bind(Scope *scope, Expr *word) {
    const State *states = scope->chart->states;
    for (HfsmId id = scope->state; id != HFSM_NONE; id = states[id].parent) {
        if (variable_bind_among(&states[id].locals, word)) {
            if (scope->slot->no_state) {
                slot_refuse(scope, word, "it is a state's own; move it to the chart's \"vars\"");
            }
            return true;
        }
    }
    return variable_bind_among(&scope->chart->variables, word);
}

static void names_offer(const Scope *scope, const VgNames *names, VgGuess *guess) {
    if (!vg_diagnostics_may_guess(scope->diagnostics, names->list.count)) {
        return;
    }
    for (size_t i = 0; i < names->list.count; i++) {
        vg_guess_offer(guess, names->list.items[i]);
    }
}

void hfsm_variables_offer(const Scope *scope, VgGuess *guess) {
    const State *states = scope->chart->states;
    for (HfsmId id = scope->state; id != HFSM_NONE; id = states[id].parent) {
        names_offer(scope, &states[id].locals.names, guess);
    }
    names_offer(scope, &scope->chart->variables.names, guess);
}

static void payload_bind(Scope *scope, Expr *word) {
    const char *const *fields = scope->chart->host.payload;
    const char *field = word->name + strlen(PAYLOAD_PREFIX);
    uint32_t count = 0;
    for (; count < HFSM_PAYLOAD_SIZE && fields[count]; count++) {
        if (strcmp(fields[count], field) == 0) {
            word->kind = EXPR_PAYLOAD;
            word->offset = count;
        }
    }
    if (word->kind != EXPR_PAYLOAD) {
        vg_diagnostics_not_among(scope->diagnostics, VG_UNKNOWN_NAME, expr_place(scope, word),
                                 "payload field", field, fields, count);
    } else if (scope->slot->no_payload) {
        slot_refuse(scope, word, "no event is at hand; copy it to a variable when one arrives");
    }
}

// ---- The host's words

static size_t parameter_count(const HfsmWord *word) {
    size_t count = 0;
    while (count < HFSM_PARAMETER_LIMIT && word->parameters[count].name) {
        count++;
    }
    return count;
}

HfsmText hfsm_word_usage(const HfsmWord *word) {
    HfsmText usage = {""};
    const bool brackets = word->kind != HFSM_VARIABLE;
    vg_text_append(usage.text, sizeof usage.text, "%s%s", word->name, brackets ? "(" : "");
    for (size_t i = 0; i < parameter_count(word); i++) {
        const HfsmParameter *parameter = &word->parameters[i];
        const char *quote = parameter->set ? "'" : "";
        vg_text_append(usage.text, sizeof usage.text, "%s%s%s%s", i > 0 ? ", " : "", quote,
                       parameter->name, quote);
        if (parameter->optional) {
            vg_text_append(usage.text, sizeof usage.text, " = %g", parameter->fallback);
        }
    }
    vg_text_append(usage.text, sizeof usage.text, "%s", brackets ? ")" : "");
    return usage;
}

static void name_bind(Scope *scope, Expr *name, const char *set_name) {
    const HfsmHost *host = &scope->chart->host;
    const HfsmNameSet *set = NULL;
    for (size_t i = 0; i < host->set_count; i++) {
        set = strcmp(host->sets[i].name, set_name) == 0 ? &host->sets[i] : set;
    }
    if (!set) {
        return;
    }
    for (size_t i = 0; i < set->count; i++) {
        if (strcmp(set->names[i], name->name) == 0) {
            name->number = (double)i;
            return;
        }
    }
    vg_diagnostics_not_among(scope->diagnostics, VG_UNKNOWN_NAME, expr_place(scope, name),
                             set->name, name->name, set->names, set->count);
}

static void argument_bind(Scope *scope, Expr *argument, const HfsmWord *word, size_t index) {
    const HfsmParameter *parameter = &word->parameters[index];
    if ((argument->kind == EXPR_NAME) != (parameter->set != NULL)) {
        const HfsmText usage = hfsm_word_usage(word);
        hfsm_scope_fail(scope, VG_ARGUMENTS, argument, "%s's %s must be %s; write %s", word->name,
                        parameter->name, parameter->set ? "a name in single quotes" : "a number",
                        usage.text);
    } else if (parameter->set) {
        name_bind(scope, argument, parameter->set);
    } else {
        hfsm_expr_bind(scope, argument);
    }
}

void hfsm_call_bind(Scope *scope, Expr *call, const HfsmWord *word) {
    const size_t count = parameter_count(word);
    const size_t given = call->operand_count;
    if (given > count || (given < count && !word->parameters[given].optional)) {
        const HfsmText usage = hfsm_word_usage(word);
        hfsm_scope_fail(scope, VG_ARGUMENTS, call, "too %s arguments for \"%s\"; write %s",
                        given > count ? "many" : "few", word->name, usage.text);
        return;
    }
    Expr *arguments = VG_NEW(scope->arena, Expr, count);
    for (size_t i = 0; i < count; i++) {
        if (i < given) {
            arguments[i] = call->operands[i];
            argument_bind(scope, &arguments[i], word, i);
        } else {
            arguments[i] = (Expr){.kind = EXPR_NUMBER, .number = word->parameters[i].fallback};
        }
    }
    call->kind = EXPR_HOST;
    call->word = word;
    call->operands = arguments;
    call->operand_count = (uint32_t)count;
}

// ---- Built-ins

const char *hfsm_call_name(Scope *scope, const Expr *call) {
    if (call->operand_count != 1 || call->operands[0].kind != EXPR_NAME) {
        hfsm_scope_fail(scope, VG_ARGUMENTS, call,
                        "\"%s\" takes one name in single quotes; write %s('name')", call->name,
                        call->name);
        return NULL;
    }
    return call->operands[0].name;
}

bool hfsm_state_passive(const Scope *scope, HfsmId state) {
    const HfsmId root = scope->chart->states[state].path[0];
    return scope->check && scope->check->passive_layer &&
           strcmp(scope->chart->outline.states[root].name, scope->check->passive_layer) == 0;
}

static void passive_reading_check(Scope *scope, const Expr *call) {
    const StateSet states = call->states;
    // Ids run layer by layer, so the first and the last tell of all.
    if (!hfsm_state_passive(scope, scope->state) && hfsm_state_passive(scope, states.items[0]) &&
        hfsm_state_passive(scope, states.items[states.count - 1])) {
        hfsm_scope_fail(scope, VG_CONFLICT, call,
                        "this reads the %s layer, which only shows and must not affect the rules; "
                        "ask about a state of another layer",
                        scope->check->passive_layer);
    }
}

static void active_bind(Scope *scope, Expr *call) {
    const char *name = hfsm_call_name(scope, call);
    if (!name) {
        return;
    }
    const bool by_tag = strcmp(call->name, "tagged") == 0;
    const StateIndex *index = by_tag ? &scope->chart->by_tag : &scope->chart->by_path_end;
    call->states = hfsm_index_find(index, name);
    if (call->states.count > 0) {
        passive_reading_check(scope, call);
        return;
    }
    if (by_tag && !scope->check) {
        return;
    }
    VgGuess guess = {.word = name};
    names_offer(scope, &index->keys, &guess);
    vg_diagnostics_unknown(scope->diagnostics, by_tag ? VG_UNKNOWN_TAG : VG_UNKNOWN_NAME,
                           expr_place(scope, &call->operands[0]), by_tag ? "tag" : "state", guess,
                           by_tag ? "no state has it, so add it to one's \"tags\""
                                  : "in() takes the end of a state's path");
}

static void clock_bind(Scope *scope, Expr *word) {
    word->state = scope->state;
    if (scope->slot->no_state) {
        slot_refuse(scope, word, "the state is not active yet; use the chart's variables");
    } else if ((word->kind == EXPR_DONE || word->kind == EXPR_FAILED) && scope->slot->no_outcome) {
        slot_refuse(scope, word, "it is what this decides; ask in('Child') instead");
    } else if (word->kind == EXPR_PROGRESS && scope->slot->no_progress) {
        slot_refuse(scope, word, "it is measured against the timer; use a variable");
    } else if (word->kind == EXPR_PROGRESS && scope->chart->states[scope->state].timer.ticks == 0) {
        hfsm_scope_fail(scope, VG_CONFLICT, word,
                        "\"progress\" needs a timed state; give %s a \"duration\", or an \"after\" "
                        "with a target",
                        scope->chart->outline.states[scope->state].name);
    }
}

static void roll_bind(Scope *scope, Expr *roll) {
    roll->site = scope->site++;
    if (scope->check && scope->slot->polled) {
        hfsm_scope_fail(scope, VG_POLLED_CHANCE, roll,
                        "%s() in %s rolls 60 times a second, so even a small chance soon comes "
                        "up; roll once, into a variable in \"onEnter\", or on an event",
                        roll->name, scope->slot->name);
    }
}

static void operands_bind(Scope *scope, Expr *expr) {
    for (uint32_t i = 0; i < expr->operand_count; i++) {
        hfsm_expr_bind(scope, &expr->operands[i]);
    }
}

static void built_in_bind(Scope *scope, Expr *expr, const BuiltIn *built_in) {
    const bool called = expr->kind == EXPR_CALL;
    if (expr->operand_count != built_in->argument_count || called != (expr->operand_count > 0)) {
        hfsm_scope_fail(scope, VG_ARGUMENTS, expr, "wrong arguments for \"%s\"; write %s",
                        built_in->name, built_in->usage);
        return;
    }
    expr->kind = built_in->kind;
    if (expr->kind == EXPR_NUMBER) {
        expr->number = strcmp(expr->name, "true") == 0;
    } else if (expr->kind == EXPR_ACTIVE) {
        active_bind(scope, expr);
    } else if (!called) {
        clock_bind(scope, expr);
    } else {
        if (expr->kind == EXPR_RAND || expr->kind == EXPR_CHANCE) {
            roll_bind(scope, expr);
        }
        operands_bind(scope, expr);
    }
}

static void unknown_report(Scope *scope, const Expr *expr) {
    const bool called = expr->kind == EXPR_CALL;
    const HfsmHost *host = &scope->chart->host;
    if (hfsm_word_reserved(expr->name) ||
        (called && hfsm_word_find(host, expr->name, HFSM_ACTION))) {
        hfsm_scope_fail(scope, VG_CONFLICT, expr,
                        "\"%s\" is an action, and has no value; move it to a list of actions",
                        expr->name);
        return;
    }
    VgGuess guess = {.word = expr->name};
    if (!called) {
        hfsm_variables_offer(scope, &guess);
    }
    for (size_t i = 0; i < host->word_count; i++) {
        if (host->words[i].kind == (called ? HFSM_FUNCTION : HFSM_VARIABLE)) {
            vg_guess_offer(&guess, host->words[i].name);
        }
    }
    for (size_t i = 0; i < VG_COUNT(BUILT_INS); i++) {
        if (called == (BUILT_INS[i].argument_count > 0)) {
            vg_guess_offer(&guess, BUILT_INS[i].name);
        }
    }
    if (guess.best && strcmp(guess.best, guess.word) == 0) {
        guess.best = NULL;
    }
    vg_diagnostics_unknown(scope->diagnostics, VG_UNKNOWN_NAME, expr_place(scope, expr),
                           called ? "function" : "variable", guess,
                           called ? "neither the language nor the host has one so named"
                                  : "declare it in \"vars\"");
}

static void word_bind(Scope *scope, Expr *expr) {
    const bool called = expr->kind == EXPR_CALL;
    if (!called && hfsm_variable_bind(scope, expr)) {
        return;
    }
    const HfsmHost *host = &scope->chart->host;
    const BuiltIn *built_in = built_in_find(expr->name);
    const HfsmWord *word = called ? NULL : hfsm_word_find(host, expr->name, HFSM_VARIABLE);
    word = word ? word : hfsm_word_find(host, expr->name, HFSM_FUNCTION);
    if (built_in && !(built_in->hideable && word)) {
        built_in_bind(scope, expr, built_in);
    } else if (word) {
        hfsm_call_bind(scope, expr, word);
    } else if (!called && strncmp(expr->name, PAYLOAD_PREFIX, strlen(PAYLOAD_PREFIX)) == 0) {
        payload_bind(scope, expr);
    } else {
        unknown_report(scope, expr);
    }
}

static bool expr_orders(const Expr *expr) {
    return expr->kind >= EXPR_LESS && expr->kind <= EXPR_AT_LEAST;
}

static void chain_check(Scope *scope, const Expr *expr) {
    if (scope->check && expr_orders(expr) && expr_orders(&expr->operands[0])) {
        hfsm_scope_fail(scope, VG_CHAINED_COMPARISON, expr,
                        "this compares the 0 or 1 that the first comparison gives; write "
                        "a < b && b < c for a < b < c");
    }
}

void hfsm_expr_bind(Scope *scope, Expr *expr) {
    if (expr->kind == EXPR_WORD || expr->kind == EXPR_CALL) {
        word_bind(scope, expr);
    } else if (expr->kind == EXPR_NAME) {
        hfsm_scope_fail(scope, VG_ARGUMENTS, expr,
                        "'%s' is a name, and a number is needed here; names are only for the "
                        "arguments that take them",
                        expr->name);
    } else {
        if (expr->kind == EXPR_DIVIDE || expr->kind == EXPR_REMAINDER) {
            expr->state = scope->state;
        }
        chain_check(scope, expr);
        operands_bind(scope, expr);
    }
}
