#include "game/content/art_load.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <string.h>

// A file of the art folder. Its JSON is written with single quotes.
typedef struct File {
    const char *name;
    const char *text;
} File;

#define RIG(parts, clips)                                                                          \
    "{'height': 50, 'paper': ['#ffffff'],\n'parts': " parts ",\n'clips': " clips "}"
#define PARTS "{'body': {'svg': 'dot.svg'}}"
#define CLIPS "{'idle': {'keys': [{}]}}"

static const File SOUND_ART[] = {
    {"dot.svg", "<svg viewBox='-4 -6 8 12'><circle r='3'/></svg>"},
    {"rigs/木偶.json",
     RIG("{'body': {'svg': 'dot.svg', 'opacity': 0.5}, 'head': {'parent': 'body'}}",
         "{'nod': {'stride': 40, 'keys': [{}, {'at': 1, 'head': {'turn': 9}}]}}")},
    {"rigs/.木偶.json", "an editor's copy"},
    {"props.json", "{'post': {'parts': [{'svg': 'dot.svg', 'motion': 'rise'}]}}"},
    {"moods.json", "{'dusk': {'floor': '#505050', 'wall': '#404040', 'ambient': '#8080b0', "
                   "'door': 'post', 'lever': 'post', 'rubble': 'post'}}"},
    {"icons.json", "{'dot': {'svg': 'dot.svg', 'color': '#12aBcd'}}"},
    {"bursts.json", "{'pop': [{'shape': 'star', 'size': [2, 5]}]}"},
    {"missiles.json", "{'pea': {'svg': 'dot.svg', 'edge': 'none', 'spin': 90}}"},
    {"hud.json", "{'portrait': 'dot.svg', 'heart': 'dot.svg', 'heart_empty': 'dot.svg', "
                 "'plate': 'dot.svg', 'ribbon': 'dot.svg', 'key': 'dot.svg', 'panel': 'dot.svg', "
                 "'banner': 'dot.svg', 'won': 'dot.svg', 'lost': 'dot.svg', 'paused': 'dot.svg', "
                 "'logo': 'dot.svg', 'drape': 'dot.svg', 'valance': 'dot.svg', "
                 "'corner': 'dot.svg', 'pointer': 'dot.svg'}"},
};

static void file_write(Scratch *scratch, File file) {
    char *text = vg_arena_copy(&scratch->arena, file.text);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    scratch_write(scratch, vg_text_format(&scratch->arena, "art/%s", file.name), text);
}

static Scratch folder_open(void) {
    Scratch scratch = scratch_open();
    for (size_t i = 0; i < VG_COUNT(SOUND_ART); i++) {
        file_write(&scratch, SOUND_ART[i]);
    }
    return scratch;
}

// One file that spoils the sound art, and what must be said of it.
typedef struct Fault {
    const char *text;
    VgProblem problem;
    uint32_t line;
    const char *message;
} Fault;

static void faults_check(const char *name, const Fault *faults, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Scratch scratch = folder_open();
        file_write(&scratch, (File){name, faults[i].text});
        VgDiagnostics diagnostics = {0};
        assert_null(art_load(&scratch.arena, NULL, scratch.folder, &diagnostics));
        assert_reported(&diagnostics, faults[i].problem, faults[i].line, faults[i].message);
        assert_contains(diagnostics.list.items[0].place.file, name);
        assert_int_equal(diagnostics.error_count, 1);
        vg_diagnostics_free(&diagnostics);
        scratch_close(&scratch);
    }
}

