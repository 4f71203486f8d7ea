#include "check.h"

#include "../flight/flight.h"
#include "../many/crowd.h"
#include "../track/tracker.h"
#include "fields.h"

#define ONE_BITS 0x3f800000u
#define BOTH_HALVES 0x100000001u
#define SIGN_BITS 0x8000000080000000u

/* Has one of SIGN_BITS if the field may break its rule. It takes two words at a time, adding what carries a
 * word that is over the most into its sign, and folds to a few instructions a field. */
HN_INLINE uint64_t doubt_in(const void *field, size_t size, int32_t rule) {
    uint32_t most = rule >= 0 ? (uint32_t)rule : rule == HN_SHARE ? ONE_BITS : HN_MAX_BITS;
    uint64_t doubt = 0;
    for (size_t at = 0, step; at < size && rule != HN_ANY; at += step) {
        step = size > 8 && size - at >= 8 ? 8 : 4; /* a load that spans two recent stores stalls */
        uint64_t bits = 0, halves = step == 8 ? BOTH_HALVES : 1;
        hn_copy(&bits, (const char *)field + at, step);
        uint64_t room = (INT32_MAX - most) * halves;
        doubt |= rule == HN_NUMBER ? (bits & INT32_MAX * halves) + room : rule == 0 ? bits : bits | (bits + room);
    }
    return rule == 0 ? 0 - (uint64_t)(doubt != 0) : doubt;
}

static HN_NOINLINE hensa_status find_fault(const void *field, size_t size, int32_t rule, hensa_status fault) {
    if (!(doubt_in(field, size, rule) & SIGN_BITS))
        return HENSA_OK;
    hensa_status status = hn_require(rule < 0, fault);
    for (size_t at = 0; at < size && status == HENSA_OK; at += sizeof(float)) {
        float x = hn_load_float((const char *)field + at);
        status = rule == HN_NUMBER ? hn_check_number(x) : hn_check_not_negative(x, fault);
        status = hn_first(status, hn_require(rule != HN_SHARE || x <= 1, fault));
    }
    return status;
}

/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression): parts of one sum, and sizes of pointers */
#define ADD_DOUBT(field, rule, fault) | doubt_in(&fields->field, sizeof fields->field, rule)
#define ADD_USUAL_DOUBT(field, rule, fault) | (offsetof(checked, field) < rest ? 0 ADD_DOUBT(field, rule, fault) : 0)
#define FIND_FAULT(field, rule, fault)                                                                                 \
    status = hn_first(status, find_fault(&fields->field, sizeof fields->field, rule, fault));

#define DEFINE_CHECK(name, FIELDS)                                                                                     \
    static HN_NOINLINE hensa_status find_##name##_fault(const hensa_##name *fields) {                                  \
        hensa_status status = HENSA_OK;                                                                                \
        FIELDS(FIND_FAULT)                                                                                             \
        return status;                                                                                                 \
    }                                                                                                                  \
    HN_INLINE hensa_status check_##name##_fields(const hensa_##name *fields) {                                         \
        if (!fields)                                                                                                   \
            return HENSA_INVALID_NULL;                                                                                 \
        return HN_SELDOM((0 FIELDS(ADD_DOUBT)) & SIGN_BITS) ? find_##name##_fault(fields) : (hensa_status)HENSA_OK;    \
    }

/* The quick way to know that a struct is valid: it is blank from `first_unusual` on, and in no doubt before. */
#define DEFINE_IS_PLAIN(name, FIELDS, first_unusual)                                                                   \
    HN_INLINE bool is_plain_##name(const hensa_##name *fields) {                                                       \
        typedef hensa_##name checked;                                                                                  \
        const size_t rest = offsetof(checked, first_unusual);                                                          \
        return hn_is_blank((const char *)fields + rest, sizeof *fields - rest) &&                                      \
               !((0 FIELDS(ADD_USUAL_DOUBT)) & SIGN_BITS);                                                             \
    }

