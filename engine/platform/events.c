#include "engine/platform/events.h"

#include "engine/base/text.h"

// Scancodes from `first` to `last` are the keys from `key` on.
typedef struct KeyRun {
    SDL_Scancode first;
    SDL_Scancode last;
    Key key;
} KeyRun;

#define ONE_KEY(scancode, key)                                                                     \
    { SDL_SCANCODE_##scancode, SDL_SCANCODE_##scancode, key }

static const KeyRun KEY_RUNS[] = {
    {SDL_SCANCODE_A, SDL_SCANCODE_Z, KEY_A},
    {SDL_SCANCODE_1, SDL_SCANCODE_0, KEY_1},
    {SDL_SCANCODE_F1, SDL_SCANCODE_F12, KEY_F1},
    ONE_KEY(UP, KEY_UP),
    ONE_KEY(DOWN, KEY_DOWN),
    ONE_KEY(LEFT, KEY_LEFT),
    ONE_KEY(RIGHT, KEY_RIGHT),
    ONE_KEY(SPACE, KEY_SPACE),
    ONE_KEY(RETURN, KEY_ENTER),
    ONE_KEY(KP_ENTER, KEY_ENTER),
    ONE_KEY(ESCAPE, KEY_ESCAPE),
    ONE_KEY(TAB, KEY_TAB),
    ONE_KEY(BACKSPACE, KEY_BACKSPACE),
    ONE_KEY(LSHIFT, KEY_SHIFT),
    ONE_KEY(RSHIFT, KEY_SHIFT),
    ONE_KEY(COMMA, KEY_COMMA),
    ONE_KEY(PERIOD, KEY_PERIOD),
    ONE_KEY(MINUS, KEY_MINUS),
    ONE_KEY(EQUALS, KEY_EQUALS),
    ONE_KEY(PAGEUP, KEY_PAGE_UP),
    ONE_KEY(PAGEDOWN, KEY_PAGE_DOWN),
    ONE_KEY(HOME, KEY_HOME),
    ONE_KEY(END, KEY_END),
    ONE_KEY(LCTRL, KEY_CTRL),
    ONE_KEY(RCTRL, KEY_CTRL),
    ONE_KEY(LALT, KEY_ALT),
    ONE_KEY(RALT, KEY_ALT),
    ONE_KEY(DELETE, KEY_DELETE),
    ONE_KEY(LEFTBRACKET, KEY_LEFT_BRACKET),
    ONE_KEY(RIGHTBRACKET, KEY_RIGHT_BRACKET),
    ONE_KEY(SEMICOLON, KEY_SEMICOLON),
    ONE_KEY(APOSTROPHE, KEY_APOSTROPHE),
    ONE_KEY(SLASH, KEY_SLASH),
    ONE_KEY(BACKSLASH, KEY_BACKSLASH),
    ONE_KEY(GRAVE, KEY_GRAVE),
};

static Key key_from_scancode(SDL_Scancode scancode) {
    for (size_t i = 0; i < VG_COUNT(KEY_RUNS); i++) {
        const KeyRun *run = &KEY_RUNS[i];
        if (scancode >= run->first && scancode <= run->last) {
            return (Key)(run->key + (scancode - run->first));
        }
    }
    return KEY_OTHER;
}

static InputEvent key_translate(const SDL_KeyboardEvent *raw) {
    return (InputEvent){
        .kind = raw->state == SDL_PRESSED ? INPUT_KEY_DOWN : INPUT_KEY_UP,
        .key = key_from_scancode(raw->keysym.scancode),
        .repeat = raw->repeat != 0,
        .shift = (raw->keysym.mod & KMOD_SHIFT) != 0,
        .alt = (raw->keysym.mod & KMOD_ALT) != 0,
    };
}

static bool button_translate(const SDL_MouseButtonEvent *raw, InputEvent *event) {
    if (raw->button < SDL_BUTTON_LEFT || raw->button > SDL_BUTTON_RIGHT) {
        return false;
    }
    *event = (InputEvent){
        .kind = raw->state == SDL_PRESSED ? INPUT_BUTTON_DOWN : INPUT_BUTTON_UP,
        .button = (Button)(BUTTON_LEFT + raw->button - SDL_BUTTON_LEFT),
        .at = {(float)raw->x, (float)raw->y},
    };
    return true;
}

static InputEvent wheel_translate(const SDL_MouseWheelEvent *raw) {
    int x = 0;
    int y = 0;
    SDL_GetMouseState(&x, &y);
    return (InputEvent){INPUT_WHEEL, .at = {(float)x, (float)y}, .wheel = raw->preciseY};
}

static InputEvent text_translate(InputKind kind, const char *text) {
    InputEvent event = {.kind = kind};
    vg_text_append(event.text, sizeof event.text, "%s", text);
    return event;
}

bool event_translate(const SDL_Event *raw, InputEvent *event) {
    switch (raw->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *event = key_translate(&raw->key);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return button_translate(&raw->button, event);
    case SDL_MOUSEMOTION:
        *event = (InputEvent){INPUT_MOTION, .at = {(float)raw->motion.x, (float)raw->motion.y}};
        return true;
    case SDL_MOUSEWHEEL:
        *event = wheel_translate(&raw->wheel);
        return true;
    case SDL_TEXTINPUT:
        *event = text_translate(INPUT_TEXT, raw->text.text);
        return true;
    case SDL_TEXTEDITING:
        *event = text_translate(INPUT_COMPOSING, raw->edit.text);
        return true;
    case SDL_TEXTEDITING_EXT:
        *event = text_translate(INPUT_COMPOSING, raw->editExt.text ? raw->editExt.text : "");
        SDL_free(raw->editExt.text);
        return true;
    case SDL_WINDOWEVENT:
        *event = (InputEvent){.kind = INPUT_FOCUS_LOST};
        return raw->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    case SDL_QUIT:
        *event = (InputEvent){.kind = INPUT_QUIT};
        return true;
    default:
        return false;
    }
}
