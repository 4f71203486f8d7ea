/* A fixed workload over the whole API, hashed, so that any build can be compared with any other.
 * No expression here makes two draws or two calls, because compilers order those differently. */
#include "../math/vector.h"

/* Changes whenever the arithmetic does. `make reference-hash` writes it. */
#define REFERENCE_HASH 0x27c2cf0au

/* A batch is the widest vector and one shot over. */
enum { TRIAL_SCENES = 72, TRIAL_CHANGES = 20, TRIAL_BATCHES = 29, TRIAL_BATCH_SHOTS = 17, TRIAL_SAMPLES = 160 };
enum { TRIAL_CROWDS = 6 };

typedef struct trial {
    uint32_t hash, seed;
    float unit; /* of length, in the present scene */
} trial;

/* The shift carries a sign bit's change down, where the next one cannot cancel it. */
static void record(trial *t, int32_t word) {
    t->hash = (t->hash ^ (uint32_t)word) * 0x9e3779b1u;
    t->hash ^= t->hash >> 15;
}

static void record_words(trial *t, const void *data, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(int32_t)) {
        int32_t word;
        hn_copy(&word, (const char *)data + at, sizeof word);
        record(t, word);
    }
}

static void record_call(trial *t, hensa_status status, const void *output, size_t size) {
    record(t, status);
    record_words(t, output, size);
}

#define RECORD(t, output) record_words(t, &(output), sizeof(output))
#define RECORD_CALL(t, call, output) record_call(t, call, &(output), sizeof(output))

static uint32_t draw_below(trial *t, uint32_t limit) {
    t->seed = t->seed * 1664525u + 1013904223u;
    return (t->seed >> 8) % limit;
}

static float draw_between(trial *t, float low, float high) {
    return low + (high - low) * ((float)draw_below(t, 1u << 24) / 16777216.0f);
}

/* Zero two times in three, so that the special cases are tried as well as the general one. */
static float draw_option(trial *t, float high) { return draw_below(t, 3) == 0 ? draw_between(t, 0, high) : 0.0f; }

static hensa_vec3 draw_vector(trial *t, float size) {
    hensa_vec3 v;
    v.x = draw_between(t, -size, size);
    v.y = draw_between(t, -size, size) * 0.25f;
    v.z = draw_between(t, -size, size);
    return v;
}

/* Puts an awkward value in place of one of the floats in `data`. */
static void spoil_one(trial *t, void *data, size_t size) {
    /* NaN, infinity, 2e12, 1e12, -1, 1e-15, 1e-30, two denormals and -0 */
    static const uint32_t awkward[] = {0x7fc00000u, 0x7f800000u, 0x53e8d4a5u, 0x5368d4a5u, 0xbf800000u,
                                       0x26901d7du, 0x0da24260u, 0x00400000u, 0x80000001u, 0x80000000u};
    size_t at = draw_below(t, (uint32_t)(size / sizeof(float))) * sizeof(float);
    hn_copy((char *)data + at, &awkward[draw_below(t, sizeof awkward / sizeof *awkward)], sizeof(float));
}

static void draw_target(trial *t, hensa_target *target, bool turning) {
    target->position = draw_vector(t, 60 * t->unit);
    target->velocity = draw_vector(t, 10 * t->unit);
    target->acceleration = draw_vector(t, draw_option(t, 3 * t->unit));
    target->turn = draw_vector(t, turning ? 1.0f : 0.0f);
}

