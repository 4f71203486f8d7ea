// Fires seeded bank shots and fused grenades in Box2D and Chipmunk, whose own contacts do the bouncing.
//
//     bounces [SEED]
#include "contacts.hpp"

#include <hensa.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>

constexpr int SHOTS = 100;

enum Kind { ONE_BOUNCE, TWO_BOUNCES, LIVELY_GRENADE, DEAD_GRENADE, KINDS };

enum class Friction {
    NONE,
    BY_THE_GAME,  // hensa's rule, in a contact callback
    BY_THE_ENGINE // the same number as the engine's own coefficient, which is the mistake to expect
};

constexpr float FRICTION = 0.2f;

struct Trial {
    hensa_query query;
    hensa_shot shot;
    Scene scene;
    float burst_height; // as the preview has it
};

static float uniform(double low, double high) { return static_cast<float>(low + (high - low) * drand48()); }

static void pose_problem(Kind kind, hensa_query &query, Scene &scene) {
    query.shooter.position = {0, 1.5f, 0};
    query.projectile.gravity.y = -9.81f;
    query.target.velocity.x = uniform(-2, 2);
    scene.ceiling = kind <= TWO_BOUNCES ? uniform(5, 10) : 100;
    if (kind <= TWO_BOUNCES) {
        query.projectile.speed = uniform(15, 30);
        query.projectile.lifetime = 3;
        query.target.position = {uniform(10, 30), uniform(1, 4), 0};
        scene.restitution = uniform(0.6, 1);
        return;
    }
    query.projectile.hit_radius = 3;
    query.target.position = {uniform(10, 25), 0, 0};
    query.lob.kind = HENSA_LOB_ANGLE;
    query.lob.value = uniform(0.4, 0.8);
    query.lob.fuse = kind == LIVELY_GRENADE ? 2.5f : 4;
    scene.restitution = kind == LIVELY_GRENADE ? uniform(0.6, 0.8) : uniform(0.2, 0.4);
}

// Draws problems until one can be hit.
static Trial next_trial(int32_t engine, float dt, Kind kind, Friction friction) {
    for (int tries = 0; tries < 100; tries++) {
        Trial t{};
        pose_problem(kind, t.query, t.scene);
        hensa_use_engine(&t.query.projectile, engine, dt, 1, 0);
        t.scene.engine_friction = friction == Friction::BY_THE_ENGINE ? FRICTION : 0;
        t.scene.share_lost = friction == Friction::BY_THE_GAME ? FRICTION : 0;

        // The planes are where the ball's centre is when it touches.
        const float lost = friction == Friction::NONE ? 0 : FRICTION;
        const hensa_surface planes[] = {{{0, BALL_RADIUS, 0}, {0, 1, 0}, t.scene.restitution, lost},
                                        {{0, t.scene.ceiling - BALL_RADIUS, 0}, {0, -1, 0}, t.scene.restitution, lost}};
        hensa_environment room{};
        room.surfaces = planes;
        room.count = 2;
        room.min_bounces = room.max_bounces = kind <= TWO_BOUNCES ? kind + 1 : 0;
        if (hensa_aim_in(&t.query, &room, nullptr, &t.shot, nullptr) != HENSA_HIT)
            continue;
        hensa_vec3 ends[2];
        hensa_shot_points_in(&t.query.projectile, &room, &t.shot, ends, 2);
        t.burst_height = ends[1].y;
        t.scene.gravity = t.query.projectile.gravity.y;
        t.scene.position = {t.shot.muzzle.x, t.shot.muzzle.y};
        t.scene.velocity = {t.shot.velocity.x, t.shot.velocity.y};
        return t;
    }
    std::fprintf(stderr, "bounces: hensa hit no problem of kind %d\n", kind);
    std::exit(1);
}

