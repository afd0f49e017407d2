// A save while rewound: the span is simulated again, and can be watched, or taken over.
#include "game/app/play.h"

bool play_rerun(Play *play) {
    Fight *fight = &play->fight;
    Debugger *debugger = &play->debugger;
    if (!debugger->rewound && !fight_rerun_stands(fight)) {
        return false;
    }
    const Past *past = fight_past(fight);
    const uint32_t cursor = debugger->rewound ? debugger->cursor : past->last;
    if (fight_rerun(fight, cursor)) {
        debugger->cursor = cursor > past->first ? cursor : past->first;
        play->display.overlay_open = true;
    }
    errata_set(&play->errata, &fight->problems, fight->data);
    return true;
}

bool play_rerun_shows(const Play *play) {
    return play->debugger.rewound && play->display.overlay_open && fight_rerun_stands(&play->fight);
}

// It stops at the end, where the player would otherwise be handed the fight with no warning.
void play_rerun_tick(Play *play) {
    Debugger *debugger = &play->debugger;
    Past *past = fight_past(&play->fight);
    debugger->cursor++;
    const Frame *frame = past_at(past, debugger->cursor).frame;
    play_content_show(play, fight_past_content(&play->fight, debugger->cursor));
    speaker_hear(play->speaker, frame, frame_player(frame)->position);
    if (debugger->cursor >= past->last) {
        debugger->rewound = false;
        play->frozen = true;
        play->owed = 0;
    }
}
