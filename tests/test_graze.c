/* hit_radius holds for every kind of lob, and a shot says how near it passes. */
#include "motion.h"

typedef enum lob_kind {
    BY_TIME,
    BY_ANGLE,
    BY_APEX,
    BY_GROUND_SPEED,
    LEAST,
    OVER_WALL,
    UNDER_CEILING,
    FIXED_BARREL,
    ON_FUSE,
    LOB_KINDS
} lob_kind;

typedef struct lob_scene {
    lob_kind kind;
    hensa_query query;
    hensa_vec3 barrel, wall, ceiling;
} lob_scene;

/* What stepping a shot until its time shows. */
typedef struct landmarks {
    double top, climb;
    double wall_height; /* where it has gone as far towards its impact as the wall is */
} landmarks;

static vec level_part(vec v) { return (vec){v.x, 0, v.z}; }

static landmarks landmarks_of(const lob_scene *scene, const hensa_shot *shot) {
    const hensa_projectile *projectile = &scene->query.projectile;
    const vec heading = unit(level_part(plus(widen(shot->impact), widen(shot->muzzle), -1)));
    const bool is_before_impact = dot(plus(widen(shot->impact), widen(scene->wall), -1), heading) > 0.01;
    body b = launch(projectile, shot);
    landmarks seen = {b.place.y, 0, INFINITY};
    for (int i = 0; i * body_step(projectile) < shot->time; i++) {
        const vec before = b.place;
        step_body(projectile, &b);
        const double was = dot(plus(before, widen(scene->wall), -1), heading);
        const double is = dot(plus(b.place, widen(scene->wall), -1), heading);
        if (was < 0 && is >= 0 && is_before_impact)
            seen.wall_height = before.y + (b.place.y - before.y) * was / (was - is);
        seen.top = fmax(seen.top, b.place.y);
    }
    seen.climb = b.velocity.y;
    return seen;
}

static hensa_status aim_lob(const lob_scene *scene, hensa_shot *shot) {
    if (scene->kind == OVER_WALL || scene->kind == UNDER_CEILING)
        return hensa_lob_over(&scene->query, &scene->wall, 1, scene->kind == UNDER_CEILING ? &scene->ceiling : NULL,
                              shot);
    return scene->kind == FIXED_BARREL ? hensa_lob_along(&scene->query, &scene->barrel, 0, shot)
                                       : hensa_aim(&scene->query, shot);
}

static void take_rule_from(lob_scene *scene, const hensa_shot *shot) {
    hensa_query *query = &scene->query;
    const double level = norm(level_part(widen(shot->direction)));
    const float angle = (float)atan2(shot->direction.y, level);
    const vec place = shot_place(&query->projectile, shot, shot->time * uniform(0.2, 0.8));
    scene->wall = narrow(plus(place, (vec){0, 1, 0}, -0.02));
    const double top = landmarks_of(scene, shot).top;
    scene->ceiling = hensa_v3(0, (float)(top + 0.02), 0);
    scene->barrel = shot->direction;
    const hensa_lob rules[LOB_KINDS] = {
        [BY_TIME] = {HENSA_LOB_FLIGHT_TIME, shot->time, 0},
        [BY_ANGLE] = {HENSA_LOB_ANGLE, angle, 0},
        [BY_APEX] = {HENSA_LOB_APEX, (float)(top - pivot_of(query).y), 0},
        [BY_GROUND_SPEED] = {HENSA_LOB_GROUND_SPEED, (float)(query->projectile.speed * level), 0},
        [ON_FUSE] = {HENSA_LOB_ANGLE, angle, shot->time}};
    query->lob = rules[scene->kind];
    query->arc = scene->kind == LEAST ? HENSA_ARC_LEAST : HENSA_ARC_LOW;
}

