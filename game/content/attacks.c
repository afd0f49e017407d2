#include "game/content/attacks.h"

#include <string.h>

static const char *const KEYS[] = {"shape",     "reach",    "spread",   "carry",       "windup",
                                   "active",    "recovery", "cooldown", "damage",      "reaction",
                                   "knockback", "sweep",    "hurts",    "ally_damage", "missile",
                                   "speed",     "count",    "fan"};
static const char *const SHAPE_NAMES[] = {"arc", "line"};
static const ShapeKind SHAPES[] = {SHAPE_ARC, SHAPE_LINE};
static const char *const REACTION_NAMES[REACTION_COUNT] = {"light", "heavy", "launch"};
static const char *const SWEEP_NAMES[] = {"down", "up", "none"};
static const char *const VICTIM_NAMES[] = {"foes", "all"};
static const float SWEEPS[] = {1, -1, 0};

static const VgRange SECONDS = {0, 3600};
static const VgRange DAMAGE = {0, 1e6};
static const VgRange PIXELS = {0, 4000};

static double number_read(const VgJson *row, const char *key, double fallback, VgRange range,
                          VgDiagnostics *diagnostics) {
    return vg_field_number(vg_json_get(row, key), fallback, range, diagnostics);
}

static void volley_read(Attack *attack, const VgJson *row, const VgNames *missiles,
                        VgDiagnostics *diagnostics) {
    const VgJson *missile = vg_json_get(row, "missile");
    attack->missile = NO_MISSILE;
    if (missile && missiles) {
        attack->missile = (int)vg_field_choice(missile, 0, missiles->list.items,
                                               missiles->list.count, diagnostics);
    }
    attack->speed = (float)number_read(row, "speed", 420, (VgRange){10, 4000}, diagnostics);
    attack->count = (uint32_t)vg_field_integer(vg_json_get(row, "count"), 1,
                                               (VgRange){1, VOLLEY_LIMIT}, diagnostics);
    attack->fan = (float)number_read(row, "fan", 15, (VgRange){0, 360}, diagnostics);
}

static Attack attack_read(const VgJson *row, const VgNames *missiles, VgDiagnostics *diagnostics) {
    vg_field_keys(row, KEYS, VG_COUNT(KEYS), diagnostics);
    Attack attack = {.place = row->key_place};
    const bool shot = vg_json_get(row, "missile") != NULL;
    attack.shape = SHAPES[vg_field_choice(vg_json_get(row, "shape"), shot, SHAPE_NAMES,
                                          VG_COUNT(SHAPE_NAMES), diagnostics)];
    const bool arc = attack.shape == SHAPE_ARC;
    attack.reach = (float)number_read(row, "reach", shot ? 500 : 100, PIXELS, diagnostics);
    if (arc) {
        attack.spread = (float)number_read(row, "spread", 100, (VgRange){0, 360}, diagnostics);
    } else {
        attack.spread = (float)number_read(row, "spread", shot ? 16 : 40, PIXELS, diagnostics);
    }
    attack.carry = (float)number_read(row, "carry", 0, PIXELS, diagnostics);
    attack.windup = number_read(row, "windup", 0.6, SECONDS, diagnostics);
    attack.active = number_read(row, "active", 0.1, SECONDS, diagnostics);
    attack.recovery = number_read(row, "recovery", 0.6, SECONDS, diagnostics);
    attack.damage = (float)number_read(row, "damage", 1, DAMAGE, diagnostics);
    attack.ally_damage = (float)number_read(row, "ally_damage", attack.damage, DAMAGE, diagnostics);
    attack.knockback = (float)number_read(row, "knockback", 30, PIXELS, diagnostics);
    attack.reaction = (Reaction)vg_field_choice(vg_json_get(row, "reaction"), REACTION_LIGHT,
                                                REACTION_NAMES, REACTION_COUNT, diagnostics);
    attack.sweep = SWEEPS[vg_field_choice(vg_json_get(row, "sweep"), 0, SWEEP_NAMES,
                                          VG_COUNT(SWEEP_NAMES), diagnostics)];
    attack.hurts_allies = vg_field_choice(vg_json_get(row, "hurts"), 0, VICTIM_NAMES,
                                          VG_COUNT(VICTIM_NAMES), diagnostics) == 1;
    volley_read(&attack, row, missiles, diagnostics);
    return attack;
}

static bool cooldown_add(Attacks *attacks, const VgJson *owner, const VgJson *seconds,
                         VgDiagnostics *diagnostics) {
    if (attacks->cooldown_count == COOLDOWN_LIMIT) {
        vg_diagnostics_add(diagnostics, VG_LIMIT, owner->key_place,
                           "a file may have at most %d attacks and cooldowns; remove some",
                           COOLDOWN_LIMIT);
        return false;
    }
    for (size_t i = 0; i < attacks->cooldown_count; i++) {
        if (strcmp(attacks->names[i], owner->key) == 0) {
            vg_diagnostics_add(diagnostics, VG_DUPLICATE, owner->key_place,
                               "\"%s\" is an attack, which has a cooldown already; set its "
                               "\"cooldown\" instead",
                               owner->key);
        }
    }
    attacks->names[attacks->cooldown_count] = owner->key;
    attacks->cooldowns[attacks->cooldown_count++] =
        vg_field_number(seconds, 0, SECONDS, diagnostics);
    return true;
}

Attacks attacks_read(const VgJson *document, const VgNames *missiles, VgDiagnostics *diagnostics) {
    Attacks attacks = {0};
    const VgItems rows =
        vg_field_items(vg_json_get(document, "attacks"), VG_JSON_OBJECT, diagnostics);
    for (uint32_t i = 0; i < rows.count; i++) {
        const VgJson *row = &rows.items[i];
        if (!cooldown_add(&attacks, row, vg_json_get(row, "cooldown"), diagnostics)) {
            return attacks;
        }
        if (vg_json_get(row, "missile")) {
            attacks.shot_names[attacks.shot_count] = row->key;
            attacks.shots[attacks.shot_count++] = (int)attacks.count;
        }
        attacks.rows[attacks.count++] = attack_read(row, missiles, diagnostics);
    }
    const VgItems others =
        vg_field_items(vg_json_get(document, "cooldowns"), VG_JSON_OBJECT, diagnostics);
    for (uint32_t i = 0; i < others.count; i++) {
        if (!cooldown_add(&attacks, &others.items[i], &others.items[i], diagnostics)) {
            break;
        }
    }
    return attacks;
}

double attack_figure(const Attack *attack, const char *name) {
    const struct {
        const char *name;
        double value;
    } figures[] = {
        {"reach", attack->reach},
        {"carry", attack->carry},
        {"windup", attack->windup},
        {"active", attack->active},
        {"recovery", attack->recovery},
        {"duration", attack->windup + attack->active + attack->recovery},
    };
    for (size_t i = 0; i < VG_COUNT(figures); i++) {
        if (strcmp(figures[i].name, name) == 0) {
            return figures[i].value;
        }
    }
    return 0;
}
