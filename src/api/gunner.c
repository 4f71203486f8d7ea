/* hensa_engage, and the calls that run a stage or two of it. */
#include "../gunner/choose.h"
#include "../gunner/engage.h"
#include "../gunner/line_of_fire.h"
#include "../gunner/perceive.h"
#include "../gunner/turn.h"
#include "check.h"

static hensa_status read_turret(const hensa_turret *turret, hn_mount *mount) {
    hensa_status status = hn_check_turret(turret);
    return status != HENSA_OK ? status : hn_read_mount(turret, mount);
}

static hensa_status read_gunner(const hensa_gunner *gunner, double now, hn_mount *mount, hn_engagement *e) {
    const hensa_vec3 *fixed_barrel = hn_is_set(&gunner->fixed_barrel) ? &gunner->fixed_barrel : NULL;
    hn_task task = {&gunner->query,
                    gunner->path,
                    gunner->mover,
                    gunner->clearance,
                    fixed_barrel,
                    gunner->tolerance,
                    gunner->environment,
                    0,
                    e->task.steps_left,
                    NULL,
                    NULL};
    e->task = task;
    e->tracker = hn_open_tracker(gunner->tracker);
    e->now = hn_read_clock(now);
    e->world = gunner->world;
    e->mount = gunner->turret ? mount : NULL;
    e->skill = gunner->skill;
    e->pivot_offset = hn_read3(&gunner->pivot_offset);

    int others = (gunner->path != NULL) + (gunner->mover != NULL) + (gunner->tracker != NULL);
    hensa_status status = hn_first(
        hn_require(hn_is_gunner_state(&gunner->state), HENSA_INVALID_RESERVED),
        hn_first(hn_check_clock(now), hn_check_one_target(&gunner->query.target, others, gunner->tracker != NULL)));
    status =
        hn_first(status, hn_require(gunner->turret ? !fixed_barrel : hn_is_zero(e->pivot_offset), HENSA_INVALID_MOUNT));
    status = hn_first(status, hn_check_task(&task, gunner->tracker != NULL));
    if (gunner->world)
        status = hn_first(status, hn_check_world(gunner->world));
    if (gunner->turret)
        status = hn_first(status, read_turret(gunner->turret, mount));
    if (gunner->skill)
        status = hn_first(status, hn_check_skill(gunner->skill));
    return gunner->tracker ? hn_first(status, hn_check_tracker_ready(gunner->tracker, now)) : status;
}

hensa_status hensa_engage(hensa_gunner *gunner, double now, float dt, hensa_shot *shot) {
    hensa_status status = hn_first(hn_check_gunner(gunner), hn_require(shot != NULL, HENSA_INVALID_NULL));
    int32_t steps_left;
    hn_engagement e = hn_engagement_of(NULL, &steps_left);
    hn_mount mount;
    if (status == HENSA_OK)
        status = hn_first(hn_check_not_negative(dt, HENSA_INVALID_TIME), read_gunner(gunner, now, &mount, &e));
    if (status == HENSA_OK)
        status = hn_engage(&e, gunner, hn_read(dt), shot);
    return status < 0 ? hn_refuse(status, shot) : status;
}

/* The kernels check a query as they solve it, which saves the calls below a fifth of their time. */
static hensa_status check_by_solving(const hn_engagement *e, hn_candidate *candidate) {
    candidate->status = hensa_aim(e->task.query, &candidate->shot);
    if (candidate->status < 0)
        return candidate->status;
    hn_adopt_shot(e, candidate);
    return HENSA_OK;
}

/* ---- Line of fire ---- */

static hensa_status report_block(hensa_status status, const hensa_block *found, hensa_block *block) {
    if (block) {
        hn_fill(block, 0, sizeof *block);
        if (status == HENSA_BLOCKED) {
            block->position = found->position;
            block->time = found->time;
        }
    }
    return status;
}

hensa_status hensa_trace(const hensa_projectile *projectile, const hensa_shot *shot, const hensa_world *world,
                         hensa_block *block) {
    hensa_block found = {{0, 0, 0}, 0};
    hensa_status status =
        hn_first(hn_check_world(world), hn_first(hn_check_projectile(projectile), hn_check_shot(shot)));
    hn_line_of_fire line = {world, NULL, projectile, NULL, 0, 1, 0};
    if (status == HENSA_OK)
        status = hn_trace(&line, shot, &found);
    return report_block(status, &found, block);
}

