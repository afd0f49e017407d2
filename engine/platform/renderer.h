// Carries out a draw list with SDL.
#ifndef PLATFORM_RENDERER_H
#define PLATFORM_RENDERER_H

#include "engine/draw/draw_list.h"
#include "engine/platform/atlas.h"

typedef struct Renderer Renderer;

// All three must outlive the renderer.
Renderer *renderer_create(SDL_Renderer *target, const ImageBank *images, Atlas *atlas);
void renderer_free(Renderer *renderer);

// Starts from black, with no clip.
void renderer_run(Renderer *renderer, DrawList list);

#endif