/* A lob that keeps the rule, and a target that is a little way from where it ends. */
static lob_scene planted_graze(lob_kind kind, int features) {
    for (;;) {
        planted p = {.query = random_scene(features)};
        p.query.projectile.speed = uniformf(10, 35);
        p.query.projectile.thrust /= 8;
        p.query.target.velocity = random_heading(uniform(0, 3), -20, 20);
        p.query.shooter.velocity = narrow(times(widen(p.query.shooter.velocity), 0.1));
        const hensa_vec3 direction = random_heading(1, 20, 70);
        const double rise_time = p.query.projectile.speed * direction.y / 9.81;
        if (!plant(&p, direction, (float)(rise_time * (one_in(3) ? uniform(1, 1.2) : uniform(1, 2.5)))))
            continue;
        lob_scene scene = {.kind = kind, .query = p.query};
        p.shot.impact = narrow(shot_place(&p.query.projectile, &p.shot, p.shot.time));
        if (landmarks_of(&scene, &p.shot).climb > -0.5)
            continue;
        take_rule_from(&scene, &p.shot);
        hensa_projectile *projectile = &scene.query.projectile;
        projectile->hit_radius = uniformf(0.2, 2);
        projectile->speed = one_in(4) ? 0 : projectile->speed * 1.0001f;
        const hensa_vec3 shift = random_heading(projectile->hit_radius * uniform(0.3, 0.95), -90, 90);
        scene.query.target.position = narrow(plus(widen(p.query.target.position), widen(shift), 1));
        return scene;
    }
}

static int keeps_its_rule(const lob_scene *scene, const hensa_shot *shot) {
    const hensa_query *query = &scene->query;
    const double speed = launch_speed(query, shot), level = norm(level_part(widen(shot->direction)));
    const double value = query->lob.value, slack = 2 * allowed_miss(query, shot);
    const landmarks seen = landmarks_of(scene, shot);
    if (query->projectile.speed > 0 && !CHECK(speed <= query->projectile.speed * (1 + 2e-6)))
        return 0;
    switch (scene->kind) {
    case BY_TIME:
        return CHECK(shot->time == query->lob.value);
    case ON_FUSE:
    case BY_ANGLE:
        return CHECK_NEAR(atan2(shot->direction.y, level), value, 2e-5) &&
               CHECK(scene->kind != ON_FUSE || shot->time == query->lob.fuse);
    case BY_APEX:
        return CHECK_NEAR(seen.top - pivot_of(query).y, value, slack) && CHECK(seen.climb < 0.4);
    case BY_GROUND_SPEED:
        return CHECK_NEAR(speed * level, value, 2e-5 * value);
    case OVER_WALL:
    case UNDER_CEILING:
        return CHECK(seen.wall_height > scene->wall.y - 2 * slack) &&
               CHECK(scene->kind == OVER_WALL ||
                     seen.top < scene->ceiling.y + slack + fmax(seen.climb, 0) * body_step(&query->projectile));
    case FIXED_BARREL:
        return CHECK_NEAR(apart(widen(shot->direction), widen(scene->barrel)), 0, 1e-6);
    default:
        return 1;
    }
}

static void a_lob_that_passes_within_the_radius_hits(void) {
    int grazes[LOB_KINDS] = {0};
    for (int i = 0; i < cases(1728); i++) {
        const int features = i / LOB_KINDS % WITH_PULL;
        const lob_scene scene = planted_graze((lob_kind)(i % LOB_KINDS), features);
        hensa_shot shot;
        const hensa_status status = aim_lob(&scene, &shot);
        const double miss = miss_of(&scene.query, &shot), slack = 2 * allowed_miss(&scene.query, &shot);
        explain(
            CHECK_STATUS(status, HENSA_HIT) && CHECK(miss <= scene.query.projectile.hit_radius + slack) &&
                (shot.time == 0 || (CHECK_NEAR(shot.miss_distance, miss, slack) && keeps_its_rule(&scene, &shot))) &&
                CHECK(shot.hit_chance == 1 && shot.flags == 0),
            i, features);
        grazes[scene.kind] += shot.miss_distance > 0;
    }
    for (int kind = 0; kind < LOB_KINDS; kind++)
        CHECK(grazes[kind] > 0);
}

