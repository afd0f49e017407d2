#include "engine/platform/controllers.h"

// A stick at rest is seldom at zero, and one pushed into a corner seldom reaches 1.
static const float STICK_LEAST = 0.22F;
static const float STICK_MOST = 0.92F;

// They lie apart, so that a trembling finger does not press twice.
static const float TRIGGER_DOWN = 0.4F;
static const float TRIGGER_UP = 0.25F;

void controllers_close(Controllers *controllers) {
    for (size_t i = 0; i < CONTROLLER_LIMIT; i++) {
        if (controllers->items[i].device) {
            SDL_GameControllerClose(controllers->items[i].device);
        }
    }
    *controllers = (Controllers){0};
}

// With no device it finds a free place.
static Controller *controller_find(Controllers *controllers, const SDL_GameController *device) {
    for (size_t i = 0; i < CONTROLLER_LIMIT; i++) {
        if (controllers->items[i].device == device) {
            return &controllers->items[i];
        }
    }
    return NULL;
}

static Controller *controller_of(Controllers *controllers, SDL_JoystickID id) {
    const SDL_GameController *device = SDL_GameControllerFromInstanceID(id);
    return device ? controller_find(controllers, device) : NULL;
}

static bool controller_add(Controllers *controllers, int index) {
    Controller *place = controller_find(controllers, NULL);
    if (!place || controller_of(controllers, SDL_JoystickGetDeviceInstanceID(index))) {
        return false;
    }
    place->device = SDL_GameControllerOpen(index);
    return place->device != NULL;
}

static bool controller_remove(Controller *controller) {
    if (controller) {
        SDL_GameControllerClose(controller->device);
        *controller = (Controller){0};
    }
    return controller != NULL;
}

static float axis_read(const Controller *controller, unsigned axis) {
    return (float)SDL_GameControllerGetAxis(controller->device, (SDL_GameControllerAxis)axis) /
           SDL_JOYSTICK_AXIS_MAX;
}

static bool stick_translate(Controller *controller, Hand hand, InputEvent *event) {
    const VgVec raw = {axis_read(controller, 2 * hand), axis_read(controller, 2 * hand + 1)};
    const float push = (vg_vec_length(raw) - STICK_LEAST) / (STICK_MOST - STICK_LEAST);
    const VgVec stick = vg_vec_scale(vg_vec_unit(raw, (VgVec){0}), vg_clamp(push, 0, 1));
    const bool moved = vg_vec_distance(stick, controller->sticks[hand]) > 0;
    controller->sticks[hand] = stick;
    *event = (InputEvent){INPUT_STICK, .hand = hand, .push = stick};
    return moved;
}

static bool axis_translate(Controller *controller, const SDL_ControllerAxisEvent *raw,
                           InputEvent *event) {
    if (raw->axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        return stick_translate(controller, (Hand)(raw->axis / 2), event);
    }
    const Hand hand = raw->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? HAND_LEFT : HAND_RIGHT;
    const bool was_down = controller->triggers[hand];
    const bool down =
        (float)raw->value / SDL_JOYSTICK_AXIS_MAX > (was_down ? TRIGGER_UP : TRIGGER_DOWN);
    controller->triggers[hand] = down;
    *event = (InputEvent){down ? INPUT_KEY_DOWN : INPUT_KEY_UP, .key = (Key)(KEY_PAD_LT + hand)};
    return down != was_down;
}

bool controllers_translate(Controllers *controllers, const SDL_Event *raw, InputEvent *event) {
    switch (raw->type) {
    case SDL_CONTROLLERDEVICEADDED:
        *event = (InputEvent){.kind = INPUT_PLUGGED};
        return controller_add(controllers, raw->cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED:
        *event = (InputEvent){.kind = INPUT_UNPLUGGED};
        return controller_remove(controller_of(controllers, raw->cdevice.which));
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        *event = (InputEvent){raw->cbutton.state == SDL_PRESSED ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                              .key = (Key)(KEY_PAD_A + raw->cbutton.button)};
        return raw->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    case SDL_CONTROLLERAXISMOTION: {
        Controller *controller = controller_of(controllers, raw->caxis.which);
        return controller && axis_translate(controller, &raw->caxis, event);
    }
    default:
        return false;
    }
}
