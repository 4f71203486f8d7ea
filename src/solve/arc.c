#include "arc.h"

#include "barrel.h"
#include "horizon.h"
#include "nearest_miss.h"
#include "pass.h"
#include "shooting.h"

#define MOST_WIDENINGS 128

static double searched_gap(void *search, double t) {
    const hn_advancement *w = (const hn_advancement *)search;
    return hn_gap_at(w->course, w->shape, t);
}

/* The nearest miss of a target that the search never found inside. It is a hit if the miss is as
 * small as the inputs' rounding, so that the greatest range, worked out in float, is in range. */
static hensa_status nearest_miss(hn_advancement *search, double horizon, double radius, double *time) {
    double from = search->nearest.x;
    double stride =
        from > 0 ? from / 16 : hn_min(horizon, search->scale / hn_max(search->shape->radius1, (double)HN_TINY)) / 1024;
    hn_point dip = hn_local_minimum(searched_gap, search, from, stride, 0, horizon);
    *time = dip.x;
    double reach = hn_probe_at(search->course, search->shape, dip.x, 1).radius;
    return hn_require(hn_abs(dip.y) <= radius + HN_INPUT_ROUNDING * hn_min(reach, 16 * search->scale),
                      HENSA_UNREACHABLE);
}

/* The time of the nearest miss at a target that turns, as nearest_miss.h defines it. */
static double turning_miss_time(const hn_problem *problem, hn_course *course, const hn_shape *reach) {
    const hn_leg *leg = &course->leg;
    const hn_vec fading = hn_sub(hn_scale(reach->centre1, reach->k), reach->centre2);
    const double pace = reach->radius_t + reach->radius1, growth = reach->radius2 - reach->k * reach->radius1;
    hn_course_seek(course, 0, 1);
    const double pull = hn_length(hn_add(leg->acceleration, fading));
    const double likely = hn_likely_miss_time(problem->distance, pull, pace, problem->lifetime);
    double t = likely;
    for (int i = 0; i < HN_TURNING_DESCENTS; i++) {
        const hn_probe p = hn_probe_at(course, reach, t, 1);
        const hn_vec n = hn_unit(p.offset), centre_velocity = hn_add(reach->centre_t, reach->centre1);
        const hn_vec velocity = hn_add_scaled(hn_sub(p.target.velocity, centre_velocity), fading, p.decay.e1);
        const hn_vec across = hn_reject(velocity, n);
        const double slope = hn_dot(n, velocity) - pace - growth * p.decay.e1;
        const double bend = hn_dot(across, across) / hn_max(hn_length(p.offset), HN_NEARLY_ZERO) +
                            hn_dot(n, leg->acceleration) + (hn_dot(n, fading) - growth) * p.decay.left;
        const double curve = hn_max(bend, HN_NEARLY_ZERO) + leg->rate * leg->rate * leg->radius;
        const double longest = HN_LONGEST_DESCENT * (t + likely);
        t = hn_clamp(t - hn_clamp(slope / curve, -longest, longest), 0, problem->lifetime);
    }
    return t;
}

/* The nearest miss is only the nearest that the search came by. This finds any that is within the hit radius. */
static hensa_status first_graze(hn_problem *problem, const hn_shape *reach, double *time) {
    hn_shape wider = *reach;
    wider.radius0 += problem->hit_radius;
    bool endless;
    double horizon = hn_horizon(&problem->course, &wider, problem->lifetime, &endless);
    hn_advancement search = hn_advancement_from(&problem->course, &wider, 0, horizon);
    if (hn_gap_at(&problem->course, &wider, 0) > 0 && hn_advance(&search) != HENSA_HIT)
        return HENSA_UNREACHABLE;
    search.shape = reach;
    *time = hn_local_minimum(searched_gap, &search, search.time, hn_max(search.time, horizon / 1024) / 64, search.time,
                             horizon)
                .x;
    return HENSA_HIT;
}

