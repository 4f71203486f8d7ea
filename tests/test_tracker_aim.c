/* The tracker's aim: steady, inside the world, and along the best bearing at a dodger. */
#include "tracking.h"

#include <string.h>

static const hensa_vec3 far_low = {-99, -99, -99};

static vec drifting(double t) {
    return (vec){28 + 4 * sin(0.8 * t) + 1.5 * sin(1.9 * t), 0, 3 * sin(0.55 * t + 2) + 2 * sin(2.1 * t)};
}

static void a_smooth_target_gets_a_steady_shot(void) {
    for (int round = 0; round < 4; round++) {
        hensa_tracker *tracker = new_tracker(round % 2 ? BASIC : LEARNING, RADIUS);
        hensa_query query = {.projectile = {.speed = round < 2 ? 14 : 28}};
        hensa_shot shot;
        vec last = {0, 0, 0};
        int jumps = 0;
        watch(tracker, drifting, 0, 10);
        for (int i = 601; i < 3000; i++) {
            observe(tracker, i / 60.0, drifting(i / 60.0));
            CHECK_STATUS(hensa_tracker_aim(tracker, i / 60.0, &query, &shot, NULL), HENSA_HIT);
            jumps += apart(widen(shot.direction), last) > 2 * PI / 180;
            last = widen(shot.direction);
        }
        CHECK_NEAR(jumps, 0, 24);

        /* It then bolts one way, and doubles back. No lead may be winning, but a lead the old way is wrong. */
        for (int i = 0; i < 36; i++) {
            vec place = plus(drifting(50), (vec){0, 0, 0.1}, i < 30 ? i : 60 - i);
            observe(tracker, 50 + i / 60.0, place);
            CHECK_STATUS(hensa_tracker_aim(tracker, 50 + i / 60.0, &query, &shot, NULL), HENSA_HIT);
            CHECK(i < 35 || shot.impact.z < place.z + 0.01);
        }
    }
}

static vec meandering(double t) {
    t += 0.2920;
    return (vec){30 + 3 * sin(0.9 * t) + 2 * sin(1.71 * t + 1), 0, 4 * sin(0.63 * t) + 1.5 * sin(2.3 * t)};
}

/* For seconds on end, every other frame of this ends four samples that lie on a curve. */
static void curves_that_fit_by_chance_do_not_shake_the_aim(void) {
    hensa_tracker *tracker = new_tracker(LEARNING, RADIUS);
    hensa_query query = {.projectile = {.speed = 30}};
    hensa_shot shot = {.time = 0};
    int jumps = 0;
    for (int i = 0; i < 1200; i++) {
        vec last = widen(shot.direction);
        observe(tracker, i / 60.0, meandering(i / 60.0));
        CHECK_STATUS(hensa_tracker_aim(tracker, i / 60.0, &query, &shot, NULL), HENSA_HIT);
        jumps += i > 600 && apart(widen(shot.direction), last) > 2 * PI / 180;
    }
    CHECK_NEAR(jumps, 0, 20);
}

static vec running(double t) { return (vec){20, 0, 5 * t}; }

static void bad_bounds_and_shooters_change_nothing(void) {
    hensa_tracker *tracker = new_tracker(BASIC, RADIUS), before = *tracker;
    const hensa_vec3 reversed = {9, -100, 9}, endless = {INFINITY, 9, 9};
    CHECK_STATUS(hensa_tracker_set_bounds(tracker, &far_low, &reversed), HENSA_INVALID_LIMITS);
    CHECK_STATUS(hensa_tracker_set_bounds(tracker, &far_low, &endless), HENSA_INVALID_NUMBER);
    CHECK_STATUS(hensa_tracker_set_bounds(tracker, NULL, &far_low), HENSA_INVALID_NULL);
    CHECK_STATUS(hensa_tracker_observe_from(tracker, 0, &far_low, &endless), HENSA_INVALID_NUMBER);
    CHECK_STATUS(hensa_tracker_observe_from(tracker, 0, &far_low, NULL), HENSA_INVALID_NULL);
    CHECK(memcmp(before.bytes, tracker->bytes, sizeof before.bytes) == 0);
}