DEFINE_IS_PLAIN(shooter, HN_SHOOTER_FIELDS, velocity)
DEFINE_IS_PLAIN(projectile, HN_PROJECTILE_FIELDS, damping)
DEFINE_IS_PLAIN(target, HN_TARGET_FIELDS, acceleration)
DEFINE_IS_PLAIN(query, HN_QUERY_FIELDS, lob.fuse)
DEFINE_CHECK(shooter, HN_SHOOTER_FIELDS)
DEFINE_CHECK(projectile, HN_PROJECTILE_FIELDS)
DEFINE_CHECK(target, HN_TARGET_FIELDS)
DEFINE_CHECK(query, HN_QUERY_FIELDS)
DEFINE_CHECK(shot, HN_SHOT_FIELDS)
DEFINE_CHECK(path, HN_PATH_FIELDS)
DEFINE_CHECK(mover, HN_MOVER_FIELDS)
DEFINE_CHECK(clearance, HN_CLEARANCE_FIELDS)
DEFINE_CHECK(world, HN_WORLD_FIELDS)
DEFINE_CHECK(surface, HN_SURFACE_FIELDS)
DEFINE_CHECK(environment, HN_ENVIRONMENT_FIELDS)
DEFINE_CHECK(turret, HN_TURRET_FIELDS)
DEFINE_CHECK(skill, HN_SKILL_FIELDS)
DEFINE_CHECK(random, HN_RANDOM_FIELDS)
DEFINE_CHECK(gunner, HN_GUNNER_FIELDS)
DEFINE_CHECK(dodge, HN_DODGE_FIELDS)
DEFINE_CHECK(missile, HN_MISSILE_FIELDS)
DEFINE_CHECK(crowd, HN_CROWD_FIELDS)
DEFINE_CHECK(weapon, HN_WEAPON_FIELDS)
/* NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression) */

HN_INTERNAL hensa_status hn_check_shot(const hensa_shot *shot) { return check_shot_fields(shot); }
HN_INTERNAL hensa_status hn_check_turret(const hensa_turret *turret) { return check_turret_fields(turret); }
HN_INTERNAL hensa_status hn_check_random(const hensa_random *random) { return check_random_fields(random); }
HN_INTERNAL hensa_status hn_check_dodge(const hensa_dodge *dodge) { return check_dodge_fields(dodge); }
HN_INTERNAL hensa_status hn_check_gunner(const hensa_gunner *gunner) { return check_gunner_fields(gunner); }
HN_INTERNAL hensa_status hn_check_crowd(const hensa_crowd *crowd) { return check_crowd_fields(crowd); }
HN_INTERNAL hensa_status hn_check_weapon(const hensa_weapon *weapon) { return check_weapon_fields(weapon); }

/* ---- What a field cannot tell by itself ---- */

HN_INTERNAL hensa_status hn_check_projectile(const hensa_projectile *projectile) {
    hensa_status status = check_projectile_fields(projectile);
    return status != HENSA_OK ? status : hn_check_engine(&projectile->step, projectile->damping);
}

HN_INTERNAL hensa_status hn_check_target(const hensa_target *target) {
    hensa_status status = check_target_fields(target);
    if (status != HENSA_OK || (!hn_is_stepped(target) && target->damping + target->braking == 0))
        return status;
    bool is_body = hn_is_stepped(target) || target->damping >= HN_TINY, turns = hn_is_set(&target->turn);
    if (target->braking < HN_TINY)
        return hn_require(!(is_body && turns), HENSA_INVALID_MOTION);
    return hn_require(!is_body && !turns && !hn_is_set(&target->acceleration) && !hn_is_set(&target->floor.normal),
                      HENSA_INVALID_MOTION);
}

static hensa_status check_stepped_target(const hensa_target *target, const hensa_step *step) {
    hensa_status status = hn_check_target(target);
    if (status == HENSA_OK && (target->flags & HENSA_TARGET_STEPPED))
        return hn_check_engine(step, target->damping);
    return status;
}

HN_INTERNAL hensa_status hn_check_target_of(const hensa_query *query) {
    return is_plain_target(&query->target) ? (hensa_status)HENSA_OK
                                           : check_stepped_target(&query->target, &query->projectile.step);
}

HN_INTERNAL hensa_status hn_check_environment(const hensa_environment *environment,
                                              const hensa_projectile *projectile) {
    hensa_status status = check_environment_fields(environment);
    if (status != HENSA_OK)
        return status;
    status = hn_require(environment->surfaces || environment->count == 0, HENSA_INVALID_NULL);
    for (uint32_t i = 0; i < environment->count && status == HENSA_OK; i++)
        status = hn_first(check_surface_fields(&environment->surfaces[i]),
                          hn_check_direction(&environment->surfaces[i].normal));
    uint32_t most = environment->count > 0 ? environment->max_bounces : 0;
    status = hn_first(status, hn_require(environment->min_bounces <= most, HENSA_INVALID_BOUNCES));
    return hn_first(status,
                    hn_require(!environment->force || projectile->lifetime >= HN_TINY, HENSA_INVALID_NO_LIFETIME));
}

