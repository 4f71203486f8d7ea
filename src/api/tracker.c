#include "../aim/forecast.h"
#include "../aim/volley.h"
#include "check.h"

#define MOST_VOLLEY_SHOTS 32u

hensa_status hensa_tracker_init(hensa_tracker *tracker, uint32_t size, float radius) {
    hensa_status status = hn_require(tracker != NULL, HENSA_INVALID_NULL);
    status =
        hn_first(status, hn_require((uintptr_t)tracker % 8 == 0 && size >= sizeof *tracker, HENSA_INVALID_TRACKER));
    status = hn_first(status, hn_check_positive(radius, HENSA_INVALID_LENGTH));
    if (status == HENSA_OK)
        hn_init_tracker(tracker, size, radius);
    return status;
}

hensa_status hensa_tracker_observe(hensa_tracker *tracker, double time, const hensa_vec3 *position) {
    hensa_status status =
        hn_first(hn_check_tracker(tracker), hn_first(hn_check_clock(time), hn_check_vector(position)));
    return status != HENSA_OK ? status : hn_observe(tracker, time, hn_read3(position), NULL);
}

hensa_status hensa_tracker_observe_from(hensa_tracker *tracker, double time, const hensa_vec3 *position,
                                        const hensa_vec3 *shooter) {
    hensa_status status = hn_first(hn_check_tracker(tracker), hn_check_clock(time));
    status = hn_first(status, hn_first(hn_check_vector(position), hn_check_vector(shooter)));
    return status != HENSA_OK ? status : hn_observe(tracker, time, hn_read3(position), shooter);
}

static hensa_status check_box(const hensa_vec3 *low, const hensa_vec3 *high) {
    hensa_status status = hn_first(hn_check_vector(low), hn_check_vector(high));
    if (status != HENSA_OK)
        return status;
    hn_vec size = hn_sub(hn_read3(high), hn_read3(low));
    return hn_require(size.x >= 0 && size.y >= 0 && size.z >= 0, HENSA_INVALID_LIMITS);
}

hensa_status hensa_tracker_set_bounds(hensa_tracker *tracker, const hensa_vec3 *low, const hensa_vec3 *high) {
    hensa_status status = hn_first(hn_check_tracker(tracker), check_box(low, high));
    if (status != HENSA_OK)
        return status;
    hn_bounds *bounds = &((hn_tracker *)(void *)tracker)->bounds;
    bounds->low = hn_write3(hn_read3(low));
    bounds->high = hn_write3(hn_read3(high));
    return HENSA_OK;
}

hensa_status hensa_tracker_restart(hensa_tracker *tracker) {
    hensa_status status = hn_check_tracker(tracker);
    if (status == HENSA_OK)
        ((hn_tracker *)(void *)tracker)->samples.count = 0;
    return status;
}

hensa_status hensa_tracker_predict(const hensa_tracker *tracker, double now, float horizon,
                                   hensa_prediction *prediction) {
    if (!prediction)
        return HENSA_INVALID_NULL;
    hn_fill(prediction, 0, sizeof *prediction);
    hensa_status status =
        hn_first(hn_check_tracker_ready(tracker, now), hn_check_not_negative(horizon, HENSA_INVALID_TIME));
    if (status != HENSA_OK)
        return status;
    const hn_tracker *state = hn_open_tracker(tracker);
    double age = hn_sample_age(state, now), time = hn_read(horizon);
    hn_forecast forecast = hn_forecast_at(state, age + time);
    prediction->position = hn_write3(forecast.position);
    prediction->chance = hn_write(forecast.chance);
    hn_write_passing(forecast.position, hn_direct_velocity(state, age, &forecast, time), time, &prediction->target);
    return HENSA_OK;
}

hensa_status hensa_tracker_aim(const hensa_tracker *tracker, double now, const hensa_query *query, hensa_shot *shot,
                               hensa_prediction *prediction) {
    hn_task task = hn_task_of(query);
    hensa_prediction unwanted;
    hensa_status status = hn_first(hn_require(query && shot, HENSA_INVALID_NULL), hn_check_tracker_ready(tracker, now));
    status = hn_first(status, hn_check_task(&task, true));
    if (status == HENSA_OK)
        return hn_aim_tracked(hn_open_tracker(tracker), now, &task, true, shot, prediction ? prediction : &unwanted);
    if (prediction)
        hn_clear(prediction, sizeof *prediction);
    return hn_refuse(status, shot);
}

static hensa_status check_volley(const hensa_query *query, const hensa_dodge *dodge, double now) {
    hensa_status status = hn_check_dodge(dodge);
    if (status != HENSA_OK)
        return status;
    hn_task task = hn_task_of(query);
    status = hn_first(hn_check_task(&task, dodge->tracker != NULL), check_box(&dodge->low, &dodge->high));
    return hn_first(status, dodge->tracker ? hn_check_tracker_ready(dodge->tracker, now)
                                           : hn_check_positive(dodge->radius, HENSA_INVALID_LENGTH));
}

hensa_status hensa_aim_volley(const hensa_query *query, const hensa_dodge *dodge, double now, hensa_shot *shots,
                              uint32_t count, float *chance) {
    hensa_status status = hn_first(hn_require(count > 0 && count <= MOST_VOLLEY_SHOTS, HENSA_INVALID_COUNT),
                                   hn_require(shots != NULL, HENSA_INVALID_NULL));
    status = hn_first(status, check_volley(query, dodge, now));
    double covered = 0;
    if (status == HENSA_OK)
        status = hn_aim_volley(query, dodge, now, shots, count, &covered);
    for (uint32_t i = 0; status < 0 && shots && i < count && i < MOST_VOLLEY_SHOTS; i++)
        hn_refuse(status, &shots[i]);
    if (chance)
        *chance = hn_write(covered);
    return status;
}
