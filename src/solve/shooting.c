#include "shooting.h"

#include "../flight/envelope.h"
#include "../flight/integrated.h"
#include "barrel.h"
#include "horizon.h"
#include "nearest_miss.h"
#include "pass.h"
#include "trial.h"

#define MOST_TRIALS 1024
#define MOST_MOVER_LOOKS 2048

/* Conservative advancement, with the plane that touches the trial shots' surface standing for the sphere. */
typedef struct shooting_search {
    double way, earliest, horizon;
    double outside;    /* the last time at which the target was out of reach, or negative */
    int looks_left;    /* at a mover, between trials */
    int smoothed_left; /* fine trials that may be steered by the continuous flight, which is too coarse for a graze */
    int settling;      /* trials spent at this time, on the direction alone */
    hn_launch nearest;
    double nearest_miss;
    bool was_inside;
    bool is_far; /* the last trial missed by a lot */
    double blur; /* how far off its flight may be, if it was rough */
} shooting_search;

/* While trials miss by a lot, a rough flight steers as well as a fine one. */
static hensa_status fly_search_trial(hn_problem *problem, shooting_search *search, const hn_launch *launch,
                                     hn_trial_shot *trial) {
    bool rough = search->is_far;
    problem->flight.stride = rough ? HN_ROUGH_STRIDE : 1;
    problem->flight.may_smooth = search->smoothed_left > 0;
    search->smoothed_left -= !rough && search->smoothed_left > 0;
    hensa_status status = hn_fly_trial(problem, launch, search->way, trial);
    problem->flight.stride = 1;
    search->blur = rough ? (hn_takes_strides(&problem->flight) ? HN_NEAR_MISS : HN_NEAR_STEPPED_MISS) * trial->size : 0;
    if (hn_length(trial->miss) < search->blur) {
        search->blur = 0;
        status = hn_fly_trial(problem, launch, search->way, trial);
    }
    problem->flight.may_smooth = false;
    search->is_far = hn_length(trial->miss) > HN_FAR_MISS * trial->size;
    if (hn_limits_speed(&problem->flight)) /* more speed may do nothing, and an arc needs only a way outwards */
        trial->by_speed = hn_unit(hn_cross(trial->by_side, trial->by_rise));
    return status;
}

/* A step towards a target that is `gap` outside. Negative if there is no meeting. */
static double step_from_outside(hn_problem *problem, shooting_search *search, const hn_trial_shot *trial, double t,
                                hn_vec normal, double gap, double slope) {
    hn_course *course = &problem->course;
    double outwards = hn_outward_pull(&problem->flight, &trial->body, t, normal),
           left = hn_leg_time_left(course, t, search->way);
    double step = hn_time_to_plane(course, &trial->target, t, search->way, normal, gap, slope, outwards);
    /* Only looking says where a mover is, and that costs far less than another trial. */
    for (double most = search->way > 0 ? hn_min(t, search->horizon - t) : t / 2;
         hn_is_sampled(course) && step < most && search->looks_left > 0; search->looks_left--) {
        hn_vec moved = hn_sub(hn_course_at(course, t + search->way * step, 1).position, trial->target.position);
        double rest = gap + hn_dot(normal, moved) + (slope - outwards * step / 2) * step;
        if (rest < gap / 64)
            break;
        step += hn_safe_step(rest, slope - outwards * step - course->slack, -outwards);
    }
    bool has_stalled = hn_min(step, left) > 4096 * t; /* it is leaving, or the shot has all but stopped */
    if (search->way > 0 && has_stalled && t >= 2 * search->nearest.time)
        return -1;
    return hn_min(hn_min(step, left), search->way > 0 ? t : t / 2);
}

/* The time of the next trial, or negative if there is no meeting. */
static double next_trial_time(hn_problem *problem, shooting_search *search, const hn_trial_shot *trial,
                              const hn_launch *launch) {
    double t = launch->time, more_speed;
    hn_vec normal = hn_unit_or(hn_cross(trial->by_side, trial->by_rise), launch->direction);
    hn_vec closing = hn_sub(trial->target.velocity, trial->velocity);
    double gap = hn_dot(normal, trial->miss), slope = search->way * hn_dot(normal, closing);
    bool at_end = search->way > 0 ? t >= search->horizon : t <= search->earliest;

    /* A plane through a poorly aimed trial proves that the target is outside, but not that it is inside. */
    hn_vec corrected = hn_corrected_direction(trial, launch->direction, trial->miss, &more_speed);
    double turn = hn_length(hn_sub(corrected, launch->direction));
    bool unsure = gap <= 0 && turn * turn * hn_length(trial->by_side) > -gap / 4;
    if ((unsure || (gap > 0 && turn > 0.25)) && search->settling < 6) {
        search->settling++;
        return t;
    }
    search->settling = 0;

    if (gap > 0) {
        bool is_sure = gap > search->blur;
        search->outside = is_sure || search->outside < 0 ? t : search->outside;
        search->is_far = search->is_far && is_sure;
        double step = at_end ? -1 : step_from_outside(problem, search, trial, t, normal, gap, slope);
        if (step < 0 && !is_sure)
            return t;
        return step < 0 ? -1 : hn_clamp(t + search->way * step, search->earliest, search->horizon);
    }
    if (search->outside >= 0) { /* we overshot; Newton's step back, if it is trustworthy */
        double span = hn_abs(t - search->outside), back = slope < 0 ? gap / slope : HN_NEVER;
        if (back > span && turn < HN_WELL_AIMED && span > 0)
            back = span / 2;
        return hn_clamp(t - search->way * hn_min(back, hn_max(span, t / 64)), 0, search->horizon);
    }
    search->was_inside = true;
    /* Inside at the horizon: go back to before the target came in. */
    double step = hn_max(-gap / (hn_length(closing) + problem->course.slack + HN_NEARLY_ZERO), t / 16);
    return at_end ? -1 : hn_max(t - hn_min(step, t / 2), search->earliest);
}

