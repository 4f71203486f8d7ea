#include "fuse.h"

#include "../flight/envelope.h"
#include "barrel.h"

#define MOST_FUSE_BEARINGS 16

typedef struct fuse_search {
    hn_problem *problem;
    hn_vec up, bearing, target;
    double sine, cosine;
    hn_launch launch; /* the last one flown */
    hn_vec past;      /* from the target to where that burst */
    hensa_status status;
} fuse_search;

static double overshoot_at(void *context, double speed) {
    fuse_search *search = (fuse_search *)context;
    search->launch.direction = hn_add_scaled(hn_scale(search->bearing, search->cosine), search->up, search->sine);
    search->launch.speed = speed;
    hn_body body = hn_fire(search->problem, &search->launch);
    search->status = hn_first(search->status, hn_body_fly(&search->problem->flight, &body, search->launch.time, NULL));
    search->past = hn_sub(body.now.position, search->target);
    return hn_dot(search->past, search->bearing);
}

/* The range drops a little wherever more speed makes one more bounce, so only a bracket can be trusted. With
 * none, as when a wall sends the shot back, the launch is left at the one that got farthest. */
static void match_range(fuse_search *search, double guess, double enough) {
    double limit =
        search->problem->speed > 0 ? search->problem->speed : hn_min(HN_FASTEST_TRIAL * guess, HENSA_MAX_VALUE);
    hn_point last = hn_point_on(overshoot_at, search, hn_min(guess, limit)), best = last;
    double factor = 1.05;
    for (int i = 0; i < 24 && search->status == HENSA_OK; i++) {
        hn_point next =
            hn_point_on(overshoot_at, search, last.y < 0 ? hn_min(last.x * factor, limit) : last.x / factor);
        if ((next.y < 0) != (last.y < 0)) {
            best = hn_root_between(overshoot_at, search, next.y < 0 ? next : last, next.y < 0 ? last : next, enough);
            break;
        }
        best = hn_abs(next.y) < hn_abs(best.y) ? next : best;
        last = next;
        factor = hn_min(factor * factor, 1.5);
        if (last.x == limit)
            break;
    }
    if (search->launch.speed != best.x)
        overshoot_at(search, best.x);
}

HN_INTERNAL hensa_status hn_solve_fuse(hn_problem *problem, hn_launch *launch) {
    const hensa_query *query = problem->query;
    const double fuse = hn_read(query->lob.fuse), time = hn_min(fuse, problem->lifetime);
    fuse_search search;
    search.problem = problem;
    search.up = hn_unit(hn_up_of(query));
    search.target = hn_course_at(&problem->course, time, 1).position;
    search.bearing = hn_bearing_towards(search.target, search.up);
    search.launch.time = time;
    search.status = HENSA_OK;
    hn_sincos(hn_clamp(hn_read(query->lob.value), -HN_PI / 2, HN_PI / 2), &search.sine, &search.cosine);

    /* The secant method on the bearing, with the range matched at each. */
    double size = hn_max(hn_max(hn_length(search.target), problem->distance), HN_TINY);
    double speed = size / time, lever = size, turn = 0, last_aside = 0;
    for (int i = 0; i < MOST_FUSE_BEARINGS && search.status == HENSA_OK; i++) {
        match_range(&search, speed, HN_TRIAL_HIT / 8 * size);
        double aside = hn_dot(search.past, hn_cross(search.up, search.bearing));
        if (hn_abs(aside) <= HN_TRIAL_HIT / 8 * size || i == MOST_FUSE_BEARINGS - 1)
            break;
        lever = i > 0 && (aside - last_aside) * turn > 0 ? (aside - last_aside) / turn : lever;
        turn = hn_clamp(-aside / lever, -0.5, 0.5);
        search.bearing = hn_unit(hn_turned_about(search.bearing, search.up, turn));
        speed = hn_max(search.launch.speed, HN_SLOWEST_GUESS * size / time);
        last_aside = aside;
    }
    *launch = search.launch;
    double allowed = (hn_is_rough(&problem->flight) ? HN_ROUGH_HIT : 4 * HN_TRIAL_HIT) * size;
    bool bursts_near = hn_length(search.past) <= problem->hit_radius + allowed;
    return hn_first(search.status, hn_require(bursts_near && time == fuse, HENSA_UNREACHABLE));
}
