// The code in a chart: expressions, conditions, actions, and the variables that they use.
#include "ai/compile.h"
#include "ai/lex.h"

#include <string.h>

enum { VARIABLE_LIMIT = 4096, CODE_LIMIT = 1000000 };

Scope hfsm_scope_open(Compiler *compiler, HfsmId state, const char *rule, const Slot *slot) {
    const uint64_t site = hfsm_site_hash(compiler->outlines.items[state].path, rule, slot);
    return (Scope){.chart = compiler->chart,
                   .arena = compiler->arena,
                   .diagnostics = compiler->diagnostics,
                   .state = state,
                   .slot = slot,
                   .site = site,
                   .check = compiler->check};
}

const char *hfsm_code_text(Compiler *compiler, const VgJson *value) {
    if (value && value->type == VG_JSON_BOOL) {
        return value->number != 0 ? "true" : "false";
    }
    if (value && value->type == VG_JSON_NUMBER) {
        return vg_json_number_text(compiler->arena, value->number);
    }
    const bool text = value && value->type == VG_JSON_STRING;
    return text ? vg_arena_copy(compiler->arena, value->string) : "";
}

static Source source_read(Compiler *compiler, const VgJson *value) {
    Source source = {hfsm_code_text(compiler, value), value->place, value->splices};
    source.place.column += value->type == VG_JSON_STRING; // past the quote
    return source;
}

static size_t expr_size(const Expr *expr) {
    size_t size = 1;
    for (uint32_t i = 0; i < expr->operand_count; i++) {
        size += expr_size(&expr->operands[i]);
    }
    return size;
}

typedef Expr *Parse(VgArena *arena, Source source, VgDiagnostics *diagnostics);

static Expr *code_parse(Compiler *compiler, Source source, Parse *parse) {
    if (compiler->code_size > CODE_LIMIT) {
        return NULL;
    }
    Expr *expr = parse(compiler->arena, source, compiler->diagnostics);
    // What is refused has taken memory too.
    compiler->code_size += expr ? expr_size(expr) : strnlen(source.text, EXPR_LENGTH_LIMIT);
    if (compiler->code_size > CODE_LIMIT) {
        vg_diagnostics_add(compiler->diagnostics, VG_LIMIT, source.place,
                           "a chart's code may have at most %d names, numbers and operators; split "
                           "the chart up",
                           CODE_LIMIT);
    }
    return expr;
}

const Expr *hfsm_expr_compile(Compiler *compiler, Scope scope, const VgJson *value) {
    if (!value) {
        return NULL;
    }
    scope.source = source_read(compiler, value);
    if (value->type == VG_JSON_NUMBER || value->type == VG_JSON_BOOL) {
        Expr *constant = VG_NEW(compiler->arena, Expr, 1);
        *constant = (Expr){.kind = EXPR_NUMBER, .number = value->number};
        constant->start = scope.source.text;
        constant->length = (uint32_t)strlen(scope.source.text);
        return constant;
    }
    if (!vg_field_is(value, VG_JSON_STRING, compiler->diagnostics)) {
        return NULL;
    }
    Expr *expr = code_parse(compiler, scope.source, hfsm_expr_parse);
    if (expr) {
        hfsm_expr_bind(&scope, expr);
    }
    return expr;
}

// ---- Conditions

static const char *expr_text(Compiler *compiler, const Expr *expr) {
    return vg_arena_slice(compiler->arena, expr->start, expr->length);
}

static void term_add(Compiler *compiler, const Expr *expr) {
    HfsmTermOutline term = {.text = expr_text(compiler, expr)};
    if (expr_compares(expr)) {
        term.left = expr_text(compiler, &expr->operands[0]);
        term.comparison = expr->name;
        term.right = expr_text(compiler, &expr->operands[1]);
    }
    VG_PUSH(compiler->arena, compiler->terms, term);
    VG_PUSH(compiler->arena, compiler->chart->terms, expr);
}

static void terms_gather(Compiler *compiler, Condition *condition, const Expr *expr) {
    if (expr->kind == EXPR_AND) {
        terms_gather(compiler, condition, &expr->operands[0]);
        terms_gather(compiler, condition, &expr->operands[1]);
        return;
    }
    term_add(compiler, expr);
    VG_PUSH(compiler->arena, condition->terms, expr);
}

static bool expr_combines(const Expr *expr) {
    return expr->kind == EXPR_AND || expr->kind == EXPR_OR || expr->kind == EXPR_NOT;
}

static void parts_gather(Compiler *compiler, const Expr *expr) {
    for (uint32_t i = 0; i < expr->operand_count; i++) {
        if (expr_combines(&expr->operands[i])) {
            parts_gather(compiler, &expr->operands[i]);
        } else {
            term_add(compiler, &expr->operands[i]);
        }
    }
}

// The value of `!x` says all that there is to say of a plain x.
static bool expr_has_parts(const Expr *expr) {
    if (expr->kind == EXPR_NOT) {
        return expr_combines(&expr->operands[0]) || expr_compares(&expr->operands[0]);
    }
    return expr_combines(expr);
}

