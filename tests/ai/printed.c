#include "tests/ai/printed.h"

#include <stdlib.h>

typedef struct Paper {
    FILE *stream;
    char *text;
    size_t size;
} Paper;

static const char *paper_keep(VgArena *arena, Paper *paper) {
    fclose(paper->stream);
    const char *kept = vg_arena_copy(arena, paper->text);
    free(paper->text);
    return kept;
}

const char *printed_document(VgArena *arena, const VgJson *document) {
    Paper paper = {0};
    paper.stream = open_memstream(&paper.text, &paper.size);
    hfsm_document_print(document, paper.stream);
    return paper_keep(arena, &paper);
}

const char *printed_graph(VgArena *arena, const HfsmChart *chart, HfsmGraphFormat format,
                          HfsmId layer) {
    Paper paper = {0};
    paper.stream = open_memstream(&paper.text, &paper.size);
    hfsm_chart_graph(chart, format, layer, paper.stream);
    return paper_keep(arena, &paper);
}
