/* Paths leg by leg, against the general solver; and in a batch, against the single call. */
#include "solve/solve.h"

#include "reference.h"

#include <string.h>

#define WAYPOINTS 9
#define SHOTS 150

static hensa_path random_path(hensa_vec3 *waypoints, vec origin) {
    const double leg = uniform(2, 40), slope = uniform(0, 1) < 0.5 ? 0 : 60;
    hensa_path path = {.position = narrow(plus(origin, widen(random_heading(uniform(1, 120), -30, 30)), 1)),
                       .waypoints = waypoints};
    path.speed = uniform(0, 1) < 0.03 ? 0 : uniformf(1, uniform(0, 1) < 0.2 ? 90 : 15);
    path.count = (uint32_t)uniform(1, WAYPOINTS + 1);
    path.flags = uniform(0, 1) < 0.4 ? HENSA_PATH_VANISHES : 0;
    for (uint32_t i = 0; i < WAYPOINTS; i++) {
        double length = uniform(0, 1) < 0.1 ? 0 : uniform(0, leg);
        vec step = widen(random_heading(length, -slope, slope));
        waypoints[i] = narrow(plus(widen(i ? waypoints[i - 1] : path.position), step, 1));
    }
    return path;
}

static float sometimes(double share, double low, double high) {
    return uniform(0, 1) < share ? uniformf(low, high) : 0;
}

static hensa_query random_gun(vec origin) {
    hensa_query query = {.shooter = {.position = narrow(origin)}, .projectile = {.speed = uniformf(10, 60)}};
    query.shooter.velocity = random_heading(sometimes(0.3, 0, 20), -20, 20);
    query.shooter.inherit = sometimes(0.5, 0.5, 1);
    query.shooter.barrel = sometimes(0.3, 0, 4);
    query.shooter.delay = sometimes(0.3, 0, 2);
    query.shooter.latency = sometimes(0.1, 0, 1);
    query.projectile.gravity.y = -sometimes(0.7, 5, 15);
    query.projectile.lifetime = sometimes(0.4, 0.5, 6);
    query.projectile.thrust = sometimes(0.15, 0, 20);
    query.projectile.hit_radius = sometimes(0.1, 0, 5);
    query.target.lifetime = sometimes(0.1, 0.5, 6);
    const int32_t engine = (int32_t)sometimes(0.3, HENSA_ENGINE_PHYSX, HENSA_ENGINE_ODE);
    hensa_use_engine(&query.projectile, engine, engine ? 0.02f : 0, 0, sometimes(0.3, 0, 0.5));
    query.projectile.speed_cap = sometimes(0.1, 30, 60);
    return query;
}

/* How far the target is outside all that the shot can reach at `t`. */
static double gap_at(const hensa_query *query, const hensa_path *path, const hensa_shot *shot) {
    double since = (double)query->shooter.delay + query->shooter.latency + shot->time;
    return apart(shot_place(&query->projectile, shot, shot->time), path_place(path, since));
}

static void legs_find_the_general_solvers_meeting(void) {
    int hits = 0, misses = 0, worse_misses = 0;
    for (int i = 0; i < 30000; i++) {
        const vec origin = widen(random_heading(i % 4 ? 0 : 1000, -30, 30));
        hensa_vec3 waypoints[WAYPOINTS];
        const hensa_path path = random_path(waypoints, origin);
        const hensa_query query = random_gun(origin);
        const hn_task task = {.query = &query, .path = &path};
        hensa_shot shot, general;
        hensa_status status = hensa_aim_path(&query, &path, &shot, NULL);
        if (!CHECK_STATUS(status, hn_solve(&task, &general)) || i % 3 != 0)
            continue;
        if (status == HENSA_HIT) {
            hits++;
            CHECK(shot.miss_distance <= query.projectile.hit_radius + 1e-3);
            CHECK_NEAR(shot.time, general.time, 2e-4 * general.time);
            CHECK(shot.time == 0 || gap_at(&query, &path, &shot) < 0.01 + query.projectile.hit_radius);
        } else if (status == HENSA_UNREACHABLE && general.time < 20) {
            misses++;
            CHECK_NEAR(shot.miss_distance, gap_at(&query, &path, &shot), 0.01 + 1e-4 * shot.miss_distance);
            worse_misses += gap_at(&query, &path, &shot) > 1.05 * gap_at(&query, &path, &general) + 0.5;
        }
    }
    CHECK(hits > 4000 && misses > 2000 && worse_misses < misses / 100);
}

