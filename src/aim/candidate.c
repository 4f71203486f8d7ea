#include "candidate.h"

#include "../solve/solve.h"
#include "../solve/tolerances.h"
#include "dispatch.h"
#include "forecast.h"

/* A target has done as expected if it is to be within this share of its range from the meeting. */
#define NO_SURPRISE 1e-4

/* Marks a shot whose miss distance has yet to be measured. */
#define UNKNOWN_MISS (-1.0f)

/* A pivot off the centre of a spinning hull moves on a curve. This is the straight-moving one that has
 * the same place and velocity at the launch. */
static HN_NOINLINE void follow_hull(hn_vec offset, hn_vec hull_turn, hensa_shooter *shooter) {
    double delay = hn_read(shooter->delay);
    hn_vec turned = hn_turned_about(offset, hn_unit(hull_turn), delay * hn_length(hull_turn));
    hn_vec swing = hn_cross(hull_turn, turned), shift = hn_add_scaled(hn_sub(turned, offset), swing, -delay);
    shooter->position = hn_write_in_range(hn_add(hn_read3(&shooter->position), shift));
    shooter->velocity = hn_write_in_range(hn_add(hn_read3(&shooter->velocity), swing));
}

static hn_vec position_on_course(const hn_task *task, double time) {
    hn_target target = hn_target_of(task);
    hn_course course;
    hn_course_init(&course, &target, hn_zero(), 0);
    return hn_course_at(&course, time, 1).position;
}

/* A path or a mover that still makes the meeting has given the gunner nothing to react to. */
static HN_NOINLINE bool does_as_expected(const hn_request *request, const hn_expectation *expected) {
    double left = expected->time - request->carried;
    if (request->tracker || request->skill->lag >= HN_TINY || left < 0)
        return false;
    hn_vec meeting = hn_add_scaled(hn_read3(&expected->position), hn_read3(&expected->velocity), expected->time);
    double range = hn_length(hn_sub(meeting, hn_read3(&request->task.query->shooter.position)));
    return hn_length(hn_sub(position_on_course(&request->task, left), meeting)) <= NO_SURPRISE * range;
}

static void aim_candidate(const hn_request *request, hn_candidate *candidate) {
    hn_task task = hn_task_for(request, candidate);
    candidate->status = request->skips_nearest_miss ? hn_dispatch_for_hit(&task, &candidate->shot)
                                                    : hn_dispatch(&task, &candidate->shot);
}

/* At a target that goes straight, and is gone when the real one is. */
static void aim_at_line(const hn_request *request, hn_vec position, hn_vec velocity, hn_candidate *candidate) {
    hn_set_straight_target(&candidate->query, position, velocity);
    candidate->follows_course = false;
    aim_candidate(request, candidate);
}

/* The expectation already has the skill's lead in it. */
static HN_NOINLINE void aim_as_expected(const hn_request *request, const hn_expectation *expected,
                                        hn_candidate *candidate) {
    hn_vec velocity = hn_read3(&expected->velocity);
    aim_at_line(request, hn_add_scaled(hn_read3(&expected->position), velocity, request->carried), velocity, candidate);
    candidate->shot.hit_chance *= expected->chance;
    candidate->is_provisional = expected->route != candidate->route;
    if (!candidate->is_provisional)
        candidate->status = hn_first(candidate->status, expected->status);
}

static HN_NOINLINE void aim_tracked(const hn_request *request, hn_candidate *candidate) {
    const hn_task task = hn_task_for(request, candidate);
    hensa_prediction own, *prediction = request->prediction ? request->prediction : &own;
    candidate->status = hn_aim_tracked(hn_open_tracker(request->tracker), request->now, &task,
                                       request->prediction != NULL, &candidate->shot, prediction);
    const float lifetime = candidate->query.target.lifetime;
    candidate->query.target = prediction->target;
    candidate->query.target.lifetime = lifetime;
    candidate->shot.hit_chance = prediction->hit_chance;
}

HN_INTERNAL hn_vec hn_present_position(const hn_request *request) {
    if (request->tracker) {
        const hn_tracker *tracker = hn_open_tracker(request->tracker);
        return hn_tracked_position(tracker, hn_sample_age(tracker, request->now));
    }
    const hn_task *task = &request->task;
    double latency = hn_read(task->query->shooter.latency);
    bool is_as_given = !task->path && !task->mover && latency == 0;
    return is_as_given ? hn_read3(&task->query->target.position) : position_on_course(task, latency);
}

HN_INTERNAL hensa_status hn_expect_target(const hn_request *request, double time, hn_vec *position, double *chance) {
    const hensa_query *query = request->task.query;
    const double last_moment = time * (1 - HN_INPUT_ROUNDING);
    const bool has_expired = query->target.lifetime >= HN_TINY && last_moment > query->target.lifetime;
    if (request->tracker) {
        const hn_tracker *tracker = hn_open_tracker(request->tracker);
        const double horizon = hn_sample_age(tracker, request->now) + time;
        hn_forecast forecast = hn_forecast_at(tracker, horizon, chance);
        const hn_room room = hn_room_of(&tracker->bounds, &query->target.floor, &tracker->samples);
        hn_confine(&room, &forecast.position, &forecast.velocity);
        *position = forecast.position;
        return hn_require(!has_expired, HENSA_UNREACHABLE);
    }
    hensa_target motion = query->target;
    hn_unstep_target(&motion, &query->projectile.step);
    const hn_target target = {&motion, request->task.path, request->task.mover};
    hn_course course;
    hn_course_init(&course, &target, hn_zero(), hn_read(query->shooter.latency));
    *position = hn_course_at(&course, time, 1).position;
    *chance = 1;
    return hn_first(hn_require(!course.broken, HENSA_INVALID_CALLBACK),
                    hn_require(!has_expired && last_moment <= hn_course_end(&course), HENSA_UNREACHABLE));
}

