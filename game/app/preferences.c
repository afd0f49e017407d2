#include "game/app/preferences.h"

#include "engine/base/fields.h"
#include "engine/base/path.h"
#include "engine/base/shelf.h"

#include <cjson/cJSON.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FORMAT = 1 };

static const char *const VOLUME_KEYS[VOLUME_COUNT] = {"master", "effects", "ambience"};
static const char *const TOGGLE_KEYS[TOGGLE_COUNT] = {"full_screen", "shake", "flash"};
static const char *const DEVICE_KEYS[DEVICE_COUNT] = {"keys", "buttons"};
static const size_t FIRST_SLOTS[DEVICE_COUNT + 1] = {0, KEYBOARD_SLOTS, BINDING_SLOTS};

static const VgJson *object_get(const VgJson *root, const char *key, VgDiagnostics *problems) {
    const VgJson *value = vg_json_get(root, key);
    return vg_field_is(value, VG_JSON_OBJECT, problems) ? value : NULL;
}

static Key key_read(const VgJson *value, Device device, VgDiagnostics *problems) {
    const char *name = vg_field_string(value, "", problems);
    const Key key = key_named(name);
    if (*name && (key == KEY_OTHER || key_device(key) != device || key_reserved(key))) {
        vg_diagnostics_add(
            problems, VG_UNKNOWN_NAME, value->place,
            "\"%s\" is not among the %s that can be bound; use a name such as \"%s\"", name,
            DEVICE_KEYS[device], key_name(device == DEVICE_KEYBOARD ? KEY_SPACE : KEY_PAD_A));
    }
    return key;
}

static void control_read(Bindings *named, Control control, Device device, const VgJson *list,
                         VgDiagnostics *problems) {
    const VgItems keys = vg_field_one_or_many(list);
    const size_t first = FIRST_SLOTS[device];
    const size_t room = FIRST_SLOTS[device + 1] - first;
    for (size_t i = 0; i < keys.count && i < room; i++) {
        const Key key = key_read(&keys.items[i], device, problems);
        const Control holder = bindings_control(named, key);
        if (holder != CONTROL_COUNT) {
            vg_diagnostics_add(problems, VG_DUPLICATE, keys.items[i].place,
                               "\"%s\" is bound to \"%s\" too; remove one", key_name(key),
                               control_name(holder));
        }
        named->keys[control][first + i] = key;
    }
    if (keys.count > room) {
        vg_diagnostics_add(problems, VG_LIMIT, list->place,
                           "\"%s\" has more than %zu %s; remove some", list->key, room,
                           DEVICE_KEYS[device]);
    }
}

// A control that is left out has those of its defaults that no other has taken.
static void device_read(Bindings *bindings, Device device, const VgJson *object,
                        VgDiagnostics *problems) {
    const size_t errors_before = problems->error_count;
    const size_t first = FIRST_SLOTS[device];
    const size_t end = FIRST_SLOTS[device + 1];
    Bindings named = {0};
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        control_read(&named, control, device, vg_json_get(object, control_name(control)), problems);
    }
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        const VgJson *list = vg_json_get(object, control_name(control));
        for (size_t slot = first; !list && slot < end; slot++) {
            const Key key = bindings->keys[control][slot];
            named.keys[control][slot] =
                bindings_control(&named, key) == CONTROL_COUNT ? key : KEY_OTHER;
        }
        if (problems->error_count == errors_before &&
            bindings_key(&named, control, device, 0) == KEY_OTHER) {
            vg_diagnostics_add(problems, VG_MISSING, (list ? list : object)->place,
                               "\"%s\" is left with no %s; give it one", control_name(control),
                               DEVICE_KEYS[device]);
        }
    }
    for (Control control = 0; problems->error_count == errors_before && control < CONTROL_COUNT;
         control++) {
        memcpy(&bindings->keys[control][first], &named.keys[control][first],
               (end - first) * sizeof(Key));
    }
}

static Settings settings_read(const VgJson *root, VgArena *arena, VgDiagnostics *problems) {
    Settings settings = settings_default();
    if (!vg_field_is(root, VG_JSON_OBJECT, problems) || !vg_field_format(root, FORMAT, problems)) {
        return settings;
    }
    const VgJson *volumes = object_get(root, "volume", problems);
    for (size_t i = 0; i < VOLUME_COUNT; i++) {
        settings.volumes[i] =
            vg_field_integer(vg_json_get(volumes, VOLUME_KEYS[i]), settings.volumes[i],
                             (VgRange){0, VOLUME_FULL}, problems);
    }
    for (size_t i = 0; i < TOGGLE_COUNT; i++) {
        settings.toggles[i] =
            vg_field_bool(vg_json_get(root, TOGGLE_KEYS[i]), settings.toggles[i], problems);
    }
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        const VgJson *object = object_get(root, DEVICE_KEYS[device], problems);
        if (object) {
            device_read(&settings.bindings, device, object, problems);
        }
    }
    const VgItems won = vg_field_items(vg_json_get(root, "won"), VG_JSON_ARRAY, problems);
    for (uint32_t i = 0; i < won.count; i++) {
        if (vg_field_is(&won.items[i], VG_JSON_STRING, problems)) {
            vg_names_add(&settings.won, arena, won.items[i].string);
        }
    }
    return settings;
}

static const VgJson *file_read(const char *path, VgArena *arena, VgDiagnostics *problems) {
    return path && access(path, F_OK) == 0 ? vg_shelf_json(NULL, arena, path, problems) : NULL;
}