TEST(sound_art_is_read_with_its_defaults) {
    Scratch scratch = folder_open();
    VgDiagnostics diagnostics = {0};
    const Art *art = art_load(&scratch.arena, NULL, scratch.folder, &diagnostics);
    assert_clean(&diagnostics);
    assert_int_equal(art->rig_names.list.count, 1);
    assert_string_equal(art->rig_names.list.items[0], "木偶");
    const Rig *rig = &art->rigs[art->default_rig];
    assert_that(rig->parts[1].parent == 0 && rig->parts[1].drawing == ART_NONE);
    assert_that(rig->clips[0].loops && rig->scarf.part == ART_NONE);
    assert_near(rig->clips[0].keys[1].parts[1].turn, 9, 0);
    assert_near(rig->clips[0].keys[1].parts[0].opacity, 0.5, 0);
    assert_int_equal(art->props[0].parts[0].motion, MOTION_RISE);
    assert_near(art->missiles[0].spin, 90, 0);
    assert_that(art->moods[0].inlay == 0x505050 && art->moods[0].cap == 0x404040);
    assert_int_equal(art->icons[0].color, 0x12abcd);
    assert_near(art->bursts[0].emitters[0].size.most, 5, 0);

    // The one file is two drawings: with a paper edge, and with none.
    assert_int_equal(art->drawing_count, 2);
    assert_near(art->drawings[0].pivot.y, 6, 0);
    scratch_close(&scratch);
}

TEST(a_bad_rig_is_refused_at_its_place) {
    static const Fault faults[] = {
        {"[]", VG_WRONG_TYPE, 1, "object"},
        {RIG("{'arm': {'parent': 'body'}, 'body': {}}", CLIPS), VG_UNKNOWN_NAME, 2, "earlier part"},
        {RIG("{'ease': {}}", CLIPS), VG_CONFLICT, 2, "rename"},
        {RIG("{'body': {'svg': 'gone.svg'}}", CLIPS), VG_UNREADABLE, 2, "gone.svg"},
        {RIG("{'body': {'at': [1, 2, 3]}}", CLIPS), VG_WRONG_TYPE, 2, "two numbers"},
        {RIG(PARTS, "{'idle': {'keys': []}}"), VG_MISSING, 3, "at least one"},
        {RIG(PARTS, "{'idle': {'keys': [{'bodu': {}}]}}"), VG_UNKNOWN_NAME, 3, "body"},
        {RIG(PARTS, "{'idle': {'keys': [{'at': 0.5}, {}]}}"), VG_OUT_OF_RANGE, 3, "no later"},
        {RIG(PARTS, "{'idle': {'seconds': 0, 'keys': [{}]}}"), VG_OUT_OF_RANGE, 3, "seconds"},
        {RIG("{'body': {'behind': 'body'}}", CLIPS), VG_UNKNOWN_NAME, 2, "earlier part"},
        {RIG(PARTS, "{'idle': {'legs': 'walk', 'keys': [{}]}}"), VG_UNKNOWN_NAME, 3, "clip"},
        {RIG(PARTS, "{'idle': {'legs': 'idle', 'keys': [{}]}}"), VG_CONFLICT, 3, "stride"},
        {"{'extends': 'nobody'}", VG_UNKNOWN_NAME, 1, "木偶"},
        {"{'extends': 3}", VG_WRONG_TYPE, 1, "text"},
        {"{\n'extends': 'bad'}", VG_CYCLE, 2, "circle"},
        {"{'extends': '木偶',\n'parts': []}", VG_WRONG_TYPE, 2, "object"},
        {"{'extends': '木偶', 'clips': {\n'nod': 3}}", VG_WRONG_TYPE, 2, "object"},
        {"{'extends': '木偶', 'clips': null}", VG_MISSING, 1, "clips"},
    };
    faults_check("rigs/bad.json", faults, VG_COUNT(faults));
}

TEST(a_drawing_that_would_come_out_wrong_is_refused_once) {
    static const Fault faults[] = {
        {"a photograph", VG_SYNTAX, 1, "no <svg>"},
        {"<svg viewBox='0 0 8 8'>\n<path d='M0", VG_SYNTAX, 2, "cut short"},
        {"<svg width='8'></svg>", VG_MISSING, 1, "viewBox"},
        {"<svg viewBox='0 0 8 99999'></svg>", VG_OUT_OF_RANGE, 1, "1024"},
        {"<svg viewBox='0 0 8 8' width='16'></svg>", VG_CONFLICT, 1, "differ"},
        {"<svg viewBox='0 0 8 8'>\n\n<text>字</text></svg>", VG_UNKNOWN_NAME, 3, "paths"},
        {"<svg viewBox='0 0 8 8'><g id='g12345678'/>\n<linearGradient x2='-1e39'/></svg>",
         VG_OUT_OF_RANGE, 2, "1000000"},
        {"<svg viewBox='0 0 8 8'>\n<path d='M0-1e6'/>\n<path d='M0-1000001'/></svg>",
         VG_OUT_OF_RANGE, 3, "1000000"},
    };
    faults_check("dot.svg", faults, VG_COUNT(faults));
}