/* `index` goes through the engines, and the ways of flying in each. */
static void draw_scene(trial *t, uint32_t index, hensa_query *query) {
    static const float units[] = {1, 1e-9f, 1, 64, 1e8f};
    hensa_projectile *projectile = &query->projectile;
    hn_fill(query, 0, sizeof *query);
    t->unit = units[index % 5];
    query->shooter.position = draw_vector(t, 10 * t->unit);
    query->shooter.velocity = draw_vector(t, 5 * t->unit);
    query->shooter.inherit = draw_option(t, 1);
    query->shooter.barrel = draw_option(t, 2 * t->unit);
    query->shooter.delay = draw_option(t, 0.5f);
    query->arc = index % 7 == 1 ? HENSA_ARC_HIGH : HENSA_ARC_LOW;
    draw_target(t, &query->target, draw_below(t, 3) == 0);
    if (index % 11 == 3) {
        query->target.acceleration.y = -10 * t->unit;
        query->target.floor.point.y = query->target.position.y - t->unit;
        query->target.floor.normal.y = 1;
    }

    int32_t engine = index % 2 == 0 ? (int32_t)(index / 2 % (HENSA_ENGINE_CUSTOM + 1)) : 0;
    projectile->step.a = 0.999f;
    projectile->step.b = projectile->step.p = projectile->step.q = 1;
    int32_t substeps = (int32_t)draw_below(t, 3);
    float damping = draw_option(t, 0.3f);
    record(t, hensa_use_engine(projectile, engine, 1.0f / 30, substeps, damping));
    projectile->speed_cap *= t->unit;
    projectile->speed = draw_between(t, 15, 60) * t->unit;
    projectile->gravity.y = index % 13 < 2 ? 0.0f : -9.81f * t->unit;
    projectile->lifetime = draw_option(t, 20);
    projectile->thrust = index % 9 == 4 ? 4 * t->unit : 0.0f;
    if (index % 9 == 0 && index < 45) {
        projectile->quadratic_drag = 0.002f / t->unit;
        projectile->wind = draw_vector(t, 5 * t->unit);
    }
}

static void try_flights(trial *t, const hensa_query *query) {
    hensa_shot shot, pass;
    hensa_vec3 points[3];
    float distance;
    RECORD_CALL(t, hensa_aim(query, &shot), shot);
    RECORD_CALL(t, hensa_shot_points(&query->projectile, &shot, points, 3), points);
    RECORD_CALL(t, hensa_shot_at(&query->projectile, &shot, 0.7f, &points[0], &points[1]), points);
    RECORD_CALL(t, hensa_target_at(&query->target, 1.3f, &points[0], &points[1]), points);
    RECORD_CALL(t, hensa_closest_pass(query, &shot.direction, &distance, &pass), pass);
    RECORD(t, distance);
}

static void try_lobs(trial *t, const hensa_query *scene) {
    hensa_query query = *scene;
    hensa_shot shot, over;
    const float values[] = {2.5f, 0.9f, 25 * t->unit, 20 * t->unit, 0};
    uint32_t kind = draw_below(t, 5);
    query.projectile.speed = draw_option(t, 90 * t->unit);
    query.lob.kind = kind < 4 ? 1u << kind : 0u;
    query.lob.value = values[kind];
    query.arc = kind < 4 ? HENSA_ARC_LOW : HENSA_ARC_LEAST;
    RECORD_CALL(t, hensa_aim(&query, &shot), shot);

    hensa_vec3 wall = hn_write3(hn_scale(hn_add(hn_read3(&shot.muzzle), hn_read3(&shot.impact)), 0.5));
    hensa_vec3 ceiling = hensa_v3(0, draw_between(t, 10, 60) * t->unit, 0);
    wall.y = draw_between(t, 0, 30) * t->unit;
    query.arc = HENSA_ARC_LOW;
    hn_fill(&query.lob, 0, sizeof query.lob);
    query.projectile.quadratic_drag = 0; /* with it, these two would take most of the test's time */
    RECORD_CALL(t, hensa_lob_along(&query, &shot.direction, t->unit, &over), over);
    RECORD_CALL(t, hensa_lob_over(&query, &wall, 1, &ceiling, &over), over);
}

static void trial_weave(void *context, float time, hensa_vec3 *position) {
    double unit = ((const trial *)context)->unit, sine, cosine;
    hn_sincos(hn_read(time), &sine, &cosine);
    *position = hn_write3(hn_scale(hn_v(40 + 3 * sine, cosine, 2 * hn_read(time)), unit));
}

/* Stops whatever crosses the plane x = 15 below y = 8. */
static float trial_wall(void *context, const hensa_vec3 *from, const hensa_vec3 *to) {
    double unit = ((const trial *)context)->unit;
    double before = hn_read(from->x) - 15 * unit, after = hn_read(to->x) - 15 * unit;
    return before * after < 0 && hn_read(from->y) < 8 * unit ? hn_write(before / (before - after)) : 1.0f;
}

