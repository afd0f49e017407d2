// Text to expression trees, by precedence climbing. Only a text's first mistake is reported.
#include "ai/expr.h"
#include "ai/lex.h"

#include <math.h>
#include <string.h>

typedef struct Parser {
    VgArena *arena;
    VgDiagnostics *diagnostics;
    Source source;
    Token token;
    const char *taken_end; // of the token before
    int nesting;
    bool failed;
} Parser;

typedef struct Operator {
    const char *sign;
    ExprKind kind;
    int precedence;
} Operator;

static const Operator OPERATORS[] = {
    {"||", EXPR_OR, 1},       {"&&", EXPR_AND, 2},      {"==", EXPR_EQUAL, 3},
    {"!=", EXPR_UNEQUAL, 3},  {"<", EXPR_LESS, 4},      {"<=", EXPR_AT_MOST, 4},
    {">", EXPR_GREATER, 4},   {">=", EXPR_AT_LEAST, 4}, {"+", EXPR_ADD, 5},
    {"-", EXPR_SUBTRACT, 5},  {"*", EXPR_MULTIPLY, 6},  {"/", EXPR_DIVIDE, 6},
    {"%", EXPR_REMAINDER, 6},
};

// What people write for our signs, out of habit from other languages.
static const struct {
    const char *written;
    const char *cure;
} HABITS[] = {
    {"=", "compare with =="},
    {"and", "write &&"},
    {"or", "write ||"},
    {",", "a decimal number takes a point (1.5), and several actions go in a [list]"},
};

// A mistake in a fragment's argument is shown where the argument was written.
VgPlace hfsm_source_place(Source source, const char *at) {
    const size_t offset = (size_t)(at - source.text);
    size_t counted = 0;
    for (const VgSplice *splice = source.splices; splice; splice = splice->next) {
        if (offset + (*at == '\'') < splice->start) {
            break;
        }
        if (offset < splice->start + splice->length) {
            return splice->place;
        }
        source.place.column +=
            vg_text_characters(source.text + counted, splice->start - counted) + splice->replaced;
        counted = splice->start + splice->length;
    }
    source.place.column += vg_text_characters(source.text + counted, offset - counted);
    return source.place;
}

static void parser_fail(Parser *parser, VgProblem problem, const char *message) {
    if (!parser->failed) {
        vg_diagnostics_add(parser->diagnostics, problem,
                           hfsm_source_place(parser->source, parser->token.start), "%s", message);
    }
    parser->failed = true;
    parser->token.kind = TOKEN_END;
    parser->token.length = 0;
}

static const char *stray_explain(Parser *parser) {
    switch (*parser->token.start) {
    case '"':
        return "a name goes in single quotes here: 'name'";
    case '&':
        return "a single & means nothing; write &&";
    case '|':
        return "a single | means nothing; write ||";
    case ';':
        return "; does not belong here; several actions go in a [list]";
    default:
        return vg_text_explain_stray(parser->arena, parser->token.start);
    }
}

static void parser_advance(Parser *parser) {
    parser->taken_end = parser->token.start + parser->token.length;
    if (parser->failed) {
        return;
    }
    parser->token = hfsm_token_read(parser->taken_end);
    if (parser->token.kind == TOKEN_STRAY) {
        parser_fail(parser, VG_SYNTAX, stray_explain(parser));
    } else if (parser->token.kind == TOKEN_OPEN_NAME) {
        parser_fail(parser, VG_SYNTAX, "this quote is never closed; end the name with a plain '");
    } else if (!isfinite(parser->token.number)) {
        parser_fail(parser, VG_OUT_OF_RANGE, "this number is too large; the limit is about 1e308");
    }
}

static bool parser_accept(Parser *parser, const char *sign) {
    const bool found = hfsm_token_is(parser->token, sign);
    if (found) {
        parser_advance(parser);
    }
    return found;
}

static void parser_expected(Parser *parser, const char *wanted) {
    const Token token = parser->token;
    if (token.kind == TOKEN_END) {
        parser_fail(parser, VG_SYNTAX,
                    vg_text_format(parser->arena, "the expression ends too soon; add %s", wanted));
        return;
    }
    const char *cure = vg_text_format(parser->arena, "%s must come here", wanted);
    for (size_t i = 0; i < VG_COUNT(HABITS); i++) {
        cure = hfsm_token_is(token, HABITS[i].written) ? HABITS[i].cure : cure;
    }
    parser_fail(parser, VG_SYNTAX,
                vg_text_format(parser->arena, "unexpected \"%.*s\" in the expression; %s",
                               (int)token.length, token.start, cure));
}

static void parser_need(Parser *parser, const char *sign) {
    if (!parser_accept(parser, sign)) {
        parser_expected(parser, vg_text_format(parser->arena, "\"%s\"", sign));
    }
}

// A node whose text runs from `start` to the last token taken.
static Expr node_make(Parser *parser, ExprKind kind, const char *start, const Expr *operands,
                      size_t count) {
    Expr node = {.kind = kind, .start = start, .operand_count = (uint32_t)count};
    node.length = parser->failed ? 0 : (uint32_t)(parser->taken_end - start);
    if (count > 0) {
        node.operands = VG_NEW(parser->arena, Expr, count);
        memcpy(node.operands, operands, count * sizeof *operands);
    }
    return node;
}