TEST(bad_props_icons_and_bursts_are_refused) {
    static const Fault props[] = {
        {"{'post': {}}", VG_MISSING, 1, "parts"},
        {"{'rug': {'layer': 'flat', 'parts': [\n{'svg': 'dot.svg', 'motion': 'sway'}]}}",
         VG_CONFLICT, 2, "cannot move"},
    };
    static const Fault icon = {"{'dot': {'svg': 'dot.svg', 'color': 'red'}}", VG_SYNTAX, 1, "hex"};
    static const Fault bursts[] = {
        {"{'pop': [{'cuont': 3}]}", VG_UNKNOWN_KEY, 1, "count"},
        {"{'pop': [{'seconds': [1, 3]}]}", VG_OUT_OF_RANGE, 1, "2"},
    };
    faults_check("props.json", props, VG_COUNT(props));
    faults_check("missiles.json", &(Fault){"{'pea': {}}", VG_MISSING, 1, "svg"}, 1);
    faults_check("icons.json", &icon, 1);
    faults_check("bursts.json", bursts, VG_COUNT(bursts));
}

#define MOOD(rest)                                                                                 \
    "{'dusk': {'wall': '#404040', 'ambient': '#8080b0', 'door': 'post', 'lever': 'post',\n" rest   \
    "}}"
#define WHOLE_MOOD(rest) MOOD("'floor': '#505050', 'rubble': 'post', " rest)

TEST(a_bad_mood_or_moving_part_is_refused_at_its_place) {
    static const Fault moods[] = {
        {"{}", VG_MISSING, 1, "at least one"},
        {"{'dusk': 3}", VG_WRONG_TYPE, 1, "object"},
        {MOOD("'rubble': 'post'"), VG_MISSING, 1, "floor"},
        {MOOD("'floor': '#505050'"), VG_UNKNOWN_NAME, 1, "prop \"rubble\""},
        {MOOD("'floor': '#505050', 'rubble': 'pots'"), VG_UNKNOWN_NAME, 2, "post"},
        {WHOLE_MOOD("'paving': 'plank'"), VG_UNKNOWN_NAME, 2, "planks"},
        {WHOLE_MOOD("'cap': 'white'"), VG_SYNTAX, 2, "hex"},
        {WHOLE_MOOD("'air': [{'spacing': 1}]"), VG_OUT_OF_RANGE, 2, "at least 40"},
        {WHOLE_MOOD("'air': [{'colour': '#ffffff'}]"), VG_UNKNOWN_KEY, 2, "color"},
        {WHOLE_MOOD("'air': [{}, {}, {}, {}, {}]"), VG_LIMIT, 2, "limit of 4"},
    };
    static const Fault props[] = {
        {"{'post': {'parts': [{'svg': 'dot.svg', 'on': {'trun': 9}}]}}", VG_UNKNOWN_KEY, 1, "turn"},
        {"{'post': {'parts': [{'svg': 'dot.svg', 'on': true}]}}", VG_WRONG_TYPE, 1, "object"},
        {"{'post': {'layer': 'flat', 'parts': [{'svg': 'dot.svg', 'on': {}}]}}", VG_CONFLICT, 1,
         "cannot move"},
    };
    faults_check("moods.json", moods, VG_COUNT(moods));
    faults_check("props.json", props, VG_COUNT(props));
}

