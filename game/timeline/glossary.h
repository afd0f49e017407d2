// The names that a recording writes in place of a scene's numbers.
#ifndef TIMELINE_GLOSSARY_H
#define TIMELINE_GLOSSARY_H

#include "game/content/content.h"

typedef enum Lexicon {
    LEXICON_KIND,
    LEXICON_STATE, // these three are of one kind
    LEXICON_EVENT,
    LEXICON_CLIP,
    LEXICON_ICON,
    LEXICON_BURST,
    LEXICON_MISSILE,
    LEXICON_SOUND,
} Lexicon;

// A zeroed Glossary is empty. Where two things have one name, the later has its number added.
typedef struct Glossary {
    VgArena arena;
    Content *content; // which it keeps
    VgNames kinds;
    VgNames *states; // by kind
    VgNames *events;
} Glossary;

// Makes it this content's, unless it is already.
void glossary_follow(Glossary *glossary, Content *content);
void glossary_free(Glossary *glossary);

// There are none for a kind that the scene lacks.
const VgNames *glossary_names(const Glossary *glossary, Lexicon lexicon, size_t kind);

#endif
