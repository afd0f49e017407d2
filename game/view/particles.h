// Bursts of sparks, paper and dust. Each particle's flight follows from its cue and its age.
#ifndef VIEW_PARTICLES_H
#define VIEW_PARTICLES_H

#include "game/view/stage.h"

// What has come down is drawn under the puppets, and what still flies over them.
typedef enum ParticleLayer { PARTICLES_FALLEN, PARTICLES_FLYING } ParticleLayer;

void particles_draw(const Stage *stage, const FrameCue *cue, ParticleLayer layer);

#endif