TEST(a_folder_with_no_art_names_what_is_missing) {
    Scratch scratch = scratch_open();
    VgDiagnostics diagnostics = {0};
    assert_null(art_load(&scratch.arena, NULL, scratch.folder, &diagnostics));
    assert_reported(&diagnostics, VG_UNREADABLE, 0, "no rigs");
    assert_int_equal(diagnostics.error_count, 7);
    vg_diagnostics_free(&diagnostics);
    scratch_close(&scratch);
}

// The sound art, with two more rigs: "a" and "b".
static const Art *family_load(Scratch *scratch, const char *a, const char *b,
                              VgDiagnostics *diagnostics) {
    *scratch = folder_open();
    file_write(scratch, (File){"rigs/a.json", a});
    file_write(scratch, (File){"rigs/b.json", b});
    return art_load(&scratch->arena, NULL, scratch->folder, diagnostics);
}

TEST(a_rig_inherits_parts_and_clips_by_name_but_not_being_the_default) {
    Scratch scratch;
    VgDiagnostics diagnostics = {0};
    const Art *art = family_load(
        &scratch,
        "{'extends': 'b', 'parts': {'body': {'svg': null}, 'cape': {'behind': 'body'}}, "
        "'clips': {'bow': {'legs': 'nod', 'keys': [{'cape': {'x': 3}}]}}}",
        "{'extends': '木偶', 'default': true, 'height': 70, 'clips': {'nod': {'stride': 25}}}",
        &diagnostics);
    assert_clean(&diagnostics);
    assert_int_equal(art->default_rig, 1);
    const Rig *rig = &art->rigs[0];
    assert_near(rig->height, 70, 0);
    assert_that(rig->part_count == 3 && rig->parts[0].drawing == ART_NONE);
    assert_near(rig->parts[0].opacity, 0.5, 0);
    assert_that(rig->layers[0] == 2 && rig->layers[1] == 0 && rig->layers[2] == 1);
    assert_near(rig->clips[0].stride, 25, 0);
    assert_near(rig->clips[0].keys[1].parts[1].turn, 9, 0);
    assert_ptr_equal(rig->clips[1].legs, &rig->clips[0]);
    assert_near(art->rigs[2].clips[0].stride, 40, 0);
    scratch_close(&scratch);
}

TEST(a_fault_among_rigs_is_reported_once) {
    static const struct {
        const char *a;
        Fault b;
    } families[] = {
        {"{'extends': 'b'}", {"{'extends': 'a'}", VG_CYCLE, 1, "circle"}},
        {"{'extends': 'b'}", {"{'extends': 'b'}", VG_CYCLE, 1, "\"b\""}},
        {"{'extends': 'b'}", {"{'extends': '木偶',\n'scale': 0}", VG_OUT_OF_RANGE, 2, "scale"}},
        {"{'extends': '木偶', 'default': true}",
         {"{'extends': 'a',\n'default': true}", VG_CONFLICT, 2, "\"a\" is the default"}},
    };
    for (size_t i = 0; i < VG_COUNT(families); i++) {
        const Fault *fault = &families[i].b;
        Scratch scratch;
        VgDiagnostics diagnostics = {0};
        assert_null(family_load(&scratch, families[i].a, fault->text, &diagnostics));
        assert_reported(&diagnostics, fault->problem, fault->line, fault->message);
        assert_int_equal(diagnostics.error_count, 1);
        vg_diagnostics_free(&diagnostics);
        scratch_close(&scratch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_art_is_read_with_its_defaults),
        cmocka_unit_test(a_bad_rig_is_refused_at_its_place),
        cmocka_unit_test(a_drawing_that_would_come_out_wrong_is_refused_once),
        cmocka_unit_test(bad_props_icons_and_bursts_are_refused),
        cmocka_unit_test(a_bad_mood_or_moving_part_is_refused_at_its_place),
        cmocka_unit_test(a_folder_with_no_art_names_what_is_missing),
        cmocka_unit_test(a_rig_inherits_parts_and_clips_by_name_but_not_being_the_default),
        cmocka_unit_test(a_fault_among_rigs_is_reported_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