/* How the time of a nearest miss is chosen. nearest_miss.h explains the second. */
typedef enum descent_kind { TO_SMALLEST_GAP, AT_TURNING_TARGET, AT_FIXED_TIME } descent_kind;

/* Newton's method on the direction and the time, with the curvatures that a sphere would have, so that
 * a barrel follows a target out of reach smoothly. */
static void descend_to_nearest_miss(hn_problem *problem, descent_kind kind, hn_launch *launch) {
    hn_launch next = *launch;
    problem->flight.stride = HN_ROUGH_STRIDE;
    for (int i = 0; i < 12; i++) {
        hn_trial_shot trial;
        if (hn_fly_trial(problem, &next, 1, &trial) != HENSA_OK)
            break;
        *launch = next;
        if (hn_is_sampled(&problem->course))
            trial.target = hn_course_tangent(&problem->course, next.time);
        hn_vec normal = hn_unit_or(hn_cross(trial.by_side, trial.by_rise), next.direction);
        hn_vec closing = hn_sub(trial.target.velocity, trial.velocity), across = hn_reject(closing, normal);
        hn_vec pull = hn_add(trial.body.push, hn_varying_pull(&problem->flight, &trial.body, next.time));
        double gap = hn_dot(normal, trial.miss), distance = gap + hn_length(trial.by_side), t = next.time;
        if ((kind == TO_SMALLEST_GAP && gap < -HN_MISS_DEPTH * distance) || !(distance > 0)) /* it is inside */
            break;
        double slope = hn_dot(normal, closing) + hn_dot(across, trial.miss) / distance;
        double curve =
            hn_dot(across, across) / distance + hn_dot(normal, hn_sub(problem->course.leg.acceleration, pull));
        const hn_leg *leg = &problem->course.leg;
        curve = hn_max(curve, HN_NEARLY_ZERO) + (kind == AT_TURNING_TARGET ? leg->rate * leg->rate * leg->radius : 0);
        if (kind == TO_SMALLEST_GAP || (kind == AT_TURNING_TARGET && hn_is_turning_descent(i)))
            next.time = hn_min(t + hn_clamp(-slope / curve, -t / 2, t / 4), problem->lifetime);
        hn_vec miss = hn_add_scaled(trial.miss, closing, next.time - t);
        double to_side = hn_dot(miss, hn_unit(trial.by_side)) / distance;
        double to_rise = hn_dot(miss, hn_unit(trial.by_rise)) / hn_max(gap + hn_length(trial.by_rise), distance / 2);
        next.direction =
            hn_unit(hn_add_scaled(hn_add_scaled(next.direction, trial.side, to_side), trial.rise, to_rise));
        if (hn_abs(to_side) + hn_abs(to_rise) < HN_MISS_ANGLE && hn_abs(next.time - t) < HN_MISS_TIME * t &&
            (kind != AT_TURNING_TARGET || i > HN_TURNING_DESCENTS))
            break;
    }
    problem->flight.stride = 1;
}

/* Whether `miss`, at the next trial's time, is small and on the surface of the shots, so that turning makes it up. */
static bool is_last_correction(const hn_problem *problem, const hn_trial_shot *trial, hn_vec miss) {
    double most = (hn_has_only_drag(&problem->flight) ? HN_LAST_ARC_CORRECTION : HN_LAST_CORRECTION) * trial->size;
    if (hn_is_rough(&problem->flight) || hn_length(trial->miss) > most || hn_length(miss) > most)
        return false;
    return hn_abs(hn_dot(hn_unit(hn_cross(trial->by_side, trial->by_rise)), miss)) <= HN_TRIAL_HIT * trial->size;
}

/* A closed form can take this as more gravity. Without it, the likely time of a nearest miss can be far too long. */
static hn_vec force_at_pivot(hn_problem *problem) {
    return problem->flight.has_force ? hn_game_force(&problem->flight, hn_zero(), hn_zero(), 0) : hn_zero();
}

