// Every word that a chart may use in this game, with its help: the language's and the game's.
#ifndef CHECK_REFERENCE_H
#define CHECK_REFERENCE_H

#include <stdio.h>

typedef enum ReferenceFormat { REFERENCE_TEXT, REFERENCE_MARKDOWN, REFERENCE_JSON } ReferenceFormat;

// The Markdown is docs/vocabulary.md.
void reference_print(ReferenceFormat format, FILE *stream);

#endif