/* The target is moved out of reach, or not. */
static void a_lob_that_hits_keeps_its_rule_and_one_that_misses_says_by_how_much(void) {
    int misses = 0;
    for (int i = 0; i < cases(576); i++) {
        const int features = i / LOB_KINDS % WITH_PULL;
        lob_scene scene = planted_graze((lob_kind)(i % LOB_KINDS), features);
        hensa_query *query = &scene.query;
        query->target.position = narrow(plus(widen(query->target.position), widen(random_heading(4, 0, 90)), 1));
        query->projectile.lifetime = 12;
        hensa_shot shot;
        const hensa_status status = aim_lob(&scene, &shot);
        const double miss = miss_of(query, &shot), slack = 2 * allowed_miss(query, &shot);
        const bool is_timed = scene.kind == BY_TIME || scene.kind == ON_FUSE;
        misses += status != HENSA_HIT;
        if (status == HENSA_HIT)
            explain(shot.time == 0 ||
                        (CHECK(miss <= query->projectile.hit_radius + slack) && keeps_its_rule(&scene, &shot)),
                    i, features);
        else
            explain(CHECK_STATUS(status, HENSA_UNREACHABLE) && CHECK(shot.hit_chance == 0) &&
                        CHECK_NEAR(shot.miss_distance, is_timed ? miss : flown_pass(query, &shot, 12), slack),
                    i, features);
    }
    CHECK(misses > cases(576) / 4);
}

static void a_graze_in_2d_stays_in_its_plane(void) {
    hensa_query query = {.projectile = {.gravity = earth, .hit_radius = 2},
                         .target = {.position = {-10, 5.3f, 0}, .velocity = {1, 0, 0}},
                         .lob = {.kind = HENSA_LOB_APEX, .value = 5}};
    hensa_shot shot;
    CHECK_STATUS(hensa_aim(&query, &shot), HENSA_HIT);
    CHECK_NEAR(shot.miss_distance, 0.3, 1e-3);
    CHECK_NEAR(shot.velocity.y, sqrt(2 * 9.81 * 5), 1e-4);
    CHECK(shot.velocity.z == 0);
    query.projectile.hit_radius = 0.29f;
    CHECK_STATUS(hensa_aim(&query, &shot), HENSA_UNREACHABLE);
}

/* The marker's height is the apex, but for the rounding of either. */
static void a_jump_pad_reaches_a_marker_at_its_apex(void) {
    for (int i = 0; i < cases(1024); i++) {
        const int features = i % 4 | (i % 16 < 4 ? WITH_DRAG : 0);
        lob_scene scene = {.kind = BY_APEX, .query = random_scene(features)};
        hensa_query *query = &scene.query;
        const float height = uniformf(3, 15);
        query->projectile.speed = query->shooter.inherit = 0;
        query->shooter.position = random_heading(pow(10, uniform(0, 4.5)), -90, 90);
        query->target.velocity = random_heading(one_in(2) ? 0 : 1, 0, 0);
        query->target.position =
            narrow(plus(pivot_of(query), plus(widen(random_heading(uniform(3, 20), 0, 0)), (vec){0, 1, 0}, height), 1));
        query->lob = (hensa_lob){.kind = HENSA_LOB_APEX, .value = height};
        hensa_shot shot;
        explain(CHECK_STATUS(hensa_aim(query, &shot), HENSA_HIT) && check_hit(query, &shot) &&
                    keeps_its_rule(&scene, &shot) && CHECK(shot.miss_distance == 0),
                i, features);
        query->lob.value -= 0.05f;
        explain(CHECK_STATUS(hensa_aim(query, &shot), HENSA_UNREACHABLE), i, features);
    }
}

