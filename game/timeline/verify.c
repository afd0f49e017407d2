// Compares two frames by writing the judged fields of each, so by names and not by numbers.
#include "game/timeline/forms.h"
#include "game/timeline/replay.h"

#include <stdlib.h>

#define APPEND(target, ...) vg_text_append((target).text, sizeof(target).text, __VA_ARGS__)

typedef struct Side {
    Glossary glossary;
    Buffer text;
} Side;

static const char *side_write(Side *side, Content *content, const Frame *frame) {
    glossary_follow(&side->glossary, content);
    side->text.count = 0;
    buffer_put(&side->text, "{");
    form_write(&(Coder){.glossary = &side->glossary, .out = &side->text, .judging = true},
               &FRAME_FORM, frame, NULL);
    buffer_put(&side->text, "}");
    return buffer_text(&side->text);
}

static HfsmText value_text(const cJSON *json) {
    HfsmText text = {""};
    char *printed = json ? cJSON_PrintUnformatted(json) : NULL;
    APPEND(text, "%s", printed ? printed : "nothing");
    cJSON_free(printed);
    return text;
}

// An actor starts the field's name afresh. Any other item goes by its first member.
static void item_enter(Difference *difference, const cJSON *list, const cJSON *item) {
    if (strcmp(list->string, "actors") == 0) {
        difference->actor = (uint32_t)item->child->valuedouble;
        difference->field = (HfsmText){""};
    } else {
        const HfsmText key = value_text(item->child);
        APPEND(difference->field, "[%s]", key.text);
    }
}

static void trees_descend(Difference *difference, const cJSON *a, const cJSON *b) {
    const bool both = a && b;
    const bool list = both && cJSON_IsArray(a) && cJSON_IsArray(b) &&
                      (cJSON_IsObject(a->child) || cJSON_IsObject(b->child));
    if (!list && !(both && cJSON_IsObject(a) && cJSON_IsObject(b))) {
        difference->recorded = value_text(a);
        difference->replayed = value_text(b);
        return;
    }
    const cJSON *own = a->child;
    const cJSON *other = b->child;
    while (own && other && cJSON_Compare(own, other, true)) {
        own = own->next;
        other = other->next;
    }
    const cJSON *either = own ? own : other;
    if (either && list) {
        item_enter(difference, a, either);
    } else if (either && strcmp(either->string, "detail") != 0) {
        APPEND(difference->field, "%s%s", *difference->field.text ? "." : "", either->string);
    }
    trees_descend(difference, own, other);
}

static void texts_compare(Difference *difference, const char *recorded, const char *replayed) {
    if (strcmp(recorded, replayed) == 0) {
        return;
    }
    cJSON *a = cJSON_Parse(recorded);
    cJSON *b = cJSON_Parse(replayed);
    trees_descend(difference, a, b);
    if (!*difference->field.text) {
        difference->field = (HfsmText){"presence"};
    }
    cJSON_Delete(a);
    cJSON_Delete(b);
}

static void hash_compare(Difference *difference, const Replay *replay) {
    if (replay->hash_differs && !*difference->field.text) {
        *difference = (Difference){replay->tick, 0, {"hash"}, {"one value"}, {"another"}};
    }
}

// In a crowd, whoever was picked in the overlay had their detail captured too.
static void pick_repeat(Replay *replay, const Frame *seen) {
    for (size_t i = 0; i < seen->actor_count; i++) {
        const FrameActor *actor = &seen->actors[i];
        const FrameActor *twin = actor->detail ? frame_actor(&replay->frame, actor->id) : NULL;
        if (twin && !twin->detail) {
            sim_watch(replay->sim, actor->id);
            sim_capture(replay->sim, &replay->frame);
            sim_watch(replay->sim, 0);
            return;
        }
    }
}

bool recording_verify(Recording *recording, Difference *difference, VgDiagnostics *diagnostics) {
    Past *past = recording_past(recording);
    Replay replay = {.recording = recording};
    Side seen = {0};
    Side done = {0};
    *difference = (Difference){.tick = past->first};
    uint32_t next = past->first;
    while (!*difference->field.text && next <= past->last && replay_advance(&replay, diagnostics)) {
        const Moment moment = replay.tick == next ? past_at(past, next) : (Moment){0};
        if (moment.frame) {
            difference->tick = next++;
            pick_repeat(&replay, moment.frame);
            texts_compare(
                difference,
                side_write(&seen, recording_content(recording, replay.tick), moment.frame),
                side_write(&done, replay.content, &replay.frame));
        } else if (replay.tick >= next) {
            break;
        }
        hash_compare(difference, &replay);
    }
    if (next <= past->last && !*difference->field.text && !*past->error) {
        *difference = (Difference){next, 0, {"commands"}, {"a frame"}, {"nothing"}};
    }
    replay_free(&replay);
    glossary_free(&seen.glossary);
    glossary_free(&done.glossary);
    buffer_free(&seen.text);
    buffer_free(&done.text);
    return diagnostics->error_count == 0 && !*past->error;
}