static void try_paths_and_walls(trial *t, const hensa_query *query) {
    hensa_shot shot;
    hensa_target stand_in;
    hensa_block block;
    hensa_vec3 waypoints[3];
    for (int i = 0; i < 3; i++)
        waypoints[i] = draw_vector(t, 20 * t->unit);
    hensa_path path = {query->target.position, 25 * t->unit, waypoints, 3, 0};
    hensa_mover mover = {trial_weave, t, 4 * t->unit};
    hensa_world world = {trial_wall, t, 6};
    RECORD_CALL(t, hensa_aim_path(query, &path, &shot, &stand_in), shot);
    RECORD(t, stand_in);
    RECORD_CALL(t, hensa_aim_mover(query, &mover, &shot, &stand_in), shot);
    RECORD(t, stand_in);
    RECORD_CALL(t, hensa_trace(&query->projectile, &shot, &world, &block), block);
    RECORD_CALL(t, hensa_aim_clear(query, &world, &shot, &block), shot);
    RECORD(t, block);
}

static void try_formulas(trial *t, const hensa_query *query) {
    const hensa_vec3 *shooter = &query->shooter.position, *now = &query->target.position;
    const hensa_vec3 *velocity = &query->target.velocity;
    float speed = query->projectile.speed;
    hensa_vec3 before[2], point;
    hensa_target target;
    hensa_circle circle;
    hensa_shot shot;
    record(t, hensa_target_at(&query->target, 0.1f, &before[0], NULL));
    record(t, hensa_target_at(&query->target, 0.2f, &before[1], NULL));
    RECORD_CALL(t, hensa_aim_linear(shooter, now, velocity, speed, &shot), shot);
    RECORD_CALL(t, hensa_aim_arc(shooter, now, velocity, speed, &query->projectile.gravity, query->arc, &shot), shot);
    RECORD_CALL(t, hensa_lead_linear(shooter, now, &before[0], speed, 0.1f, &point), point);
    RECORD_CALL(t, hensa_lead_circular(shooter, now, &before[0], &before[1], speed, 0.1f, &point), point);
    RECORD_CALL(t, hensa_target_from_history(now, &before[0], &before[1], 0.1f, &target), target);
    RECORD_CALL(t, hensa_circle_through(now, &before[0], &before[1], &circle), circle);

    hensa_trajectory trajectory;
    float gravity = 9.81f * t->unit, pair[2];
    RECORD_CALL(t, hensa_trajectory_at_angle(speed, gravity, now->y, draw_between(t, -1, 1), &trajectory), trajectory);
    RECORD_CALL(t, hensa_max_range(speed, gravity, now->y, &pair[0], &pair[1]), pair);
    RECORD_CALL(t, hensa_launch_angles(speed, gravity, now->y, hn_absf(now->x), &pair[0], &pair[1]), pair);

    hensa_frame frame = {*velocity, {0.1f, 1, 0}};
    RECORD_CALL(t, hensa_yaw_pitch(&frame, now, &pair[0], &pair[1]), pair);
    RECORD_CALL(t, hensa_direction(&frame, pair[1], pair[0], &point), point);
}

static void draw_turret(trial *t, hensa_turret *turret) {
    hn_fill(turret, 0, sizeof *turret);
    turret->hull.forward = draw_vector(t, 1);
    turret->hull.up.y = 1;
    turret->hull_turn.y = draw_option(t, 0.3f);
    turret->flags = draw_below(t, 2 * HENSA_TURRET_LEAD_TURNING);
    turret->min_yaw = -2;
    turret->max_yaw = 2.5f;
    turret->min_pitch = -0.2f;
    turret->max_pitch = 1.3f;
    turret->yaw_rate = draw_between(t, 1, 20);
    turret->pitch_rate = draw_option(t, 2);
    turret->acceleration = draw_option(t, 300);
}

