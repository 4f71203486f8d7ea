#include "trial.h"

#include "../flight/envelope.h"
#include "barrel.h"

/* How far the shot moves for each radian of turn. Tolerances rest on this, so it is never taken to be more than the
 * shot could have flown: at a jump in the game's force, a sensitivity can be anything. */
static double lever_of(const hn_problem *problem, const hn_trial_shot *trial) {
    const double farthest = hn_muzzle_span(problem) + hn_sqrt(trial->body.top_speed_squared) * trial->launch.time;
    return hn_min(hn_length(trial->by_side), farthest);
}

HN_INTERNAL hensa_status hn_fly_trial(hn_problem *problem, const hn_launch *launch, double way, hn_trial_shot *trial) {
    hn_vec d = launch->direction;
    trial->side = hn_square_to(d);
    trial->rise = hn_cross(d, trial->side);
    hn_sensitivity sensitivities[HN_SENSITIVITIES] = {{{hn_zero(), d}, hn_zero()}};
    for (int i = 1; i < HN_SENSITIVITIES; i++) {
        hn_vec turn = i == 1 ? trial->side : trial->rise;
        sensitivities[i].motion.position = hn_muzzle_swing(problem, d, turn);
        sensitivities[i].motion.velocity = hn_scale(turn, launch->speed);
        sensitivities[i].push = hn_scale(turn, problem->flight.thrust);
    }
    trial->body = hn_fire(problem, launch);
    hensa_status status = hn_body_fly(&problem->flight, &trial->body, launch->time, sensitivities);
    trial->by_speed = sensitivities[0].motion.position;
    trial->by_side = sensitivities[1].motion.position;
    trial->by_rise = sensitivities[2].motion.position;
    for (int i = 0; i < HN_SENSITIVITIES; i++)
        trial->rates[i] = sensitivities[i].motion.velocity;
    trial->velocity = hn_scale(trial->body.now.velocity, problem->flight.stepping.carry);
    trial->launch = *launch;
    trial->target = hn_course_at(&problem->course, launch->time, way);
    trial->miss = hn_sub(trial->target.position, trial->body.now.position);
    trial->size = hn_max(hn_length(trial->target.position), lever_of(problem, trial));
    return status;
}

HN_INTERNAL hn_vec hn_corrected_direction(const hn_trial_shot *trial, hn_vec direction, hn_vec miss,
                                          double *more_speed) {
    hn_vec normal = hn_cross(trial->by_side, trial->by_rise);
    double volume = hn_dot(normal, trial->by_speed);
    *more_speed = 0;
    if (!(volume > HN_SMALLEST_VOLUME))
        return hn_unit_or(hn_add(trial->body.now.position, miss), direction);
    double to_side = hn_dot(hn_cross(trial->by_rise, trial->by_speed), miss) / volume;
    double to_rise = hn_dot(hn_cross(trial->by_speed, trial->by_side), miss) / volume;
    double area = hn_length(normal), speed_scale = hn_sqrt(area) * area / volume;
    hn_vec turn = hn_add_scaled(hn_scale(trial->side, to_side), trial->rise, to_rise);
    hn_vec wanted = hn_add_scaled(turn, direction, 1 + hn_dot(normal, miss) / volume / speed_scale);
    *more_speed = (hn_length(wanted) - 1) * speed_scale;
    return hn_unit_or(wanted, direction);
}

HN_INTERNAL double hn_allowed_miss(const hn_problem *problem, const hn_trial_shot *trial, int *close_trials) {
    if (!hn_is_rough(&problem->flight))
        return HN_TRIAL_HIT * trial->size;
    double size = hn_max(problem->distance, lever_of(problem, trial)), widest = HN_ROUGH_HIT * size;
    *close_trials += hn_length(trial->miss) < widest && *close_trials < 30;
    return hn_min(HN_TRIAL_HIT / 4 * size * (1 << *close_trials), widest);
}
