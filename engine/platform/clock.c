#include "engine/platform/clock.h"

#include <SDL.h>

enum { MILLISECONDS_PER_SECOND = 1000 };

double clock_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void clock_sleep(double seconds) {
    if (seconds > 0) {
        SDL_Delay((Uint32)SDL_ceil(seconds * MILLISECONDS_PER_SECOND));
    }
}
