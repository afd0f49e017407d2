// A recording leaves out no member of the structs that it stores, and the manual no field.
#include "game/timeline/forms.h"
#include "tests/support/check.h"
#include "tests/support/page.h"

#include <ctype.h>

static const char *const HEADERS[] = {
    "ai/hfsm.h",          "engine/base/diagnostics.h", "engine/space/shape.h", "game/frame/debug.h",
    "game/frame/frame.h", "game/frame/past.h",         "game/sim/command.h"};

// These follow from the line's own tick.
static const char *const UNSTORED[] = {"Frame.arena", "Frame.origin"};

static const Form *const FORMS[] = {&FRAME_FORM, &OUTLINE_FORM, &COMMAND_FORM, &EDIT_FORM,
                                    &MARK_FORM};

static bool word_char(char c) {
    return isalnum((unsigned char)c) || c == '_';
}

static const char *struct_body(VgArena *arena, const char *type) {
    for (size_t i = 0; i < VG_COUNT(HEADERS); i++) {
        const char *text =
            page_read(arena, vg_text_format(arena, "%s/%s", VIGIL_SOURCE, HEADERS[i]));
        const char *start = strstr(text, vg_text_format(arena, "typedef struct %s {\n", type));
        if (start) {
            return vg_arena_slice(arena, start, (size_t)(strstr(start, "\n}") - start));
        }
    }
    fail_because("no header has %s", type);
}

// "" for a line that declares none.
static const char *line_member(VgArena *arena, const char *line) {
    size_t end = strcspn(line, "[;/\n");
    if (line[end] != '[' && line[end] != ';') {
        return "";
    }
    size_t start = end;
    while (word_char(line[start - 1])) {
        start--;
    }
    return vg_arena_slice(arena, line + start, end - start);
}

static bool form_lists(VgArena *arena, const Form *form, const char *type, const char *member) {
    bool listed = *member == '\0';
    for (size_t i = 0; i < form->field_count; i++) {
        listed |= strstr(vg_text_format(arena, ".%s.", form->fields[i].member),
                         vg_text_format(arena, ".%s.", member)) != NULL;
    }
    for (size_t i = 0; i < VG_COUNT(UNSTORED); i++) {
        listed |= strcmp(UNSTORED[i], vg_text_format(arena, "%s.%s", type, member)) == 0;
    }
    return listed;
}

static void members_check(VgArena *arena, const Form *form) {
    for (const char *rest = form->types; *rest; rest += strspn(rest, " ")) {
        const char *type = vg_arena_slice(arena, rest, strcspn(rest, " "));
        rest += strlen(type);
        for (const char *line = struct_body(arena, type); (line = strchr(line, '\n'));) {
            const char *member = line_member(arena, ++line);
            if (!form_lists(arena, form, type, member)) {
                fail_because("recordings leave out %s.%s; add it to its form", type, member);
            }
        }
    }
}

static void names_check(VgArena *arena, const Form *form) {
    const char *page = page_read(arena, VIGIL_SOURCE "/docs/recordings.md");
    for (size_t i = 0; !form->bare && i < form->field_count; i++) {
        const Field *field = &form->fields[i];
        for (size_t j = 0; j <= field->choice_count; j++) {
            const char *name = j < field->choice_count ? field->choices[j] : field->name;
            if (!name || !strstr(page, vg_text_format(arena, "`%s`", name))) {
                fail_because("docs/recordings.md lacks `%s`, of %s", name ? name : "?",
                             form->types);
            }
        }
    }
}

static void form_walk(const Form *form, void (*check)(VgArena *arena, const Form *form)) {
    VgArena arena = {0};
    assert_that(form->field_count <= FORM_FIELD_LIMIT);
    check(&arena, form);
    vg_arena_free(&arena);
    for (size_t i = 0; i < form->field_count; i++) {
        if (form->fields[i].form) {
            form_walk(form->fields[i].form, check);
        }
    }
}

TEST(every_member_is_stored) {
    for (size_t i = 0; i < VG_COUNT(FORMS); i++) {
        form_walk(FORMS[i], members_check);
    }
}

TEST(the_manual_names_every_field_and_choice) {
    for (size_t i = 0; i < VG_COUNT(FORMS); i++) {
        form_walk(FORMS[i], names_check);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_is_stored),
        cmocka_unit_test(the_manual_names_every_field_and_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
