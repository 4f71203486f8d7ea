#include "../homing/steer.h"
#include "check_request.h"

/* Bounds the time of one call. */
#define MOST_STEPS_IN_A_TICK 4096

/* A field that only the other kind of missile has. */
static bool lacks(hn_fault *fault, bool is_set, const char *name) {
    return hn_holds(fault, !is_set, HENSA_INVALID_STEERING, name);
}

static bool check_turning_missile(hn_fault *fault, const hensa_missile *missile) {
    hn_vec velocity = hn_read3(&missile->velocity), axis = hn_unit_or(hn_read3(&missile->axis), hn_zero());
    bool can_turn = hn_length(hn_reject(velocity, axis)) > 1e-6 * hn_length(velocity);
    return lacks(fault, missile->thrust >= HN_TINY, HN_FIELD(missile, thrust)) &&
           lacks(fault, hn_is_set(&missile->gravity), HN_FIELD(missile, gravity)) &&
           lacks(fault, missile->damping >= HN_TINY, HN_FIELD(missile, damping)) &&
           lacks(fault, missile->top_speed >= HN_TINY, HN_FIELD(missile, top_speed)) &&
           lacks(fault, missile->step.engine != HENSA_ENGINE_NONE && !hn_is_stepped(&missile->target),
                 HN_FIELD(missile, step.engine)) &&
           hn_holds(fault, can_turn, HENSA_INVALID_HEADING, HN_FIELD(missile, velocity));
}

static bool is_whole_steps(const hensa_step *step, double dt) {
    double steps = dt / hn_read(step->dt), whole = hn_round(steps);
    return hn_abs(steps - whole) <= 1e-4 * whole && whole * hn_max(step->substeps, 1) <= MOST_STEPS_IN_A_TICK;
}

static bool check_thrusting_missile(hn_fault *fault, const hensa_missile *missile, double dt) {
    return hn_holds(fault, missile->thrust >= HN_TINY, HENSA_INVALID_STEERING, HN_FIELD(missile, turn_rate)) &&
           lacks(fault, missile->straight_time >= HN_TINY, HN_FIELD(missile, straight_time)) &&
           lacks(fault, hn_is_set(&missile->axis), HN_FIELD(missile, axis)) &&
           hn_holds(fault, missile->top_speed < HN_TINY || missile->thrust > hn_length(hn_read3(&missile->gravity)),
                    HENSA_INVALID_WEIGHT, HN_FIELD(missile, thrust)) &&
           hn_holds(fault, missile->step.engine == HENSA_ENGINE_NONE || is_whole_steps(&missile->step, dt),
                    HENSA_INVALID_TICK, "dt");
}

static bool check_chased_target(hn_fault *fault, const hensa_missile *missile, double now) {
    const int others = (missile->path != NULL) + (missile->mover != NULL) + (missile->tracker != NULL);
    return hn_check_one_target(fault, &missile->target, others, false) &&
           (missile->path      ? hn_check_path(fault, missile->path)
            : missile->mover   ? hn_check_mover(fault, missile->mover)
            : missile->tracker ? hn_check_tracker_ready(fault, missile->tracker, now)
                               : hn_check_target(fault, &missile->target, &missile->step));
}

static bool check_missile(hn_fault *fault, const hensa_missile *missile, double now, float dt) {
    return hn_check_missile_fields(fault, missile) &&
           hn_passes(fault, hn_check_positive(missile->radius, HENSA_INVALID_LENGTH), HN_FIELD(missile, radius)) &&
           hn_check_missile_engine(fault, missile) && check_chased_target(fault, missile, now) &&
           hn_passes(fault, hn_check_clock(now), "now") &&
           hn_passes(fault, hn_check_not_negative(dt, HENSA_INVALID_TIME), "dt") &&
           (missile->turn_rate >= HN_TINY ? check_turning_missile(fault, missile)
                                          : check_thrusting_missile(fault, missile, hn_read(dt)));
}

hensa_status hensa_steer(hensa_missile *missile, double now, float dt, hensa_steering *steering) {
    hensa_steering found = {{1, 0, 0}, {0, 0, 0}, 0, {0, 0, 0}, 0};
    hn_fault fault = {HENSA_INVALID_CALLBACK, "mover.position"}; /* the only one that steering itself can find */
    const hensa_status status =
        check_missile(&fault, missile, now, dt) ? hn_steer(missile, now, hn_read(dt), &found) : fault.status;
    if (status < 0)
        found.fault = hn_fault_number(fault.name);
    if (steering)
        *steering = found;
    return status;
}