HN_INTERNAL hensa_status hn_check_world(const hensa_world *world) {
    if (!world || !world->test)
        return HENSA_INVALID_NULL;
    return hn_first(hn_require(world->segments > 0, HENSA_INVALID_COUNT), check_world_fields(world));
}

HN_INTERNAL hensa_status hn_check_skill(const hensa_skill *skill) {
    hensa_status status = check_skill_fields(skill);
    if (status == HENSA_OK && (skill->flags & HENSA_SKILL_HIT_SHARE))
        return hn_check_positive(skill->radius, HENSA_INVALID_LENGTH);
    return status;
}

HN_INTERNAL hensa_status hn_check_tracker(const hensa_tracker *tracker) {
    if (!tracker)
        return HENSA_INVALID_NULL;
    return hn_require((uintptr_t)tracker % 8 == 0 && hn_is_set_up(hn_open_tracker(tracker)), HENSA_INVALID_TRACKER);
}

HN_INTERNAL hensa_status hn_check_tracker_ready(const hensa_tracker *tracker, double now) {
    hensa_status status = hn_first(hn_check_tracker(tracker), hn_check_clock(now));
    if (status != HENSA_OK)
        return status;
    return hn_require(hn_open_tracker(tracker)->samples.count > 0, HENSA_INVALID_NO_SAMPLES);
}

static hensa_status check_points(const hensa_vec3 *points, uint32_t count) {
    hensa_status status = hn_require(points || count == 0, HENSA_INVALID_NULL);
    for (uint32_t i = 0; i < count && status == HENSA_OK; i++)
        status = hn_check_vector(&points[i]);
    return status;
}

static hensa_status check_path(const hensa_path *path) {
    return hn_first(hn_require(path->count > 0, HENSA_INVALID_PATH),
                    hn_first(check_path_fields(path), check_points(path->waypoints, path->count)));
}

HN_INTERNAL hensa_status hn_check_shared_path(const hn_shared_path *shared) {
    if (shared->path)
        return shared->path->count <= HN_MOST_WAYPOINTS ? check_path(shared->path) : (hensa_status)HENSA_INVALID_COUNT;
    return hn_require(!shared->speed.data && !shared->next.data && !shared->last.data, HENSA_INVALID_PATH);
}

static hensa_status check_any_target(const hensa_target *motion, const hensa_step *step, const hensa_path *path,
                                     const hensa_mover *mover) {
    if (path)
        return check_path(path);
    if (mover)
        return hn_first(hn_require(mover->position != NULL, HENSA_INVALID_NULL), check_mover_fields(mover));
    return check_stepped_target(motion, step);
}

HN_INTERNAL hensa_status hn_check_one_target(const hensa_target *target, int others, bool takes_floor) {
    if (others == 0)
        return HENSA_OK;
    bool has_motion = hn_is_set(&target->position) || hn_is_set(&target->velocity) ||
                      hn_is_set(&target->acceleration) || hn_is_set(&target->turn) ||
                      (!takes_floor && hn_is_set(&target->floor.normal)) || hn_is_stepped(target) ||
                      target->damping >= HN_TINY || target->braking >= HN_TINY;
    return hn_first(hn_check_target(target), hn_require(others == 1 && !has_motion, HENSA_INVALID_TWO_TARGETS));
}

HN_INTERNAL hensa_status hn_check_missile(const hensa_missile *missile) {
    hensa_status status = check_missile_fields(missile);
    if (status != HENSA_OK)
        return status;
    int others = (missile->path != NULL) + (missile->mover != NULL) + (missile->tracker != NULL);
    status = hn_first(hn_check_positive(missile->radius, HENSA_INVALID_LENGTH),
                      hn_check_engine(&missile->step, missile->damping));
    status = hn_first(status, hn_check_one_target(&missile->target, others, false));
    return hn_first(status, check_any_target(&missile->target, &missile->step, missile->path, missile->mover));
}

