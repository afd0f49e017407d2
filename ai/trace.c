#include "ai/hfsm.h"

bool hfsm_trace_available(void) {
    return HFSM_TRACE;
}