static void draw_skill(trial *t, hensa_skill *skill) {
    hn_fill(skill, 0, sizeof *skill);
    skill->flags = draw_below(t, 2 * HENSA_SKILL_HIT_SHARE);
    skill->lead = draw_between(t, 0, 1);
    skill->max_lead = draw_option(t, 10 * t->unit);
    skill->lag = draw_option(t, 0.4f);
    skill->spread = 0.02f;
    skill->hit_share = draw_between(t, 0.1f, 0.9f);
    skill->radius = t->unit;
    skill->drift = draw_option(t, 2);
    skill->axis.y = draw_option(t, 1);
}

static void try_turret_and_skill(trial *t, const hensa_query *query) {
    hensa_shot shot;
    hensa_vec3 direction = draw_vector(t, 1);
    hensa_turret turret;
    draw_turret(t, &turret);
    record(t, hensa_turret_turn(&turret, &direction, 0.1f));
    RECORD_CALL(t, hensa_turret_aim(&turret, query, 0.1f, &shot), shot);
    RECORD_CALL(t, hensa_turret_direction(&turret, &direction), direction);
    RECORD(t, turret);

    hensa_random generator = {t->seed, 0};
    hensa_skill skill;
    draw_skill(t, &skill);
    RECORD_CALL(t, hensa_aim_with_skill(query, &skill, &generator, 1234.5, &shot), shot);
    RECORD(t, generator);
}

/* A few ticks at the query's target, or else at a mover or a tracker. */
static HN_NOINLINE void try_gunner(trial *t, const hensa_query *query) {
    const double now = 60;
    hensa_tracker tracker;
    hensa_gunner gunner;
    hensa_turret turret;
    hensa_skill skill;
    hensa_shot shot;
    hensa_mover mover = {trial_weave, t, 4 * t->unit};
    hensa_world world = {trial_wall, t, 6};
    draw_turret(t, &turret);
    draw_skill(t, &skill);
    skill.reaction = draw_option(t, 0.2f);
    hn_fill(&gunner, 0, sizeof gunner);
    gunner.query = *query;
    uint32_t kind = draw_below(t, 4);
    gunner.tracker = kind == 0 ? &tracker : NULL;
    gunner.mover = kind == 1 ? &mover : NULL;
    if (gunner.tracker || gunner.mover)
        hn_fill(&gunner.query.target, 0, sizeof gunner.query.target);
    gunner.world = &world;
    gunner.turret = &turret;
    gunner.skill = &skill;
    gunner.reload = draw_option(t, 0.5f);
    gunner.tolerance = draw_option(t, 20 * t->unit);
    gunner.pivot_offset = draw_vector(t, draw_option(t, t->unit));
    record(t, hensa_tracker_init(&tracker, sizeof tracker, t->unit));
    for (int tick = 0; tick < 3; tick++) {
        trial_weave(t, 0.15f * (float)tick, &shot.impact);
        record(t, hensa_tracker_observe(&tracker, now + 0.15 * tick, &shot.impact));
        RECORD_CALL(t, hensa_engage(&gunner, now + 0.15 * tick, 0.15f, &shot), shot);
    }
    RECORD(t, turret);
}

static void trial_well(void *context, const hensa_vec3 *position, const hensa_vec3 *velocity, float time,
                       hensa_vec3 *acceleration) {
    (void)context;
    *acceleration = hn_write3(hn_add_scaled(hn_scale(hn_read3(position), -0.02), hn_read3(velocity), -0.01 * time));
}