Condition hfsm_condition_compile(Compiler *compiler, Scope scope, const VgJson *value) {
    Condition condition = {.first_term = (uint32_t)compiler->terms.count};
    const Expr *expr = hfsm_expr_compile(compiler, scope, value);
    if (expr) {
        terms_gather(compiler, &condition, expr);
    }
    for (size_t i = 0; i < condition.terms.count; i++) {
        if (expr_has_parts(condition.terms.items[i])) {
            const uint32_t first = (uint32_t)compiler->terms.count;
            parts_gather(compiler, condition.terms.items[i]);
            HfsmTermOutline *whole = &compiler->terms.items[condition.first_term + i];
            whole->first_part = first;
            whole->part_count = (uint32_t)compiler->terms.count - first;
        }
    }
    return condition;
}

// ---- Actions

static void assignment_bind(Scope *scope, Expr *assignment) {
    Expr *variable = &assignment->operands[0];
    hfsm_expr_bind(scope, &assignment->operands[1]);
    if (hfsm_variable_bind(scope, variable)) {
        size_t index = 0;
        if (vg_names_find(&scope->chart->variables.names, variable->name, &index)) {
            scope->chart->variables.list.items[index].assigned = true;
        }
        return;
    }
    const bool built_in = hfsm_word_reserved(variable->name);
    if (built_in || hfsm_word_find(&scope->chart->host, variable->name, HFSM_VARIABLE)) {
        hfsm_scope_fail(scope, VG_CONFLICT, variable,
                        "\"%s\" is %s, and cannot be set; set one of the chart's own variables, "
                        "from \"vars\"",
                        variable->name, built_in ? "a built-in" : "the host's");
        return;
    }
    VgGuess guess = {.word = variable->name};
    hfsm_variables_offer(scope, &guess);
    vg_diagnostics_unknown(scope->diagnostics, VG_UNKNOWN_NAME,
                           hfsm_source_place(scope->source, variable->start), "variable", guess,
                           "declare it in \"vars\"");
}

static void unknown_report(Scope *scope, const Expr *call, HfsmWordKind kind) {
    const HfsmHost *host = &scope->chart->host;
    const bool effect = kind == HFSM_EFFECT;
    if (hfsm_word_find(host, call->name, effect ? HFSM_ACTION : HFSM_EFFECT)) {
        hfsm_scope_fail(scope, VG_CONFLICT, call, "\"%s\" is %s", call->name,
                        effect ? "an action, which happens once; move it to \"onEnter\""
                               : "an effect, which lasts as long as a state; move it to "
                                 "\"during\"");
        return;
    }
    static const char *const built_ins[] = {"raise", "send", "forget"};
    VgGuess guess = vg_guess_among(call->name, built_ins, effect ? 0 : VG_COUNT(built_ins));
    for (size_t i = 0; i < host->word_count; i++) {
        if (host->words[i].kind == kind) {
            vg_guess_offer(&guess, host->words[i].name);
        }
    }
    vg_diagnostics_unknown(scope->diagnostics, VG_UNKNOWN_NAME,
                           hfsm_source_place(scope->source, call->start),
                           effect ? "effect" : "action", guess, "the host has none so named");
}

static void host_call_bind(Scope *scope, Expr *call) {
    const HfsmHost *host = &scope->chart->host;
    const HfsmWordKind kind = scope->slot->effects ? HFSM_EFFECT : HFSM_ACTION;
    const HfsmWord *word = hfsm_word_find(host, call->name, kind);
    if (word) {
        hfsm_call_bind(scope, call, word);
    } else if (host->any_action) {
        HfsmWord *stand_in = VG_NEW(scope->arena, HfsmWord, 1);
        *stand_in = (HfsmWord){.kind = kind, .name = call->name, .run = host->any_action};
        call->operand_count = 0;
        hfsm_call_bind(scope, call, stand_in);
    } else {
        unknown_report(scope, call, kind);
    }
}

static ActionKind action_kind(const Expr *expr) {
    if (expr->kind == EXPR_ASSIGN) {
        return ACTION_ASSIGN;
    }
    if (strcmp(expr->name, "raise") == 0) {
        return ACTION_RAISE;
    }
    if (strcmp(expr->name, "send") == 0) {
        return ACTION_SEND;
    }
    return strcmp(expr->name, "forget") == 0 ? ACTION_FORGET : ACTION_HOST;
}

