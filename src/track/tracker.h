/* What is inside a hensa_tracker. It has no padding, so every byte of it is reproducible. */
#pragma once

#include "habits/dodges.h"
#include "habits/habits.h"

typedef struct hn_tracker {
    uint32_t seal;   /* shows that it was set up */
    uint32_t learns; /* whether a hn_habits follows the hensa_tracker */
    hn_samples samples;
    hn_selection selection;
    hn_bounds bounds;
} hn_tracker;

HN_INLINE const hn_tracker *hn_open_tracker(const hensa_tracker *tracker) {
    return (const hn_tracker *)(const void *)tracker;
}

/* Only for one that learns. */
HN_INLINE const hn_habits *hn_habits_of(const hn_tracker *tracker) {
    return (const hn_habits *)(const void *)((const hensa_tracker *)(const void *)tracker + 1);
}

HN_INLINE bool hn_is_dodging(const hn_tracker *tracker) {
    return tracker->learns && hn_knows_shooter(&hn_habits_of(tracker)->memory);
}

#define HN_TRACKER_SEAL 0x68747231u

HN_INLINE bool hn_is_set_up(const hn_tracker *tracker) { return tracker->seal == HN_TRACKER_SEAL; }

HN_INLINE bool hn_has_samples(const hn_tracker *tracker) { return tracker->samples.count > 0; }

HN_INTERNAL void hn_init_tracker(hensa_tracker *memory, uint32_t size, double radius);

/* `shooter` is optional. */
HN_INTERNAL hensa_status hn_observe(hensa_tracker *memory, double time, hn_vec position, const hensa_vec3 *shooter);

/* How long after the latest sample `now` is. */
HN_INTERNAL double hn_sample_age(const hn_tracker *tracker, double now);

/* Whether samples have stopped coming for so long, and `extra` longer, that the target is no longer in sight. */
HN_INTERNAL bool hn_is_lost(const hn_tracker *tracker, double now, double extra);

/* What to multiply a chance by, from 0 while the motion is unknown to 1. Horizons count from the latest sample. */
HN_INTERNAL double hn_familiarity(const hn_tracker *tracker, double horizon);

/* The likeliest place in that room, or a steadier one near it. Its chance does not allow for familiarity. */
HN_INTERNAL hn_forecast hn_forecast_in(const hn_tracker *tracker, const hn_room *room, double horizon, bool steady);

/* The likeliest place within the tracker's bounds. */
HN_INTERNAL hn_forecast hn_forecast_at(const hn_tracker *tracker, double horizon);

/* A straight-moving target that passes `position` after `time`. */
HN_INTERNAL void hn_write_passing(hn_vec position, hn_vec velocity, double time, hensa_target *target);

/* Where the target is, `age` after the latest sample. */
HN_INTERNAL hn_vec hn_tracked_position(const hn_tracker *tracker, double age);

/* The velocity that takes the target straight from where it is now to the forecast, in `time`. */
HN_INTERNAL hn_vec hn_direct_velocity(const hn_tracker *tracker, double age, const hn_forecast *forecast, double time);
