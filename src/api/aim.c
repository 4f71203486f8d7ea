/* The calls that give one shot. */
#include "../aim/dispatch.h"
#include "../fast/single.h"
#include "../solve/solve.h"
#include "check.h"

static hensa_status check_and_lob(const hn_task *task, hensa_shot *shot) {
    hensa_status status = hn_first(hn_check_task(task, false), hn_require(shot != NULL, HENSA_INVALID_NULL));
    return status != HENSA_OK ? hn_refuse(status, shot) : hn_solve(task, shot, NULL);
}

static HN_NOINLINE hensa_status aim_after_kernels(const hensa_query *query, hensa_status status, hensa_shot *shot) {
    hn_task task = hn_task_of(query);
    hensa_status fault = hn_first(hn_check_task(&task, false), hn_require(shot != NULL, HENSA_INVALID_NULL));
    if (fault != HENSA_OK)
        return hn_refuse(fault, shot);
    return status == HN_UNDECIDED ? hn_solve(&task, shot, NULL) : hn_dispatch(&task, shot);
}

hensa_status hensa_aim(const hensa_query *query, hensa_shot *shot) {
    hensa_status status = query && shot ? hn_aim_by_kernels(query, shot) : (hensa_status)HN_NOT_READ;
    return HN_SELDOM(status >= HN_NOT_READ) ? aim_after_kernels(query, status, shot) : status;
}

hensa_status hensa_aim_arc(const hensa_vec3 *shooter, const hensa_vec3 *target, const hensa_vec3 *target_velocity,
                           float speed, const hensa_vec3 *gravity, int32_t arc, hensa_shot *shot) {
    if (!shooter || !target || !target_velocity || !gravity)
        return hn_refuse(HENSA_INVALID_NULL, shot);
    hensa_query query;
    hn_clear(&query, sizeof query);
    query.shooter.position = *shooter;
    query.projectile.speed = speed;
    query.projectile.gravity = *gravity;
    query.target.position = *target;
    query.target.velocity = *target_velocity;
    query.arc = arc;
    return hensa_aim(&query, shot);
}

hensa_status hensa_aim_linear(const hensa_vec3 *shooter, const hensa_vec3 *target, const hensa_vec3 *target_velocity,
                              float speed, hensa_shot *shot) {
    hensa_vec3 no_gravity = {0, 0, 0};
    return hensa_aim_arc(shooter, target, target_velocity, speed, &no_gravity, HENSA_ARC_LOW, shot);
}

hensa_status hensa_lob_over(const hensa_query *query, const hensa_vec3 *points, uint32_t count,
                            const hensa_vec3 *ceiling, hensa_shot *shot) {
    hensa_clearance clearance = {points, ceiling, count};
    hn_task task = hn_task_of(query);
    task.clearance = &clearance;
    return check_and_lob(&task, shot);
}

hensa_status hensa_lob_along(const hensa_query *query, const hensa_vec3 *direction, float radius, hensa_shot *shot) {
    hn_task task = hn_task_of(query);
    task.fixed_barrel = direction;
    task.radius = radius;
    return direction ? check_and_lob(&task, shot) : hn_refuse(HENSA_INVALID_NULL, shot);
}

static hensa_status aim_at_path(const hn_task *task, hensa_shot *shot, hensa_target *stand_in) {
    hensa_status status = hn_dispatch(task, shot);
    if (stand_in) {
        hn_target target = hn_target_of(task);
        hn_course course;
        hn_course_init(&course, &target, hn_zero(), hn_target_delay(&task->query->shooter));
        hn_write_tangent(&course, shot->time, stand_in);
    }
    return status;
}

static hensa_status aim_at_course(const hensa_query *query, const hensa_path *path, const hensa_mover *mover,
                                  hensa_shot *shot, hensa_target *stand_in) {
    hn_task task = hn_task_on(query, path);
    task.mover = mover;
    hensa_status status = (path || mover) && shot ? hn_check_task(&task, false) : (hensa_status)HENSA_INVALID_NULL;
    if (status != HENSA_OK)
        status = hn_refuse(status, shot);
    else
        status = path ? aim_at_path(&task, shot, stand_in) : hn_solve(&task, shot, stand_in);
    if (status < 0 && stand_in)
        hn_clear(stand_in, sizeof *stand_in);
    return status;
}

hensa_status hensa_aim_path(const hensa_query *query, const hensa_path *path, hensa_shot *shot,
                            hensa_target *stand_in) {
    return aim_at_course(query, path, NULL, shot, stand_in);
}

hensa_status hensa_aim_mover(const hensa_query *query, const hensa_mover *mover, hensa_shot *shot,
                             hensa_target *stand_in) {
    return aim_at_course(query, NULL, mover, shot, stand_in);
}

hensa_status hensa_closest_pass(const hensa_query *query, const hensa_vec3 *direction, float *distance,
                                hensa_shot *shot) {
    hensa_status status = query && distance ? hn_check_gun(query) : (hensa_status)HENSA_INVALID_NULL;
    if (status == HENSA_OK)
        status = hn_first(hn_check_target_of(query), hn_check_direction(direction));
    hn_task task = hn_task_of(query);
    double closest = 0;
    if (status == HENSA_OK)
        status = hn_solve_pass(&task, hn_unit(hn_read3(direction)), hn_read(query->projectile.speed), &closest, shot);
    if (distance)
        *distance = status < 0 ? 0 : hn_write(closest);
    return status < 0 ? hn_refuse(status, shot) : status;
}