/* The waypoint is put just where the shot's reach is when the target turns on it. */
static void a_meeting_on_a_corner_is_not_lost(void) {
    for (int i = 0; i < 2000; i++) {
        hensa_query query = {.projectile = {.speed = uniformf(20, 60), .gravity = {0, i % 2 ? -9.81f : 0, 0}}};
        hensa_shot fired = {.velocity = random_heading(query.projectile.speed, -20, 30)};
        const double time = uniform(0.2, 2), speed = uniform(1, 100);
        const vec corner = shot_place(&query.projectile, &fired, time), way = widen(random_heading(speed, -60, 60));
        const hensa_vec3 start = narrow(plus(corner, way, time)), waypoints[] = {narrow(corner), start};
        const hensa_path path = {
            .position = start, .speed = (float)speed * 1.000002f, .waypoints = waypoints, .count = 2};
        const hn_task task = {.query = &query, .path = &path};
        hensa_shot shot, general;
        if (hn_solve(&task, &general) == HENSA_HIT &&
            CHECK_STATUS(hensa_aim_path(&query, &path, &shot, NULL), HENSA_HIT))
            CHECK(shot.time < general.time * 1.001);
    }
}

typedef struct row {
    hensa_vec3 gun, position, velocity;
    float speed, pace, delay, lifetime, damping;
    int32_t next, last, arc;
    hensa_status status;
    hensa_shot shot;
} row;

static hensa_batch batch_of(row *rows, const hensa_query *common, const hensa_path *path) {
    const uint32_t stride = sizeof *rows;
    return (hensa_batch){.common = *common,
                         .shooter_position = hensa_input3_of(&rows->gun, stride),
                         .delay = {&rows->delay, stride},
                         .speed = {&rows->speed, stride},
                         .lifetime = {&rows->lifetime, stride},
                         .target_position = hensa_input3_of(&rows->position, stride),
                         .target_velocity = hensa_input3_of(&rows->velocity, stride),
                         .arc = {&rows->arc, stride},
                         .path = path,
                         .path_speed = {&rows->pace, stride},
                         .next_waypoint = {&rows->next, stride},
                         .last_waypoint = {&rows->last, stride},
                         .status = {&rows->status, stride},
                         .direction = hensa_output3_of(&rows->shot.direction, stride),
                         .velocity = hensa_output3_of(&rows->shot.velocity, stride),
                         .muzzle = hensa_output3_of(&rows->shot.muzzle, stride),
                         .time = {&rows->shot.time, stride},
                         .impact = hensa_output3_of(&rows->shot.impact, stride),
                         .aim_point = hensa_output3_of(&rows->shot.aim_point, stride)};
}

static row random_row(const hensa_path *path) {
    row made = {.gun = random_heading(uniform(0, 50), -10, 10)};
    made.position = narrow(plus(widen(path->position), widen(random_heading(5, 0, 0)), 1));
    made.velocity = random_heading(5, -20, 20);
    made.speed = uniformf(10, 60);
    made.pace = uniformf(0, 20);
    made.delay = sometimes(0.3, 0, 1);
    made.lifetime = sometimes(0.5, 1, 4);
    made.damping = uniformf(0, 0.3);
    made.next = (int32_t)uniform(-1.3, 3);
    made.last = (int32_t)uniform(1.8, WAYPOINTS + 0.2);
    made.arc = (int32_t)sometimes(0.1, 0, 3.3);
    float *const numbers[] = {&made.gun.x, &made.position.y, &made.speed, &made.pace, &made.delay, &made.lifetime};
    const float faults[] = {NAN, -1, 2e12f, 1e-20f, 1e11f};
    const size_t which = (size_t)uniform(0, 60);
    if (which < 6)
        *numbers[which] = faults[(size_t)uniform(0, 5)];
    return made;
}