static void a_barrel_that_cannot_turn_hits_only_what_is_in_it(void) {
    const hensa_vec3 barrel = {0.8f, 0.6f, 0};
    hensa_query query = {.shooter = {.barrel = 4}, .projectile = {.speed = 30, .gravity = earth}};
    hensa_shot shot;
    query.target.position = hensa_v3(-3, 0, 0);
    CHECK_STATUS(hensa_lob_along(&query, &barrel, 0.5f, &shot), HENSA_UNREACHABLE);
    query.target.position = hensa_v3(1.6f, 1.2f, 0.7f);
    CHECK_STATUS(hensa_lob_along(&query, &barrel, 0.5f, &shot), HENSA_UNREACHABLE);
    query.target.position.z = 0.3f;
    CHECK_STATUS(hensa_lob_along(&query, &barrel, 0.5f, &shot), HENSA_HIT);
    CHECK(shot.time == 0);
    CHECK_NEAR(shot.miss_distance, 0.3, 1e-6);

    /* One that starts beside the barrel may still walk into the line of fire. */
    query.target = (hensa_target){.position = {3, 0, 0}, .velocity = {5, 0, 0}};
    CHECK_STATUS(hensa_lob_along(&query, &barrel, 0, &shot), HENSA_HIT);
    CHECK(shot.time > 0 && check_hit(&query, &shot));

    query.lob = (hensa_lob){.kind = HENSA_LOB_ANGLE, .value = atan2f(0.6f, 0.8f)};
    query.target = (hensa_target){.position = {0, -1, 2}};
    CHECK_STATUS(hensa_aim(&query, &shot), HENSA_UNREACHABLE);
    query.target.position = hensa_v3(0, 1.2f, -1.6f);
    CHECK_STATUS(hensa_aim(&query, &shot), HENSA_HIT);
    CHECK(shot.time == 0 && shot.miss_distance == 0);
    CHECK_NEAR(shot.direction.y, 0.6, 1e-6);
}

/* A near target may come within reach where such a barrel cannot point. */
static void a_barrel_off_its_axis_meets_a_near_target(void) {
    int lost = 0;
    for (int i = 0; i < cases(4000); i++) {
        const int features = i % 4 ? 0 : WITH_DRAG;
        hensa_query query = random_scene(features);
        query.projectile.speed = uniformf(5, 15);
        query.shooter =
            (hensa_shooter){.barrel = uniformf(0, 1), .barrel_side = uniformf(-2, 2), .barrel_rise = uniformf(-2, 2)};
        query.target.velocity = random_heading(uniform(0, 6), 0, 0);
        hensa_shot shot = any_shot_along(&query, random_heading(1, -20, 85), uniformf(0.1, 1.2));
        plant_in(&query, &open_air, &shot);
        if (hensa_aim(&query, &shot) != HENSA_HIT)
            lost++;
        else if (shot.time > 0)
            explain(CHECK_NEAR(miss_of(&query, &shot), 0, allowed_miss(&query, &shot)), i, features);
    }
    CHECK_NEAR(lost, 0, cases(4000) / 1000.0);
}

/* Under damping and drag, one ground speed is the least that gets there, and it does so at one time only. */
static void the_least_ground_speed_that_reaches_a_target_hits(void) {
    hensa_query query = {
        .projectile = {.gravity = {0, -9.81f, 0},
                       .lifetime = 40,
                       .quadratic_drag = 0.002f,
                       .wind = {0.100705601f, 0, -0.117732115f}},
        .target = {.position = {-22.1540833f, -3.88336015f, 44.0727272f}, .velocity = {-1.73206234f, 0, 0.515906513f}},
        .lob = {.kind = HENSA_LOB_GROUND_SPEED, .value = 33.101696f}};
    hensa_use_engine(&query.projectile, HENSA_ENGINE_GODOT, 0.02f, 1, 0.5f);
    hensa_shot shot;
    CHECK_STATUS(hensa_aim(&query, &shot), HENSA_HIT);
    CHECK_NEAR(miss_of(&query, &shot), 0, 0.005);
    CHECK_NEAR(norm(level_part(widen(shot.velocity))), query.lob.value, 1e-4);
    query.lob.value -= 0.01f;
    CHECK_STATUS(hensa_aim(&query, &shot), HENSA_UNREACHABLE);
}

int main(void) {
    RUN(a_lob_that_passes_within_the_radius_hits);
    RUN(a_lob_that_hits_keeps_its_rule_and_one_that_misses_says_by_how_much);
    RUN(a_graze_in_2d_stays_in_its_plane);
    RUN(a_jump_pad_reaches_a_marker_at_its_apex);
    RUN(a_barrel_that_cannot_turn_hits_only_what_is_in_it);
    RUN(a_barrel_off_its_axis_meets_a_near_target);
    RUN(the_least_ground_speed_that_reaches_a_target_hits);
    return finish();
}
