#include "engine/platform/fonts.h"

#include "engine/base/arena.h"

#include <errno.h>
#include <fontconfig/fontconfig.h>
#include <string.h>
#include <sys/stat.h>

enum { TRIAL_SIZE = 12 };

typedef struct FaceSpec {
    const char *pattern; // for fontconfig
    int style;           // what to fake in a file that stands in for every face
} FaceSpec;

// The layouts were measured in DejaVu, so it is asked for by name first.
static const FaceSpec FACE_SPECS[FACE_COUNT] = {
    [FACE_SANS] = {"DejaVu Sans,sans\\-serif", TTF_STYLE_NORMAL},
    [FACE_SANS_BOLD] = {"DejaVu Sans,sans\\-serif:bold", TTF_STYLE_BOLD},
    [FACE_MONO] = {"DejaVu Sans Mono,monospace", TTF_STYLE_NORMAL},
    [FACE_MONO_BOLD] = {"DejaVu Sans Mono,monospace:bold", TTF_STYLE_BOLD},
    [FACE_SERIF_BOLD] = {"DejaVu Serif,serif:bold", TTF_STYLE_BOLD},
    [FACE_SERIF_ITALIC] = {"DejaVu Serif,serif:italic", TTF_STYLE_ITALIC},
};

typedef struct OpenFont {
    Face face;
    int size;
    TTF_Font *font;
} OpenFont;

struct Fonts {
    VgArena arena;
    const char *file;
    VG_LIST(OpenFont) open; // for each face and size, its own font comes before its fallbacks
};

static TTF_Font *fonts_keep(Fonts *fonts, Face face, int size, TTF_Font *font) {
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
        VG_PUSH(&fonts->arena, fonts->open, (OpenFont){face, size, font});
    }
    return font;
}

// Of the fonts that have the character, prefers one that draws Han in its Chinese forms.
static void pattern_require(FcPattern *pattern, uint32_t character) {
    FcCharSet *characters = FcCharSetCreate();
    FcCharSetAddChar(characters, character);
    FcPatternAddCharSet(pattern, FC_CHARSET, characters);
    FcCharSetDestroy(characters);
    FcPatternAddString(pattern, FC_LANG, (const FcChar8 *)"zh-cn");
}

// A `character` of 0 asks for the face's own font.
static TTF_Font *system_font_open(Face face, int size, uint32_t character) {
    FcPattern *pattern = FcNameParse((const FcChar8 *)FACE_SPECS[face].pattern);
    if (character != 0) {
        pattern_require(pattern, character);
    }
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result = FcResultNoMatch;
    FcPattern *match = FcFontMatch(NULL, pattern, &result);
    FcPatternDestroy(pattern);
    if (!match) {
        SDL_SetError("fontconfig knows of none; install fonts-dejavu-core, or name a font file");
        return NULL;
    }
    FcChar8 *file = NULL;
    int index = 0;
    FcPatternGetString(match, FC_FILE, 0, &file);
    FcPatternGetInteger(match, FC_INDEX, 0, &index);
    TTF_Font *font = TTF_OpenFontIndex((const char *)file, size, index);
    FcPatternDestroy(match);
    return font;
}

static TTF_Font *file_font_open(const char *file, Face face, int size) {
    struct stat status;
    if (stat(file, &status) != 0) {
        SDL_SetError("%s", strerror(errno));
        return NULL;
    }
    TTF_Font *font = S_ISREG(status.st_mode) ? TTF_OpenFont(file, size) : NULL;
    if (!font) {
        SDL_SetError("it is not a TrueType or OpenType file that can be read");
        return NULL;
    }
    TTF_SetFontStyle(font, FACE_SPECS[face].style);
    return font;
}

static TTF_Font *fonts_own(Fonts *fonts, Face face, int size) {
    for (size_t i = 0; i < fonts->open.count; i++) {
        if (fonts->open.items[i].face == face && fonts->open.items[i].size == size) {
            return fonts->open.items[i].font;
        }
    }
    TTF_Font *font =
        fonts->file ? file_font_open(fonts->file, face, size) : system_font_open(face, size, 0);
    return fonts_keep(fonts, face, size, font);
}

TTF_Font *fonts_find(Fonts *fonts, Face face, int size, uint32_t character) {
    TTF_Font *own = fonts_own(fonts, face, size);
    if (!own) {
        return NULL;
    }
    for (size_t i = 0; i < fonts->open.count; i++) {
        const OpenFont *open = &fonts->open.items[i];
        if (open->face == face && open->size == size &&
            TTF_GlyphIsProvided32(open->font, character)) {
            return open->font;
        }
    }
    TTF_Font *fallback = system_font_open(face, size, character);
    if (fallback && TTF_GlyphIsProvided32(fallback, character)) {
        return fonts_keep(fonts, face, size, fallback);
    }
    TTF_CloseFont(fallback);
    return own;
}

Fonts *fonts_open(const char *file) {
    if (TTF_Init() != 0) {
        return NULL;
    }
    VgArena arena = {0};
    Fonts *fonts = VG_NEW(&arena, Fonts, 1);
    fonts->arena = arena;
    fonts->file = file ? vg_arena_copy(&fonts->arena, file) : NULL;
    if (!fonts_own(fonts, FACE_SANS, TRIAL_SIZE)) {
        fonts_close(fonts);
        return NULL;
    }
    return fonts;
}

void fonts_close(Fonts *fonts) {
    if (!fonts) {
        return;
    }
    for (size_t i = 0; i < fonts->open.count; i++) {
        TTF_CloseFont(fonts->open.items[i].font);
    }
    vg_arena_free(&fonts->arena);
    TTF_Quit();
    FcFini();
}
