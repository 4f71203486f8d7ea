/* Input checks. Each gives HENSA_OK or the status of the first fault; a null pointer is a fault. */
#pragma once

#include "../solve/task.h"
#include "../target/shared_path.h"

HN_INLINE hensa_status hn_check_number(float x) {
    if (hn_absf(x) <= HENSA_MAX_VALUE)
        return HENSA_OK;
    return hn_absf(x) <= FLT_MAX ? HENSA_INVALID_RANGE : HENSA_INVALID_NUMBER;
}

HN_INLINE hensa_status hn_check_clock(double time) {
    if (hn_abs(time) <= 1e12)
        return HENSA_OK;
    return hn_abs(time) <= DBL_MAX ? HENSA_INVALID_RANGE : HENSA_INVALID_NUMBER;
}

HN_INLINE hensa_status hn_check_not_negative(float x, hensa_status fault) {
    return hn_first(hn_check_number(x), hn_require(x > -HN_TINY, fault));
}

HN_INLINE hensa_status hn_check_positive(float x, hensa_status fault) {
    return hn_first(hn_check_number(x), hn_require(x >= HN_TINY, fault));
}

HN_INLINE hensa_status hn_check_vector(const hensa_vec3 *v) {
    if (!v)
        return HENSA_INVALID_NULL;
    if (hn_absf(v->x) + hn_absf(v->y) + hn_absf(v->z) <= HENSA_MAX_VALUE)
        return HENSA_OK;
    return hn_first(hn_check_number(v->x), hn_first(hn_check_number(v->y), hn_check_number(v->z)));
}

HN_INLINE hensa_status hn_check_direction(const hensa_vec3 *v) {
    hensa_status status = hn_check_vector(v);
    return status != HENSA_OK ? status : hn_require(!hn_is_zero(hn_read3(v)), HENSA_INVALID_DIRECTION);
}

HN_INTERNAL hensa_status hn_check_projectile(const hensa_projectile *projectile);
HN_INTERNAL hensa_status hn_check_target(const hensa_target *target);
HN_INTERNAL hensa_status hn_check_target_of(const hensa_query *query); /* whose gun is sound */
HN_INTERNAL hensa_status hn_check_environment(const hensa_environment *environment, const hensa_projectile *projectile);
HN_INTERNAL hensa_status hn_check_shot(const hensa_shot *shot);
HN_INTERNAL hensa_status hn_check_world(const hensa_world *world);
HN_INTERNAL hensa_status hn_check_turret(const hensa_turret *turret);
HN_INTERNAL hensa_status hn_check_skill(const hensa_skill *skill);
HN_INTERNAL hensa_status hn_check_random(const hensa_random *random);

/* The path and its waypoints; and then what hn_path_of makes of it for one target. */
HN_INTERNAL hensa_status hn_check_shared_path(const hn_shared_path *shared);

HN_INLINE hensa_status hn_check_place_on_path(const hensa_path *path) {
    return hn_first(
        hn_require(path->count > 0, HENSA_INVALID_PATH),
        hn_first(hn_check_vector(&path->position), hn_check_not_negative(path->speed, HENSA_INVALID_SPEED)));
}

/* Their own numbers, not a query or what they point to. */
HN_INTERNAL hensa_status hn_check_gunner(const hensa_gunner *gunner);
HN_INTERNAL hensa_status hn_check_dodge(const hensa_dodge *dodge);
HN_INTERNAL hensa_status hn_check_weapon(const hensa_weapon *weapon);
HN_INTERNAL hensa_status hn_check_crowd(const hensa_crowd *crowd);

/* The target must be zero if one of a path, a mover and a tracker is set. `others` counts those. */
HN_INTERNAL hensa_status hn_check_one_target(const hensa_target *target, int others, bool takes_floor);

/* A missile but for its tracker, and for whether its ways of steering go together. */
HN_INTERNAL hensa_status hn_check_missile(const hensa_missile *missile);

/* Whether it was set up, and whether it can also be asked about the time `now`. */
HN_INTERNAL hensa_status hn_check_tracker(const hensa_tracker *tracker);
HN_INTERNAL hensa_status hn_check_tracker_ready(const hensa_tracker *tracker, double now);

/* A query but for its target, and for whether speed, arc and lob choose a shot. */
HN_INTERNAL hensa_status hn_check_gun(const hensa_query *query);

/* All of a task. With a path or a mover, or if it `is_tracked`, the query's target is not read. */
HN_INTERNAL hensa_status hn_check_task(const hn_task *task, bool is_tracked);

HN_INLINE hensa_status hn_check_query(const hensa_query *query) {
    hn_task task = hn_task_of(query);
    return hn_check_task(&task, false);
}