/* A mover's steps are many, so it is only given the most of them while the shots are not spent. */
static hensa_status advance_to_meeting(const hn_problem *problem, hn_advancement *search) {
    int64_t kept = hn_is_sampled(&problem->course) && search->end > search->time ? search->steps_left / 16 * 15 : 0;
    search->steps_left -= kept;
    hensa_status status = hn_advance(search);
    search->steps_left += kept;
    if (status != HENSA_OUT_OF_STEPS || kept == 0)
        return status;
    return hn_has_outwaited_shots(problem, search->time) ? (hensa_status)HENSA_UNREACHABLE : hn_advance(search);
}

/* When the target meets the sphere, or comes nearest to it. */
static hensa_status meet_sphere(hn_problem *problem, const hn_shape *reach, bool high, double *time) {
    bool endless;
    double horizon = hn_horizon(&problem->course, reach, problem->lifetime, &endless);
    hn_advancement search = hn_advancement_from(&problem->course, reach, high ? horizon : 0, high ? 0 : horizon);
    hensa_status status =
        high && endless ? (hensa_status)HENSA_INVALID_NO_LIFETIME : advance_to_meeting(problem, &search);

    /* Backwards from inside, the first crossing is the target's entry. Its last exit is before that. */
    bool ends_inside = high && search.side < 0;
    double entry = search.time;
    while (status == HENSA_HIT && search.side < 0)
        status = hn_advance(&search);

    *time = status == HENSA_HIT ? search.time : search.nearest.x;
    if (status == HENSA_UNREACHABLE && ends_inside) {
        /* If the lifetime has cut the high arc off, the longest flight is nearest to it. If the target would never
         * leave, there is only the low arc. */
        const double unlimited = hn_horizon(&problem->course, reach, HENSA_MAX_VALUE, &endless);
        *time = hn_gap_at(&problem->course, reach, unlimited) > 0 ? horizon : entry;
    } else if (status == HENSA_UNREACHABLE) {
        status = nearest_miss(&search, horizon, problem->hit_radius, time);
        if (status != HENSA_HIT && problem->hit_radius > 0)
            status = first_graze(problem, reach, time);
        if (status == HENSA_UNREACHABLE && hn_target_turns(&problem->course))
            *time = turning_miss_time(problem, &problem->course, reach);
    }
    return status;
}

/* A barrel's offset widens the sphere, by ever less as the shot goes on. Each round takes that from the last one's
 * time. The first takes the most, so the rounds come up to a low arc's meeting and cannot pass it. */
static HN_NOINLINE hensa_status solve_arc_with_offset(hn_problem *problem, bool high, hn_launch *launch) {
    const hn_shape reach = hn_reach(problem, problem->speed);
    hn_shape widened = reach;
    widened.radius0 = hn_muzzle_span(problem);
    bool is_settled = false;
    for (int i = 0; i < MOST_WIDENINGS && !is_settled; i++) {
        const hensa_status status = meet_sphere(problem, &widened, high, &launch->time);
        const hn_probe p = hn_probe_at(&problem->course, &reach, launch->time, 1);
        const bool is_in_sight = hn_aim_barrel_through(problem, p.offset, &launch->direction);
        const double span = hn_span_of(problem, p.radius), last = widened.radius0;
        widened.radius0 = reach.radius0 + (span - p.radius);
        is_settled = hn_abs(widened.radius0 - last) <= HN_FLOAT_ROUNDING * span;
        if (status != HENSA_HIT && status != HENSA_UNREACHABLE)
            return status;
        if (is_settled && (status == HENSA_UNREACHABLE || is_in_sight))
            return status;
    }
    /* The meeting is in the blind spot, or did not settle. */
    return hn_require(problem->hit_radius > 0 && hn_passes_within(problem, launch, problem->hit_radius),
                      HENSA_UNREACHABLE);
}

HN_INTERNAL hensa_status hn_solve_arc(hn_problem *problem, bool high, hn_launch *launch) {
    if (problem->flight.is_integrated)
        return hn_shoot_arc(problem, high, launch);
    launch->speed = problem->speed;
    if (hn_has_offset(problem))
        return solve_arc_with_offset(problem, high, launch);
    const hn_shape reach = hn_reach(problem, problem->speed);
    const hensa_status status = meet_sphere(problem, &reach, high, &launch->time);
    launch->direction = hn_unit(hn_probe_at(&problem->course, &reach, launch->time, 1).offset);
    return status;
}
