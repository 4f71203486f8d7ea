/* When a weapon could meet a group of targets. These are bounds on every shot that it can take, by any arc, so
 * they never drop a target that could be hit. docs/maths.md derives them. */
#pragma once

#include "crowd.h"
#include "weapon.h"

/* Times count from the soonest launch. Lengths are from where the pivot is then. */
typedef struct hn_weapon_reach {
    hn_vec pivot;
    double head_start; /* how long the targets have moved by then */
    double lead;       /* the launch may be this much later */
    double slack;      /* a shot counts within this of a target: the barrel, radii, the gun's own motion, rounding */

    double speed, acceleration; /* no shot is farther than  speed t + acceleration t^2 / 2 */
    double pace, slowing;       /* all within  pace t - slowing t^2 / 2  has been met; the pace is zero if not known */
    bool takes_first_meeting;
    double flight_time, range; /* the most, or HN_NEVER */
} hn_weapon_reach;

/* What a group's meetings have in common. */
typedef struct hn_meetings {
    double earliest, latest;
    double nearest; /* to the pivot */
    double travel;  /* the farthest that a target has gone by then */
} hn_meetings;

/* The crowd must not be empty. A shot counts if it ends within `radius` of a target. */
HN_INTERNAL void hn_weapon_reach_of(const hn_weapon *weapon, const hn_crowd *crowd, double radius,
                                    hn_weapon_reach *reach);

/* Where and when a meeting could be. Times count from when the targets' numbers were true. */
typedef struct hn_zone {
    double radius, time;
} hn_zone;

/* That of every meeting within `time` of the soonest launch, and within `distance` of the pivot. */
HN_INTERNAL hn_zone hn_zone_within(const hn_weapon_reach *reach, double time, double distance);

/* False if none of a group that is that far off can get there in time. */
HN_INLINE bool hn_may_enter(hn_zone zone, const hn_group *group, double squared_distance) {
    const double farthest = zone.radius + hn_travel(group, zone.time);
    return squared_distance <= farthest * farthest;
}

/* False if none of the group can be met. */
HN_INTERNAL bool hn_bound_meetings(const hn_weapon_reach *reach, const hn_group *group, hn_meetings *meetings);

/* The same for one target. It is tighter, since it knows which way that is going. */
HN_INTERNAL bool hn_bound_member(const hn_weapon_reach *reach, const hn_member *member, hn_meetings *meetings);

/* Gives the weapon's query a lifetime that ends a search where no meeting could count. */
HN_INTERNAL void hn_bound_lifetime(hn_weapon *weapon, const hn_weapon_reach *reach);
