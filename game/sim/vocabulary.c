#include "game/sim/words.h"

const Term GAME_EVENTS[EVENT_COUNT] = {
    [EVENT_HIT_LIGHT] = {"hit.light", "A light blow has taken health"},
    [EVENT_HIT_HEAVY] = {"hit.heavy", "A heavy blow has taken health, through any guard"},
    [EVENT_HIT_LAUNCH] = {"hit.launch", "A launching blow has taken health, through any guard"},
    [EVENT_HIT_GUARDED] = {"hit.guarded", "Its guard has stopped a light blow"},
    [EVENT_DIED] = {"died", "Its health is gone. The hit that did it comes in the same tick"},
    [EVENT_SIGHT_GLIMPSE] = {"sight.glimpse", "Awareness has risen past 0.3"},
    [EVENT_SIGHT_SPOTTED] = {"sight.spotted",
                             "Awareness is full, by sight, by a blow or by an ally's tell"},
    [EVENT_SIGHT_LOST] = {"sight.lost", "A spotted target has been unseen for lose_time"},
    [EVENT_NOISE] = {"noise", "A foe has made a noise within earshot"},
    [EVENT_TARGET_WINDUP] = {"target.windup", "A foe nearby is about to strike"},
    [EVENT_ATTACK_LANDED] = {"attack.landed", "Its hitbox or its missile has hurt someone"},
    [EVENT_ATTACK_GUARDED] = {"attack.guarded", "Its hitbox or its missile has met a guard"},
    [EVENT_MOVE_ARRIVED] = {"move.arrived", "It has reached the place that it seeks"},
    [EVENT_MOVE_STUCK] = {"move.stuck", "It has got nowhere for half a second"},
    [EVENT_MOVE_WALL] = {"move.wall", "A dash or a blow has carried it into a wall"},
    [EVENT_MOVE_LANDED] = {"move.landed", "It has come down from the air"},
    [EVENT_MOVE_SMASHED] = {"move.smashed", "It has gone through a pillar"},
    [EVENT_HEALED] = {"healed", "An ally has given it health"},
    [EVENT_SUMMONED] = {"summoned", "It has just been spawned, and knows where the target is"},
    [EVENT_INPUT_ATTACK] = {"input.attack", "The player has pressed attack"},
    [EVENT_INPUT_DODGE] = {"input.dodge", "The player has pressed dodge"},
};

const Term GAME_PAYLOAD[HFSM_PAYLOAD_SIZE] = {
    [PAYLOAD_DAMAGE] = {"damage", "The health that a blow took"},
    [PAYLOAD_SENDER] = {"sender", "The id of who caused the event, or 0"},
    [PAYLOAD_X] = {"x", "Where the sender stood"},
    [PAYLOAD_Y] = {"y", "Where the sender stood"},
};

const Term GAME_PLACES[PLACE_COUNT] = {
    [PLACE_TARGET] =
        {"target",
         "The target as believed: where it is, or was last known to be. At first, its own start"},
    [PLACE_TRUE_TARGET] = {"true_target", "Where the target really is, seen or not"},
    [PLACE_NOISE] = {"noise", "The last noise, shout or glimpse"},
    [PLACE_WAYPOINT] = {"waypoint", "The next point of its patrol, or home if it has none"},
    [PLACE_HOME] = {"home", "Where the room put it"},
    [PLACE_MARKER] = {"marker", "The room's marker that it was given, else the nearest, else home"},
    [PLACE_ALLY] = {"ally", "The nearest ally within 1200, else where it stands"},
    [PLACE_HURT_ALLY] = {"hurt_ally", "The most hurt ally within 600, else where it stands"},
    [PLACE_UNAWARE_ALLY] =
        {"unaware_ally", "The nearest ally within 1200 that is not tracking, else where it stands"},
    [PLACE_COVER] = {"cover",
                     "The nearest spot that is hidden from the target, else where it stands"},
    [PLACE_VANTAGE] = {"vantage",
                       "The nearest spot with a clear line to the target, else the target"},
    [PLACE_ESCAPE] = {"escape", "The spot within a straight run of 260 that is farthest from the "
                                "target, past it if need be"},
    [PLACE_STICK] = {"stick", "A little way in the direction that the player steers"},
    [PLACE_AIM] = {"aim", "Where the player points, else a near enemy, else the stick"},
};

static const char *const *term_names(VgArena *arena, const Term *terms, size_t count) {
    const char **names = VG_NEW(arena, const char *, count);
    for (size_t i = 0; i < count; i++) {
        names[i] = terms[i].name;
    }
    return names;
}

static Words words_gather(VgArena *arena) {
    const Words groups[] = {READING_WORDS, MOVING_WORDS, FIGHTING_WORDS, SHOWING_WORDS};
    VG_LIST(HfsmWord) words = {0};
    for (size_t i = 0; i < TRAIT_COUNT; i++) {
        VG_PUSH(arena, words,
                (HfsmWord){HFSM_VARIABLE, TRAITS[i].name, TRAITS[i].help, .read = trait_read});
    }
    for (size_t group = 0; group < VG_COUNT(groups); group++) {
        for (size_t i = 0; i < groups[group].count; i++) {
            HfsmWord word = groups[group].items[i];
            word.cosmetic = groups[group].items == SHOWING_WORDS.items;
            VG_PUSH(arena, words, word);
        }
    }
    return (Words){words.items, words.count};
}

HfsmHost vocabulary_host(VgArena *arena) {
    const Words words = words_gather(arena);
    VG_LIST(HfsmNameSet) sets = {0};
    VG_PUSH(arena, sets,
            (HfsmNameSet){"place", term_names(arena, GAME_PLACES, PLACE_COUNT), PLACE_COUNT});
    VG_PUSH(arena, sets, (HfsmNameSet){"token", TOKEN_NAMES, TOKEN_COUNT});
    HfsmHost host = {.words = words.items,
                     .word_count = words.count,
                     .sets = sets.items,
                     .set_count = sets.count,
                     .events = term_names(arena, GAME_EVENTS, EVENT_COUNT),
                     .event_count = EVENT_COUNT,
                     .sections = KIND_SECTIONS,
                     .section_count = KIND_SECTION_COUNT};
    for (size_t i = 0; i < HFSM_PAYLOAD_SIZE; i++) {
        host.payload[i] = GAME_PAYLOAD[i].name;
    }
    return host;
}
