/* Volleys, flown at targets that dodge. */
#include "tracking.h"

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define STEP 0.005
#define MOST_STEPS 2400

static const hensa_dodge walker = {.radius = RADIUS, .acceleration = 6, .axis = {0, 1, 0}};

/* Where the target is at each step after the launch. */
static vec course[MOST_STEPS];

static hensa_query gun_and_walker(void) {
    return (hensa_query){.shooter = {.position = {0, 1, 0}},
                         .projectile = {.speed = 40, .gravity = {0, -9.81f, 0}},
                         .target = {.position = {30, 0, 8}, .velocity = {-1, 0, 3}}};
}

static vec on_course(double t) {
    int step = (int)fmin(t / STEP, MOST_STEPS - 2);
    return plus(course[step], plus(course[step + 1], course[step], -1), t / STEP - step);
}

static bool hits_course(const hensa_projectile *projectile, const hensa_shot *shot, double radius) {
    body b = launch(projectile, shot);
    double h = body_step(projectile);
    vec from = plus(course[0], b.place, -1);
    for (int i = 1; i * h < 1.5 * shot->time; i++) {
        step_body(projectile, &b);
        vec to = plus(on_course(i * h), b.place, -1), chord = plus(to, from, -1);
        if (norm(plus(from, chord, fmin(fmax(-dot(from, chord) / dot(chord, chord), 0), 1))) <= radius)
            return true;
        from = to;
    }
    return false;
}

static bool any_hits(const hensa_projectile *projectile, const hensa_shot *shots, int count, double radius) {
    for (int i = 0; i < count; i++)
        if (hits_course(projectile, &shots[i], radius))
            return true;
    return false;
}

/* The target pushes one way from the time that its numbers were true, until it is at its top speed. */
static void dodge_at_random(const hensa_query *query, const hensa_dodge *dodge) {
    vec axis = widen(dodge->axis), way = jittered((vec){0, 0, 0}, 1);
    way = plus(way, axis, -dot(way, axis));
    double effort = fmin(sqrt(uniform(0, 1.6)), 1);
    vec push = times(way, dodge->acceleration / norm(way)), shift = {0, 0, 0}, change = {0, 0, 0};
    int early = (int)lround((query->shooter.delay + query->shooter.latency) / STEP);
    for (int step = 0; step < early + MOST_STEPS; step++) {
        if (step >= early)
            course[step - early] = plus(target_place(&query->target, step * STEP), shift, effort);
        vec faster = plus(change, push, STEP);
        bool is_capped =
            dodge->top_speed > 0 && norm(plus(widen(query->target.velocity), faster, 1)) > dodge->top_speed;
        shift = plus(shift, plus(change, is_capped ? change : faster, 1), STEP / 2);
        change = is_capped ? change : faster;
    }
}

static void check_lands(const hensa_query *query, const hensa_shot *shots, int count) {
    for (const hensa_shot *shot = shots; shot < shots + count; shot++)
        CHECK_NEAR(apart(shot_place(&query->projectile, shot, shot->time), widen(shot->impact)), 0, 0.02);
}

/* Five shots land where they say, hit far more dodges than one does, and about as many as they claim. */
static void check_covers(const hensa_query *query, const hensa_dodge *dodge) {
    enum { SHOTS = 5, DODGES = 150 };
    hensa_shot shots[SHOTS], single;
    float chance;
    CHECK_STATUS(hensa_aim_volley(query, dodge, 0, shots, SHOTS, &chance), HENSA_HIT);
    CHECK_STATUS(hensa_aim(query, &single), HENSA_HIT);
    CHECK(memcmp(&single, shots, offsetof(hensa_shot, hit_chance)) == 0);
    check_lands(query, shots, SHOTS);
    int first_hits = 0, hits = 0;
    for (int i = 0; i < DODGES; i++) {
        dodge_at_random(query, dodge);
        first_hits += any_hits(&query->projectile, shots, 1, dodge->radius);
        hits += any_hits(&query->projectile, shots, SHOTS, dodge->radius);
    }
    CHECK(hits > 2 * first_hits && hits > 0.3 * DODGES);
    CHECK_NEAR((double)hits / DODGES, chance, 0.15);
}

