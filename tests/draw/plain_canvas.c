#include "tests/draw/plain_canvas.h"

#include "engine/base/text.h"

#include <string.h>

static float plain_width(__attribute__((unused)) void *user,
                         __attribute__((unused)) TextStyle style, const char *text) {
    return (float)vg_text_characters(text, strlen(text)) * PLAIN_CHARACTER_WIDTH;
}

Canvas *plain_canvas_open(void) {
    return canvas_create(image_bank_create(), (CanvasHost){.text_width = plain_width});
}

void plain_canvas_close(Canvas *canvas) {
    image_bank_free(canvas_images(canvas));
    canvas_free(canvas);
}
