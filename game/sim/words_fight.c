// Attack and defence, and calls to other actors.
#include "game/sim/words.h"

static void telegraph_hold(const HfsmCall *call) {
    Intent *intent = &call_actor(call)->intent;
    intent->telegraph = call_index(call, 0);
    intent->telegraph_progress = vg_max((float)call->progress, 0);
}

static void hitbox_begin(const HfsmCall *call) {
    Sim *sim = call_sim(call);
    Actor *actor = call_actor(call);
    actor->swing = (Swing){0};
    if (call_attack(call)->sweep != 0) {
        FrameCue *ribbon = look_cue(sim->world, actor, CUE_SLASH);
        ribbon->strength = call_attack(call)->sweep;
        ribbon->shape = actor_attack_shape(sim, actor, call_index(call, 0));
    }
}

static void hitbox_hold(const HfsmCall *call) {
    call_actor(call)->intent.hitbox = call_index(call, 0);
}

static void token_hold(const HfsmCall *call) {
    call_actor(call)->intent.token = (Token)call_index(call, 0);
}

static void guard_hold(const HfsmCall *call) {
    call_actor(call)->intent.guard_angle = vg_clamp(call_number(call, 0), 0, 360);
}

static void safe_hold(const HfsmCall *call) {
    call_actor(call)->intent.safe = true;
}

static void regenerate_hold(const HfsmCall *call) {
    call_actor(call)->intent.regeneration += call_number(call, 0);
}

static void call_request(const HfsmCall *call, Request request) {
    request_add(call_sim(call), call_actor(call), request);
}

static void heal_run(const HfsmCall *call) {
    call_request(call, (Request){REQUEST_HEAL, .amount = call_number(call, 0)});
}

static void heal_ally_run(const HfsmCall *call) {
    call_request(call, (Request){REQUEST_HEAL_ALLY, .amount = call_number(call, 0)});
}

static void shoot_run(const HfsmCall *call) {
    const Troop *troop = call->user;
    const int attack = troop->kind->attacks.shots[call_index(call, 0)];
    call_request(call, (Request){REQUEST_SHOOT, .index = attack});
}

static void spawn_run(const HfsmCall *call) {
    call_request(call, (Request){REQUEST_SPAWN, .index = call_index(call, 0)});
}

static void perish_run(const HfsmCall *call) {
    call_request(call, (Request){.kind = REQUEST_PERISH});
}

static void steady_run(const HfsmCall *call) {
    Actor *actor = call_actor(call);
    actor->health.poise = actor_trait(call_sim(call), actor, TRAIT_MAX_POISE);
}

static void smash_hold(const HfsmCall *call) {
    call_actor(call)->intent.smashes = call_number(call, 0) != 0;
}

static void cooldown_run(const HfsmCall *call) {
    const Troop *troop = call->user;
    const int index = call_index(call, 0);
    call_actor(call)->cooldowns[index] = ticks_from_seconds(troop->kind->attacks.cooldowns[index]);
}

static void notice_run(const HfsmCall *call) {
    senses_alert(call_sim(call), call_actor(call));
}

static void tell_run(const HfsmCall *call) {
    call_request(call, (Request){REQUEST_TELL, .amount = call_number(call, 0)});
}

static void others_call(const HfsmCall *call, const char *event, RequestKind kind) {
    const float range = call_number(call, call->argument_count - 1);
    call_request(call, (Request){kind, .amount = range, .event = event});
}

static void shout_run(const HfsmCall *call) {
    others_call(call, call->arguments[0].name, REQUEST_CALL_ALLIES);
}

static void noise_run(const HfsmCall *call) {
    others_call(call, GAME_EVENTS[EVENT_NOISE].name, REQUEST_CALL_FOES);
}

static void tread_hold(const HfsmCall *call) {
    if (call_sim(call)->world->tick % (HFSM_TICKS_PER_SECOND / 2) == 0) {
        noise_run(call);
    }
}

static void threaten_run(const HfsmCall *call) {
    others_call(call, GAME_EVENTS[EVENT_TARGET_WINDUP].name, REQUEST_CALL_FOES);
}

static const HfsmWord WORDS[] = {
    {HFSM_EFFECT,
     "telegraph",
     "Shows where the attack will land, filling as its state goes by",
     {NAME("attack")},
     .hold = telegraph_hold},
    {HFSM_EFFECT,
     "hitbox",
     "Hurts each foe in the attack's shape, once",
     {NAME("attack")},
     .begin = hitbox_begin,
     .hold = hitbox_hold},
    {HFSM_EFFECT,
     "token",
     "Asks for a turn to attack, and keeps it; see has_token",
     {NAME("token")},
     .hold = token_hold},
    {HFSM_EFFECT,
     "guard",
     "Stops light blows from the front",
     {OPTIONAL("degrees", 160)},
     .hold = guard_hold},
    {HFSM_EFFECT, "safe", "Lets blows and bodies pass through it", .hold = safe_hold},
    {HFSM_EFFECT, "regenerate", "Gains health", {NUMBER("hp_a_second")}, .hold = regenerate_hold},
    {HFSM_ACTION, "heal", "Gains health at once, up to max_hp", {NUMBER("hp")}, .run = heal_run},
    {HFSM_ACTION,
     "heal_ally",
     "Gives health to the ally at 'hurt_ally'",
     {NUMBER("hp")},
     .run = heal_ally_run},
    {HFSM_ACTION, "steady", "Gets all its poise back", .run = steady_run},
    {HFSM_ACTION,
     "shoot",
     "Looses the attack's missiles, the way that it faces",
     {{"attack", "attack with a missile", false, 0}},
     .run = shoot_run},
    {HFSM_ACTION,
     "spawn",
     "Brings in one of its \"summons\", unless it has all that it may",
     {NAME("summon")},
     .run = spawn_run},
    {HFSM_ACTION, "perish", "Dies; died comes in the next tick", .run = perish_run},
    {HFSM_EFFECT,
     "smash",
     "Turns the pillars in its way into rubble",
     {OPTIONAL("if", 1)},
     .hold = smash_hold},
    {HFSM_ACTION,
     "cooldown",
     "Starts an attack's or another cooldown; see ready",
     {NAME("cooldown")},
     .run = cooldown_run},
    {HFSM_ACTION, "notice", "Learns where the target is, as if it had spotted it",
     .run = notice_run},
    {HFSM_ACTION,
     "tell",
     "Gives its 'target', and sight.spotted, to allies within range that are not tracking",
     {NUMBER("range")},
     .run = tell_run},
    {HFSM_ACTION,
     "shout",
     "Sends an event of any name to allies within range",
     {NAME("event"), NUMBER("range")},
     .run = shout_run},
    {HFSM_ACTION, "noise", "Sends noise to foes within range", {NUMBER("range")}, .run = noise_run},
    {HFSM_EFFECT, "tread", "Does the same twice a second", {NUMBER("range")}, .hold = tread_hold},
    {HFSM_ACTION,
     "threaten",
     "Sends target.windup to foes within range",
     {NUMBER("range")},
     .run = threaten_run},
};

const Words FIGHTING_WORDS = {WORDS, VG_COUNT(WORDS)};