static void straight_shots_and_arcs_cover_a_walker(void) {
    hensa_query query = gun_and_walker();
    hensa_dodge dodge = walker;
    check_covers(&query, &dodge);
    query.projectile.gravity.y = 0;
    dodge.acceleration = 40;
    dodge.top_speed = 4;
    check_covers(&query, &dodge);
    query.projectile = (hensa_projectile){.speed = 22, .gravity = {0, -9.81f, 0}};
    query.arc = HENSA_ARC_HIGH;
    dodge = (hensa_dodge){.radius = 2, .acceleration = 0.7f, .axis = {0, 1, 0}};
    check_covers(&query, &dodge);
}

static void lobs_cover_a_walker(void) {
    static const hensa_lob lobs[] = {{.kind = HENSA_LOB_FLIGHT_TIME, .value = 2},
                                     {.kind = HENSA_LOB_ANGLE, .value = 0.7f},
                                     {.kind = HENSA_LOB_APEX, .value = 5},
                                     {.kind = HENSA_LOB_GROUND_SPEED, .value = 15},
                                     {.kind = HENSA_LOB_NONE}};
    const hensa_dodge dodge = {.radius = 1.2f, .acceleration = 1.3f, .axis = {0, 1, 0}};
    for (int i = 0; i < 5; i++) {
        hensa_query query = gun_and_walker();
        query.lob = lobs[i];
        query.arc = lobs[i].kind == HENSA_LOB_NONE ? HENSA_ARC_LEAST : HENSA_ARC_LOW;
        check_covers(&query, &dodge);
    }
}

static void engines_drag_thrust_and_a_moving_gun_are_allowed_for(void) {
    hensa_query query = gun_and_walker();
    query.shooter = (hensa_shooter){
        .position = {0, 1, 0}, .velocity = {3, 0, -6}, .inherit = 1, .barrel = 1, .delay = 0.1f, .latency = 0.1f};
    CHECK_STATUS(hensa_use_engine(&query.projectile, HENSA_ENGINE_PHYSX, 0.02f, 1, 0.2f), HENSA_OK);
    check_covers(&query, &walker);
    query.projectile.quadratic_drag = 0.005f;
    check_covers(&query, &walker);
    query = gun_and_walker();
    query.projectile.speed = 2;
    query.projectile.thrust = 60;
    check_covers(&query, &walker);
}

static void grenades_on_a_fuse_burst_apart(void) {
    hensa_query query = gun_and_walker();
    query.lob = (hensa_lob){.kind = HENSA_LOB_ANGLE, .value = 0.6f, .fuse = 2};
    query.projectile.hit_radius = 4;
    hensa_shot shots[3];
    CHECK_STATUS(hensa_aim_volley(&query, &walker, 0, shots, 3, NULL), HENSA_HIT);
    for (int i = 0; i < 3; i++) {
        CHECK(shots[i].time == 2 && apart(shot_place(&query.projectile, &shots[i], 2), widen(shots[i].impact)) < 4.01);
        CHECK(apart(widen(shots[i].impact), widen(shots[(i + 1) % 3].impact)) > 2);
    }
}

static void a_flyer_is_covered_in_every_direction(void) {
    hensa_query query = gun_and_walker();
    query.target.turn.y = 0.4f;
    check_covers(&query, &(hensa_dodge){.radius = RADIUS, .acceleration = 4.5f});
}