void preferences_open(Preferences *preferences, const char *folder, VgDiagnostics *problems) {
    *preferences = (Preferences){0};
    VgArena *arena = &preferences->arena;
    preferences->path = folder ? vg_path_join(arena, folder, "settings.json") : NULL;
    preferences->settings =
        settings_read(file_read(preferences->path, arena, problems), arena, problems);
}

void preferences_close(Preferences *preferences) {
    vg_arena_free(&preferences->arena);
    *preferences = (Preferences){0};
}

bool preferences_win(Preferences *preferences, const char *room) {
    if (settings_won(&preferences->settings, room)) {
        return false;
    }
    vg_names_add(&preferences->settings.won, &preferences->arena,
                 vg_arena_copy(&preferences->arena, room));
    return true;
}

static cJSON *value_copy(const VgJson *value) {
    switch (value->type) {
    case VG_JSON_NULL:
        return cJSON_CreateNull();
    case VG_JSON_BOOL:
        return cJSON_CreateBool(value->number != 0);
    case VG_JSON_NUMBER:
        return cJSON_CreateNumber(value->number);
    case VG_JSON_STRING:
        return cJSON_CreateString(value->string);
    default:
        break;
    }
    cJSON *copy = value->type == VG_JSON_ARRAY ? cJSON_CreateArray() : cJSON_CreateObject();
    for (uint32_t i = 0; i < value->count; i++) {
        const VgJson *item = &value->items[i];
        if (item->key) {
            cJSON_AddItemToObject(copy, item->key, value_copy(item));
        } else {
            cJSON_AddItemToArray(copy, value_copy(item));
        }
    }
    return copy;
}

static cJSON *member_set(cJSON *object, const char *key, cJSON *value) {
    if (cJSON_GetObjectItemCaseSensitive(object, key)) {
        cJSON_ReplaceItemInObjectCaseSensitive(object, key, value);
    } else {
        cJSON_AddItemToObject(object, key, value);
    }
    return value;
}

static cJSON *member_object(cJSON *object, const char *key) {
    cJSON *member = cJSON_GetObjectItemCaseSensitive(object, key);
    return cJSON_IsObject(member) ? member : member_set(object, key, cJSON_CreateObject());
}

static void device_write(cJSON *object, const Bindings *bindings, Device device) {
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        cJSON *list = member_set(object, control_name(control), cJSON_CreateArray());
        size_t end = FIRST_SLOTS[device + 1];
        while (end > FIRST_SLOTS[device] && bindings->keys[control][end - 1] == KEY_OTHER) {
            end--;
        }
        for (size_t slot = FIRST_SLOTS[device]; slot < end; slot++) {
            cJSON_AddItemToArray(list, cJSON_CreateString(key_name(bindings->keys[control][slot])));
        }
    }
}

static const char *settings_text(const Settings *settings, const VgJson *old, VgArena *arena) {
    cJSON *root = old && old->type == VG_JSON_OBJECT ? value_copy(old) : cJSON_CreateObject();
    member_set(root, "format", cJSON_CreateNumber(FORMAT));
    for (size_t i = 0; i < VOLUME_COUNT; i++) {
        member_set(member_object(root, "volume"), VOLUME_KEYS[i],
                   cJSON_CreateNumber(settings->volumes[i]));
    }
    for (size_t i = 0; i < TOGGLE_COUNT; i++) {
        member_set(root, TOGGLE_KEYS[i], cJSON_CreateBool(settings->toggles[i]));
    }
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        device_write(member_object(root, DEVICE_KEYS[device]), &settings->bindings, device);
    }
    cJSON *won = member_set(root, "won", cJSON_CreateArray());
    for (size_t i = 0; i < settings->won.list.count; i++) {
        cJSON_AddItemToArray(won, cJSON_CreateString(settings->won.list.items[i]));
    }
    char *printed = cJSON_Print(root);
    const char *text = vg_text_format(arena, "%s\n", printed);
    cJSON_free(printed);
    cJSON_Delete(root);
    return text;
}

// errno says why not.
static bool text_write(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    const bool written = fputs(text, file) >= 0 && fflush(file) == 0 && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && written;
}

static const char *copy_path(VgArena *arena, const char *path) {
    for (int number = 1;; number++) {
        const char *copy = vg_text_format(arena, "%s.damaged-%d", path, number);
        if (access(copy, F_OK) != 0) {
            return copy;
        }
    }
}

Saved preferences_save(const Preferences *preferences, VgArena *arena) {
    if (!preferences->path) {
        return (Saved){0};
    }
    // It is read again, since someone may have edited it in the meantime.
    VgDiagnostics problems = {0};
    const VgJson *old = file_read(preferences->path, arena, &problems);
    settings_read(old, arena, &problems);
    const bool damaged = problems.error_count > 0;
    vg_diagnostics_free(&problems);

    // A link stays a link.
    char *resolved = realpath(preferences->path, NULL);
    const char *path = vg_arena_copy(arena, resolved ? resolved : preferences->path);
    free(resolved);
    const char *draft = vg_text_format(arena, "%s.new-%ld", path, (long)getpid());
    const char *copy = damaged ? copy_path(arena, path) : NULL;
    if (text_write(draft, settings_text(&preferences->settings, old, arena)) &&
        (!copy || rename(path, copy) == 0) && rename(draft, path) == 0) {
        return (Saved){.copy = copy};
    }
    const char *failure = vg_text_format(arena, "%s: %s", path, strerror(errno));
    remove(draft);
    return (Saved){.failure = failure};
}