/* Each scene has one of the flights, and one of the targets, that change on the way. */
static HN_NOINLINE void try_changes(trial *t, uint32_t index) {
    hensa_query query;
    hensa_shot shot;
    hensa_block block;
    hensa_vec3 points[3];
    draw_scene(t, 2 + 3 * index, &query);
    hensa_projectile *projectile = &query.projectile;
    hensa_target *target = &query.target;
    draw_target(t, target, false);
    query.arc = HENSA_ARC_LOW;
    query.shooter.barrel_side = draw_option(t, t->unit);
    query.shooter.barrel_rise = draw_option(t, t->unit);
    query.shooter.latency = draw_option(t, 0.2f);
    query.up = hensa_v3(draw_option(t, 0.2f), 1, 0);
    projectile->lifetime = 4;
    projectile->hit_radius = 3 * t->unit;
    projectile->thrust = index % 3 == 0 ? 20 * t->unit : 0.0f;
    projectile->burn_time = draw_option(t, 1);
    projectile->top_speed = index % 3 == 0 ? 1.1f * projectile->speed : 0.0f;
    target->lifetime = draw_option(t, 9);
    if (index % 5 == 0) {
        target->acceleration = target->floor.normal = hensa_v3(0, 0, 0);
        target->braking = 4 * t->unit;
    } else {
        target->flags = projectile->step.engine ? HENSA_TARGET_STEPPED : 0;
        target->damping = draw_option(t, 0.4f);
        target->floor.bounce = 0.6f;
    }
    try_flights(t, &query);

    const hensa_surface surfaces[] = {{{0, -30 * t->unit, 0}, {0, 1, 0}, 0.6f, 0.1f},
                                      {{90 * t->unit, 0, 0}, {-1, 0, 0.1f}, 0.9f, 0}};
    hensa_environment environment = {index % 4 == 2 ? trial_well : NULL, t, surfaces, 2, 0, 0};
    if (index % 4 == 1) {
        const hensa_lob throw_on_fuse = {HENSA_LOB_ANGLE, 0.3f, 3.9f};
        query.lob = throw_on_fuse;
    } else if (index % 4 != 2) {
        environment.min_bounces = 1;
        environment.max_bounces = 1 + index % 2;
    }
    RECORD_CALL(t, hensa_aim_in(&query, &environment, NULL, &shot, &block), shot);
    RECORD_CALL(t, hensa_shot_points_in(projectile, &environment, &shot, points, 3), points);
}

static HN_NOINLINE void try_missile(trial *t, const hensa_query *query, bool turns) {
    hensa_missile missile;
    hensa_steering steering;
    hn_fill(&missile, 0, sizeof missile);
    missile.velocity = draw_vector(t, 60 * t->unit);
    missile.radius = 0.5f * t->unit;
    missile.target = query->target;
    if (turns) {
        missile.turn_rate = draw_between(t, 0.2f, 2);
        missile.straight_time = draw_option(t, 1);
        missile.axis.y = draw_option(t, 1);
    } else {
        missile.thrust = draw_between(t, 10, 60) * t->unit;
        missile.top_speed = draw_option(t, 60 * t->unit);
        missile.gravity = query->projectile.gravity;
        missile.damping = query->projectile.damping;
        missile.step = query->projectile.step;
    }
    RECORD_CALL(t, hensa_steer(&missile, 0, missile.step.dt > 0 ? missile.step.dt : 0.02f, &steering), steering);
    RECORD(t, missile.position);
    RECORD(t, missile.velocity);
}

/* The parts are kept out of line so that their stack frames do not add up. */
static HN_NOINLINE void try_scene(trial *t, uint32_t index) {
    hensa_query query;
    draw_scene(t, index, &query);
    if (index % 8 == 5)
        spoil_one(t, &query.target, offsetof(hensa_target, floor));
    if (index % 16 == 7)
        spoil_one(t, &query.projectile, offsetof(hensa_projectile, wind));
    try_flights(t, &query);
    try_lobs(t, &query);
    try_paths_and_walls(t, &query);
    try_formulas(t, &query);
    try_turret_and_skill(t, &query);
    if (index % 3 == 1)
        try_gunner(t, &query);
    try_missile(t, &query, index % 2 == 0);
}

/* Packed vectors, packed numbers and strided arrays each have their own loads and stores. */
typedef struct trial_arrays {
    hensa_vec3 position[TRIAL_BATCH_SHOTS], direction[TRIAL_BATCH_SHOTS];
    float speed[TRIAL_BATCH_SHOTS], damping[TRIAL_BATCH_SHOTS], time[TRIAL_BATCH_SHOTS];
    int32_t arc[TRIAL_BATCH_SHOTS], status[TRIAL_BATCH_SHOTS];
    struct {
        hensa_vec3 velocity, point;
    } mixed[TRIAL_BATCH_SHOTS];
} trial_arrays;

