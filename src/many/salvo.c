#include "salvo.h"

#include "../solve/problem.h"

#define MOST_SALVO_WAITS 24

/* Shots land together if it is within this share of the time from now. */
#define TOGETHER 1e-5

static double landing_time_of(const hn_weapon *weapon, const hn_attempt *attempt) {
    return hn_read(weapon->source->query.shooter.delay) + attempt->wait + (double)attempt->shot.time;
}

HN_INTERNAL double hn_soonest_landing(const hn_weapon *weapon, const hensa_path *path, hn_attempt *attempt) {
    hn_attempt_after(weapon, &weapon->source->query, path, 0, false, attempt);
    return landing_time_of(weapon, attempt);
}

/* Makes the target a still point, where it is at `landing`. False if it is gone by then. */
static HN_NOINLINE bool pose_landing(const hensa_path *path, double landing, hensa_query *query) {
    const float delay = query->shooter.delay;
    const hn_task task = hn_task_on(query, path);
    hn_problem problem;
    query->shooter.delay = 0;
    hn_problem_init(&problem, &task);
    const double lifetime = query->target.lifetime >= HN_TINY ? query->target.lifetime : HN_NEVER;
    const bool is_there = landing * (1 - TOGETHER) <= hn_min(lifetime, hn_course_end(&problem.course));
    hn_pose_point(hn_add(problem.course.origin, hn_course_at(&problem.course, landing, 1).position), query);
    query->shooter.delay = delay;
    query->target.lifetime = 0;
    return is_there;
}

/* A gun that stands still has the same flight whenever it fires, so its second try is right. For one that moves,
 * this is the secant method on the wait. */
HN_INTERNAL double hn_attempt_landing(const hn_weapon *weapon, const hensa_path *path, double landing,
                                      hn_attempt *attempt) {
    hensa_query query = weapon->source->query;
    const double span = landing - hn_read(query.shooter.delay), enough = TOGETHER * landing;
    hn_point last = {0, 0};
    double wait = 0;
    attempt->status = HENSA_UNREACHABLE;
    if (!pose_landing(path, landing, &query))
        return 0;
    for (int i = 0; i < MOST_SALVO_WAITS; i++) {
        hn_attempt_after(weapon, &query, NULL, wait, true, attempt);
        const hn_point early = {wait, span - wait - (double)attempt->shot.time};
        const bool is_hopeless = attempt->status < 0 || attempt->status == HENSA_OUT_OF_STEPS;
        if (is_hopeless || hn_abs(early.y) <= enough || (wait == 0 && early.y < 0)) {
            double late = hn_max(attempt->wait - wait, 0) + hn_max(-early.y, 0);
            attempt->wait = wait;
            return attempt->status == HENSA_HIT && late > enough ? late : 0;
        }
        double slope = i > 0 && early.x != last.x ? (last.y - early.y) / (early.x - last.x) : 1;
        wait = hn_clamp(wait + early.y / hn_clamp(slope, 0.1, 10), 0, hn_max(span, 0));
        last = early;
    }
    attempt->status = hn_first(attempt->status, HENSA_OUT_OF_STEPS);
    return 0;
}
