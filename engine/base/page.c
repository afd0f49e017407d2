#include "engine/base/page.h"

void vg_page_line(VgPage *page, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *line = vg_text_vformat(&page->arena, format, arguments);
    va_end(arguments);
    fprintf(page->stream, "%s\n", vg_diagnostics_disarm(&page->arena, line));
}