static void enough_shots_leave_no_way_out(void) {
    hensa_query query = gun_and_walker();
    hensa_shot shots[32];
    float chance;
    query.projectile.gravity.y = query.shooter.position.y = 0;
    CHECK_STATUS(hensa_aim_volley(&query, &walker, 0, shots, 32, &chance), HENSA_HIT);
    CHECK(chance == 1);
    hensa_shot few[7];
    CHECK_STATUS(hensa_aim_volley(&query, &walker, 0, few, 7, &chance), HENSA_HIT);
    CHECK(chance == 1 && memcmp(few, shots, sizeof few) == 0);
    for (int i = 0; i < 100; i++) {
        dodge_at_random(&query, &walker);
        CHECK(any_hits(&query.projectile, few, 7, 1.05 * RADIUS));
    }
}

static void a_flat_game_stays_flat_above_its_floor_and_in_its_bounds(void) {
    hensa_query query = {.shooter = {.position = {0, 9, 0}},
                         .projectile = {.speed = 25, .gravity = {0, -9.81f, 0}},
                         .target = {.position = {30, 0, 0}, .velocity = {1, 0, 0}, .floor = {.normal = {0, 1, 0}}}};
    hensa_dodge dodge = {
        .radius = RADIUS, .acceleration = 8, .axis = {0, 0, 1}, .low = {0, -50, 0}, .high = {33, 3, 0}};
    hensa_shot shots[8];
    CHECK_STATUS(hensa_aim_volley(&query, &dodge, 0, shots, 8, NULL), HENSA_HIT);
    check_lands(&query, shots, 8);
    double highest = 0;
    for (const hensa_shot *shot = shots; shot < shots + 8; shot++) {
        CHECK(shot->velocity.z == 0 && shot->impact.x < 33.001f && shot->impact.y > -0.001f && shot->impact.y < 3.001f);
        highest = fmax(highest, shot->impact.y);
    }
    CHECK(highest > 2);
}

static void what_cannot_be_reached_is_not_fired_at(void) {
    hensa_query query = {.projectile = {.speed = 20, .gravity = {0, -10, 0}}, .target = {.position = {39, 0, 0}}};
    hensa_shot shots[6], single;
    float chance;
    CHECK_STATUS(hensa_aim_volley(&query, &walker, 0, shots, 6, &chance), HENSA_HIT);
    check_lands(&query, shots, 6);
    query.target.position.x = 41;
    CHECK_STATUS(hensa_aim_volley(&query, &walker, 0, shots, 6, &chance), hensa_aim(&query, &single));
    CHECK(chance == 0 && memcmp(&shots[5], &single, sizeof single) == 0);
}

static void with_no_dodge_every_shot_hits(void) {
    hensa_query query = gun_and_walker();
    hensa_shot shots[3];
    float chance;
    CHECK_STATUS(hensa_aim_volley(&query, &(hensa_dodge){.radius = RADIUS}, 0, shots, 3, &chance), HENSA_HIT);
    CHECK(chance == 1);
    for (int i = 0; i < 3; i++)
        CHECK_NEAR(miss_of(&query, &shots[i]), 0, 0.001);
}

#define TICK (6 * STEP)
#define TICKS 10000

static vec strafes[6 * TICKS + MOST_STEPS];

/* In the plane z = 0, it goes round the gun, and reverses or stops at random. */
static void record_strafes(void) {
    double bearing = 0, speed = 0, wish = 0;
    for (size_t step = 0; step < sizeof strafes / sizeof *strafes; step++) {
        if (uniform(0, 0.6) < STEP)
            wish = 5 * floor(uniform(-1, 2));
        speed += (wish - speed) * 10 * STEP;
        bearing += speed * STEP / 30;
        strafes[step] = (vec){30 * cos(bearing), 30 * sin(bearing), 0};
    }
}

static hensa_shot turned(hensa_shot shot, double angle) {
    vec v = widen(shot.velocity);
    shot.velocity = narrow((vec){v.x * cos(angle) - v.y * sin(angle), v.x * sin(angle) + v.y * cos(angle), 0});
    return shot;
}