/* A start for the nearest miss that owes nothing to the search, since the trials that a search visits can jump. */
static HN_NOINLINE void aim_as_in_closed_form(hn_problem *problem, double time, hn_launch *launch) {
    const hn_shape reach = hn_reach(problem, problem->speed);
    launch->time = time;
    const hn_vec offset = hn_probe_at(&problem->course, &reach, time, 1).offset;
    hn_aim_barrel_through(problem, hn_add_scaled(offset, force_at_pivot(problem), -time * time / 2),
                          &launch->direction);
}

/* `launch` is the last trial's, and becomes the nearest miss, which may be within the hit radius. */
static hensa_status end_without_meeting(hn_problem *problem, const shooting_search *search, hensa_status status,
                                        hn_launch *launch) {
    if (status == HENSA_OUT_OF_STEPS && search->way > 0 && hn_has_outwaited_shots(problem, launch->time))
        status = HENSA_UNREACHABLE;
    *launch = search->nearest;
    if (status != HENSA_UNREACHABLE)
        return status;
    if (search->was_inside && search->horizon == problem->lifetime) { /* the lifetime has cut the high arc off */
        aim_as_in_closed_form(problem, problem->lifetime, launch);
        descend_to_nearest_miss(problem, AT_FIXED_TIME, launch);
        return status;
    }
    const bool may_graze = problem->hit_radius > 0 && !search->was_inside, turns = hn_target_turns(&problem->course);
    if (launch->time > 0 && (may_graze || !turns))
        descend_to_nearest_miss(problem, TO_SMALLEST_GAP, launch);
    if (may_graze && hn_passes_within(problem, launch, problem->hit_radius))
        return HENSA_HIT;
    if (turns) {
        const hn_vec gravity = hn_add(problem->flight.gravity, force_at_pivot(problem));
        const double pull = hn_length(hn_sub(hn_read3(&problem->query->target.acceleration), gravity));
        const double likely = hn_likely_miss_time(problem->distance, pull, problem->speed, problem->lifetime);
        aim_as_in_closed_form(problem, likely, launch);
        descend_to_nearest_miss(problem, AT_TURNING_TARGET, launch);
    }
    return status;
}

HN_INTERNAL hensa_status hn_shoot_arc(hn_problem *problem, bool high, hn_launch *launch) {
    bool endless;
    shooting_search search;
    search.way = high ? -1 : 1;
    search.horizon = hn_shooting_horizon(problem, high, &endless);
    search.outside = high ? -1 : 0;
    search.settling = 0;
    search.smoothed_left = 4;
    search.looks_left = MOST_MOVER_LOOKS;
    search.is_far = true;
    search.was_inside = false;
    search.nearest_miss = HN_NEVER;
    hensa_status status = hn_earliest_arrival(problem, search.horizon, &search.earliest);
    if (status == HENSA_HIT && high && endless)
        status = HENSA_OUT_OF_STEPS;

    hn_shape reach = hn_reach(problem, problem->speed);
    launch->speed = problem->speed;
    launch->time = high && status == HENSA_HIT ? search.horizon : search.earliest;
    hn_aim_barrel_through(problem, hn_probe_at(&problem->course, &reach, launch->time, 1).offset, &launch->direction);
    search.nearest = *launch;

    int close_trials = 0;
    for (int64_t trials = MOST_TRIALS + 2 * (int64_t)problem->course.last; status == HENSA_HIT; trials--) {
        hn_trial_shot trial;
        status = trials > 0 && search.looks_left > 0 ? fly_search_trial(problem, &search, launch, &trial)
                                                     : (hensa_status)HENSA_OUT_OF_STEPS;
        if (status != HENSA_OK)
            break;
        double miss = hn_length(trial.miss), more_speed;
        /* A mover's floats may be coarser than the tolerance. */
        double blur = hn_is_sampled(&problem->course) ? HN_FLOAT_ROUNDING * hn_length(problem->course.origin) : 0;
        if (miss <= hn_allowed_miss(problem, &trial, &close_trials) + blur && search.outside >= 0)
            return HENSA_HIT;
        if (miss < search.nearest_miss) {
            search.nearest = *launch;
            search.nearest_miss = miss;
        }
        double next = next_trial_time(problem, &search, &trial, launch), step = next - launch->time;
        if (next < 0) {
            status = endless && launch->time >= search.horizon ? HENSA_OUT_OF_STEPS : HENSA_UNREACHABLE;
            break;
        }
        hn_vec then = hn_add_scaled(trial.body.now.position, trial.velocity, step);
        hn_vec miss_then = hn_sub(hn_course_at(&problem->course, next, search.way).position, then);
        launch->direction = hn_corrected_direction(&trial, launch->direction, miss_then, &more_speed);
        launch->time = next;
        if (search.outside >= 0 && is_last_correction(problem, &trial, miss_then))
            return HENSA_HIT;
    }
    return end_without_meeting(problem, &search, status, launch);
}
