#include "engage.h"

#include "choose.h"
#include "line_of_fire.h"
#include "perceive.h"
#include "turn.h"

#define GUNNER_SEAL 0x68676e31u

/* A shot that errs must be clear for this share of its flight. What stops it later is a near miss. */
#define CLEAR_SHARE 0.9
#define MOST_ERRORS_A_TICK 4

/* A forecast jumps from tick to tick by more than a turret with an acceleration can follow. Such a turret
 * has settled when its shot is within this share of the tracker's radius. */
#define FORECAST_JITTER 0.25

/* The start of a hensa_gunner_state, before its sightings. It has no padding, so every byte is reproducible. */
typedef struct gunner_memory {
    uint32_t seal; /* zero before the first tick */
    uint32_t has_fired;
    double last_tick, last_shot;
    hn_held_route route;
    uint32_t error; /* twice its count, and one more if it is mirrored */
    hn_sighting_ring ring;
} gunner_memory;

HN_STATIC_ASSERT(gunner_fits, sizeof(gunner_memory) + HN_SIGHTINGS * sizeof(hn_sighting) <= sizeof(hensa_gunner_state));

HN_INTERNAL bool hn_is_gunner_state(const hensa_gunner_state *state) {
    gunner_memory memory;
    hn_copy(&memory, state->bytes, sizeof memory);
    if (memory.seal == GUNNER_SEAL)
        return memory.ring.newest < HN_SIGHTINGS && memory.ring.count <= HN_SIGHTINGS;
    unsigned any = 0;
    for (size_t i = 0; i < sizeof memory; i++)
        any |= state->bytes[i];
    return any == 0;
}

static hn_error error_of(const hensa_gunner *gunner, const gunner_memory *memory) {
    hn_error error = {gunner->seed, memory->error / 2, memory->error % 2 != 0};
    return error;
}

/* For a shot that is not quite the candidate's own. One that errs may bounce where it likes. */
static hensa_status trace_shot(const hn_engagement *e, const hn_candidate *candidate, const hensa_shot *shot,
                               double radius) {
    const hensa_query *query = &candidate->query;
    bool errs = hn_errs(e->skill);
    hn_line_of_fire line = {e->world,
                            e->task.environment,
                            &query->projectile,
                            &query->shooter,
                            errs || hn_has_fuse(query) ? HN_ANY_BANK : hn_bank_of(candidate->route),
                            errs ? CLEAR_SHARE : 1,
                            radius};
    hensa_block unwanted;
    return e->world || !errs ? hn_trace(&line, shot, &unwanted) : (hensa_status)HENSA_OK;
}

/* Adds the error that is held. One that would pass a limit or, once the gun is ready, hit a wall is mirrored,
 * which keeps the share of hits. If the mirrored one hits a wall too, the next is drawn. */
static void add_held_error(const hn_engagement *e, const hensa_gunner *gunner, bool is_ready, gunner_memory *memory,
                           hn_candidate *candidate) {
    const hensa_shot true_shot = candidate->shot;
    const hn_goal true_goal = candidate->goal;
    for (int attempt = 1;; attempt++) {
        hn_error error = error_of(gunner, memory);
        hensa_status status = hn_err(e, error, -1, candidate);
        if (status == HENSA_OUT_OF_LIMITS && error.is_mirrored)
            status = HENSA_OK; /* it fires from the limit */
        if (status == HENSA_OK && is_ready && candidate->status == HENSA_HIT)
            status = trace_shot(e, candidate, &candidate->shot, 0);
        bool is_obstructed = status == HENSA_BLOCKED || status == HENSA_OUT_OF_LIMITS;
        memory->error += is_obstructed;
        if (!is_obstructed || attempt == MOST_ERRORS_A_TICK) {
            candidate->status = hn_first(status, candidate->status);
            return;
        }
        candidate->shot = true_shot;
        candidate->goal = true_goal;
    }
}

static hn_vec place_at_impact(const hn_engagement *e, const hensa_shot *shot) {
    hn_flight flight;
    hn_body body = hn_launch_shot(&flight, &e->task.query->projectile, e->task.environment, shot);
    hn_body_move(&flight, &body, hn_read(shot->time));
    return body.now.position;
}

