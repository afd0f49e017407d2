#include "tests/timeline/bout.h"

#include "game/timeline/forms.h"

void bout_open(Bout *bout, const char *room) {
    if (!bout->scratch.folder) {
        bout->scratch = scratch_open();
    }
    bout->path = scratch_path(&bout->scratch, "战斗 1.jsonl.gz");
    bout->options.data = data_copy(&bout->scratch);
    bout->options.room = room;
    bout->options.seed = 1;
    assert_that(fight_open(&bout->fight, &bout->options, true));
}

void bout_close(Bout *bout) {
    fight_close(&bout->fight);
    scratch_close(&bout->scratch);
}

void bout_play(Bout *bout, uint32_t ticks) {
    Fight *fight = &bout->fight;
    for (uint32_t i = 0; i < ticks; i++) {
        fight_step(fight, bot_command(fight->bot, &fight->frame));
    }
}

void bout_edit(Bout *bout, Edit edit) {
    if (!fight_edit(&bout->fight, &edit)) {
        fail_because("%s", bout->fight.trouble.text);
    }
}

uint32_t bout_actor(const Bout *bout, const char *kind) {
    const Frame *frame = &bout->fight.frame;
    for (size_t i = 0; i < frame->actor_count; i++) {
        if (strcmp(bout->fight.content->scene.kinds[frame->actors[i].kind].name, kind) == 0) {
            return frame->actors[i].id;
        }
    }
    fail_because("there is no %s", kind);
}

void bout_verify(Bout *bout) {
    assert_that(fight_record_stop(&bout->fight));
    assert_int_equal(rename(bout->options.data, scratch_path(&bout->scratch, "gone")), 0);
    const Ran ran = VIGIL(&bout->scratch, "verify", bout->path);
    assert_contains(
        vg_text_format(&bout->scratch.arena, "%s%s", ran.out, ran.err),
        vg_text_format(&bout->scratch.arena, " to tick %u\n", fight_past(&bout->fight)->last));
    assert_status(ran, 0);
    assert_string_equal(ran.err, "");
}

const char *frame_text(VgArena *arena, Content *content, const Frame *frame) {
    assert_that(frame);
    Glossary glossary = {0};
    glossary_follow(&glossary, content);
    Buffer out = {0};
    buffer_put(&out, "{");
    form_write(&(Coder){.glossary = &glossary, .out = &out}, &FRAME_FORM, frame, NULL);
    const char *text = vg_arena_copy(arena, buffer_text(&out));
    buffer_free(&out);
    glossary_free(&glossary);
    return text;
}

const char *yard_record(Scratch *scratch, const char *ticks) {
    const char *path = scratch_path(scratch, "yard.jsonl.gz");
    assert_status(VIGIL(scratch, "run", "--ticks", ticks, "--record", path), 0);
    return path;
}

const char *recording_filter(Scratch *scratch, const char *path, const char *filter) {
    const char *filtered = scratch_path(scratch, "filtered.jsonl.gz");
    const char *script = "set -o pipefail; zcat \"$0\" | jq -c \"$1\" | gzip -1 >\"$2\"";
    assert_status(program_run(scratch, ARGUMENTS("bash", "-c", script, path, filter, filtered), ""),
                  0);
    return filtered;
}

Recording *recording_need(const char *path) {
    VgDiagnostics diagnostics = {0};
    Recording *recording = recording_open(path, &diagnostics);
    assert_clean(&diagnostics);
    assert_that(recording);
    return recording;
}
