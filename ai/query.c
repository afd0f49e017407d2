// Expressions that come from outside a chart.
#include "ai/bind.h"
#include "ai/run.h"

struct HfsmQuery {
    const Expr *expr;
};

static const Slot QUERY = {.name = "a query", .no_payload = true};

const HfsmQuery *hfsm_query_compile(VgArena *arena, const HfsmChart *chart, const char *text,
                                    VgPlace place, VgDiagnostics *diagnostics) {
    const size_t errors_before = diagnostics->error_count;
    const HfsmId root = chart->roots.items[0];
    Scope scope = {.chart = chart,
                   .arena = arena,
                   .diagnostics = diagnostics,
                   .state = root,
                   .slot = &QUERY,
                   .site = hfsm_site_hash("", "", &QUERY),
                   .source = {vg_arena_copy(arena, text), place, NULL}};
    Expr *expr = hfsm_expr_parse(arena, scope.source, diagnostics);
    if (expr) {
        hfsm_expr_bind(&scope, expr);
    }
    if (diagnostics->error_count > errors_before) {
        return NULL;
    }
    HfsmQuery *query = VG_NEW(arena, HfsmQuery, 1);
    query->expr = expr;
    return query;
}

double hfsm_query_value(const HfsmQuery *query, HfsmCrowd *crowd, uint32_t instance,
                        const HfsmContext *context) {
    const Run run = hfsm_run_open(crowd, instance, context);
    return hfsm_expr_value(&run, query->expr);
}

static bool expr_reads(const Expr *expr) {
    return expr->kind >= EXPR_VARIABLE && expr->kind <= EXPR_ACTIVE;
}

static void readings_append(const Run *run, const Expr *expr, HfsmText *text) {
    if (!expr_reads(expr)) {
        for (uint32_t i = 0; i < expr->operand_count; i++) {
            readings_append(run, &expr->operands[i], text);
        }
        return;
    }
    // The text starts with a separator too, so that only a whole reading is found in it.
    HfsmText reading = {""};
    vg_text_append(reading.text, sizeof reading.text, ", %.*s = ", (int)expr->length, expr->start);
    if (!strstr(text->text, reading.text)) {
        vg_text_append(text->text, sizeof text->text, "%s%.15g", reading.text,
                       hfsm_expr_value(run, expr));
    }
}

HfsmText hfsm_query_explain(const HfsmQuery *query, HfsmCrowd *crowd, uint32_t instance,
                            const HfsmContext *context) {
    const Run run = hfsm_run_open(crowd, instance, context);
    HfsmText readings = {""};
    readings_append(&run, query->expr, &readings);
    HfsmText text = {""};
    vg_text_append(text.text, sizeof text.text, "%s", readings.text + strspn(readings.text, ", "));
    return text;
}
