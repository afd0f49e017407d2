// Finding lines and words in a file's text. A line ends at LF, CR LF or CR, as it does for a
// VgPlace.
#ifndef VG_SEARCH_H
#define VG_SEARCH_H

#include <stdbool.h>
#include <stdint.h>

// The start of the next line, or the end of the text if there is none.
const char *vg_line_next(const char *text);

// The start of a line, counting from 1, or the end of the text if it has fewer.
const char *vg_line_find(const char *text, uint32_t line);

// Whether the text has this name whole, and not as a part of a longer one.
bool vg_word_occurs(const char *text, const char *word);

#endif
