#include "engine/draw/image.h"

#include "engine/base/arena.h"
#include "engine/base/vec.h"

#include <stdlib.h>

typedef struct Slot {
    Image image;
    uint64_t revision; // 0 while it is free
} Slot;

struct ImageBank {
    VgArena arena;
    VG_LIST(Slot) slots; // an id is an index here, plus 1
    uint64_t last_revision;
};

static uint8_t channel_mix(uint8_t from, uint8_t to, float part) {
    return (uint8_t)lroundf(vg_lerp(from, to, vg_clamp(part, 0, 1)));
}

Color color_fade(Color color, float opacity) {
    color.a = channel_mix(0, color.a, opacity);
    return color;
}

Color color_mix(Color from, Color to, float part) {
    return (Color){channel_mix(from.r, to.r, part), channel_mix(from.g, to.g, part),
                   channel_mix(from.b, to.b, part), channel_mix(from.a, to.a, part)};
}

Image image_create(int width, int height) {
    if (width < 1 || height < 1 || width > IMAGE_SIDE_LIMIT || height > IMAGE_SIDE_LIMIT) {
        return (Image){0};
    }
    Color *pixels = calloc((size_t)width * (size_t)height, sizeof(Color));
    return pixels ? (Image){width, height, pixels} : (Image){0};
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

ImageBank *image_bank_create(void) {
    VgArena arena = {0};
    ImageBank *bank = VG_NEW(&arena, ImageBank, 1);
    bank->arena = arena;
    return bank;
}

void image_bank_free(ImageBank *bank) {
    if (!bank) {
        return;
    }
    for (size_t i = 0; i < bank->slots.count; i++) {
        image_free(&bank->slots.items[i].image);
    }
    vg_arena_free(&bank->arena);
}

static Slot *bank_find(const ImageBank *bank, ImageId id) {
    if (id == 0 || id > bank->slots.count || bank->slots.items[id - 1].revision == 0) {
        return NULL;
    }
    return &bank->slots.items[id - 1];
}

ImageId image_bank_add(ImageBank *bank, Image image) {
    if (!image.pixels) {
        return 0;
    }
    size_t index = 0;
    while (index < bank->slots.count && bank->slots.items[index].revision != 0) {
        index++;
    }
    if (index == bank->slots.count) {
        VG_PUSH(&bank->arena, bank->slots, (Slot){0});
    }
    bank->slots.items[index] = (Slot){image, ++bank->last_revision};
    return (ImageId)index + 1;
}

void image_bank_remove(ImageBank *bank, ImageId id) {
    Slot *slot = bank_find(bank, id);
    if (slot) {
        image_free(&slot->image);
        slot->revision = 0;
    }
}

const Image *image_bank_get(const ImageBank *bank, ImageId id) {
    const Slot *slot = bank_find(bank, id);
    return slot ? &slot->image : NULL;
}

Image *image_bank_edit(ImageBank *bank, ImageId id) {
    Slot *slot = bank_find(bank, id);
    if (!slot) {
        return NULL;
    }
    slot->revision = ++bank->last_revision;
    return &slot->image;
}

uint64_t image_bank_revision(const ImageBank *bank, ImageId id) {
    const Slot *slot = bank_find(bank, id);
    return slot ? slot->revision : 0;
}
