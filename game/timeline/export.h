// A recording's trace for other programs. Each stops where the past's `error` is set.
#ifndef TIMELINE_EXPORT_H
#define TIMELINE_EXPORT_H

#include "game/timeline/recording.h"

// `actor` is 0 for all.
void export_json_lines(Recording *recording, TickSpan span, uint32_t actor, FILE *stream);

// Chrome's trace events: a process for each actor, and a track for each of its layers.
void export_perfetto(Recording *recording, TickSpan span, uint32_t actor, FILE *stream);

#endif
