// Charts that are spread over several files, on a sealed shelf. The host is the stage's, and looks
// in "lib" too.
#ifndef TESTS_AI_FOLDER_H
#define TESTS_AI_FOLDER_H

#include "tests/ai/stage.h"

typedef struct Folder {
    VgShelf shelf;
    VgDiagnostics diagnostics; // of the last load
    const VgJson *document;
} Folder;

void folder_put(Folder *folder, const char *path, const char *text);

// Merges and compiles a file, and tells whether that found no error.
bool folder_load(Folder *folder, const char *path);
void folder_close(Folder *folder);

// The document's value at a path of keys such as "layers/main/lock", which must be there.
const VgJson *folder_value(Folder *folder, const char *path);

// That value as JSON with no spaces, and ' for each quote.
const char *folder_text(Folder *folder, const char *path);

// "file:line:column"
const char *folder_place(Folder *folder, VgPlace place);

// The last load's one error has this problem and message, and its place starts so.
void folder_expect(Folder *folder, VgProblem problem, const char *place, const char *part);

#endif
