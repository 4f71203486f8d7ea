/* hensa_engage, and the turn of a turret by itself. */
#include "../gunner/engage.h"
#include "check_request.h"

static void read_gunner(const hensa_gunner *gunner, double now, hn_request *request) {
    hn_begin_request(request, &gunner->query);
    request->task.path = gunner->path;
    request->task.mover = gunner->mover;
    request->task.clearance = gunner->clearance;
    request->task.fixed_barrel = hn_is_set(&gunner->fixed_barrel) ? &gunner->fixed_barrel : NULL;
    request->task.radius = gunner->tolerance;
    request->task.environment = gunner->environment;
    request->tracker = gunner->tracker;
    request->now = hn_read_clock(now);
    request->world = gunner->world;
    request->skill = gunner->skill;
    request->pivot_offset = hn_is_set(&gunner->pivot_offset) ? &gunner->pivot_offset : NULL;
    request->min_range = gunner->min_range;
    request->range = gunner->range;
}

static bool check_mount(hn_fault *fault, const hensa_gunner *gunner, hn_mount *mount, hn_request *request) {
    if (!gunner->turret)
        return hn_holds(fault, !request->pivot_offset, HENSA_INVALID_MOUNT, HN_FIELD(gunner, pivot_offset));
    return hn_holds(fault, !request->task.fixed_barrel, HENSA_INVALID_MOUNT, HN_FIELD(gunner, fixed_barrel)) &&
           hn_mount_turret(fault, gunner->turret, mount, request);
}

static bool check_volley(hn_fault *fault, const hensa_gunner *gunner, const hn_request *request) {
    if (gunner->volley_size == 0)
        return hn_holds(fault, !gunner->volley && !gunner->dodge, HENSA_INVALID_COUNT, HN_FIELD(gunner, volley_size));
    return hn_is_given(fault, gunner->volley, HN_FIELD(gunner, volley)) &&
           hn_check_dodge(fault, gunner->dodge, request);
}

static bool check_gunner(hn_fault *fault, const hensa_gunner *gunner, double now, hn_mount *mount,
                         hn_request *request) {
    const int others = (gunner->path != NULL) + (gunner->mover != NULL) + (gunner->tracker != NULL);
    read_gunner(gunner, now, request);
    return hn_holds(fault, hn_is_gunner_state(&gunner->state), HENSA_INVALID_RESERVED, HN_FIELD(gunner, state)) &&
           hn_check_one_target(fault, &gunner->query.target, others, gunner->tracker != NULL) &&
           hn_check_ranges(fault, gunner->min_range, gunner->range, HN_FIELD(gunner, min_range)) &&
           check_mount(fault, gunner, mount, request) && hn_check_request(fault, request) &&
           check_volley(fault, gunner, request) &&
           hn_holds(fault, hn_clock_goes_on(&gunner->state, request->now), HENSA_INVALID_CLOCK, "now") &&
           hn_holds(fault, hn_clock_matches_ticks(&gunner->state, request), HENSA_INVALID_CLOCK_UNIT, "now");
}

hensa_status hensa_engage(hensa_gunner *gunner, double now, float dt, hensa_shot *shot) {
    hn_fault fault;
    hn_request request;
    hn_mount mount;
    const bool is_sound = hn_check_gunner_fields(&fault, gunner) && hn_is_given(&fault, shot, "shot") &&
                          hn_passes(&fault, hn_check_not_negative(dt, HENSA_INVALID_TIME), "dt") &&
                          hn_passes(&fault, hn_check_clock(now), "now") &&
                          check_gunner(&fault, gunner, now, &mount, &request);
    return is_sound ? hn_engage(&request, gunner, hn_read(dt), shot) : hn_report(&fault, shot);
}

hensa_status hensa_turret_turn(hensa_turret *turret, const hensa_vec3 *direction, float dt) {
    hn_fault fault;
    hn_mount mount;
    if (!hn_check_turret(&fault, turret, &mount))
        return fault.status;
    const hensa_status status = hn_first(hn_check_direction(direction), hn_check_not_negative(dt, HENSA_INVALID_TIME));
    if (status != HENSA_OK)
        return status;
    hn_goal goal = hn_mount_goal(&mount, hn_read3(direction));
    hn_mount_motion turned;
    bool arrives = hn_mount_turn(&mount, goal.pose, hn_read(dt), &turned);
    hn_write_turret(&turned, turret);
    return hn_first(hn_require(goal.within_limits, HENSA_OUT_OF_LIMITS), hn_require(arrives, HENSA_TURNING));
}

hensa_status hensa_turret_direction(const hensa_turret *turret, hensa_vec3 *direction) {
    if (!turret)
        return hensa_direction(NULL, 0, 0, direction); /* refuses, and leaves a unit vector */
    return hensa_direction(&turret->hull, turret->yaw, turret->pitch, direction);
}
