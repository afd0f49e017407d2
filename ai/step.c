// The step: takes a crowd a batch at a time. Most instances join the batch, to follow plans. A
// *loner* is walked through all of its layers at once instead: one that is traced or skipped, that
// has several events, or that sent or deferred events have waited for.
#include "ai/batch.h"

// The events of one step that are still to be delivered, each run sorted by instance.
typedef struct Mail {
    Letters letters;
    Waiting waiting;
} Mail;

// ---- Loners

// Takes the leading events off the mail, if they are this instance's.
static Mail mail_take(Mail *mail, uint32_t instance) {
    Mail own = {{mail->letters.items, 0}, {mail->waiting.items, 0}};
    Letters *letters = &mail->letters;
    for (; letters->count > 0 && letters->items->instance == instance; letters->count--) {
        letters->items++;
        own.letters.count++;
    }
    Waiting *waiting = &mail->waiting;
    for (; waiting->count > 0 && waiting->items->instance == instance; waiting->count--) {
        waiting->items++;
        own.waiting.count++;
    }
    return own;
}

static void mail_return(const Mail *mail, HfsmVerdict verdict) {
    for (size_t i = 0; i < mail->letters.count; i++) {
        mail->letters.items[i].verdict = (uint8_t)verdict;
    }
}

static void instance_skip(Run *run, const Mail *mail) {
    mail_return(mail, HFSM_WAITING);
    for (size_t i = 0; i < mail->waiting.count; i++) {
        run->held_count = 0; // they were within their layers' limits before
        hfsm_event_keep(run, run_leaf(run), mail->waiting.items[i]);
    }
}

static void instance_step(Run *run, const Mail *mail) {
    word_store(run->bytes, INSTANCE_TICK, ++run->tick);
    Inbox inbox;
    inbox.count = 0;
    inbox.waiting = mail->waiting;
    for (size_t i = 0; i < mail->letters.count; i++) {
        if (mail->letters.items[i].name < run->chart->outline.events.count) {
            hfsm_inbox_add(run, &inbox, &mail->letters.items[i]);
        } else {
            mail->letters.items[i].verdict = HFSM_DROPPED;
        }
    }
    HfsmEvent *sent = run->crowd->sent;
    for (size_t i = 0; i < mail->waiting.count; i++) {
        if (mail->waiting.items[i].layer == ALL_LAYERS) {
            *sent = (HfsmEvent){.instance = run->instance, .name = mail->waiting.items[i].name};
            hfsm_inbox_add(run, &inbox, sent++);
        }
    }
    for (run->layer = 0; run->layer < run->chart->roots.count; run->layer++) {
        hfsm_layer_tick(run, &inbox);
    }
}

static void loner_step(HfsmCrowd *crowd, uint32_t instance, Mail *mail,
                       const HfsmContext *context) {
    const Mail own = mail_take(mail, instance);
    if (hfsm_instance_leaf(crowd, instance, 0) == HFSM_NONE) {
        mail_return(&own, HFSM_DROPPED);
        return;
    }
    Run run = hfsm_run_open(crowd, instance, context);
    if (context->skipped && context->skipped[instance]) {
        instance_skip(&run, &own);
    } else {
        instance_step(&run, &own);
    }
}

// Whether they are sorted, with no two for one instance.
static bool letters_ascend(Letters letters) {
#pragma GCC unroll 8
    for (size_t i = 1; i < letters.count; i++) {
        if (letters.items[i].instance <= letters.items[i - 1].instance) {
            return false;
        }
    }
    return true;
}

// How many of the leading events are followed by one for a later instance, or by none.
static size_t singles_count(Letters letters) {
    for (size_t i = 1; i < letters.count; i++) {
        if (letters.items[i].instance == letters.items[i - 1].instance) {
            return i - 1;
        }
    }
    return letters.count;
}

static uint32_t flag_find(const bool *flags, uint32_t first, uint32_t end) {
    const bool *found = flags ? memchr(flags + first, true, end - first) : NULL;
    return found ? (uint32_t)(found - flags) : end;
}

// ---- The step

typedef struct Step {
    HfsmCrowd *crowd;
    const HfsmContext *context;
    Mail mail;
    size_t unread; // how many letters, at the end, have not been found to be their instances' only
} Step;

// The first loner from `first` on, or `end` if that is less.
static uint32_t loner_find(Step *step, uint32_t first, uint32_t end) {
    const HfsmContext *context = step->context;
    const Letters letters = step->mail.letters;
    if (HFSM_TRACE && context->record && context->level > HFSM_LEVEL_OFF) {
        end = context->watched ? flag_find(context->watched, first, end) : first;
    }
    if (step->unread > letters.count) {
        step->unread = letters.count - singles_count(letters);
    }
    if (step->unread > 0 && letters.items[letters.count - step->unread].instance < end) {
        end = letters.items[letters.count - step->unread].instance;
    }
    if (step->mail.waiting.count > 0 && step->mail.waiting.items->instance < end) {
        end = step->mail.waiting.items->instance;
    }
    return end > first ? flag_find(context->skipped, first, end) : first;
}

static void batch_step(Step *step, uint32_t first, uint32_t end) {
    HfsmCrowd *crowd = step->crowd;
    if (step->context->prepare) {
        step->context->prepare(step->context->user, first, end);
    }
    hfsm_batch_open(crowd->batch, first);
    for (uint32_t instance = first; instance < end;) {
        const uint32_t loner = loner_find(step, instance, end);
        if (instance < loner) {
            instance = hfsm_batch_admit(crowd, &step->mail.letters, instance, loner);
        }
        if (instance < end) {
            batch_pass(crowd->batch, instance);
            loner_step(crowd, instance++, &step->mail, step->context);
        }
    }
    hfsm_batch_run(crowd, step->context);
}

void hfsm_crowd_step(HfsmCrowd *crowd, HfsmEvent *events, size_t event_count,
                     const HfsmContext *context) {
    Step step = {crowd, context,
                 .mail = {{events, event_count}, {crowd->arrived, crowd->queue->count}}};
    if (!letters_ascend(step.mail.letters)) {
        hfsm_events_sort(events, event_count);
        step.unread = event_count - singles_count(step.mail.letters);
    }
    if (crowd->queue->count > 0) {
        memcpy(crowd->arrived, crowd->queue->items, crowd->queue->count * sizeof(Queued));
        crowd->queue->count = 0;
    }
    const uint32_t size = crowd->batch->capacity;
    for (uint32_t first = 0, end = 0; first < crowd->capacity; first = end) {
        end = crowd->capacity - first > size ? first + size : crowd->capacity;
        batch_step(&step, first, end);
    }
    mail_return(&step.mail, HFSM_DROPPED);
}