/* The slower shot could never catch it in the open. */
static void a_wall_stops_a_runner_until_it_is_seen_beyond(void) {
    for (int round = 0; round < 4; round++) {
        hensa_tracker *tracker = new_tracker(round % 2 ? BASIC : LEARNING, RADIUS);
        const hensa_vec3 high = {99, 99, 12};
        hensa_query query = {.projectile = {.speed = round < 2 ? 20 : 4}};
        hensa_shot shot;
        CHECK_STATUS(hensa_tracker_set_bounds(tracker, &far_low, &high), HENSA_OK);
        watch(tracker, running, 0, 2);
        CHECK_STATUS(hensa_tracker_aim(tracker, 2, &query, &shot, NULL), HENSA_HIT);
        CHECK_NEAR(apart(shot_place(&query.projectile, &shot, shot.time), (vec){20, 0, 12}), 0, 0.01);
        watch(tracker, running, 121 / 60.0, 4);
        CHECK_NEAR(miss_at(tracker, 4, 1, running(5)), 0, 0.01);
    }
}

static vec leaping(double t) { return (vec){25, fmax(t * (5 - 5 * t), 0), 3 * t}; }

static void a_jumper_lands_on_the_floor(void) {
    for (int learns = 0; learns < 2; learns++) {
        hensa_tracker *tracker = new_tracker(learns ? LEARNING : BASIC, RADIUS);
        hensa_gunner gunner = {.query = {.projectile = {.speed = 15}, .target = {.floor = {.normal = {0, 1, 0}}}},
                               .tracker = tracker};
        hensa_shot shot;
        watch(tracker, leaping, 0, 0.5);
        CHECK_STATUS(hensa_engage(&gunner, 0.5, 0.02f, &shot), HENSA_HIT);
        CHECK_NEAR(apart(shot_place(&gunner.query.projectile, &shot, shot.time), leaping(0.5 + shot.time)), 0, 0.05);
        gunner.query.target.floor.normal.x = NAN;
        CHECK_STATUS(hensa_tracker_aim(tracker, 0.5, &gunner.query, &shot, NULL), HENSA_INVALID_NUMBER);
    }
}

/* It crosses a room at any angle, and rebounds from the walls. */
static void a_habit_at_walls_is_learned_from_the_bounds(void) {
    enum { TICKS = 3000, AHEAD = 24 };
    static vec path[TICKS + AHEAD];
    vec velocity = {0, 0, 0};
    for (int tick = 1; tick < TICKS + AHEAD; tick++) {
        vec next = plus(path[tick - 1], velocity, 1);
        if (fmax(fabs(next.x), fabs(next.z)) > 9)
            velocity = times(velocity, -1);
        if (norm(path[tick - 1]) < 2 && (tick == 1 || uniform(0, 1) < 0.1))
            velocity = widen(random_heading(0.15, 0, 0));
        path[tick] = plus(path[tick - 1], velocity, 1);
    }
    int hits[2] = {0};
    for (int bounded = 0; bounded < 2; bounded++) {
        hensa_tracker *tracker = new_tracker(LEARNING, RADIUS);
        if (bounded)
            hensa_tracker_set_bounds(tracker, &(hensa_vec3){-9, 0, -9}, &(hensa_vec3){9, 0, 9});
        for (int tick = 0; tick < TICKS; tick++) {
            observe(tracker, tick / 30.0, path[tick]);
            hits[bounded] += tick % 3 == 0 && miss_at(tracker, tick / 30.0, AHEAD / 30.0, path[tick + AHEAD]) < RADIUS;
        }
    }
    CHECK(hits[1] > hits[0] + 0.08 * TICKS / 3);
}

enum { DUEL_TICKS = 3600, LONGEST_FLIGHT = 60 };
static vec dodger[DUEL_TICKS + LONGEST_FLIGHT];

static vec patrolling_gun(int tick) { return (vec){4 * sin(tick / 200.0), 3, tick / 100.0}; }

/* Goes round the gun, reversing at random, and darts in and out so that no one place is likely. */
static void dodge(void) {
    double bearing = 0, way = 1, range = 20, outward = 0;
    for (int tick = 0; tick < DUEL_TICKS + LONGEST_FLIGHT; tick++) {
        way = uniform(0, 1) < 0.03 ? -way : way;
        if (tick % 6 == 0)
            outward = uniform(-7, 7) + (20 - range);
        range += outward / 30;
        bearing += way * 0.008;
        dodger[tick] = plus(patrolling_gun(tick), (vec){range * cos(bearing), -3, range * sin(bearing)}, 1);
    }
}

