/* A whole question, checked: any target, any rule for choosing the shot, the level, the turret and the skill.
 * Gunners, volleys, crowds, salvos and missiles all make one of these, and ask the files of this folder:
 *
 *     candidate.c      a shot by one route, through forecast.c for a tracker, and then dispatch.c
 *     choose.c         tests it against the range, the turret's limits and line_of_fire.c; else tries other routes
 *     err.c            adds the skill's error
 *     turning.c        turns the turret, and says whether the barrel is on the shot
 *     volley.c         spreads more shots around it
 *
 * A stage that needs another shot asks for another candidate, so none works from a stand-in for the target. */
#pragma once

#include "../solve/task.h"
#include "../track/predict.h"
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

/* What is not in use is null or zero. */
typedef struct hn_request {
    hn_task task;                 /* what a solver is told */
    const hensa_tracker *tracker; /* in place of the task's target */
    double now;
    const hensa_world *world;
    const hn_mount *mount;
    const hensa_skill *skill;
    const hensa_vec3 *pivot_offset;
    float min_range, range;

    /* For a gunner that acts on the past: what it then expected of its own arc and of one other route, which
     * takes the place of the target, and how far to carry that forward. */
    const hn_expectation *expected;
    double carried;

    hensa_prediction *prediction; /* gets the tracker's, for the last candidate */
    bool skips_nearest_miss;      /* the shot at an unreachable target need not mean anything */
    int32_t steps_left;           /* the task's; copies of the request go on sharing this one */
} hn_request;

/* Lets the request's searches take this many steps between them, so that many cost no more than the longest one. */
HN_INLINE void hn_renew_budget(hn_request *request) {
    request->steps_left = HN_MOST_FLIGHT_STEPS;
    request->task.steps_left = &request->steps_left;
}

HN_INLINE void hn_begin_request(hn_request *request, const hensa_query *query) {
    hn_clear(request, sizeof *request);
    request->task.query = query;
    hn_renew_budget(request);
}

/* Makes it a request for the target of another query, which stands in for any path, mover or tracker. */
HN_INLINE void hn_retarget(hn_request *request, const hensa_query *query) {
    request->task.query = query;
    request->task.path = NULL;
    request->task.mover = NULL;
    request->tracker = NULL;
    request->expected = NULL;
}

/* Makes the query's target one that goes straight. It keeps its lifetime. */
HN_INLINE void hn_set_straight_target(hensa_query *query, hn_vec position, hn_vec velocity) {
    const float lifetime = query->target.lifetime;
    hn_clear(&query->target, sizeof query->target);
    query->target.position = hn_write_in_range(position);
    query->target.velocity = hn_write_in_range(velocity);
    query->target.lifetime = lifetime;
}

/* The query's arc, with no bounce. */
HN_INLINE hn_route hn_own_route(const hn_request *request) { return hn_route_of(request->task.query->arc, 0); }

HN_INLINE bool hn_has_surfaces(const hn_request *request) {
    return request->task.environment && request->task.environment->count > 0;
}

HN_INLINE int32_t hn_other_arc(int32_t arc) { return arc == HENSA_ARC_LOW ? HENSA_ARC_HIGH : HENSA_ARC_LOW; }
