#include "tests/check/desk.h"

#include "engine/base/file.h"
#include "engine/base/json.h"

#include <string.h>

const char *enemy_text(Scratch *scratch, const char *top, const char *idle) {
    return vg_text_format(
        &scratch->arena,
        "{\"title\": \"Imp\", %s%s\n"
        " \"layers\": {\"main\": {\n"
        "  \"transitions\": [{\"event\": \"died\", \"target\": \"Dead\", \"priority\": 130}],\n"
        "  \"children\": {\n"
        "   \"Live\": {\"transitions\": [{\"event\": \"noise\", \"target\": \"Live\"}],\n"
        "    \"children\": {\"Idle\": {%s}}},\n"
        "   \"Dead\": {\"type\": \"final\"}}}}}\n",
        top, *top ? "," : "", idle);
}

const char *desk_read(Scratch *scratch, const char *name) {
    VgDiagnostics diagnostics = {0};
    const char *text = vg_file_read(&scratch->arena, scratch_path(scratch, name), &diagnostics);
    assert_clean(&diagnostics);
    return text;
}

const char *text_replace(Scratch *scratch, const char *text, const char *old, const char *new) {
    assert_contains(text, old);
    char *copy =
        VG_NEW(&scratch->arena, char, strlen(text) + text_count(text, old) * strlen(new) + 1);
    for (char *end = copy; *text;) {
        if (strncmp(text, old, strlen(old)) == 0) {
            end = stpcpy(end, new);
            text += strlen(old);
        } else {
            *end++ = *text++;
        }
    }
    return copy;
}

const char *desk_replace(Scratch *scratch, const char *name, const char *old, const char *new) {
    return scratch_write(scratch, name, text_replace(scratch, desk_read(scratch, name), old, new));
}

size_t text_count(const char *text, const char *part) {
    size_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

void assert_passes(Scratch *scratch, const char *path) {
    const Ran ran = VIGIL(scratch, "check", "--strict", path);
    assert_string_equal(ran.err, "");
    assert_status(ran, 0);
}

void assert_finds(Scratch *scratch, const char *path, const char *severity, const char *code,
                  const char *part) {
    const Ran ran = VIGIL(scratch, "check", "--json", path);
    VgDiagnostics diagnostics = {0};
    const VgJson *problems =
        vg_json_get(vg_json_parse(&scratch->arena, ran.out, "output", &diagnostics), "problems");
    assert_clean(&diagnostics);
    size_t matches = 0;
    size_t others = 0;
    for (uint32_t i = 0; i < problems->count; i++) {
        const VgJson *problem = &problems->items[i];
        const bool same = strcmp(vg_json_get(problem, "code")->string, code) == 0 &&
                          strcmp(vg_json_get(problem, "severity")->string, severity) == 0;
        matches += same && strstr(vg_json_get(problem, "message")->string, part);
        others += !same;
    }
    if (matches != 1 || others > 0) {
        fail_because("wanted one %s %s with \"%s\", and got %s", code, severity, part, ran.out);
    }
    assert_status(ran, strcmp(severity, "error") == 0);
    assert_status(VIGIL(scratch, "check", "--strict", path), 1);
}