static HN_NOINLINE void try_batch(trial *t, uint32_t index, int32_t simd) {
    trial_arrays arrays;
    hensa_batch batch;
    hn_fill(&arrays, 0, sizeof arrays);
    hn_fill(&batch, 0, sizeof batch);
    draw_scene(t, 2 + 3 * index, &batch.common);
    if (index % 4 == 0) { /* basic shots, straight and arcing, have code of their own */
        hn_fill(&batch.common, 0, sizeof batch.common);
        batch.common.projectile.gravity.y = index % 8 == 0 ? 0.0f : -9.81f * t->unit;
    }
    if (index >= 23) { /* so have each lob, and drag */
        batch.common.projectile.gravity = hensa_v3(0, -9.81f * t->unit, 0);
        batch.common.projectile.thrust = batch.common.projectile.damping = 0;
        batch.common.projectile.quadratic_drag = index > 26 ? 0.004f / t->unit : 0;
        batch.common.lob.kind = index > 26 ? 0 : 1u << (index - 23);
        batch.common.lob.value = index > 24 ? 30 * t->unit : 0.9f;
    }
    for (uint32_t i = 0; i < TRIAL_BATCH_SHOTS; i++) {
        arrays.position[i] = draw_vector(t, 60 * t->unit);
        arrays.mixed[i].velocity = draw_vector(t, 10 * t->unit);
        arrays.speed[i] = draw_between(t, 8, 60) * t->unit;
        arrays.damping[i] = draw_option(t, 0.3f);
        arrays.arc[i] = i % 5 == 4 ? HENSA_ARC_HIGH : HENSA_ARC_LOW;
    }
    spoil_one(t, arrays.position, sizeof arrays.position);
    spoil_one(t, arrays.speed, sizeof arrays.speed);

    hensa_input speed = {arrays.speed, 4}, damping = {index % 5 == 1 ? arrays.damping : NULL, 4};
    hensa_input arc = {index % 3 == 1 ? arrays.arc : NULL, 4};
    hensa_output status = {arrays.status, 4}, time = {arrays.time, 4};
    hensa_output3 *points[] = {&batch.velocity, &batch.muzzle, &batch.impact, &batch.aim_point};
    batch.target_position = hensa_input3_of(arrays.position, sizeof(hensa_vec3));
    batch.target_velocity = hensa_input3_of(&arrays.mixed->velocity, sizeof *arrays.mixed);
    batch.speed = speed;
    batch.damping = damping;
    batch.arc = arc;
    batch.status = status;
    batch.time = time;
    batch.direction = hensa_output3_of(arrays.direction, sizeof(hensa_vec3));
    *points[index % 4] = hensa_output3_of(&arrays.mixed->point, sizeof *arrays.mixed);
    batch.simd = simd;
    RECORD_CALL(t, hensa_aim_batch(&batch, index % 2, TRIAL_BATCH_SHOTS - index % 2), arrays);
}

/* The target strafes, circles, falls and then stands, seen with noise at uneven times. */
static hensa_vec3 trial_sighting(trial *t, int sample, double time) {
    double sine, cosine, phase = time / 2 - hn_round(time / 2), fall = hn_max(time - 12, 0);
    hn_sincos(time, &sine, &cosine);
    hensa_vec3 noise = draw_vector(t, 0.02f);
    hn_vec place = sample < 100 ? hn_v(30, 0, 12 * hn_abs(phase)) : hn_v(30 + 5 * cosine, -4 * fall * fall, 5 * sine);
    return sample < 140 ? hn_write3(hn_add(place, hn_read3(&noise))) : hensa_v3(20, 0, 0);
}

/* Its tracker does not learn, since the stack has no room for that beside a volley. */
static HN_NOINLINE void try_volleys(trial *t) {
    hensa_tracker tracker;
    hensa_query query;
    hensa_dodge dodge;
    hensa_shot shots[3];
    float chance;
    hn_fill(&dodge, 0, sizeof dodge);
    dodge.radius = 0.5f;
    record(t, hensa_tracker_init(&tracker, sizeof tracker, dodge.radius));
    for (int sample = 0; sample < 48; sample++) {
        hensa_vec3 position = trial_sighting(t, sample, 0.1 * sample);
        record(t, hensa_tracker_observe(&tracker, 0.1 * sample, &position));
        if (sample % 6 != 5)
            continue;
        draw_scene(t, 10, &query);
        dodge.tracker = sample < 24 ? NULL : &tracker;
        dodge.acceleration = dodge.tracker ? 0.0f : 9.0f;
        dodge.top_speed = draw_option(t, 20);
        dodge.axis.y = draw_option(t, 1);
        RECORD_CALL(t, hensa_aim_volley(&query, &dodge, 0.1 * sample, shots, 3, &chance), shots);
        RECORD(t, chance);
    }
}

