/* What the stages of a gunner's tick share. They run in this order, and whichever needs another shot
 * solves again against the real target:
 *
 *     perceive.c -> candidate.c -> choose.c -> err.c -> turn.c -> engage.c, which fires or holds */
#pragma once

#include "../solve/task.h"
#include "../track/tracker.h"
#include "mount.h"

/* A way to the target: an arc in its low two bits, and above them a hn_bank. */
typedef uint32_t hn_route;

HN_INLINE hn_route hn_route_of(int32_t arc, hn_bank bank) { return (uint32_t)arc | bank << 2; }
HN_INLINE int32_t hn_arc_of(hn_route route) { return (int32_t)(route & 3); }
HN_INLINE hn_bank hn_bank_of(hn_route route) { return route >> 2; }

/* The meeting that one route was expected to make, and the straight-moving target that makes it too. */
typedef struct hn_expectation {
    hensa_vec3 position, velocity;
    float time; /* from when the target was at `position` */
    float chance;
    int16_t status;
    uint16_t route;
} hn_expectation;

/* All checked, and null or zero if it is not in use. */
typedef struct hn_engagement {
    hn_task task;
    const hn_tracker *tracker; /* in place of the task's target */
    double now;
    const hensa_world *world;
    const hn_mount *mount;
    const hensa_skill *skill;
    hn_vec pivot_offset;

    /* For a gunner that acts on the past: what it then expected of its own arc and of one other route, which
     * takes the place of the target, and how far to carry that forward. */
    const hn_expectation *expected;
    double carried;
} hn_engagement;

/* All its searches share `steps_left`, which it fills, so that many cost no more than the longest one. */
HN_INLINE hn_engagement hn_engagement_of(const hensa_query *query, int32_t *steps_left) {
    hn_engagement e;
    hn_clear(&e, sizeof e);
    e.task.query = query;
    e.task.steps_left = steps_left;
    *steps_left = HN_MOST_FLIGHT_STEPS;
    return e;
}

/* The query's arc, with no bounce. */
HN_INLINE hn_route hn_own_route(const hn_engagement *e) { return hn_route_of(e->task.query->arc, 0); }

HN_INLINE bool hn_has_surfaces(const hn_engagement *e) { return e->task.environment && e->task.environment->count > 0; }

HN_INLINE int32_t hn_other_arc(int32_t arc) { return arc == HENSA_ARC_LOW ? HENSA_ARC_HIGH : HENSA_ARC_LOW; }

/* A time counts as up this much early, so that 0.1f is six ticks of 1.0f / 60 and not seven. */
HN_INLINE double hn_clock_slack(double duration, double dt) { return hn_min(1e-3 * duration, 1e-2 * dt); }
