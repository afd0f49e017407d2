// An instance as bytes: a header, the instance's own, and the events that wait for it.
#include "ai/run.h"
#include "engine/base/hash.h"

typedef struct Header {
    uint64_t checksum; // of all that follows it
    uint64_t fingerprint;
} Header;

static uint64_t checksum(const unsigned char *saved, size_t size) {
    uint64_t hash = size;
    for (size_t i = sizeof hash; i < size; i++) {
        hash = vg_hash_mix(hash, saved[i]);
    }
    return hash;
}

size_t hfsm_instance_save(const HfsmCrowd *crowd, uint32_t instance, unsigned char *bytes,
                          size_t size) {
    const Waiting waiting = hfsm_queue_find(crowd, instance);
    const size_t fixed = sizeof(Header) + crowd->chart->instance_size;
    const size_t needed = fixed + waiting.count * sizeof(Queued);
    if (size < needed) {
        return needed;
    }
    Header header = {.fingerprint = crowd->chart->fingerprint};
    memcpy(bytes, &header, sizeof header);
    memcpy(bytes + sizeof header, instance_bytes(crowd, instance), crowd->chart->instance_size);
    for (size_t i = 0; i < waiting.count; i++) {
        Queued queued = waiting.items[i];
        queued.instance = 0;
        memcpy(bytes + fixed + i * sizeof queued, &queued, sizeof queued);
    }
    header.checksum = checksum(bytes, needed);
    memcpy(bytes, &header, sizeof header);
    return needed;
}

bool hfsm_instance_restore(HfsmCrowd *crowd, uint32_t instance, const unsigned char *bytes,
                           size_t size, const HfsmContext *context) {
    const size_t fixed = sizeof(Header) + crowd->chart->instance_size;
    if (size < fixed) {
        return false;
    }
    Header header;
    memcpy(&header, bytes, sizeof header);
    const size_t count = (size - fixed) / sizeof(Queued);
    const size_t room =
        crowd->queue_capacity - crowd->queue->count + hfsm_queue_find(crowd, instance).count;
    if (header.fingerprint != crowd->chart->fingerprint ||
        header.checksum != checksum(bytes, size) || count > room) {
        return false;
    }
    memcpy(instance_bytes(crowd, instance), bytes + sizeof header, crowd->chart->instance_size);
    hfsm_queue_discard(crowd, instance);
    for (size_t i = 0; i < count; i++) {
        Queued queued;
        memcpy(&queued, bytes + fixed + i * sizeof queued, sizeof queued);
        queued.instance = instance;
        hfsm_queue_push(crowd, queued);
    }
    Run run = hfsm_run_open(crowd, instance, context);
    for (; run.layer < crowd->chart->roots.count && run_leaf(&run) != HFSM_NONE; run.layer++) {
        hfsm_state_trace(&run, HFSM_RECORD_RESTORED, run_leaf(&run), HFSM_NONE);
    }
    return true;
}
