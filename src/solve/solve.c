#include "solve.h"

#include "arc.h"
#include "bank.h"
#include "barrel.h"
#include "fuse.h"
#include "lob_over.h"
#include "lob_rule.h"
#include "pass.h"

/* False if the target is in the barrel's blind spot. */
static bool point_at_target(hn_problem *problem, hn_launch *launch) {
    launch->speed = problem->speed;
    launch->time = 0;
    return hn_aim_barrel_through(problem, hn_course_at(&problem->course, 0, 1).position, &launch->direction);
}

static hensa_status find_launch(hn_problem *problem, const hn_task *task, hn_launch *launch) {
    const hensa_query *query = task->query;
    if (problem->distance <= hn_muzzle_span(problem) && point_at_target(problem, launch))
        return HENSA_HIT; /* point-blank */
    if (task->clearance)
        return hn_solve_lob_over(problem, task->clearance, launch);
    if (task->fixed_barrel)
        return hn_solve_lob_along(problem, hn_unit(hn_read3(task->fixed_barrel)),
                                  hn_max(hn_read(task->radius), problem->hit_radius), launch);
    if (hn_is_lob(task))
        return hn_solve_lob(problem, query->lob.kind, hn_read(query->lob.value), launch);
    return hn_solve_arc(problem, query->arc == HENSA_ARC_HIGH, launch);
}

/* A fixed barrel's offset is fixed too, so it is an ordinary one whose pivot has moved. */
static HN_NOINLINE hensa_status find_launch_from_offset(hn_problem *problem, const hn_task *task, hn_launch *launch) {
    hn_problem moved = *problem;
    hn_vec offset = hn_barrel_offset(&task->query->shooter, problem->barrel_up, hn_unit(hn_read3(task->fixed_barrel)));
    moved.offset_squared = 0;
    moved.flight.origin = hn_add(problem->course.origin, offset);
    hn_course_init(&moved.course, &problem->course.source, moved.flight.origin, problem->course.delay);
    moved.distance = hn_length(hn_course_at(&moved.course, 0, 1).position);
    hensa_status status = find_launch(&moved, task, launch);
    problem->flight.steps_left = moved.flight.steps_left;
    return moved.course.broken || moved.flight.broken ? (hensa_status)HENSA_INVALID_CALLBACK : status;
}

HN_INTERNAL hensa_status hn_solve(const hn_task *task, hensa_shot *shot, hensa_target *tangent) {
    hn_problem problem;
    hn_launch launch;
    hensa_status status = HENSA_UNREACHABLE;
    hn_problem_init(&problem, task);
    if (problem.lifetime == 0)
        point_at_target(&problem, &launch);
    else if (hn_has_fuse(task->query))
        status = hn_solve_fuse(&problem, &launch);
    else if (task->bank)
        status = hn_solve_bank(&problem, task->bank, &launch);
    else if (task->fixed_barrel && hn_has_offset(&problem))
        status = find_launch_from_offset(&problem, task, &launch);
    else
        status = find_launch(&problem, task, &launch);
    if (task->steps_left)
        *task->steps_left = problem.flight.steps_left;
    if (task->fixed_barrel)
        launch.direction = hn_unit(hn_read3(task->fixed_barrel));
    if (tangent)
        hn_write_tangent(&problem.course, launch.time, tangent);
    return hn_conclude(&problem, status, &launch, shot);
}

HN_INTERNAL hensa_status hn_solve_pass(const hn_task *task, hn_vec direction, double speed, double *distance,
                                       hensa_shot *shot) {
    hn_problem problem;
    hn_problem_init(&problem, task);
    hn_allow_bounces(&problem.flight);
    hn_launch launch = {direction, speed, hn_min(hn_read(task->query->lob.fuse), problem.lifetime)};
    hensa_status status = hn_has_fuse(task->query) || problem.lifetime == 0
                              ? hn_miss_at(&problem, &launch, distance)
                              : hn_closest_pass(&problem, &launch, distance);
    if (task->steps_left)
        *task->steps_left = problem.flight.steps_left;
    if (!shot && problem.speed_cap == 0 && !hn_is_sampled(&problem.course))
        return status; /* nothing can overrule it */
    hensa_shot unwanted;
    return hn_conclude(&problem, status, &launch, shot ? shot : &unwanted);
}
