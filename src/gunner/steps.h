/* Notices a turret's goal that moves in steps, as it does when the game updates a position less often than it ticks the
 * gunner. A turret with an acceleration cannot stay on such a goal, so it follows the goal's mean motion instead. */
#pragma once

#include "../aim/turning.h"

/* Zero has seen nothing. */
typedef struct hn_goal_history {
    float yaw, pitch;           /* on the last tick */
    float yaw_rate, pitch_rate; /* during it */
    float mean_yaw_rate, mean_pitch_rate;
    float peak_rate; /* the fastest of late, which fades as the mean does */
    uint32_t jerks;  /* a bit for each of the last ticks, set if the goal changed its rate faster than the turret can */
} hn_goal_history;

/* Adds this tick's goal, which is without the skill's error. */
HN_INTERNAL void hn_watch_goal(hn_goal_history *history, const hn_mount *mount, hn_pose goal, double dt);

/* If so, `steps` says how. `tick` is the length of one. */
HN_INTERNAL bool hn_moves_in_steps(const hn_goal_history *history, double tick, hn_goal_steps *steps);