static hensa_status aim_at_row(const row *it, const hensa_batch *batch, hensa_shot *shot) {
    hensa_query query = batch->common;
    query.shooter.position = it->gun;
    query.shooter.delay = it->delay;
    query.projectile.speed = it->speed;
    query.projectile.lifetime = it->lifetime;
    query.projectile.damping = batch->damping.data ? it->damping : query.projectile.damping;
    query.target.position = it->position;
    query.target.velocity = it->velocity;
    query.arc = it->arc;
    if (it->next < 0)
        return hensa_aim(&query, shot);
    hensa_path path = *batch->path;
    path.position = it->position;
    path.speed = it->pace;
    path.waypoints += it->next;
    path.count = it->last >= it->next && it->last < WAYPOINTS ? (uint32_t)(it->last - it->next + 1) : 0;
    return hensa_aim_path(&query, &path, shot, NULL);
}

static void a_batch_has_the_single_calls_bits(void) {
    static row rows[SHOTS];
    int hits = 0;
    for (int scene = 0; scene < 80; scene++) {
        hensa_vec3 waypoints[WAYPOINTS];
        hensa_path path = random_path(waypoints, (vec){0, 0, 0});
        hensa_query common = random_gun((vec){0, 0, 0});
        path.count = WAYPOINTS;
        common.projectile.quadratic_drag = scene == 7 ? 0.002f : 0;
        common.lob = scene == 8 ? (hensa_lob){.kind = HENSA_LOB_FLIGHT_TIME, .value = 2} : common.lob;
        common.shooter.latency = scene == 9 ? -1 : common.shooter.latency;
        for (size_t i = 0; i < SHOTS; i++)
            rows[i] = random_row(&path);
        hensa_batch batch = batch_of(rows, &common, &path);
        batch.damping = (hensa_input){scene % 5 ? NULL : &rows->damping, sizeof *rows};
        batch.simd = scene % 2 ? HENSA_SIMD_PORTABLE : HENSA_SIMD_BEST;
        const uint32_t split = (uint32_t)uniform(0, SHOTS);
        CHECK_STATUS(hensa_aim_batch(&batch, split, SHOTS - split), HENSA_OK);
        CHECK_STATUS(hensa_aim_batch(&batch, 0, split), HENSA_OK);
        for (size_t i = 0; i < SHOTS; i++) {
            hensa_shot shot;
            CHECK_STATUS(rows[i].status, aim_at_row(&rows[i], &batch, &shot));
            CHECK(memcmp(&shot, &rows[i].shot, offsetof(hensa_shot, hit_chance)) == 0);
            hits += rows[i].status == HENSA_HIT;
        }
    }
    CHECK(hits > 4000);
}

static void a_bad_path_spoils_the_whole_batch(void) {
    hensa_vec3 waypoints[] = {{10, 0, 0}, {10, NAN, 0}};
    hensa_path path = {.position = {0, 10, 0}, .speed = 1, .waypoints = waypoints, .count = 2};
    hensa_status status = HENSA_BLOCKED;
    const int32_t next = 0;
    hensa_batch batch = {.common = {.projectile = {.speed = 5}}, .next_waypoint = {&next, 0}, .status = {&status, 4}};
    CHECK_STATUS(hensa_aim_batch(&batch, 0, 1), HENSA_INVALID_PATH);
    batch.path = &path;
    CHECK_STATUS(hensa_aim_batch(&batch, 0, 1), HENSA_INVALID_NUMBER);
    path.count = 1u << 20;
    CHECK_STATUS(hensa_aim_batch(&batch, 0, 1), HENSA_INVALID_COUNT);
    CHECK_STATUS(status, HENSA_BLOCKED);
    path.count = 1;
    CHECK_STATUS(hensa_aim_batch(&batch, 0, 1), HENSA_OK);
    CHECK_STATUS(status, HENSA_HIT);
}

int main(void) {
    RUN(legs_find_the_general_solvers_meeting);
    RUN(a_meeting_on_a_corner_is_not_lost);
    RUN(a_batch_has_the_single_calls_bits);
    RUN(a_bad_path_spoils_the_whole_batch);
    return finish();
}
