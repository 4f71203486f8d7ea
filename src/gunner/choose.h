/* Drops the routes that are out of limits or blocked, and chooses one. */
#pragma once

#include "candidate.h"

/* The route that a gunner is keeping to. Zero holds none. */
typedef struct hn_held_route {
    double outdone_since;  /* by another, if it `is_outdone` */
    hn_route asked, route; /* the query's own, and the one held */
    uint32_t is_held, is_outdone;
} hn_held_route;

/* Lets go of a route that the task no longer allows. Gives the one held, or else the query's own. */
HN_INTERNAL hn_route hn_review_route(const hn_engagement *e, hn_held_route *held);

/* Keeps the candidate if it will do. Otherwise it takes the other arc, or else the bank shot with the fewest
 * bounces, if that is better. With the optional `held`, it changes only once another has been better for a while. */
HN_INTERNAL void hn_choose(const hn_engagement *e, hn_held_route *held, hn_candidate *chosen);
