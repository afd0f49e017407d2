// What the parts of the HTML summary share.
#ifndef PLAYTEST_PAGE_H
#define PLAYTEST_PAGE_H

#include "game/playtest/summary.h"

typedef struct Webpage {
    VgArena arena;
    const Playtest *playtest;
    FILE *stream;
} Webpage;

// Every text that is not the program's own goes through this. It suits an attribute too.
const char *page_escape(Webpage *page, const char *text);

// A file and line, with the whole path as its tooltip.
void page_place(Webpage *page, VgPlace place);

void page_style(Webpage *page);
void page_balance(Webpage *page);
void page_coverage(Webpage *page);

#endif