/* Whether a barrel that is not yet on the candidate's shot is near enough. If so, `shot` is the one along it. */
static hensa_status try_unsettled_barrel(const hn_engagement *e, const hensa_gunner *gunner,
                                         const hn_candidate *candidate, const hn_mount_motion *turned,
                                         hensa_shot *shot) {
    double tolerance = hn_read(gunner->tolerance);
    if (e->tracker && turned->yaw.acceleration > 0)
        tolerance = hn_max(tolerance, FORECAST_JITTER * e->tracker->samples.radius);
    if (tolerance == 0)
        return HENSA_TURNING;
    hn_pose pose = {turned->yaw.angle, turned->pitch.angle};
    hensa_shot along = candidate->shot;
    hn_relaunch(candidate, hn_direction_of(&e->mount->hull, pose), hn_read(hn_launch_speed(e, candidate)), &along);
    hn_vec off = hn_sub(place_at_impact(e, &along), place_at_impact(e, &candidate->shot));
    /* A shot with no flight is off by as much as the point that it is aimed at. */
    if (along.time == 0)
        off = hn_sub(hn_read3(&along.aim_point), hn_read3(&candidate->shot.aim_point));
    if (hn_length(off) > tolerance)
        return HENSA_TURNING;
    hensa_status status = trace_shot(e, candidate, &along, tolerance);
    if (status == HENSA_OK)
        *shot = along;
    return status > 0 ? (hensa_status)HENSA_TURNING : status;
}

/* `status` is why the gunner would hold fire even with its barrel on the shot. */
static hensa_status turn_turret(const hn_engagement *e, const hensa_gunner *gunner, hn_error error, double dt,
                                hensa_status status, const hn_candidate *candidate, hn_mount_motion *turned,
                                hensa_shot *shot) {
    if (status == HENSA_REACTING) {
        hn_pose present = {e->mount->yaw.angle, e->mount->pitch.angle};
        hn_mount_turn(e->mount, present, dt, turned);
        return status;
    }
    hn_candidate heading = *candidate;
    if (hn_turn(e, candidate->route, error, dt, &heading, turned))
        return status;
    *shot = heading.shot;
    return status != HENSA_HIT ? status : try_unsettled_barrel(e, gunner, candidate, turned, shot);
}

HN_INTERNAL hensa_status hn_engage(hn_engagement *e, hensa_gunner *gunner, double dt, hensa_shot *shot) {
    gunner_memory memory;
    unsigned char *sightings = gunner->state.bytes + sizeof memory;
    hn_copy(&memory, gunner->state.bytes, sizeof memory);
    if (memory.seal == GUNNER_SEAL && e->now < memory.last_tick)
        return HENSA_INVALID_CLOCK;

    hn_perception perception;
    hn_route held = hn_review_route(e, &memory.route);
    hensa_status alert = hn_perceive(e, dt, e->now - memory.last_tick - dt, held, &memory.ring, sightings, &perception);
    if (alert < 0)
        return alert;
    hn_candidate candidate;
    hn_clear(&candidate.goal, sizeof candidate.goal);
    hn_find_candidate(e, hn_own_route(e), 0, &candidate);
    hn_choose(e, &memory.route, &candidate);

    double reload = hn_read(gunner->reload);
    bool is_loaded = !memory.has_fired || e->now - memory.last_shot >= reload - hn_clock_slack(reload, dt);
    hensa_status readiness = hn_first(hn_require(!candidate.is_provisional, HENSA_REACTING),
                                      hn_require(candidate.chance >= hn_read(gunner->min_chance), HENSA_UNLIKELY));
    readiness = hn_first(readiness, hn_require(is_loaded, HENSA_RELOADING));
    if (candidate.status >= 0 && hn_errs(e->skill))
        add_held_error(e, gunner, hn_first(alert, readiness) == HENSA_OK, &memory, &candidate);
    if (candidate.status < 0)
        return candidate.status;

    *shot = candidate.shot;
    hensa_status status = hn_first(alert, hn_first(candidate.status, readiness));
    if (e->mount) {
        hn_mount_motion turned;
        status = turn_turret(e, gunner, error_of(gunner, &memory), dt, status, &candidate, &turned, shot);
        if (status < 0)
            return status;
        hn_write_turret(&turned, gunner->turret);
    }

    if (status == HENSA_HIT) {
        memory.has_fired = true;
        memory.last_shot = e->now;
        if (!e->skill || e->skill->drift < HN_TINY) /* an error that drifts goes on smoothly */
            memory.error = (memory.error | 1) + 1;
    }
    memory.seal = GUNNER_SEAL;
    memory.last_tick = e->now;
    hn_keep_sighting(&perception, &memory.ring, sightings);
    hn_copy(gunner->state.bytes, &memory, sizeof memory);
    return status;
}
