/* A shot by one route, at the target as the gunner believes it to be. */
#pragma once

#include "engagement.h"

typedef struct hn_candidate {
    hensa_status status;
    hensa_shot shot;
    hensa_query query; /* what it was solved for: its arc, its launch and, unless it `follows_course`, its target */
    bool follows_course;
    bool is_provisional; /* it is at what the gunner expected of another route, so it may not be fired */
    hn_route route;
    double wait; /* until it is fired */
    double chance;
    double error_angle; /* once it errs; negative until then */
    hn_goal goal;       /* with a mount */
    hensa_block block;  /* if it is blocked */
} hn_candidate;

/* Leaves the goal and the block for later stages. */
HN_INTERNAL void hn_find_candidate(const hn_engagement *e, hn_route route, double wait, hn_candidate *candidate);

/* The same, for a candidate that already has hensa_aim's status and shot for the query, which may be its own. */
HN_INTERNAL void hn_adopt_shot(const hn_engagement *e, hn_candidate *candidate);

HN_INLINE hn_task hn_task_for(const hn_engagement *e, const hn_candidate *candidate) {
    hn_task task = e->task;
    task.query = &candidate->query;
    task.bank = hn_bank_of(candidate->route);
    if (!candidate->follows_course) {
        task.path = NULL;
        task.mover = NULL;
    }
    return task;
}

/* The pose for its shot, when the hull will have turned under the barrel. */
HN_INLINE hn_goal hn_goal_for(const hn_mount *mount, const hn_candidate *candidate) {
    hn_vec direction = hn_read3(&candidate->shot.direction);
    if (candidate->wait > 0 && !hn_is_zero(mount->hull_turn))
        direction =
            hn_turned_about(direction, hn_unit(mount->hull_turn), -candidate->wait * hn_length(mount->hull_turn));
    return hn_mount_goal(mount, direction);
}

/* Its speed before what it inherits, which a lob has chosen for itself. */
HN_INTERNAL float hn_launch_speed(const hn_engagement *e, const hn_candidate *candidate);

/* Gives its shot, or a copy of it, another launch. The time and the impact stay what the gunner believes. */
HN_INTERNAL void hn_relaunch(const hn_candidate *candidate, hn_vec direction, double speed, hensa_shot *shot);