hensa_status hensa_aim_clear(const hensa_query *query, const hensa_world *world, hensa_shot *shot, hensa_block *block) {
    hn_candidate chosen;
    hn_clear(&chosen.block, sizeof chosen.block);
    hensa_status status = hn_first(hn_require(shot != NULL, HENSA_INVALID_NULL), hn_check_world(world));
    int32_t steps_left;
    hn_engagement e = hn_engagement_of(query, &steps_left);
    if (status == HENSA_OK)
        status = check_by_solving(&e, &chosen);
    if (status == HENSA_OK) {
        e.world = world;
        hn_choose(&e, NULL, &chosen);
        status = chosen.status;
        *shot = chosen.shot;
    }
    return report_block(status < 0 ? hn_refuse(status, shot) : status, &chosen.block, block);
}

hensa_status hensa_aim_in(const hensa_query *query, const hensa_environment *environment, const hensa_world *world,
                          hensa_shot *shot, hensa_block *block) {
    hn_candidate chosen;
    hn_clear(&chosen.block, sizeof chosen.block);
    int32_t steps_left;
    hn_engagement e = hn_engagement_of(query, &steps_left);
    e.task.environment = environment;
    e.world = world;
    hensa_status status = hn_first(hn_require(shot && environment, HENSA_INVALID_NULL), hn_check_task(&e.task, false));
    if (status == HENSA_OK && world)
        status = hn_check_world(world);
    if (status == HENSA_OK) {
        hn_find_candidate(&e, hn_own_route(&e), 0, &chosen);
        hn_choose(&e, NULL, &chosen);
        status = chosen.status;
        *shot = chosen.shot;
    }
    return report_block(status < 0 ? hn_refuse(status, shot) : status, &chosen.block, block);
}

/* ---- Turret ---- */

hensa_status hensa_turret_aim(hensa_turret *turret, const hensa_query *query, float dt, hensa_shot *shot) {
    hn_mount mount;
    hensa_status status = hn_first(hn_require(query && shot, HENSA_INVALID_NULL), read_turret(turret, &mount));
    status = hn_first(status, hn_check_not_negative(dt, HENSA_INVALID_TIME));
    int32_t steps_left;
    hn_engagement e = hn_engagement_of(query, &steps_left);
    hn_candidate chosen;
    if (status == HENSA_OK)
        status = check_by_solving(&e, &chosen);
    if (status != HENSA_OK)
        return hn_refuse(status, shot);

    e.mount = &mount;
    hn_choose(&e, NULL, &chosen);
    hn_error none = {0, 0, false};
    hn_mount_motion turned;
    bool arrives = hn_turn(&e, hn_own_route(&e), none, hn_read(dt), &chosen, &turned);
    hn_write_turret(&turned, turret);
    *shot = chosen.shot;
    return hn_first(chosen.status, hn_require(arrives, HENSA_TURNING));
}

hensa_status hensa_turret_turn(hensa_turret *turret, const hensa_vec3 *direction, float dt) {
    hn_mount mount;
    hensa_status status = hn_first(read_turret(turret, &mount), hn_check_direction(direction));
    status = hn_first(status, hn_check_not_negative(dt, HENSA_INVALID_TIME));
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

/* ---- Skill ---- */

static hensa_status check_skill_without_memory(const hensa_skill *skill, const hensa_random *random, double now) {
    hensa_status status = hn_first(hn_check_skill(skill), hn_check_random(random));
    if (status != HENSA_OK)
        return status;
    return hn_first(hn_require(skill->reaction < HN_TINY, HENSA_INVALID_REACTION),
                    hn_check_clock(skill->drift >= HN_TINY ? now : 0));
}

hensa_status hensa_aim_with_skill(const hensa_query *query, const hensa_skill *skill, hensa_random *random, double now,
                                  hensa_shot *shot) {
    hensa_status status =
        hn_first(hn_require(query && shot, HENSA_INVALID_NULL), check_skill_without_memory(skill, random, now));
    int32_t steps_left;
    hn_engagement e = hn_engagement_of(query, &steps_left);
    e.skill = skill;
    e.now = now;
    hn_candidate chosen;
    if (status == HENSA_OK && skill->lag >= HN_TINY) { /* with no memory, it works the past out from the present */
        chosen.query = *query;
        e.task.query = &chosen.query;
        status = hn_check_target(&query->target);
        if (status == HENSA_OK)
            hn_carry_target(&chosen.query.target, -hn_read(skill->lag));
    }
    if (status == HENSA_OK)
        status = check_by_solving(&e, &chosen);
    if (status != HENSA_OK)
        return hn_refuse(status, shot);

    if (chosen.status >= 0 && hn_errs(skill)) {
        hn_error error = {random->seed, random->count, false};
        random->count += skill->drift < HN_TINY;
        hn_err(&e, error, -1, &chosen);
    }
    *shot = chosen.shot;
    return chosen.status;
}