HN_INTERNAL double hn_share_of_lead(const hensa_skill *skill, hn_vec lead) {
    const double share = skill->flags & HENSA_SKILL_LEAD ? hn_read(skill->lead) : 1, cap = hn_read(skill->max_lead);
    return cap > 0 && share * hn_length(lead) > cap ? cap / hn_length(lead) : share;
}

/* Aims at a still point part of the way from the target to the meeting. */
static void shorten_lead(const hn_request *request, hn_candidate *candidate) {
    const hensa_skill *skill = request->skill;
    if (!(skill->flags & HENSA_SKILL_LEAD) && skill->max_lead < HN_TINY)
        return;
    const hn_vec seen = hn_present_position(request), lead = hn_sub(hn_read3(&candidate->shot.impact), seen);
    const double share = hn_share_of_lead(skill, lead);
    if (share == 1)
        return;
    const float chance = request->tracker ? candidate->shot.hit_chance : 1.0f;
    aim_at_line(request, hn_add_scaled(seen, lead, share), hn_zero(), candidate);
    candidate->shot.hit_chance *= chance;
}

HN_INLINE void begin_candidate(const hn_request *request, hn_route route, double wait, hn_candidate *candidate) {
    hensa_shooter *shooter = &candidate->query.shooter;
    candidate->query = *request->task.query;
    candidate->query.arc = hn_arc_of(route);
    candidate->route = route;
    candidate->is_provisional = false;
    candidate->follows_course = request->task.path || request->task.mover;
    candidate->wait = wait;
    candidate->error_angle = -1;
    if (wait > 0)
        shooter->delay = hn_write(hn_min(hn_read(shooter->delay) + wait, HENSA_MAX_VALUE));
    if (request->pivot_offset)
        follow_hull(hn_read3(request->pivot_offset), request->mount->hull_turn, shooter);
}

HN_INTERNAL void hn_find_candidate_at(const hn_request *request, hn_route route, hn_vec position, hn_vec velocity,
                                      hn_candidate *candidate) {
    begin_candidate(request, route, 0, candidate);
    candidate->query.shooter.latency = 0;
    aim_at_line(request, position, velocity, candidate);
}

HN_INTERNAL void hn_find_candidate(const hn_request *request, hn_route route, double wait, hn_candidate *candidate) {
    begin_candidate(request, route, wait, candidate);
    const hn_expectation *expected = request->expected ? &request->expected[route != hn_own_route(request)] : NULL;
    if (expected && !does_as_expected(request, expected)) {
        aim_as_expected(request, expected, candidate);
        return;
    }
    if (request->tracker)
        aim_tracked(request, candidate);
    else
        aim_candidate(request, candidate);
    if (request->skill && candidate->status >= 0)
        shorten_lead(request, candidate);
}

static hn_vec inherited_by(const hensa_shooter *shooter) {
    return hn_scale(hn_read3(&shooter->velocity), hn_read(shooter->inherit));
}

HN_INTERNAL float hn_launch_speed(const hn_request *request, const hn_candidate *candidate) {
    if (!hn_is_lob(&request->task))
        return candidate->query.projectile.speed;
    return hn_write(hn_length(hn_sub(hn_read3(&candidate->shot.velocity), inherited_by(&candidate->query.shooter))));
}

HN_INTERNAL void hn_relaunch(const hn_request *request, hn_vec direction, double speed, hn_candidate *candidate) {
    const hn_task task = hn_task_for(request, candidate);
    const hensa_shooter *shooter = &candidate->query.shooter;
    const hn_vec pivot = hn_pivot_of(shooter);
    hensa_shot *shot = &candidate->shot;
    shot->direction = hn_write3(direction);
    shot->velocity = hn_write3(hn_add_scaled(inherited_by(shooter), direction, speed));
    shot->muzzle = hn_write3(hn_add(pivot, hn_muzzle_of(&task, direction)));
    shot->aim_point = hn_write3(hn_add_scaled(pivot, direction, hn_range_of(candidate)));
    shot->miss_distance = UNKNOWN_MISS;
}

HN_INTERNAL HN_NOINLINE hn_vec hn_place_at_impact(const hn_request *request, const hensa_shot *shot) {
    hn_flight flight;
    hn_body body = hn_launch_shot(&flight, &request->task.query->projectile, request->task.environment, shot);
    hn_body_move(&flight, &body, hn_read(shot->time));
    return body.now.position;
}

static HN_NOINLINE void measure_miss(const hn_request *request, const hn_candidate *candidate, hensa_shot *shot) {
    hn_task task = hn_task_for(request, candidate);
    task.steps_left = NULL; /* the searches may have used them all */
    double distance = 0;
    const hensa_status status =
        hn_solve_pass(&task, hn_unit(hn_read3(&shot->direction)), hn_launch_speed(request, candidate), &distance, NULL);
    shot->miss_distance = status < 0 ? 0 : hn_write(distance);
}

HN_INTERNAL hensa_status hn_write_shot(const hn_request *request, const hn_candidate *candidate, hensa_shot *shot) {
    if (candidate->status < 0)
        return hn_refuse_for(candidate->shot.fault, candidate->status, shot);
    *shot = candidate->shot;
    if (shot->miss_distance < 0)
        measure_miss(request, candidate, shot);
    if (candidate->status != HENSA_HIT)
        shot->hit_chance = 0;
    if (candidate->status != HENSA_BLOCKED)
        hn_clear(&shot->block, sizeof shot->block);
    return candidate->status;
}
