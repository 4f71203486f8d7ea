/* The last two seconds or so of what a tracker has seen, and the clock that it was seen on. */
#pragma once

#include "numbers.h"

#define HN_SAMPLES 64u /* a power of two */

/* How a motion began. */
typedef enum hn_onset {
    HN_ONSET_OTHER,
    HN_ONSET_GAP,   /* after a long one */
    HN_ONSET_RETURN /* with a teleport back from the one just before it */
} hn_onset;

typedef struct hn_samples {
    double time[HN_SAMPLES];
    hensa_vec3 position[HN_SAMPLES];
    double radius;
    double second;    /* the clock's units in what the tracker takes for a second */
    double skip_time; /* when the target last skipped ahead */
    hensa_vec3 skip;  /* how far that was */
    uint32_t unused;
    uint32_t newest;     /* the slot of the latest sample */
    uint32_t count;      /* since the motion last restarted */
    uint32_t confidence; /* in `second`: recent intervals that suited it, less those that did not */
    float leap;          /* the length of the teleport that this motion began with, if it did */
    uint32_t onset;      /* a hn_onset */
    uint32_t earlier;    /* the count before this motion, for if it turns out to be a stray sample; or 0 */
} hn_samples;

/* What a sample did to the history. */
typedef enum hn_arrival {
    HN_ARRIVAL_KEPT,     /* it was added */
    HN_ARRIVAL_REPLACED, /* it took the place of the latest, which was too soon after the one before */
    HN_ARRIVAL_FIRST,    /* the motion starts here: a new life, a teleport or a long gap */
    HN_ARRIVAL_RESCALED  /* it was added, and `second` changed, so what was learned no longer applies */
} hn_arrival;

/* `back` counts from the latest sample, which is 0. */
HN_INLINE uint32_t hn_slot(const hn_samples *samples, uint32_t back) { return (samples->newest - back) % HN_SAMPLES; }
HN_INLINE double hn_sample_time(const hn_samples *samples, uint32_t back) {
    return samples->time[hn_slot(samples, back)];
}
HN_INLINE hn_vec hn_sample_position(const hn_samples *samples, uint32_t back) {
    return hn_widen(&samples->position[hn_slot(samples, back)]);
}

HN_INTERNAL void hn_init_samples(hn_samples *samples, double radius);

/* Whether a sample at that time can come next. A lone sample after a long gap may have had a wild time, so
 * one from within the gap is taken too. */
HN_INTERNAL bool hn_is_timely(const hn_samples *samples, double time);

/* Whether the motion is one sample, which broke off another that may yet go on. Nothing should be learned from it. */
HN_INLINE bool hn_is_in_doubt(const hn_samples *samples) { return samples->count == 1 && samples->earlier > 0; }

/* Before a timely sample at `time`: if the doubt is settled by it, goes back to the earlier motion. Gives how many
 * samples that undid. The first was a stray; a second is good, and stays in its slot until it is added again. */
HN_INTERNAL uint32_t hn_undo_stray(hn_samples *samples, double time);

/* The sample must be timely. */
HN_INTERNAL hn_arrival hn_add_sample(hn_samples *samples, double time, hn_vec position);

/* The newest sample that is at least `age` older than the latest, or `count` if there is none. */
HN_INTERNAL uint32_t hn_sample_aged(const hn_samples *samples, double age);

/* Where the target was at `time`, held at either end of the samples. The search goes back from
 * `*cursor` and leaves it there, so start that at 0 and ask for times from late to early. */
HN_INTERNAL hn_vec hn_position_at(const hn_samples *samples, double time, uint32_t *cursor);