static void action_bind(Compiler *compiler, Scope *scope, Action *action, Expr *expr) {
    if (action->kind == ACTION_HOST) {
        host_call_bind(scope, expr);
    } else if (scope->slot->effects) {
        hfsm_scope_fail(scope, VG_CONFLICT, expr,
                        "this is an action, and \"during\" takes effects; move it to \"onEnter\"");
    } else if (action->kind == ACTION_ASSIGN) {
        assignment_bind(scope, expr);
    } else if (action->kind == ACTION_FORGET) {
        if (expr->operand_count > 0) {
            hfsm_scope_fail(scope, VG_ARGUMENTS, expr, "too many arguments; write forget()");
        }
    } else if (action->kind == ACTION_RAISE && scope->slot->no_raise) {
        hfsm_scope_fail(scope, VG_CONFLICT, expr,
                        "raise() cannot be used in %s, which runs after the layer has settled; "
                        "use send(), or a polled transition",
                        scope->slot->name);
    } else if (hfsm_call_name(scope, expr)) {
        const Expr *name = &expr->operands[0];
        action->event =
            hfsm_event_read(compiler, name->name, hfsm_source_place(scope->source, name->start));
        VG_PUSH(&compiler->scratch, compiler->own_events, action->event);
        compiler->chart->sends |= action->kind == ACTION_SEND;
    }
}

static bool action_only_shows(const Scope *scope, const Action *action) {
    const Expr *expr = action->expr;
    const Variables *shared = &scope->chart->variables;
    switch (action->kind) {
    case ACTION_HOST:
        return expr->kind != EXPR_HOST || expr->word->cosmetic;
    case ACTION_ASSIGN:
        return expr->operands[0].kind != EXPR_VARIABLE ||
               expr->operands[0].offset >= shared->offset + shared->list.count * sizeof(double);
    default:
        return action->kind == ACTION_RAISE;
    }
}

static void passive_action_check(Scope *scope, const Action *action) {
    if (hfsm_state_passive(scope, scope->state) && !action_only_shows(scope, action)) {
        hfsm_scope_fail(scope, VG_CONFLICT, action->expr,
                        "the %s layer only shows, and this would affect the rules; move it to "
                        "another layer%s",
                        scope->check->passive_layer,
                        action->kind == ACTION_ASSIGN ? ", or set a state's own variable" : "");
    }
}

HfsmTexts hfsm_actions_texts(Compiler *compiler, Actions actions) {
    const char **texts = VG_NEW(compiler->arena, const char *, actions.count);
    for (size_t i = 0; i < actions.count; i++) {
        texts[i] = compiler->actions.items[actions.items[i].text];
    }
    return (HfsmTexts){texts, actions.count};
}

Actions hfsm_actions_compile(Compiler *compiler, Scope scope, const VgJson *value) {
    Actions actions = {0};
    const VgItems items = vg_field_one_or_many(value);
    for (uint32_t i = 0; i < items.count; i++) {
        if (!vg_field_is(&items.items[i], VG_JSON_STRING, compiler->diagnostics)) {
            continue;
        }
        scope.source = source_read(compiler, &items.items[i]);
        Expr *expr = code_parse(compiler, scope.source, hfsm_action_parse);
        if (!expr) {
            continue;
        }
        if (expr->kind != EXPR_WORD && expr->kind != EXPR_CALL && expr->kind != EXPR_ASSIGN) {
            hfsm_scope_fail(&scope, VG_SYNTAX, expr,
                            "\"%s\" does nothing; an action is name, name(arguments) or "
                            "variable = expression",
                            scope.source.text);
            continue;
        }
        Action action = {action_kind(expr), (uint32_t)compiler->actions.count, expr, HFSM_NONE};
        action_bind(compiler, &scope, &action, expr);
        passive_action_check(&scope, &action);
        VG_PUSH(compiler->arena, compiler->actions, scope.source.text);
        VG_PUSH(compiler->arena, actions, action);
    }
    return actions;
}

// ---- Variables

static void variable_name_check(Compiler *compiler, const VgJson *variable) {
    if (!hfsm_name_check(compiler, "variable", variable->key, variable->key_place)) {
        return;
    }
    if (hfsm_word_reserved(variable->key)) {
        vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, variable->key_place,
                           "\"%s\" is a built-in, so no variable can have that name; rename it",
                           variable->key);
    } else if (!hfsm_text_is_word(variable->key)) {
        vg_diagnostics_add(compiler->diagnostics, VG_SYNTAX, variable->key_place,
                           "\"%s\" cannot be written in an expression; name a variable with "
                           "letters, digits and _, starting with a letter",
                           variable->key);
    }
}

void hfsm_variables_read(Compiler *compiler, Variables *variables, const VgJson *value) {
    const VgItems items = vg_field_items(value, VG_JSON_OBJECT, compiler->diagnostics);
    if (items.count > VARIABLE_LIMIT) {
        vg_diagnostics_add(compiler->diagnostics, VG_LIMIT, value->place,
                           "\"vars\" may hold at most %d variables; use fewer", VARIABLE_LIMIT);
        return;
    }
    for (uint32_t i = 0; i < items.count; i++) {
        const VgJson *item = &items.items[i];
        const HfsmVariableOutline variable = {vg_arena_copy(compiler->arena, item->key),
                                              item->number, item->type == VG_JSON_BOOL, false};
        variable_name_check(compiler, item);
        if (!variable.flag) {
            vg_field_is(item, VG_JSON_NUMBER, compiler->diagnostics);
        }
        vg_names_add(&variables->names, compiler->arena, variable.name);
        VG_PUSH(compiler->arena, variables->list, variable);
    }
}
