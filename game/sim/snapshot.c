// The World's bytes, out and in again.
#include "game/sim/parts.h"

#include <string.h>

size_t sim_snapshot_size(const Sim *sim) {
    return sim->world_size;
}

void sim_snapshot(const Sim *sim, unsigned char *bytes) {
    memcpy(bytes, sim->world, sim->world_size);
}

Sim *sim_restore(const SimDef *def, const unsigned char *bytes) {
    Sim *sim = sim_lay_out(def);
    memcpy(sim->world, bytes, sim->world_size);
    terrain_follow(sim);
    neighbours_gather(sim);
    return sim;
}
