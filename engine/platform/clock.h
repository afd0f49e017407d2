// Time as the machine keeps it. Nothing that must repeat exactly may read it.
#ifndef PLATFORM_CLOCK_H
#define PLATFORM_CLOCK_H

// Since some fixed moment. It never runs backward.
double clock_seconds(void);

// Returns at once unless `seconds` is above 0.
void clock_sleep(double seconds);

#endif
