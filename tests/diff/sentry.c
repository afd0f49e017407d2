#include "tests/diff/sentry.h"

#include "tests/support/data_copy.h"

static const char FILE_NAME[] = "enemies/dummy.json";

// Tests name its lines.
static const char CHART[] =
    "{ 'rig': 'grunt', 'vars': {\n"
    "  'max_hp': 50, 'weight': 1000000, 'sight_range': 900, 'sight_angle': 360,\n"
    "  'rest': 1,\n"
    "  'far': 200,\n"
    "  'temper': 0,\n"
    "  'run_speed': 100 },\n"
    "  'layers': { 'mind': {\n"
    "   'transitions': { 'poke': { 'event': 'poke', 'guard': 'temper > 1', 'target': 'Sulk' } },\n"
    "   'children': {\n"
    "    'Rest': { 'transitions': { 'wake': { 'after': 'rest', 'target': 'Watch' } } },\n"
    "    'Watch': { 'transitions': { 'go': { 'guard': 'dist > far', 'target': 'Follow' } } },\n"
    "    'Follow': { 'during': ['seek(\\u0027target\\u0027, run_speed)', 'travel()'] },\n"
    "    'Sulk': { 'during': 'pose(\\u0027guard\\u0027)' } } } } }\n";

Seat *sentry_open(void) {
    Seat *seat = seat_open(FLAG_ROOM | FLAG_OVERLAY);
    char *text = vg_arena_copy(&seat->scratch.arena, CHART);
    for (char *at = text; *at; at++) {
        *at = (char)(*at == '\'' ? '"' : *at);
    }
    scratch_write(&seat->scratch, "data/enemies/dummy.json", text);
    play_close(&seat->play);
    const PlayDef def = {&seat->options, .headless = true, .folder = seat->scratch.folder};
    assert_that(play_open(&seat->play, &def) == STATUS_OK);
    seat->play.frozen = true;
    seat_wait(seat, 0.1);
    return seat;
}

void sentry_set(Seat *seat, const char *key, const char *value) {
    data_copy_set(&seat->scratch, FILE_NAME, key, value);
}

void sentry_replace(Seat *seat, const char *before, const char *after) {
    data_copy_replace(&seat->scratch, FILE_NAME, before, after);
}

static void steps_take(Seat *seat, uint32_t ticks, Command command) {
    for (uint32_t i = 0; i < ticks; i++) {
        fight_step(&seat->play.fight, command);
    }
}

void sentry_wait(Seat *seat, uint32_t ticks) {
    steps_take(seat, ticks, (Command){0});
}

void sentry_flee(Seat *seat, uint32_t ticks) {
    steps_take(seat, ticks, (Command){.move = {STICK_FULL, 0}});
}

void sentry_beat(Seat *seat, uint32_t ticks) {
    steps_take(seat, ticks, (Command){.attack = true});
}

uint32_t sentry_tick(Seat *seat) {
    return fight_past(&seat->play.fight)->last;
}