/* Three shots hit more often than any even fan round the tracker's own shot, and about as often as they claim. */
static void check_beats_fans(uint32_t size, bool knows_shooter) {
    enum { FANS = 4 };
    const hensa_query query = {.projectile = {.speed = 40}};
    hensa_tracker *tracker = new_tracker(size, RADIUS);
    const hensa_dodge dodge = {.tracker = tracker};
    double volleys = 0, hits = 0, claimed = 0, fan_hits[FANS] = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        const vec *present = &strafes[(size_t)tick * 6];
        hensa_vec3 position = narrow(*present);
        if (knows_shooter)
            hensa_tracker_observe_from(tracker, tick * TICK, &position, &query.shooter.position);
        else
            hensa_tracker_observe(tracker, tick * TICK, &position);
        if (tick < 1000 || tick % 6 != 0)
            continue;
        hensa_shot shots[3], single;
        hensa_prediction prediction;
        float chance, first_chance;
        CHECK_STATUS(hensa_aim_volley(&query, &dodge, tick * TICK, shots, 1, &first_chance), HENSA_HIT);
        CHECK_STATUS(hensa_aim_volley(&query, &dodge, tick * TICK, shots, 3, &chance), HENSA_HIT);
        CHECK_STATUS(hensa_tracker_aim(tracker, tick * TICK, &query, &single, &prediction), HENSA_HIT);
        CHECK(memcmp(&single, shots, offsetof(hensa_shot, hit_chance)) == 0 && first_chance == prediction.hit_chance);
        CHECK(shots[1].velocity.z == 0 && shots[2].velocity.z == 0);
        memcpy(course, present, 400 * sizeof *course);
        volleys++;
        claimed += chance;
        hits += any_hits(&query.projectile, shots, 3, RADIUS);
        for (int fan = 0; fan < FANS; fan++) {
            hensa_shot fanned[3] = {single, turned(single, 0.02 * (fan + 1)), turned(single, -0.02 * (fan + 1))};
            fan_hits[fan] += any_hits(&query.projectile, fanned, 3, RADIUS);
        }
    }
    for (int fan = 0; fan < FANS; fan++)
        CHECK(hits > fan_hits[fan]);
    CHECK_NEAR(hits / volleys, claimed / volleys, 0.12);
}

static void a_trackers_volley_beats_a_fan(void) {
    record_strafes();
    check_beats_fans(BASIC, false);
    check_beats_fans(64 * 1024, false);
    check_beats_fans(64 * 1024, true);
}

static vec hopping(double t) { return (vec){30, 4 * fmod(t, 1) * (1 - fmod(t, 1)), 3 * triangle(t / 2.3)}; }

static void a_trackers_lobs_keep_to_its_floor_and_bounds(void) {
    hensa_query query = {.shooter = {.position = {0, 1, 0}},
                         .projectile = {.gravity = {0, -9.81f, 0}},
                         .target = {.floor = {.normal = {0, 1, 0}}},
                         .lob = {.kind = HENSA_LOB_APEX, .value = 4}};
    CHECK_STATUS(hensa_use_engine(&query.projectile, HENSA_ENGINE_JOLT, 0.02f, 1, 0.05f), HENSA_OK);
    hensa_tracker *tracker = new_tracker(64 * 1024, RADIUS);
    CHECK_STATUS(hensa_tracker_set_bounds(tracker, &(hensa_vec3){0, -9, -3}, &(hensa_vec3){40, 9, 3}), HENSA_OK);
    for (int tick = 0; tick < 600; tick++) {
        hensa_vec3 position = narrow(hopping(tick / 30.0));
        hensa_tracker_observe_from(tracker, tick / 30.0, &position, &query.shooter.position);
        hensa_dodge dodge = {.tracker = tracker, .top_speed = tick % 20 ? 0 : 6};
        hensa_shot shots[4];
        if (tick % 10 != 0 || hensa_aim_volley(&query, &dodge, tick / 30.0, shots, 4, NULL) != HENSA_HIT)
            continue;
        check_lands(&query, shots, 4);
        for (int i = 0; i < 4; i++)
            CHECK(shots[i].impact.y > -0.001f && fabsf(shots[i].impact.z) < 3.001f);
        CHECK(tick < 30 || apart(widen(shots[0].impact), widen(shots[1].impact)) > 0.1);
    }
}

