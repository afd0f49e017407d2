// Chooses which of a layer's states to list when there is no room for them all.
#ifndef OVERLAY_TREE_FIT_H
#define OVERLAY_TREE_FIT_H

#include "game/frame/journal.h"

typedef struct TreeRow {
    HfsmId state;
    size_t hidden; // how many of its children have no row
    bool open;     // some have one
    bool last;     // of its parent's rows
} TreeRow;

typedef VG_LIST(TreeRow) TreeRows;

// What a person has said of a state's children.
typedef enum Fold { FOLD_AS_FITS, FOLD_OPEN, FOLD_SHUT } Fold;

typedef struct TreeDef {
    const HfsmOutline *outline;
    const uint32_t *active_until; // by state
    const uint8_t *folds;         // by state
    HfsmId selected;              // or HFSM_NONE
} TreeDef;

// How many rows the whole layer takes. Its root has one, and history nodes have none.
size_t tree_size(const HfsmOutline *outline, size_t layer);

// At most `room` rows in file order, from the root, except that the active path, the selected state
// and what is folded open are there however long they are. The branches that were active last are
// the last to fold, so the rows hold still while an actor goes round the same few states.
TreeRows tree_fit(VgArena *arena, const TreeDef *def, size_t layer, size_t room);

#endif