static HN_NOINLINE void try_tracker(trial *t, bool learning) {
    hensa_tracker memory[7]; /* enough to learn with */
    hensa_query query;
    hensa_prediction prediction;
    hensa_shot shot;
    draw_scene(t, 10, &query);
    record(t, hensa_tracker_init(memory, (uint32_t)(learning ? sizeof memory : sizeof *memory), 0.5f));
    RECORD_CALL(t, hensa_tracker_aim(memory, 0, &query, &shot, NULL), shot);
    for (int sample = 0; sample < TRIAL_SAMPLES; sample++) {
        double time = 0.1 * sample + draw_option(t, 0.05f), now = 86400 + time;
        hensa_vec3 position = trial_sighting(t, sample, time);
        if (sample % 40 == 33)
            spoil_one(t, &position, sizeof position);
        if (sample == 70)
            record(t, hensa_tracker_restart(memory));
        if (sample == 50) {
            hensa_vec3 low = hensa_v3(0, -60, -5), high = hensa_v3(34, 1, 6);
            record(t, hensa_tracker_set_bounds(memory, &high, &low));
            record(t, hensa_tracker_set_bounds(memory, &low, &high));
            query.target.floor.normal = hensa_v3(0, 1, 0);
        }
        record(t, sample < 40 ? hensa_tracker_observe(memory, now, &position)
                              : hensa_tracker_observe_from(memory, now, &position, &query.shooter.position));
        if (sample % 8 != 2)
            continue;
        record(t, hensa_tracker_observe(memory, now, &position));
        RECORD_CALL(t, hensa_tracker_predict(memory, now, 1, &prediction), prediction);
        RECORD_CALL(t, hensa_tracker_aim(memory, now + 0.02, &query, &shot, &prediction), shot);
        RECORD(t, prediction);
    }
}

/* Creeps on a path and off it. */
typedef struct trial_creeps {
    struct {
        hensa_vec3 position, velocity;
        float speed, value, time;
        int32_t next;
    } all[TRIAL_BATCH_SHOTS];
    hensa_vec3 waypoints[4];
    hensa_path path;
} trial_creeps;

static void draw_creeps(trial *t, uint32_t index, trial_creeps *creeps) {
    hn_fill(creeps, 0, sizeof *creeps);
    for (size_t i = 0; i < 4; i++)
        creeps->waypoints[i] = draw_vector(t, 50);
    for (size_t i = 0; i < TRIAL_BATCH_SHOTS; i++) {
        creeps->all[i].position = draw_vector(t, 50);
        creeps->all[i].velocity = draw_vector(t, 8);
        creeps->all[i].speed = draw_between(t, 0, 30);
        creeps->all[i].value = draw_between(t, -0.2f, 2);
        creeps->all[i].next = (int32_t)draw_below(t, 5) - 1;
    }
    const hensa_path path = {creeps->all[0].position, 9, creeps->waypoints, 4, index / 2 % 2};
    creeps->path = path;
    spoil_one(t, creeps->all, sizeof creeps->all);
}

static hensa_input creep_input(const trial_creeps *creeps, const void *first) {
    hensa_input input = {first, sizeof *creeps->all};
    return input;
}