static void check_refused(const hensa_query *query, const hensa_dodge *dodge, double now, hensa_status wanted) {
    hensa_shot shots[2];
    float chance = 1;
    memset(shots, 0xff, sizeof shots);
    CHECK_STATUS(hensa_aim_volley(query, dodge, now, shots, 2, &chance), wanted);
    CHECK(chance == 0 && shots[1].time == 0 && norm(widen(shots[1].direction)) == 1);
}

static void bad_input_is_named(void) {
    hensa_query query = gun_and_walker();
    hensa_shot shots[33];
    CHECK_STATUS(hensa_aim_volley(&query, &walker, 0, shots, 0, NULL), HENSA_INVALID_COUNT);
    CHECK_STATUS(hensa_aim_volley(&query, &walker, 0, shots, 33, NULL), HENSA_INVALID_COUNT);
    CHECK_STATUS(hensa_aim_volley(&query, &walker, 0, NULL, 3, NULL), HENSA_INVALID_NULL);
    check_refused(NULL, &walker, 0, HENSA_INVALID_NULL);
    check_refused(&query, NULL, 0, HENSA_INVALID_NULL);
    check_refused(&query, &(hensa_dodge){.acceleration = 1}, 0, HENSA_INVALID_LENGTH);
    check_refused(&query, &(hensa_dodge){.radius = 1, .acceleration = -1}, 0, HENSA_INVALID_SPEED);
    check_refused(&query, &(hensa_dodge){.radius = 1, .top_speed = NAN}, 0, HENSA_INVALID_NUMBER);
    check_refused(&query, &(hensa_dodge){.radius = 1, .axis = {2e12f, 0, 0}}, 0, HENSA_INVALID_RANGE);
    check_refused(&query, &(hensa_dodge){.radius = 1, .low = {1, 0, 0}}, 0, HENSA_INVALID_LIMITS);

    hensa_tracker *tracker = new_tracker(BASIC, RADIUS), blank = {{0}};
    check_refused(&query, &(hensa_dodge){.tracker = &blank}, 0, HENSA_INVALID_TRACKER);
    check_refused(&query, &(hensa_dodge){.tracker = tracker}, 0, HENSA_INVALID_NO_SAMPLES);
    observe(tracker, 0, (vec){30, 0, 0});
    check_refused(&query, &(hensa_dodge){.tracker = tracker}, NAN, HENSA_INVALID_NUMBER);
    query.shooter.latency = 0.1f;
    check_refused(&query, &(hensa_dodge){.tracker = tracker}, 0, HENSA_INVALID_LATENCY);
    query.projectile.speed = -1;
    check_refused(&query, &walker, 0, HENSA_INVALID_SPEED);
}

int main(void) {
    RUN(straight_shots_and_arcs_cover_a_walker);
    RUN(lobs_cover_a_walker);
    RUN(engines_drag_thrust_and_a_moving_gun_are_allowed_for);
    RUN(grenades_on_a_fuse_burst_apart);
    RUN(a_flyer_is_covered_in_every_direction);
    RUN(enough_shots_leave_no_way_out);
    RUN(a_flat_game_stays_flat_above_its_floor_and_in_its_bounds);
    RUN(what_cannot_be_reached_is_not_fired_at);
    RUN(with_no_dodge_every_shot_hits);
    RUN(a_trackers_volley_beats_a_fan);
    RUN(a_trackers_lobs_keep_to_its_floor_and_bounds);
    RUN(bad_input_is_named);
    return finish();
}
