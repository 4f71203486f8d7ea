/* A trial shot, for a flight with no closed form, and what its sensitivities say of the shots near it. */
#pragma once

#include "problem.h"

/* One trial shot at its time. The shots near it form a surface, as a closed form's sphere is. */
typedef struct hn_trial_shot {
    hn_launch launch;
    hn_body body;
    hn_vec velocity; /* of its path, which a custom engine may scale from the body's */
    hn_kinematics target;
    hn_vec miss;                       /* from the shot to the target */
    hn_vec side, rise;                 /* with the direction, a right-handed basis */
    hn_vec by_speed, by_side, by_rise; /* how the shot's place answers more speed, and a turn towards each */
    hn_vec rates[HN_SENSITIVITIES];    /* at which those three change */
    double size;                       /* of the distances involved */
} hn_trial_shot;

/* `way` picks the leg, where two of the target's meet. */
HN_INTERNAL hensa_status hn_fly_trial(hn_problem *problem, const hn_launch *launch, double way, hn_trial_shot *trial);

/* The direction that would make up `miss` if the speed were free; for a closed form it is exact.
 * `more_speed` is the change of speed that goes with it. */
HN_INTERNAL hn_vec hn_corrected_direction(const hn_trial_shot *trial, hn_vec direction, hn_vec miss,
                                          double *more_speed);

/* Under the game's force, the distances flown may be far more than the range. And it may jump, which leaves gaps
 * between the trials, so more is allowed after each that comes close. */
HN_INTERNAL double hn_allowed_miss(const hn_problem *problem, const hn_trial_shot *trial, int *close_trials);
