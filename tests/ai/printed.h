// What the library's printers write, as text in an arena.
#ifndef TESTS_AI_PRINTED_H
#define TESTS_AI_PRINTED_H

#include "ai/hfsm.h"

const char *printed_document(VgArena *arena, const VgJson *document);
const char *printed_graph(VgArena *arena, const HfsmChart *chart, HfsmGraphFormat format,
                          HfsmId layer);

#endif
