#include "game/content/summons.h"

Summons summons_read(const VgJson *document, VgDiagnostics *diagnostics) {
    Summons summons = {0};
    const VgItems rows =
        vg_field_items(vg_json_get(document, "summons"), VG_JSON_OBJECT, diagnostics);
    for (uint32_t i = 0; i < rows.count; i++) {
        const VgJson *row = &rows.items[i];
        if (summons.count == SUMMONS_LIMIT) {
            vg_diagnostics_add(diagnostics, VG_LIMIT, row->key_place,
                               "a file may summon at most %d kinds of enemy; remove some",
                               SUMMONS_LIMIT);
            break;
        }
        const int32_t most = vg_field_integer(row, 1, (VgRange){1, SUMMON_MOST}, diagnostics);
        summons.names[summons.count] = row->key;
        summons.rows[summons.count++] = (Summon){.place = row->key_place, .most = (uint32_t)most};
    }
    return summons;
}