static hensa_status check_lob(const hn_task *task) {
    const hensa_query *query = task->query;
    const hensa_clearance *clearance = task->clearance;
    uint32_t kind = query->lob.kind;
    double value = hn_read(query->lob.value);
    int choices = (kind != HENSA_LOB_NONE) + (query->arc != HENSA_ARC_LOW) + !!clearance + !!task->fixed_barrel;
    if (kind >= 2 * HENSA_LOB_GROUND_SPEED)
        return HENSA_INVALID_RESERVED;
    if ((kind & (kind - 1)) != 0 || choices > 1)
        return HENSA_INVALID_TWO_LOBS;
    if (kind != HENSA_LOB_FLIGHT_TIME && !(hn_dot(hn_read3(&query->projectile.gravity), hn_up_of(query)) < 0))
        return HENSA_INVALID_GRAVITY;
    if (task->environment && task->environment->max_bounces > 0)
        return HENSA_INVALID_BOUNCES;
    if (clearance)
        return hn_first(hn_first(check_clearance_fields(clearance), check_points(clearance->points, clearance->count)),
                        check_points(clearance->ceiling, clearance->ceiling != NULL));
    if (task->fixed_barrel)
        return hn_first(hn_check_direction(task->fixed_barrel),
                        hn_check_not_negative(task->radius, HENSA_INVALID_LENGTH));
    if (kind == HENSA_LOB_ANGLE)
        return hn_require(hn_abs(value) <= (double)(float)(HN_PI / 2), HENSA_INVALID_LOB);
    return hn_require(kind == HENSA_LOB_NONE || value > 0 || (kind == HENSA_LOB_APEX && value == 0), HENSA_INVALID_LOB);
}

static HN_NOINLINE hensa_status check_any_gun(const hensa_query *query) {
    if (!query)
        return HENSA_INVALID_NULL;
    hensa_status status = hn_first(check_shooter_fields(&query->shooter), hn_check_projectile(&query->projectile));
    status = hn_first(status, check_query_fields(query));
    if (status == HENSA_OK && hn_is_off_axis(&query->shooter))
        return hn_require(!hn_is_zero(hn_up_of(query)), HENSA_INVALID_UP);
    return status;
}

HN_INLINE hensa_status check_gun_quickly(const hensa_query *query) {
    bool is_plain =
        query && is_plain_shooter(&query->shooter) && is_plain_projectile(&query->projectile) && is_plain_query(query);
    return is_plain ? (hensa_status)HENSA_OK : check_any_gun(query);
}

HN_INTERNAL hensa_status hn_check_gun(const hensa_query *query) { return check_gun_quickly(query); }

static hensa_status check_floor_alone(const hensa_floor *floor) {
    hensa_target target;
    hn_clear(&target, sizeof target);
    target.floor = *floor;
    return is_plain_target(&target) ? (hensa_status)HENSA_OK : hn_check_target(&target);
}

HN_INTERNAL hensa_status hn_check_task(const hn_task *task, bool is_tracked) {
    const hensa_query *query = task->query;
    hensa_status status = check_gun_quickly(query);
    if (status == HENSA_OK && !is_tracked && (task->path || task->mover || !is_plain_target(&query->target)))
        status = check_any_target(&query->target, &query->projectile.step, task->path, task->mover);
    if (status == HENSA_OK && (is_tracked || task->path || task->mover))
        status = hn_first(hn_check_not_negative(query->target.lifetime, HENSA_INVALID_TIME),
                          hn_require(!is_tracked || query->shooter.latency < HN_TINY, HENSA_INVALID_LATENCY));
    if (status == HENSA_OK && is_tracked)
        status = check_floor_alone(&query->target.floor);
    if (status == HENSA_OK && task->environment)
        status = hn_check_environment(task->environment, &query->projectile);
    if (status == HENSA_OK && hn_has_fuse(query))
        status = hn_require(query->lob.kind == HENSA_LOB_ANGLE, HENSA_INVALID_FUSE);
    if (status == HENSA_OK && !task->clearance && !task->fixed_barrel)
        status = hn_first(hn_check_number(query->lob.value),
                          hn_require(query->arc >= 0 && query->arc <= HENSA_ARC_LEAST, HENSA_INVALID_ARC));
    if (status != HENSA_OK)
        return status;
    if (hn_is_lob(task))
        return check_lob(task);
    return hn_require(query->projectile.speed >= HN_TINY || query->projectile.thrust >= HN_TINY, HENSA_INVALID_SPEED);
}