// A bank shot's closest pass within 0.1 s of its time, or how far a grenade bursts from its place over the target.
template <typename World> float miss_of(const Trial &t) {
    World world(t.scene);
    const hensa_target &target = t.query.target;
    const float dt = t.query.projectile.step.dt;
    const auto gap_after = [&](long steps) -> Point {
        const Point p = world.position();
        return {p.x - target.position.x - target.velocity.x * dt * static_cast<float>(steps), p.y - target.position.y};
    };
    const float margin = t.query.lob.fuse > 0 ? 0 : 0.1f;
    const long first = std::lround((t.shot.time - margin) / dt), last = std::lround((t.shot.time + margin) / dt);
    for (long step = 0; step < first; step++)
        world.step(dt);
    if (t.query.lob.fuse > 0)
        return std::hypot(gap_after(first).x, world.position().y - t.burst_height);
    float least = INFINITY;
    for (long step = first; step < last; step++) {
        const Point from = gap_after(step);
        world.step(dt);
        const Point to = gap_after(step + 1), chord = {to.x - from.x, to.y - from.y};
        const float share =
            std::clamp(-(from.x * chord.x + from.y * chord.y) / (chord.x * chord.x + chord.y * chord.y), 0.0f, 1.0f);
        least = std::min(least, std::hypot(from.x + share * chord.x, from.y + share * chord.y));
    }
    return least;
}

struct Setup {
    int32_t engine;
    int rate;
    Friction friction;
    float bounds[KINDS]; // on the miss that nine shots in ten keep within; the worst varies too much with the seed
};

// The engine's own friction must break its bounds, or they could not tell a wrong rule from a right one.
static bool fire(const Setup &setup) {
    const float dt = 1.0f / static_cast<float>(setup.rate);
    float misses[KINDS][SHOTS];
    for (int kind = 0; kind < KINDS; kind++) {
        for (float &miss : misses[kind]) {
            const Trial t = next_trial(setup.engine, dt, Kind(kind), setup.friction);
            miss = setup.engine == HENSA_ENGINE_BOX2D2 ? miss_of<Box2dRoom>(t) : miss_of<ChipmunkRoom>(t);
        }
        std::sort(misses[kind], misses[kind] + SHOTS);
    }

    const char *const frictions[] = {"no friction", "the game's friction", "its own friction"};
    std::printf("%-9s %3d Hz, %-20s", hensa_engine_name(setup.engine), setup.rate, frictions[int(setup.friction)]);
    bool passes = true;
    for (int kind = 0; kind < KINDS; kind++) {
        const float usual = misses[kind][SHOTS * 9 / 10 - 1], bound = setup.bounds[kind];
        const bool holds = setup.friction == Friction::BY_THE_ENGINE ? usual > bound : usual <= bound;
        std::printf("  %5.2f (%5.2f)%s", usual, misses[kind][SHOTS - 1], holds ? "" : " FAILED");
        passes = passes && holds;
    }
    std::printf("\n");
    return passes;
}

int main(int argc, char **argv) {
    srand48(argc > 1 ? std::strtol(argv[1], nullptr, 10) : 1);
    const Setup setups[] = {
        {HENSA_ENGINE_BOX2D2, 60, Friction::NONE, {0.2f, 0.25f, 0.2f, 0.02f}},
        {HENSA_ENGINE_BOX2D2, 60, Friction::BY_THE_GAME, {0.2f, 0.25f, 0.2f, 1}},
        {HENSA_ENGINE_BOX2D2, 60, Friction::BY_THE_ENGINE, {0.2f, 0.25f, 0.2f, 1}},
        {HENSA_ENGINE_CHIPMUNK, 60, Friction::NONE, {0.3f, 0.7f, 0.2f, 0.02f}},
        {HENSA_ENGINE_CHIPMUNK, 60, Friction::BY_THE_GAME, {0.3f, 0.7f, 0.2f, 1}},
        {HENSA_ENGINE_CHIPMUNK, 240, Friction::BY_THE_GAME, {0.07f, 0.2f, 0.05f, 1}},
        {HENSA_ENGINE_CHIPMUNK, 60, Friction::BY_THE_ENGINE, {0.3f, 0.7f, 0.2f, 1}},
    };
    std::printf("Metres missed by nine in ten (and the worst): one bounce, two, a lively grenade, a dead one\n");
    bool passes = true;
    for (const Setup &setup : setups)
        passes = fire(setup) && passes;
    return passes ? 0 : 1;
}
