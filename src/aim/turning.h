/* Turns a turret towards its shot, or towards a later one that it can be in time for. */
#pragma once

#include "err.h"

/* How a goal moves that stands still on some ticks, and catches up on others. */
typedef struct hn_goal_steps {
    hn_pose mean_rate;
    double size; /* the angle of one step */
} hn_goal_steps;

/* One tick of a turret. */
typedef struct hn_turning {
    double dt;
    hn_error error;             /* that the candidate has, so that a later shot makes the same one */
    bool is_firing;             /* nothing but the turn keeps the gun from firing */
    const hn_goal_steps *steps; /* null for a goal that moves smoothly */
} hn_turning;

/* HENSA_OK if the barrel is on the candidate's shot after the tick. A gun that is firing may be only near enough, and
 * the shot is then the one along its barrel. With HENSA_TURNING, a turret that leads its turning has replaced the
 * candidate by a later one. */
HN_INTERNAL hensa_status hn_turn(const hn_request *request, const hn_turning *turning, hn_candidate *candidate,
                                 hn_mount_motion *after);

/* A wait is found to within this part of the turn to the present shot. */
#define HN_WAIT_STEPS 32

/* For a call that has no ticks and no skill. Replaces a hit that the turret is not on by the first that it can be in
 * time for, and tests that. If there is none, the status is HENSA_TURNING. */
HN_INTERNAL void hn_wait_for_turret(const hn_request *request, hn_candidate *candidate);
