#include "line_of_fire.h"

/* How far a shot may end from where it was aimed: as a share of its range, for an integrated flight; of the way
 * that its launch would take it, for a kernel's answer; and of its coordinates, for a few roundings of a float. */
#define ARRIVAL_IN_RANGE 1e-4
#define ARRIVAL_IN_LAUNCH 4e-6
#define ARRIVAL_IN_COORDINATES 5e-7

static double distance_between(const hensa_vec3 *a, const hensa_vec3 *b) {
    return hn_length(hn_sub(hn_read3(a), hn_read3(b)));
}

static double rounding_at(const hensa_vec3 *end, const hensa_vec3 *start) {
    return ARRIVAL_IN_RANGE * distance_between(end, start) + ARRIVAL_IN_COORDINATES * hn_length(hn_read3(end));
}

/* Writes where the segment is stopped, and as its time the share of the way. */
HN_INLINE hensa_status cast_segment(const hensa_world *world, hensa_vec3 from, hensa_vec3 to, hensa_block *stop) {
    if (!world || (from.x == to.x && from.y == to.y && from.z == to.z))
        return HENSA_OK; /* some engines assert on a ray of no length */
    float answer = world->test(world->context, &from, &to);
    if (answer >= 1)
        return HENSA_OK;
    double share = hn_read(answer);
    if (!(share >= 0))
        return HENSA_INVALID_CALLBACK;
    stop->position = hn_write3(hn_add_scaled(hn_read3(&from), hn_sub(hn_read3(&to), hn_read3(&from)), share));
    stop->time = hn_write(share);
    return HENSA_BLOCKED;
}

/* A target within the barrel's length is hit before whatever is behind it. */
static hensa_status trace_barrel(const hensa_world *world, hensa_vec3 pivot, const hensa_shot *shot,
                                 hensa_block *block) {
    bool is_point_blank =
        shot->time == 0 && distance_between(&shot->impact, &pivot) < distance_between(&shot->muzzle, &pivot);
    hensa_status status = cast_segment(world, pivot, is_point_blank ? shot->impact : shot->muzzle, block);
    block->time = 0;
    bool has_arrived = status == HENSA_BLOCKED &&
                       distance_between(&block->position, &shot->impact) <= rounding_at(&shot->impact, &pivot);
    return has_arrived ? (hensa_status)HENSA_OK : status;
}

static double rounding_at_end(const hensa_shot *shot, const hensa_vec3 *end) {
    return rounding_at(end, &shot->muzzle) +
           ARRIVAL_IN_LAUNCH * hn_length(hn_read3(&shot->velocity)) * hn_read(shot->time);
}

/* What stops a shot where it was going anyway, such as the ground under its target, does not block it. */
static hensa_status cast_last_segment(const hn_line_of_fire *line, const hensa_shot *shot, hensa_vec3 from,
                                      hensa_vec3 end, hensa_block *stop) {
    double rounding = rounding_at_end(shot, &end), miss = distance_between(&end, &shot->impact);
    if (miss <= rounding) /* a flat shot that ends a rounding under the ground would enter it well short */
        end = shot->impact;
    hensa_status status = cast_segment(line->world, from, end, stop);
    bool has_arrived =
        status == HENSA_BLOCKED && (distance_between(&stop->position, &end) <= rounding ||
                                    distance_between(&stop->position, &shot->impact) <= hn_min(line->radius, 2 * miss));
    return has_arrived ? (hensa_status)HENSA_OK : status;
}

/* A bounce that was not meant does no harm if the shot has as good as arrived. */
static bool is_stray_bounce(const hn_line_of_fire *line, const hn_body *body, const hensa_shot *shot) {
    bool is_meant = line->bank == HN_ANY_BANK ||
                    hn_bank_step(line->bank, body->bounces - 1) == hn_bank_step(body->bank, body->bounces - 1);
    hensa_vec3 place = hn_write3(body->now.position);
    return !is_meant && distance_between(&place, &shot->impact) > line->radius + 8 * rounding_at_end(shot, &place);
}

/* Each bounce ends a segment too. Points on a surface are lifted off it, since the game's world has it as well. */
static HN_NOINLINE hensa_status trace_bounces(const hn_line_of_fire *line, hn_flight *flight, hn_body *body,
                                              const hensa_shot *shot, hensa_block *block) {
    const uint32_t segments = line->world ? line->world->segments : 1;
    const double duration = line->share * hn_read(shot->time), lift = 2 * rounding_at_end(shot, &shot->impact);
    hensa_vec3 from = hn_write3(hn_lifted(flight, body->now.position, lift));
    hensa_status status = HENSA_OK;
    for (uint32_t i = 1; i <= segments && status == HENSA_OK;) {
        const double start = body->clear_until, end = i < segments ? duration * i / segments : duration;
        const uint32_t bounces = body->bounces, support = body->support;
        status = hn_fly_to_bounce(flight, body, end);
        i += body->clear_until >= end;
        hensa_vec3 to = hn_write3(hn_lifted(flight, body->now.position, lift));
        if (status == HENSA_OK)
            status = i <= segments ? cast_segment(line->world, from, to, block)
                                   : cast_last_segment(line, shot, from, to, block);
        if (status == HENSA_BLOCKED)
            block->time = hn_write(start + (double)block->time * (body->clear_until - start));
        bool has_stray_slide = line->bank != HN_ANY_BANK && body->support != support && body->bounces == bounces;
        if (status == HENSA_OK && (has_stray_slide || (body->bounces > bounces && is_stray_bounce(line, body, shot)))) {
            block->position = hn_write3(body->now.position);
            block->time = hn_write(body->clear_until);
            status = HENSA_BLOCKED;
        }
        from = to;
    }
    return status;
}

static hensa_status trace_flight(const hn_line_of_fire *line, hn_flight *flight, const hensa_shot *shot,
                                 hensa_block *block) {
    hensa_status status = HENSA_OK;
    if (line->shooter && (line->shooter->barrel >= HN_TINY || hn_is_off_axis(line->shooter)))
        status = trace_barrel(line->world, hn_write3(hn_pivot_of(line->shooter)), shot, block);
    if (status != HENSA_OK || hn_read(shot->time) == 0)
        return status;
    hn_body body = hn_launch_shot(flight, line->projectile, line->environment, shot);
    if (flight->bank)
        return trace_bounces(line, flight, &body, shot, block);

    const hensa_world *world = line->world;
    const uint32_t segments = world ? world->segments : 0;
    const double step = line->share * hn_read(shot->time) / hn_max(segments, 1);
    hensa_vec3 from = hn_write3(body.now.position);
    for (uint32_t i = 1; i <= segments && status == HENSA_OK; i++) {
        status = hn_body_move(flight, &body, step * i);
        hensa_vec3 to = hn_write3(body.now.position);
        if (status == HENSA_OK)
            status =
                i < segments ? cast_segment(world, from, to, block) : cast_last_segment(line, shot, from, to, block);
        if (status == HENSA_BLOCKED)
            block->time = hn_write(step * (i - 1 + (double)block->time));
        from = to;
    }
    return status;
}

HN_INTERNAL hensa_status hn_trace(const hn_line_of_fire *line, const hensa_shot *shot, hensa_block *block,
                                  int32_t *fault) {
    hn_flight flight;
    flight.broken = false;
    const hensa_status status = trace_flight(line, &flight, shot, block);
    if (status < 0)
        *fault = status == HENSA_INVALID_DRAG ? HN_FAULT_DRAG : flight.broken ? HN_FAULT_FORCE : HN_FAULT_CAST;
    return status;
}
