#include "tests/playtest/proof.h"

#include "tests/sim/skirmish_map.h"

#include <string.h>

const char *cell_write(Scratch *scratch) {
    const char *map = "##########\n"
                      "#........#\n"
                      "#P.....>.#\n"
                      "#........#\n"
                      "##########\n";
    return skirmish_map_write(scratch, map, "grunt");
}

const VgJson *proof_read(Scratch *scratch, Ran ran, int status) {
    assert_status(ran, status);
    assert_string_equal(ran.err, "");
    VgDiagnostics diagnostics = {0};
    const VgJson *json = vg_json_parse(&scratch->arena, ran.out, "the output", &diagnostics);
    assert_clean(&diagnostics);
    return json;
}

const VgJson *proof_field(const VgJson *object, const char *key) {
    const VgJson *field = vg_json_get(object, key);
    if (!field) {
        fail_because("there is no field \"%s\"", key);
    }
    return field;
}

const char *proof_text(const VgJson *object, const char *key) {
    const VgJson *field = proof_field(object, key);
    assert_that(field->type == VG_JSON_STRING);
    return field->string;
}

double proof_number(const VgJson *object, const char *key) {
    const VgJson *field = proof_field(object, key);
    assert_that(field->type == VG_JSON_NUMBER);
    return field->number;
}

const VgJson *proof_find(const VgJson *object, const char *list, const char *key,
                         const char *text) {
    const VgJson *items = proof_field(object, list);
    for (uint32_t i = 0; i < items->count; i++) {
        const VgJson *field = proof_field(&items->items[i], key);
        if (field->type == VG_JSON_STRING && strcmp(field->string, text) == 0) {
            return &items->items[i];
        }
    }
    return NULL;
}
