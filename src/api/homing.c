#include "../homing/steer.h"
#include "check.h"

/* Bounds the time of one call. */
#define MOST_STEPS_IN_A_TICK 4096

static hensa_status check_turning_missile(const hensa_missile *missile) {
    bool is_free = !hn_is_zero(hn_read3(&missile->gravity)) || hn_read(missile->damping) > 0 ||
                   hn_read(missile->top_speed) > 0 ||
                   (missile->step.engine != HENSA_ENGINE_NONE && !(missile->target.flags & HENSA_TARGET_STEPPED));
    hn_vec velocity = hn_read3(&missile->velocity), axis = hn_unit_or(hn_read3(&missile->axis), hn_zero());
    bool can_turn = hn_length(hn_reject(velocity, axis)) > 1e-6 * hn_length(velocity);
    return hn_first(hn_require(!is_free, HENSA_INVALID_STEERING), hn_require(can_turn, HENSA_INVALID_HEADING));
}

static bool is_whole_steps(const hensa_step *step, double dt) {
    double steps = dt / hn_read(step->dt), whole = hn_round(steps);
    return hn_abs(steps - whole) <= 1e-4 * whole && whole * hn_max(step->substeps, 1) <= MOST_STEPS_IN_A_TICK;
}

static hensa_status check_thrusting_missile(const hensa_missile *missile, double dt) {
    if (hn_read(missile->straight_time) > 0 || !hn_is_zero(hn_read3(&missile->axis)))
        return HENSA_INVALID_STEERING;
    if (hn_read(missile->top_speed) > 0 && hn_read(missile->thrust) <= hn_length(hn_read3(&missile->gravity)))
        return HENSA_INVALID_WEIGHT;
    return hn_require(missile->step.engine == HENSA_ENGINE_NONE || is_whole_steps(&missile->step, dt),
                      HENSA_INVALID_TICK);
}

static hensa_status check_steer_call(const hensa_missile *missile, double now, float dt) {
    hensa_status status = hn_first(hn_check_missile(missile),
                                   hn_first(hn_check_clock(now), hn_check_not_negative(dt, HENSA_INVALID_TIME)));
    if (status == HENSA_OK && missile->tracker)
        status = hn_check_tracker_ready(missile->tracker, now);
    if (status != HENSA_OK)
        return status;
    bool turns = hn_read(missile->turn_rate) > 0;
    if (turns == (hn_read(missile->thrust) > 0))
        return HENSA_INVALID_STEERING;
    return turns ? check_turning_missile(missile) : check_thrusting_missile(missile, hn_read(dt));
}

hensa_status hensa_steer(hensa_missile *missile, double now, float dt, hensa_steering *steering) {
    hensa_steering found = {{1, 0, 0}, {0, 0, 0}, 0, {0, 0, 0}, 0};
    hensa_status status = check_steer_call(missile, now, dt);
    if (status == HENSA_OK)
        status = hn_steer(missile, now, hn_read(dt), &found);
    if (steering)
        *steering = found;
    return status;
}
