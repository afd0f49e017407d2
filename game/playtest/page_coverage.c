// The page's trees, each state lit by how often it was entered.
#include "game/playtest/page.h"

#include <inttypes.h>

// A layer of more states than this is set in columns.
enum { COLUMN_STATES = 22 };

static void state_print(Webpage *page, const Tally *tally, HfsmId id, uint64_t most) {
    const HfsmStateOutline *state = &tally->kind->outline->states[id];
    const uint64_t visits = tally->visits[id];
    const double heat = log1p((double)visits) / log1p((double)most);
    fprintf(page->stream,
            "<li%s style=\"--depth:%d;--heat:%.2f\" title=\"%s, %s:%u\"><span>%s%s</span>",
            visits == 0 ? " class=\"missed\"" : "", state->depth, heat,
            page_escape(page, state->path), page_escape(page, state->place.file), state->place.line,
            page_escape(page, state->name), state_stay_mark(state) ? " <em>may stay</em>" : "");
    if (visits == 0) {
        fputs("<span>never</span></li>\n", page->stream);
    } else {
        fprintf(page->stream, "<span>%" PRIu64 "</span></li>\n", visits);
    }
}

static void trees_print(Webpage *page, const Tally *tally) {
    const HfsmOutline *outline = tally->kind->outline;
    uint64_t most = 1;
    for (size_t id = 0; id < outline->state_count; id++) {
        most = tally->visits[id] > most ? tally->visits[id] : most;
    }
    fputs("<div class=\"trees\">\n", page->stream);
    for (size_t layer = 0; layer < outline->layer_count; layer++) {
        const HfsmId root = outline->layers[layer];
        const HfsmId end = outline->states[root].end;
        fputs(end - root > COLUMN_STATES ? "<ul class=\"wide\">\n" : "<ul>\n", page->stream);
        for (HfsmId id = root; id < end; id++) {
            state_print(page, tally, id, most);
        }
        fputs("</ul>\n", page->stream);
    }
    fputs("</div>\n", page->stream);
}

static void miss_print(Webpage *page, const char *verdict, const char *path, const char *label,
                       VgPlace place) {
    fprintf(page->stream, "<tr><td class=\"bad\">%s<td>%s<td>%s<td>", verdict,
            page_escape(page, path), page_escape(page, label));
    page_place(page, place);
    fputs("</tr>\n", page->stream);
}

static void misses_print(Webpage *page, const Tally *tally) {
    const HfsmOutline *outline = tally->kind->outline;
    fputs("<table class=\"misses\">\n", page->stream);
    for (size_t i = 0; i < outline->state_count; i++) {
        if (tally->visits[i] == 0) {
            miss_print(page, "never entered", outline->states[i].path, "",
                       outline->states[i].place);
        }
    }
    for (size_t i = 0; i < outline->rule_count; i++) {
        const HfsmRuleOutline *rule = &outline->rules[i];
        if (tally_misses_rule(tally, i)) {
            miss_print(page, "never taken", outline->states[rule->source].path,
                       rule_label(outline, rule).text, rule->place);
        }
    }
    fputs("</table>\n", page->stream);
}

void page_coverage(Webpage *page) {
    const Coverage *coverage = &page->playtest->coverage;
    fputs(
        "<h2 id=\"coverage\">Coverage</h2>\n<p>The brighter a state, the more often it was "
        "entered, on a logarithmic scale: <span class=\"legend\">seldom <i></i> often</span></p>\n",
        page->stream);
    for (size_t i = 0; i < coverage->tallies.count; i++) {
        const Tally *tally = &coverage->tallies.items[i];
        const Share states = tally_states(tally);
        const Share rules = tally_transitions(tally);
        fprintf(
            page->stream,
            "<details class=\"panel\" open><summary><h3>%s <small>%s: %zu of %zu states, %zu of "
            "%zu transitions</small></h3></summary>\n",
            page_escape(page, tally->kind->title), page_escape(page, tally->kind->name),
            states.reached, states.count, rules.reached, rules.count);
        trees_print(page, tally);
        misses_print(page, tally);
        fputs("</details>\n", page->stream);
    }
}
