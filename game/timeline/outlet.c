#include "game/timeline/outlet.h"

#include "engine/base/hash.h"
#include "game/timeline/forms.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>

// Loading a scene counts toward the reader's limit too, so the writer stops short of it.
enum { WRITTEN_MEGABYTE_LIMIT = RECORDING_MEGABYTE_LIMIT * 3 / 4 };

static void outlet_fail(Outlet *outlet, const char *why) {
    if (!*outlet->error.text) {
        vg_text_append(outlet->error.text, sizeof outlet->error.text, "cannot write %s: %s",
                       outlet->path, why);
    }
}

bool file_is_recording(const char *path) {
    char head[sizeof RECORDING_HEAD] = "";
    gzFile file = gzopen(path, "rb");
    if (file) {
        gzread(file, head, sizeof head - 1);
        gzclose(file);
    }
    return strcmp(head, RECORDING_HEAD) == 0;
}

static bool file_is_other(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0 &&
           !file_is_recording(path);
}

void outlet_open(Outlet *outlet, const char *path) {
    *outlet = (Outlet){0};
    outlet->path = vg_arena_copy(&outlet->arena, path);
    if (file_is_other(path)) {
        outlet_fail(outlet, "it is there already, and is no recording; choose another name");
        return;
    }
    outlet->file = gzopen(path, "wbe7");
    if (!outlet->file) {
        outlet_fail(outlet, strerror(errno));
    }
}

void outlet_write(Outlet *outlet, const char *text, size_t length) {
    outlet->bytes += length;
    const bool full = outlet->bytes > (size_t)WRITTEN_MEGABYTE_LIMIT << 20;
    if (full || length > (size_t)LINE_MEGABYTE_LIMIT << 20) {
        outlet_fail(outlet, "it has reached the limit of a recording's size; start another");
    }
    if (!*outlet->error.text && length > 0 && gzwrite(outlet->file, text, (unsigned)length) == 0) {
        outlet_fail(outlet, strerror(errno));
    }
}

void outlet_flush(Outlet *outlet) {
    if (!*outlet->error.text && gzflush(outlet->file, Z_SYNC_FLUSH) != Z_OK) {
        outlet_fail(outlet, strerror(errno));
    }
}

void outlet_close(Outlet *outlet) {
    if (outlet->file && gzclose(outlet->file) != Z_OK) {
        outlet_fail(outlet, strerror(errno));
    }
    content_free(outlet->content);
    vg_arena_free(&outlet->arena);
    *outlet = (Outlet){.error = outlet->error};
}

// ---- Scenes

// Writes an open object once, under a hash of its members, and frees it. Gives that id.
static const char *thing_define(Outlet *outlet, const char *type, Buffer *object) {
    buffer_put(object, "}\n");
    char id[sizeof "0123456789abcdef"];
    snprintf(id, sizeof id, "%016" PRIx64, vg_hash_text(0, buffer_text(object)));
    size_t index = 0;
    if (!vg_names_find(&outlet->written, id, &index)) {
        index = vg_names_add(&outlet->written, &outlet->arena, vg_arena_copy(&outlet->arena, id));
        Buffer head = {0};
        buffer_format(&head, "{\"type\":\"%s\",\"id\":\"%s\",", type, id);
        outlet_write(outlet, head.items, head.count);
        outlet_write(outlet, object->items + 1, object->count - 1);
        buffer_free(&head);
    }
    buffer_free(object);
    return outlet->written.list.items[index];
}

static Buffer object_open(void) {
    Buffer object = {0};
    buffer_put(&object, "{");
    return object;
}

static const char *name_or_path(Portable *portable, const char *name) {
    return file_is_path(name) ? portable_path(portable, name) : name;
}

static void files_member(Outlet *outlet, Portable *portable, Buffer *object, const VgShelf *files) {
    buffer_key(object, "files");
    buffer_put(object, "[");
    for (size_t i = 0; i < files->texts.count; i++) {
        Buffer file = object_open();
        buffer_member(&file, "path", portable_path(portable, files->paths.list.items[i]));
        buffer_member(&file, "text", files->texts.items[i]);
        buffer_separate(object);
        buffer_quote(object, thing_define(outlet, "file", &file));
    }
    buffer_put(object, "]");
}

static void kinds_member(Outlet *outlet, Portable *portable, Buffer *object, const Scene *scene) {
    buffer_key(object, "kinds");
    buffer_put(object, "[");
    for (size_t i = 0; i < scene->kind_count; i++) {
        const SceneKind *kind = &scene->kinds[i];
        Buffer outline = object_open();
        form_write(&(Coder){.out = &outline, .portable = portable}, &OUTLINE_FORM, kind->outline,
                   NULL);
        buffer_separate(object);
        buffer_put(object, "{");
        buffer_member(object, "name", kind->name);
        buffer_member(object, "title", kind->title);
        buffer_member(object, "rig", scene->art->rig_names.list.items[kind->rig]);
        buffer_member(object, "outline", thing_define(outlet, "outline", &outline));
        buffer_put(object, "}");
    }
    buffer_put(object, "]");
}

static void def_members(Portable *portable, Buffer *object, const ContentDef *def) {
    if (def->enemy) {
        buffer_member(object, "enemy", name_or_path(portable, def->enemy));
    }
    buffer_format(object, ",\"lever_pulled\":%s,\"guests\":[",
                  def->lever_pulled ? "true" : "false");
    for (size_t i = 0; i < def->guests.count; i++) {
        buffer_separate(object);
        buffer_quote(object, name_or_path(portable, def->guests.items[i]));
    }
    buffer_put(object, "]");
}

const char *outlet_scene(Outlet *outlet, Content *content) {
    if (content == outlet->content) {
        return outlet->scene;
    }
    Portable portable = portable_open(content);
    Buffer setting = object_open();
    buffer_member(&setting, "room", name_or_path(&portable, content->def.room));
    buffer_key(&setting, "crowd");
    buffer_decimal(&setting, content->def.crowd, 0);
    files_member(outlet, &portable, &setting, &content->setting->files);
    Buffer scene = object_open();
    buffer_member(&scene, "setting", thing_define(outlet, "setting", &setting));
    def_members(&portable, &scene, &content->def);
    files_member(outlet, &portable, &scene, &content->files);
    kinds_member(outlet, &portable, &scene, &content->scene);
    vg_arena_free(&portable.arena);
    content_free(outlet->content);
    outlet->content = content_keep(content);
    outlet->scene = thing_define(outlet, "scene", &scene);
    return outlet->scene;
}
