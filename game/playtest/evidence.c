#include "game/playtest/evidence.h"

#include "engine/base/hash.h"
#include "engine/base/path.h"
#include "game/timeline/timeline.h"

// Before the symptom began, and after it was found.
enum { MARGIN_TICKS = 2 * HFSM_TICKS_PER_SECOND, LONGEST_TICKS = 30 * HFSM_TICKS_PER_SECOND };

static uint32_t first_tick(const Symptom *symptom, const Past *past) {
    const uint32_t wanted = symptom->tick - symptom->since + MARGIN_TICKS;
    const uint32_t lead = wanted < LONGEST_TICKS ? wanted : LONGEST_TICKS;
    return symptom->tick > past->first + lead ? symptom->tick - lead : past->first;
}

// Gives the fight's hash.
static uint64_t match_replay(Timeline *timeline, const MatchDef *def, const Symptom *symptom) {
    Match match = match_open(def);
    Deed deed = {.kind = DEED_START, .content = def->content, .number = def->seed};
    while (true) {
        timeline_add(timeline, deed, def->content, match.sim, &match.frame);
        if (match.frame.tick == symptom->tick + MARGIN_TICKS) {
            break;
        }
        match_step(&match);
        deed = (Deed){.kind = DEED_STEP, .command = match.command};
    }
    const uint64_t hash = sim_hash(match.sim);
    match_close(&match);
    return hash;
}

bool evidence_save(Playtest *playtest, Finding *finding, const char *folder, HfsmText *why) {
    const Symptom *symptom = &finding->symptom;
    const MatchDef def = playtest_match(playtest, finding->fight);
    const HfsmText words = symptom_text(symptom);
    Timeline *timeline = timeline_create((size_t)TIMELINE_MEGABYTES << 20);
    const uint64_t hash = vg_hash_text(match_replay(timeline, &def, symptom), words.text);
    timeline_mark(timeline, (Mark){MARK_BOOKMARK, symptom->tick, words.text});
    const char *name =
        vg_text_format(&playtest->arena, "%s-%s-%08x.jsonl.gz", AILMENT_CODES[symptom->ailment],
                       symptom->kind->name, (unsigned)(hash & UINT32_MAX));
    const char *path = vg_path_join(&playtest->arena, folder, name);
    const bool saved =
        timeline_save(timeline, path, first_tick(symptom, timeline_past(timeline)), why);
    finding->recording = saved ? path : NULL;
    timeline_free(timeline);
    return saved;
}