static Expr choice_parse(Parser *parser);

static Expr word_parse(Parser *parser) {
    const Token word = parser->token;
    parser_advance(parser);
    VG_LIST(Expr) arguments = {0};
    const bool called = parser_accept(parser, "(");
    if (called && !parser_accept(parser, ")")) {
        do {
            const Expr argument = choice_parse(parser);
            VG_PUSH(parser->arena, arguments, argument);
        } while (parser_accept(parser, ","));
        parser_need(parser, ")");
    }
    Expr node = node_make(parser, called ? EXPR_CALL : EXPR_WORD, word.start, arguments.items,
                          arguments.count);
    node.name = vg_arena_slice(parser->arena, word.start, word.length);
    return node;
}

static Expr value_parse(Parser *parser) {
    const Token token = parser->token;
    if (token.kind == TOKEN_WORD) {
        return word_parse(parser);
    }
    Expr node = {.kind = EXPR_NUMBER, .number = token.number};
    if (parser_accept(parser, "(")) {
        node = choice_parse(parser);
        parser_need(parser, ")");
    } else if (token.kind == TOKEN_NAME) {
        node.kind = EXPR_NAME;
        node.name = vg_arena_slice(parser->arena, token.start + 1, token.length - 2);
        parser_advance(parser);
    } else if (token.kind == TOKEN_NUMBER) {
        parser_advance(parser);
    } else {
        parser_expected(parser, "a number or a variable");
    }
    node.start = token.start;
    node.length = parser->failed ? 0 : (uint32_t)(parser->taken_end - token.start);
    return node;
}

// Runs `parse` one level deeper, which is what keeps the stack small.
static Expr nested_parse(Parser *parser, Expr (*parse)(Parser *)) {
    if (parser->nesting > EXPR_NESTING_LIMIT) {
        parser_fail(parser, VG_LIMIT,
                    vg_text_format(parser->arena,
                                   "the expression nests deeper than %d; simplify it",
                                   EXPR_NESTING_LIMIT));
        return (Expr){.start = parser->token.start};
    }
    parser->nesting++;
    const Expr node = parse(parser);
    parser->nesting--;
    return node;
}

static Expr unary_parse(Parser *parser) {
    const char *start = parser->token.start;
    const ExprKind kind = hfsm_token_is(parser->token, "!") ? EXPR_NOT : EXPR_NEGATE;
    if (!parser_accept(parser, "!") && !parser_accept(parser, "-")) {
        return value_parse(parser);
    }
    const Expr operand = nested_parse(parser, unary_parse);
    return node_make(parser, kind, start, &operand, 1);
}

static const Operator *operator_find(Token token) {
    for (size_t i = 0; i < VG_COUNT(OPERATORS); i++) {
        if (hfsm_token_is(token, OPERATORS[i].sign)) {
            return &OPERATORS[i];
        }
    }
    return NULL;
}

static Expr binary_parse(Parser *parser, int least_precedence) {
    Expr sides[2] = {unary_parse(parser)};
    const Operator *found = operator_find(parser->token);
    while (found && found->precedence >= least_precedence) {
        parser_advance(parser);
        sides[1] = binary_parse(parser, found->precedence + 1);
        sides[0] = node_make(parser, found->kind, sides[0].start, sides, 2);
        sides[0].name = found->sign;
        found = operator_find(parser->token);
    }
    return sides[0];
}

static Expr ternary_parse(Parser *parser) {
    Expr parts[3] = {binary_parse(parser, 1)};
    if (!parser_accept(parser, "?")) {
        return parts[0];
    }
    parts[1] = choice_parse(parser);
    parser_need(parser, ":");
    parts[2] = choice_parse(parser);
    return node_make(parser, EXPR_CHOOSE, parts[0].start, parts, 3);
}

static Expr choice_parse(Parser *parser) {
    return nested_parse(parser, ternary_parse);
}

static Expr assignment_parse(Parser *parser) {
    Expr sides[2] = {choice_parse(parser)};
    if (sides[0].kind != EXPR_WORD || !parser_accept(parser, "=")) {
        return sides[0];
    }
    sides[1] = choice_parse(parser);
    return node_make(parser, EXPR_ASSIGN, sides[0].start, sides, 2);
}

static Expr *source_parse(VgArena *arena, Source source, Expr (*parse)(Parser *),
                          VgDiagnostics *diagnostics) {
    Parser parser = {arena, diagnostics, source, .token = {.start = source.text}};
    if (strlen(source.text) > EXPR_LENGTH_LIMIT) {
        parser_fail(&parser, VG_LIMIT,
                    vg_text_format(arena, "the expression is longer than %d bytes; split it up",
                                   EXPR_LENGTH_LIMIT));
        return NULL;
    }
    parser_advance(&parser);
    Expr *tree = VG_NEW(arena, Expr, 1);
    *tree = parse(&parser);
    if (parser.token.kind != TOKEN_END) {
        parser_expected(&parser, "an operator");
    }
    return parser.failed ? NULL : tree;
}

Expr *hfsm_expr_parse(VgArena *arena, Source source, VgDiagnostics *diagnostics) {
    return source_parse(arena, source, choice_parse, diagnostics);
}

Expr *hfsm_action_parse(VgArena *arena, Source source, VgDiagnostics *diagnostics) {
    return source_parse(arena, source, assignment_parse, diagnostics);
}