static int strikes_dodger(const hensa_query *query, const hensa_shot *shot, int tick) {
    for (int i = 0; i < 4 * LONGEST_FLIGHT - 4; i++) {
        const vec *from = &dodger[tick + i / 4];
        vec place = plus(from[0], plus(from[1], from[0], -1), i % 4 / 4.0);
        if (apart(shot_place(&query->projectile, shot, i / 120.0), place) <= RADIUS)
            return 1;
    }
    return 0;
}

/* From a moving gun above the ground, straight and on an arc. */
static void knowing_the_shooter_hits_a_dodger_more(void) {
    double hits[2] = {0}, stated[2] = {0}, shots = (DUEL_TICKS - 600) / 2.0;
    dodge();
    for (int knows = 0; knows < 2; knows++) {
        hensa_tracker *tracker = new_tracker(LEARNING, RADIUS);
        for (int tick = 0; tick < DUEL_TICKS; tick++) {
            hensa_query query = {.shooter = {.position = narrow(patrolling_gun(tick))}, .projectile = {.speed = 30}};
            query.projectile.gravity.y = tick % 4 ? 0 : -5;
            hensa_vec3 position = narrow(dodger[tick]);
            if (knows)
                CHECK_STATUS(hensa_tracker_observe_from(tracker, tick / 30.0, &position, &query.shooter.position),
                             HENSA_OK);
            else
                observe(tracker, tick / 30.0, dodger[tick]);
            if (tick < 600 || tick % 2)
                continue;
            hensa_shot shot;
            hensa_prediction prediction;
            CHECK_STATUS(hensa_tracker_aim(tracker, tick / 30.0, &query, &shot, &prediction), HENSA_HIT);
            CHECK(prediction.hit_chance >= prediction.chance);
            hits[knows] += strikes_dodger(&query, &shot, tick) / shots;
            stated[knows] += prediction.hit_chance / shots;
        }
        CHECK_NEAR(stated[knows], hits[knows], 0.2);
    }
    CHECK(hits[1] > hits[0] + 0.15);
}

/* A target that darts about on one line is always hit from along it, and seldom from beside it. */
static void the_hit_chance_knows_which_way_misses_lie(void) {
    static vec path[DUEL_TICKS + LONGEST_FLIGHT];
    double velocity = 0;
    for (int tick = 1; tick < DUEL_TICKS + LONGEST_FLIGHT; tick++) {
        velocity = uniform(0, 1) < 0.1 ? uniform(-0.2, 0.2) - path[tick - 1].x / 50 : velocity;
        path[tick].x = path[tick - 1].x + velocity;
    }
    memcpy(dodger, path, sizeof dodger);
    for (int learns = 0; learns < 2; learns++) {
        hensa_tracker *tracker = new_tracker(learns ? 64 * 1024 : BASIC, RADIUS);
        double hits[2] = {0}, stated[2] = {0}, shots = DUEL_TICKS / 10.0;
        for (int tick = 0; tick < DUEL_TICKS; tick++) {
            observe(tracker, tick / 30.0, dodger[tick]);
            for (int along = 0; along < 2 && tick % 10 == 9; along++) {
                hensa_query query = {.shooter = {.position = along ? hensa_v3(25, 0, 0) : hensa_v3(0, 0, 25)},
                                     .projectile = {.speed = 35}};
                hensa_shot shot;
                hensa_prediction prediction;
                CHECK_STATUS(hensa_tracker_aim(tracker, tick / 30.0, &query, &shot, &prediction), HENSA_HIT);
                hits[along] += strikes_dodger(&query, &shot, tick) / shots;
                stated[along] += prediction.hit_chance / shots;
            }
        }
        CHECK_NEAR(stated[0], hits[0], 0.15);
        CHECK_NEAR(stated[1], hits[1], 0.15);
    }
}

int main(void) {
    RUN(a_smooth_target_gets_a_steady_shot);
    RUN(curves_that_fit_by_chance_do_not_shake_the_aim);
    RUN(bad_bounds_and_shooters_change_nothing);
    RUN(a_wall_stops_a_runner_until_it_is_seen_beyond);
    RUN(a_jumper_lands_on_the_floor);
    RUN(a_habit_at_walls_is_learned_from_the_bounds);
    RUN(knowing_the_shooter_hits_a_dodger_more);
    RUN(the_hit_chance_knows_which_way_misses_lie);
    return finish();
}
