#include "candidate.h"

#include "../aim/dispatch.h"
#include "../aim/forecast.h"

/* A target has done as expected if it is to be within this share of its range from the meeting. */
#define NO_SURPRISE 1e-4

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
static HN_NOINLINE bool does_as_expected(const hn_engagement *e, const hn_expectation *expected) {
    double left = expected->time - e->carried;
    if (e->tracker || e->skill->lag >= HN_TINY || left < 0)
        return false;
    hn_vec meeting = hn_add_scaled(hn_read3(&expected->position), hn_read3(&expected->velocity), expected->time);
    double range = hn_length(hn_sub(meeting, hn_read3(&e->task.query->shooter.position)));
    return hn_length(hn_sub(position_on_course(&e->task, left), meeting)) <= NO_SURPRISE * range;
}

static void aim_candidate(const hn_engagement *e, hn_candidate *candidate) {
    hn_task task = hn_task_for(e, candidate);
    candidate->status = hn_dispatch(&task, &candidate->shot);
}

/* At a target that goes straight, and is gone when the real one is. */
static void aim_at_line(const hn_engagement *e, hn_vec position, hn_vec velocity, hn_candidate *candidate) {
    float lifetime = candidate->query.target.lifetime;
    hn_clear(&candidate->query.target, sizeof candidate->query.target);
    candidate->query.target.position = hn_write_in_range(position);
    candidate->query.target.velocity = hn_write_in_range(velocity);
    candidate->query.target.lifetime = lifetime;
    candidate->follows_course = false;
    aim_candidate(e, candidate);
}

/* The expectation already has the skill's lead in it. */
static HN_NOINLINE void aim_as_expected(const hn_engagement *e, const hn_expectation *expected,
                                        hn_candidate *candidate) {
    hn_vec velocity = hn_read3(&expected->velocity);
    aim_at_line(e, hn_add_scaled(hn_read3(&expected->position), velocity, e->carried), velocity, candidate);
    candidate->chance = expected->chance;
    candidate->is_provisional = expected->route != candidate->route;
    if (!candidate->is_provisional)
        candidate->status = hn_first(candidate->status, expected->status);
}

static HN_NOINLINE void aim_tracked(const hn_engagement *e, hn_candidate *candidate) {
    hn_task task = hn_task_for(e, candidate);
    hensa_prediction prediction;
    candidate->status = hn_aim_tracked(e->tracker, e->now, &task, false, &candidate->shot, &prediction);
    candidate->query.target = prediction.target;
    candidate->chance = prediction.hit_chance;
}

static hn_vec present_position(const hn_engagement *e) {
    if (e->tracker)
        return hn_tracked_position(e->tracker, hn_sample_age(e->tracker, e->now));
    const hn_task *task = &e->task;
    double latency = hn_read(task->query->shooter.latency);
    bool is_as_given = !task->path && !task->mover && latency == 0;
    return is_as_given ? hn_read3(&task->query->target.position) : position_on_course(task, latency);
}

/* Aims at a still point part of the way from the target to the meeting. */
static void shorten_lead(const hn_engagement *e, hn_candidate *candidate) {
    const hensa_skill *skill = e->skill;
    double share = skill->flags & HENSA_SKILL_LEAD ? hn_read(skill->lead) : 1, cap = hn_read(skill->max_lead);
    if (share == 1 && cap == 0)
        return;
    hn_vec seen = present_position(e), full_lead = hn_sub(hn_read3(&candidate->shot.impact), seen);
    if (cap > 0 && share * hn_length(full_lead) > cap)
        share = cap / hn_length(full_lead);
    if (share == 1)
        return;
    aim_at_line(e, hn_add_scaled(seen, full_lead, share), hn_zero(), candidate);
}

HN_INLINE void begin_candidate(const hn_engagement *e, hn_route route, double wait, hn_candidate *candidate) {
    if (e->task.query != &candidate->query)
        candidate->query = *e->task.query;
    candidate->query.arc = hn_arc_of(route);
    candidate->route = route;
    candidate->is_provisional = false;
    candidate->follows_course = e->task.path || e->task.mover;
    candidate->wait = wait;
    candidate->chance = 1;
    candidate->error_angle = -1;
}

HN_INTERNAL void hn_adopt_shot(const hn_engagement *e, hn_candidate *candidate) {
    begin_candidate(e, hn_own_route(e), 0, candidate);
    if (e->skill)
        shorten_lead(e, candidate);
}

HN_INTERNAL void hn_find_candidate(const hn_engagement *e, hn_route route, double wait, hn_candidate *candidate) {
    hensa_shooter *shooter = &candidate->query.shooter;
    begin_candidate(e, route, wait, candidate);
    if (wait > 0)
        shooter->delay = hn_write(hn_min(hn_read(shooter->delay) + wait, HENSA_MAX_VALUE));
    if (!hn_is_zero(e->pivot_offset))
        follow_hull(e->pivot_offset, e->mount->hull_turn, shooter);

    const hn_expectation *expected = e->expected ? &e->expected[route != hn_own_route(e)] : NULL;
    if (expected && !does_as_expected(e, expected)) {
        aim_as_expected(e, expected, candidate);
        return;
    }
    if (e->tracker)
        aim_tracked(e, candidate);
    else
        aim_candidate(e, candidate);
    if (e->skill && candidate->status >= 0)
        shorten_lead(e, candidate);
}

static hn_vec inherited_by(const hensa_shooter *shooter) {
    return hn_scale(hn_read3(&shooter->velocity), hn_read(shooter->inherit));
}

HN_INTERNAL float hn_launch_speed(const hn_engagement *e, const hn_candidate *candidate) {
    if (!hn_is_lob(&e->task))
        return candidate->query.projectile.speed;
    return hn_write(hn_length(hn_sub(hn_read3(&candidate->shot.velocity), inherited_by(&candidate->query.shooter))));
}

HN_INTERNAL void hn_relaunch(const hn_candidate *candidate, hn_vec direction, double speed, hensa_shot *shot) {
    const hensa_shooter *shooter = &candidate->query.shooter;
    hn_vec pivot = hn_pivot_of(shooter);
    shot->direction = hn_write3(direction);
    shot->velocity = hn_write3(hn_add_scaled(inherited_by(shooter), direction, speed));
    const hn_task task = hn_task_of(&candidate->query);
    shot->muzzle = hn_write3(hn_add(pivot, hn_muzzle_of(&task, direction)));
    shot->aim_point = hn_write3(hn_add_scaled(pivot, direction, hn_length(hn_sub(hn_read3(&shot->impact), pivot))));
}
