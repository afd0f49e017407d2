#include "tests/overlay/charts.h"

#include "engine/base/text.h"

// Turns ' into " and ` into ', so that charts can be written here without escapes.
static const char *quotes_restore(VgArena *arena, const char *text) {
    char *copy = vg_arena_copy(arena, text);
    for (char *letter = copy; *letter; letter++) {
        if (*letter == '\'' || *letter == '`') {
            *letter = *letter == '`' ? '\'' : '"';
        }
    }
    return copy;
}

static const char brute[] =
    "{'events': {'hit': 100, 'noise': 10, 'spotted': 10, 'feint': 50, 'poke': 10, 'wind': 10,"
    " 'jam': 10},\n"
    " 'vars': {'dist': 9, 'reach': 1.5, 'armed': true, 'calm': true, 'zero': 0},\n"
    " 'layers': {'combat': {'children': {\n"
    "  'Patrol': {'transitions': [{'event': 'spotted', 'target': 'Combat'},\n"
    "                             {'event': 'jam', 'actions': 'dist = 1 / zero'}]},\n"
    "  'Combat': {'block': ['noise'], 'transitions': {'flinch': {'event': 'hit', 'target': "
    "'Hurt'},\n"
    "                                                 'shy': {'event': 'poke', 'target': "
    "'Patrol'}},\n"
    "   'children': {\n"
    "    'Fight': {'transitions': [{'event': 'feint', 'target': 'Defend'}], 'children': {\n"
    "     'Back': {'type': 'history', 'deep': true},\n"
    "     'Chase': {'onUpdate': 'plod', 'transitions': {'in_reach':\n"
    "               {'guard': 'armed && dist <= reach && calm', 'target': 'Charge'}}},\n"
    "     'Charge': {'resume': 'continue', 'tags': ['attacking'], 'onEnter': 'growl',\n"
    "                'transitions': [{'after': 0.5, 'target': 'Swipe'}]},\n"
    "     'Swipe': {'transitions': [{'after': 0.2, 'target': 'Defend'}]},\n"
    "     'Defend': {}}},\n"
    "    'Hurt': {'tags': ['stunned'], 'lock': 100,\n"
    "             'transitions': [{'after': 0.25, 'target': 'Fight.Back'}]}}}}},\n"
    "  'legs': {'children': {\n"
    "   'Walk': {'transitions': [{'guard': 'tagged(`stunned`)', 'target': 'Limp'}]},\n"
    "   'Limp': {'transitions': [{'guard': '!tagged(`stunned`)', 'target': 'Walk'}]}}},\n"
    "  'looks': {'children': {\n"
    "   'Plain': {'transitions': [{'event': ['hit', 'wind'], 'target': 'Ruffled'}]},\n"
    "   'Ruffled': {'transitions': [{'after': 0.1, 'target': 'Plain'}]}}}}}\n";

const char *brute_chart(VgArena *arena) {
    return quotes_restore(arena, brute);
}

static const char *list_add(VgArena *arena, const char *list, const char *item) {
    return vg_text_format(arena, "%s%s,", list, item);
}

static const char *sprawling_layer(VgArena *arena, Sprawl sprawl) {
    const char *stem = sprawl.stem;
    const char *children = "";
    for (int leaf = 0; leaf < sprawl.leaves; leaf++) {
        const char *state =
            vg_text_format(arena,
                           "'%sLeaf%d': {'tags': ['%sTag%d'], 'lock': 1, 'transitions': {'%sRule': "
                           "{'event': 'next', 'target': '%sLeaf%d'}, 'slow': {'after': 500, "
                           "'target': '%sLeaf0'}}}",
                           stem, leaf, stem, leaf, stem, stem, (leaf + 1) % sprawl.leaves, stem);
        children = list_add(arena, children, state);
    }
    for (int depth = sprawl.depth; depth > 0; depth--) {
        children = vg_text_format(arena,
                                  "'%sLevel%d': {'block': ['%sEvent'], 'tags': ['%sDeep%d'], "
                                  "'children': {%s 'Back': {'type': 'history'}}},",
                                  stem, depth, stem, stem, depth, children);
    }
    return children;
}

const char *sprawling_chart(VgArena *arena, Sprawl sprawl) {
    const char *variables = "";
    for (int i = 0; i < sprawl.variables; i++) {
        const char *variable = vg_text_format(arena, "'%sVar%d': -1.5e%d", sprawl.stem, i, i);
        variables = list_add(arena, variables, variable);
    }
    const char *children = sprawling_layer(arena, sprawl);
    const char *layers = "";
    for (int i = 0; i < sprawl.layers; i++) {
        const char *layer =
            vg_text_format(arena, "'%sLayer%d': {'children': {%s}}", sprawl.stem, i, children);
        layers = list_add(arena, layers, layer);
    }
    return quotes_restore(
        arena, vg_text_format(arena, "{'vars': {%s}, 'layers': {%s}}", variables, layers));
}
