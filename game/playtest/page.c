// The summary for a browser: one file, with no script.
#include "game/playtest/page.h"

#include "engine/base/path.h"

#include <string.h>

const char *page_escape(Webpage *page, const char *text) {
    const char *plain = vg_diagnostics_disarm(&page->arena, text);
    char *escaped = VG_NEW(&page->arena, char, strlen(plain) * strlen("&#00;") + 1);
    for (char *end = escaped; *plain; plain++) {
        end += sprintf(end, strchr("<>&\"'", *plain) ? "&#%d;" : "%c", *plain);
    }
    return escaped;
}

void page_place(Webpage *page, VgPlace place) {
    fprintf(page->stream, "<span class=\"place\" title=\"%s\">%s:%u</span>",
            page_escape(page, place.file), page_escape(page, vg_path_name(place.file)), place.line);
}

static void link_print(Webpage *page, const char *name) {
    fputs("<a href=\"./", page->stream);
    for (const char *at = name; *at; at++) {
        const bool plain = strchr("abcdefghijklmnopqrstuvwxyz0123456789-_.", *at) != NULL;
        fprintf(page->stream, plain ? "%c" : "%%%02X", (unsigned char)*at);
    }
    fputs("\">recording</a>", page->stream);
}

static void share_print(Webpage *page, Share share, const char *what) {
    fprintf(page->stream, "<a href=\"#coverage\"><b>%zu<small> / %zu</small></b>%s</a>\n",
            share.reached, share.count, what);
}

static void header_print(Webpage *page) {
    const Playtest *playtest = page->playtest;
    Share states = {0};
    Share rules = {0};
    for (size_t i = 0; i < playtest->coverage.tallies.count; i++) {
        const Share its_states = tally_states(&playtest->coverage.tallies.items[i]);
        const Share its_rules = tally_transitions(&playtest->coverage.tallies.items[i]);
        states = (Share){states.reached + its_states.reached, states.count + its_states.count};
        rules = (Share){rules.reached + its_rules.reached, rules.count + its_rules.count};
    }
    const size_t findings = playtest->findings.count;
    fprintf(page->stream,
            "<header><h1>Vigil <span>playtest</span></h1><p>%s</p></header>\n<nav>\n"
            "<a href=\"#findings\" class=\"%s\"><b>%zu</b>finding%s</a>\n"
            "<a href=\"#balance\"><b>%.1f<small> h</small></b>of play</a>\n",
            page_escape(page, summary_scope(playtest, &page->arena)), findings ? "bad" : "good",
            findings, summary_plural(findings),
            (double)playtest->ticks / HFSM_TICKS_PER_SECOND / 3600);
    share_print(page, states, "states entered");
    share_print(page, rules, "transitions taken");
    fputs("</nav>\n", page->stream);
}

static void finding_print(Webpage *page, const Finding *finding) {
    const Symptom *symptom = &finding->symptom;
    fprintf(page->stream, "<article class=\"finding\"><h3><span class=\"badge\">%s</span> %s ",
            AILMENT_CODES[symptom->ailment], page_escape(page, symptom_text(symptom).text));
    page_place(page, symptom_place(symptom));
    fprintf(page->stream, "</h3><p>%s</p>",
            page_escape(page, summary_sighting(page->playtest, &page->arena, finding)));
    if (finding->recording) {
        fprintf(page->stream, "<p><code>%s</code> ",
                page_escape(page, summary_view_command(&page->arena, finding)));
        link_print(page, vg_path_name(finding->recording));
        fputs("</p>", page->stream);
    }
    fputs("</article>\n", page->stream);
}

static void findings_print(Webpage *page) {
    fputs("<h2 id=\"findings\">Findings</h2>\n", page->stream);
    if (page->playtest->findings.count == 0) {
        fputs("<p>None. Nobody got stuck, flickered, was stun-locked, kept a token, looped or "
              "stood in a wall.</p>\n",
              page->stream);
    }
    for (size_t i = 0; i < page->playtest->findings.count; i++) {
        finding_print(page, &page->playtest->findings.items[i]);
    }
}

static void marks_print(Webpage *page) {
    const StayMarks marks = summary_stay_marks(page->playtest, &page->arena);
    fputs("<h2 id=\"stays\">Long stays that are marked as meant</h2>\n"
          "<p>Nobody counts as stuck in these.</p>\n<div class=\"panel\"><table>\n"
          "<tr><th>state<th>mark<th>in<th>where</tr>\n",
          page->stream);
    for (size_t i = 0; i < marks.count; i++) {
        const StayMark *mark = &marks.items[i];
        fprintf(page->stream, "<tr><td>%s<td>%s<td>%s<td>", page_escape(page, mark->state->path),
                mark->mark, page_escape(page, summary_names(&page->arena, &mark->kinds)));
        page_place(page, mark->state->place);
        fputs("</tr>\n", page->stream);
    }
    fputs("</table></div>\n", page->stream);
}

void summary_print_page(const Playtest *playtest, FILE *stream) {
    Webpage page = {.playtest = playtest, .stream = stream};
    fputs(SUMMARY_PAGE_HEAD
          "<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
          "<meta http-equiv=\"Content-Security-Policy\" "
          "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
          "<title>Vigil playtest</title>\n",
          stream);
    page_style(&page);
    fputs("<main>\n", stream);
    header_print(&page);
    findings_print(&page);
    page_balance(&page);
    page_coverage(&page);
    marks_print(&page);
    fputs("</main>\n</html>\n", stream);
    vg_arena_free(&page.arena);
}
