/* The calls that give one shot. */
#include "../aim/dispatch.h"
#include "../fast/single.h"
#include "../solve/solve.h"
#include "check_request.h"

static HN_NOINLINE hensa_status aim_after_kernels(const hensa_query *query, hensa_status status, hensa_shot *shot) {
    const hn_task task = hn_task_of(query);
    hn_fault fault;
    if (!hn_check_task(&fault, &task) || !hn_is_given(&fault, shot, "shot"))
        return hn_report(&fault, shot);
    return status == HN_UNDECIDED ? hn_solve_and_confirm(&task, shot) : hn_dispatch(&task, shot);
}

hensa_status hensa_aim(const hensa_query *query, hensa_shot *shot) {
    hensa_status status = query && shot ? hn_aim_by_kernels(query, shot) : (hensa_status)HN_NOT_READ;
    return HN_SELDOM(status >= HN_NOT_READ) ? aim_after_kernels(query, status, shot) : status;
}

hensa_status hensa_aim_arc(const hensa_vec3 *shooter, const hensa_vec3 *target, const hensa_vec3 *target_velocity,
                           float speed, const hensa_vec3 *gravity, int32_t arc, hensa_shot *shot) {
    hn_fault fault;
    if (!hn_is_given(&fault, shooter, HN_FIELD(shooter, position)) ||
        !hn_is_given(&fault, target, HN_FIELD(target, position)) ||
        !hn_is_given(&fault, target_velocity, HN_FIELD(target, velocity)) ||
        !hn_is_given(&fault, gravity, HN_FIELD(projectile, gravity)))
        return hn_report(&fault, shot);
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

hensa_status hensa_closest_pass(const hensa_query *query, const hensa_vec3 *direction, float *distance,
                                hensa_shot *shot) {
    const hn_task task = hn_task_of(query);
    hn_fault fault;
    const bool is_sound = hn_is_given(&fault, distance, "distance") && hn_check_gun(&fault, &task) &&
                          hn_check_target(&fault, &query->target, &query->projectile.step) &&
                          hn_passes(&fault, hn_check_direction(direction), "direction");
    double closest = 0;
    const hensa_status status =
        is_sound ? hn_solve_pass(&task, hn_unit(hn_read3(direction)), hn_read(query->projectile.speed), &closest, shot)
                 : hn_report(&fault, shot);
    if (distance)
        *distance = status < 0 ? 0 : hn_write(closest);
    return status;
}
