// The page's look: the game's own colours.
#include "game/playtest/page.h"

static const char *const RULES[] = {
    (":root { color-scheme: dark; --void: #12101c; --panel: #171526; --edge: #2c2942; --dim: "
     "#a09bbb; --paper: #f2e9d8; --lantern: #ffb454; --good: #7fe08c; --bad: #ff7d90; --link: "
     "#7fb2ff; }"),
    ".m0 { --ink: #5ee6d0; }",
    ".m1 { --ink: #ffb454; }",
    ".m2 { --ink: #c09cff; }",
    ".m3 { --ink: #ff7d90; }",
    "* { box-sizing: border-box; }",
    ("body { margin: 0; color: var(--paper); font: 14px/1.5 system-ui, sans-serif; background: "
     "radial-gradient(900px 340px at 18% 0, #ffb45426, #0000) no-repeat var(--void); }"),
    ("main { max-width: 1240px; margin: auto; padding: 36px 24px 64px; overflow-wrap: anywhere; "
     "}"),
    "h1, h2, h3, nav b { font-family: Georgia, 'DejaVu Serif', serif; }",
    "h1 { margin: 0; font-size: 40px; }",
    "h1 span { color: var(--lantern); font-weight: normal; }",
    ("h2 { margin: 44px 0 6px; padding-left: 12px; border-left: 4px solid var(--lantern); "
     "font-size: 22px; line-height: 1.1; }"),
    "h3 { margin: 0 0 8px; font-size: 17px; }",
    "p { margin: 8px 0 14px; color: var(--dim); }",
    "strong { color: var(--paper); }",
    "small { color: var(--dim); font: 12px system-ui, sans-serif; }",
    "h3 small { margin-left: 8px; }",
    "a { color: var(--link); }",
    ".good b { color: var(--good); }",
    ".bad b, td.bad { color: var(--bad); }",
    "code, .place { font: 12px ui-monospace, 'DejaVu Sans Mono', monospace; }",
    ("code { padding: 4px 8px; border-radius: 4px; background: var(--void); color: var(--paper);"
     " user-select: all; }"),
    ".place { color: var(--link); white-space: nowrap; }",
    ("nav, .plots { display: grid; gap: 14px; grid-template-columns: repeat(auto-fit, "
     "minmax(220px, 1fr)); }"),
    ("nav a, .panel, .finding { margin: 0 0 14px; padding: 14px 18px; border: 1px solid "
     "var(--edge); border-radius: 8px; background: var(--panel); overflow-x: auto; }"),
    "nav a { margin: 0; color: var(--dim); text-decoration: none; }",
    "nav b { display: block; color: var(--paper); font-size: 32px; line-height: 1.2; }",
    "nav small { font-size: 16px; }",
    ".finding { margin-top: 14px; border-color: #ff7d9080; background: #231626; }",
    ".finding p { margin: 6px 0 0; }",
    ".finding h3 { margin: 0; font: 600 15px/1.6 system-ui, sans-serif; }",
    (".badge { margin-right: 6px; padding: 2px 9px; border-radius: 9px; background: var(--bad); "
     "color: var(--void); font-size: 12px; }"),
    "table { width: 100%; border-collapse: collapse; font-size: 13px; }",
    "th { color: var(--dim); text-align: left; }",
    "th, td { padding: 3px 22px 3px 0; }",
    ".balance { min-width: 1000px; table-layout: fixed; }",
    ".balance th:first-child { width: 14%; }",
    ".sum td { border-top: 1px solid var(--edge); font-weight: 600; }",
    ".figure { display: flex; align-items: center; font-variant-numeric: tabular-nums; }",
    ".figure span { min-width: 134px; white-space: nowrap; font-size: 12px; }",
    ".scale { position: relative; flex: 1; height: 2px; background: var(--edge); }",
    (".scale i { position: absolute; top: -2px; height: 6px; border-radius: 3px; opacity: .45; "
     "background: var(--ink); }"),
    (".scale b { position: absolute; top: -3px; width: 8px; height: 8px; margin-left: -4px; "
     "border-radius: 50%; background: var(--ink); }"),
    "figure { margin: 4px 0 12px; }",
    "figcaption { color: var(--ink); font-weight: 600; }",
    "svg text { fill: var(--dim); font-size: 11px; }",
    ".grid { stroke: var(--edge); }",
    ".band { fill: var(--ink); opacity: .16; }",
    ".line { stroke: var(--ink); stroke-width: 2; }",
    ".whisker { stroke: var(--ink); opacity: .5; }",
    "circle { fill: var(--ink); }",
    "summary { cursor: pointer; }",
    "summary h3 { display: inline; }",
    ".trees { display: flex; flex-wrap: wrap; gap: 20px; margin: 12px 0; align-items: start; }",
    ".trees ul { flex: 1 1 220px; margin: 0; padding: 0; list-style: none; font-size: 12px; }",
    ".trees .wide { flex: 2.4 1 480px; columns: 230px 2; column-gap: 20px; }",
    (".trees li { display: flex; justify-content: space-between; gap: 8px; break-inside: avoid; "
     "margin: 0 0 2px calc(var(--depth) * 14px); padding: 1px 8px; border-radius: 0 4px 4px 0; "
     "border-left: 3px solid rgb(255 180 84 / calc(.25 + .75 * var(--heat))); background: "
     "rgb(255 160 60 / calc(.04 + .5 * var(--heat) * var(--heat))); }"),
    ".trees li span + span { white-space: nowrap; font-variant-numeric: tabular-nums; }",
    ".trees .missed { border: 1px dashed var(--bad); background: none; color: var(--bad); }",
    "em { margin-left: 4px; color: #5ee6d0; font-size: 10px; font-style: normal; }",
    (".legend i { display: inline-block; width: 110px; height: 10px; border-radius: 3px; "
     "background: linear-gradient(90deg, #ffa03c0a, #ffa03c2a, #ffa03c8a); }"),
    ".misses { color: var(--dim); font-size: 12px; }",
    ".misses td { border-top: 1px solid var(--edge); }",
    ".misses td:first-child { width: 120px; }",
    ".misses td:last-child { padding: 0; text-align: right; }",
};

void page_style(Webpage *page) {
    fputs("<style>\n", page->stream);
    for (size_t i = 0; i < VG_COUNT(RULES); i++) {
        fprintf(page->stream, "%s\n", RULES[i]);
    }
    fputs("</style>\n", page->stream);
}