static HN_NOINLINE void try_path_batch(trial *t, uint32_t index, int32_t simd) {
    trial_creeps creeps;
    hensa_batch batch;
    const hensa_output time = {&creeps.all->time, sizeof *creeps.all};
    draw_creeps(t, index, &creeps);
    hn_fill(&batch, 0, sizeof batch);
    draw_scene(t, 5 * index + 2, &batch.common);
    batch.target_position = hensa_input3_of(&creeps.all->position, sizeof *creeps.all);
    batch.path = &creeps.path;
    batch.path_speed = creep_input(&creeps, &creeps.all->speed);
    batch.next_waypoint = creep_input(&creeps, &creeps.all->next);
    batch.time = time;
    batch.impact = hensa_output3_of(&creeps.all->velocity, sizeof *creeps.all);
    batch.simd = simd;
    RECORD_CALL(t, hensa_aim_batch(&batch, 0, TRIAL_BATCH_SHOTS), creeps.all);
}

static HN_NOINLINE void try_weapons(trial *t, uint32_t index) {
    trial_creeps creeps;
    hensa_weapon weapons[3];
    hensa_order orders[3];
    draw_creeps(t, index, &creeps);
    hn_fill(weapons, 0, sizeof weapons);
    for (uint32_t i = 0; i < 3; i++) {
        draw_scene(t, 5 * (index + 3 * i) + 2 * (index % 2), &weapons[i].query);
        hn_fill(&weapons[i].query.target, 0, sizeof(hensa_target));
        weapons[i].prefer = (int32_t)(index + i) % 4;
        weapons[i].range = draw_option(t, 120);
        weapons[i].damage = 1;
    }
    weapons[0].blast_radius = index % 4 == 3 ? 12.0f : 0.0f;
    RECORD_CALL(t, hensa_salvo(weapons, 3, &creeps.path, NULL, orders), orders);

    hensa_crowd crowd;
    unsigned char memory[160 * TRIAL_BATCH_SHOTS + 256];
    hensa_scratch scratch = {memory, sizeof memory, 0};
    hn_fill(&crowd, 0, sizeof crowd);
    crowd.count = TRIAL_BATCH_SHOTS;
    crowd.position = hensa_input3_of(&creeps.all->position, sizeof *creeps.all);
    crowd.velocity = hensa_input3_of(&creeps.all->velocity, sizeof *creeps.all);
    crowd.path = &creeps.path;
    crowd.path_speed = creep_input(&creeps, &creeps.all->speed);
    crowd.next_waypoint = creep_input(&creeps, &creeps.all->next);
    crowd.health = crowd.value = creep_input(&creeps, &creeps.all->value);
    RECORD_CALL(t, hensa_assign(weapons, 3, &crowd, NULL, &scratch, orders), orders);
}

static void try_names(trial *t) {
    for (int32_t engine = 0, found; engine <= HENSA_ENGINE_CUSTOM; engine++)
        RECORD_CALL(t, hensa_engine_from_name(hensa_engine_name(engine), &found), found);
    record(t, hensa_status_name(HENSA_UNREACHABLE)[0]);
    record(t, hensa_status_message(HENSA_HIT)[0] != 0);
    record(t, hensa_check_header());
}

/* An empty batch is refused only for its instruction set. */
static HN_NOINLINE hensa_status try_simd(int32_t simd) {
    hensa_batch batch;
    hn_fill(&batch, 0, sizeof batch);
    batch.simd = simd;
    return hensa_aim_batch(&batch, 0, 0);
}

hensa_status hensa_self_test(int32_t simd, uint32_t *hash) {
    trial t = {0, 1, 1};
    hensa_status status = try_simd(simd);
    if (status == HENSA_OK) {
        for (uint32_t index = 0; index < TRIAL_SCENES; index++)
            try_scene(&t, index);
        for (uint32_t index = 0; index < TRIAL_BATCHES; index++)
            try_batch(&t, index, simd);
        for (uint32_t index = 0; index < TRIAL_CHANGES; index++)
            try_changes(&t, index);
        for (uint32_t index = 0; index < TRIAL_CROWDS; index++) {
            try_path_batch(&t, index, simd);
            try_weapons(&t, index);
        }
        try_tracker(&t, false);
        try_tracker(&t, true);
        try_volleys(&t);
        try_names(&t);
        status = t.hash == REFERENCE_HASH ? (hensa_status)HENSA_OK : (hensa_status)HENSA_INVALID_BUILD;
    }
    if (hash)
        *hash = t.hash;
    return status;
}
