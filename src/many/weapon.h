/* One weapon's shot at one target, within its range, its turret's limits and its line of fire. */
#pragma once

#include "../gunner/mount.h"
#include "../solve/task.h"

/* All checked. The last two are optional. */
typedef struct hn_weapon {
    const hensa_weapon *source;
    const hn_mount *mount;
    const hensa_world *world;
} hn_weapon;

typedef struct hn_attempt {
    hensa_status status;
    hensa_shot shot;
    double delay;    /* beyond the query's, for which it was solved */
    double wait;     /* that, or the time that the turret needs if it is longer */
    double distance; /* from the pivot to the impact */
} hn_attempt;

/* At the optional `path`, or the query's target. With a turret or a world it may take the other arc, as a gunner
 * does. Unless it `wants_miss`, an unreachable target's shot means nothing. */
HN_INTERNAL void hn_attempt_after(const hn_weapon *weapon, const hensa_query *query, const hensa_path *path,
                                  double delay, bool wants_miss, hn_attempt *attempt);

/* The same for now or, if its turret leads its turning, for when that has turned. */
HN_INTERNAL void hn_attempt_soonest(const hn_weapon *weapon, const hensa_query *query, const hensa_path *path,
                                    bool wants_miss, hn_attempt *attempt);

/* No such attempt is solved for a longer delay. */
HN_INTERNAL double hn_longest_lead(const hn_weapon *weapon);

/* Bounds the solving for one weapon. A solve that ran out of steps was dear, and a broken callback ends it all. */
#define HN_MOST_TRIES 1024

HN_INLINE int hn_tries_spent(hensa_status status) {
    return status == HENSA_INVALID_CALLBACK ? HN_MOST_TRIES : status == HENSA_OUT_OF_STEPS ? HN_MOST_TRIES / 4 : 1;
}

/* Of two reasons for having no shot, the one that came nearer to being a shot. A fault outranks all. */
HN_INTERNAL hensa_status hn_nearer_failure(hensa_status a, hensa_status b);

/* Makes the query's target a point that stands still, and keeps only its lifetime. */
HN_INLINE void hn_pose_point(hn_vec point, hensa_query *query) {
    const float lifetime = query->target.lifetime;
    hn_clear(&query->target, sizeof query->target);
    query->target.position = hn_write_in_range(point);
    query->target.lifetime = lifetime;
}

HN_INLINE void hn_write_order(const hn_attempt *attempt, int32_t target, double value, hensa_order *order) {
    hn_clear(order, sizeof *order);
    order->target = target;
    order->wait = hn_write(attempt->wait);
    order->value = hn_write(value);
    order->shot = attempt->shot;
}

HN_INLINE void hn_write_no_order(hensa_status status, hensa_order *order) {
    hn_clear(order, sizeof *order);
    order->status = hn_refuse(status, &order->shot);
    order->target = -1;
}
