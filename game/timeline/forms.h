// What a recording stores of each struct. docs/recordings.md lists the names, which never change.
#ifndef TIMELINE_FORMS_H
#define TIMELINE_FORMS_H

#include "game/timeline/form.h"

extern const Form FRAME_FORM;
extern const Form RECORD_FORM; // a FrameRecord, less its tick
extern const Form OUTLINE_FORM;
extern const Form COMMAND_FORM;
extern const Form EDIT_FORM;
extern const Form MARK_FORM;

#endif
