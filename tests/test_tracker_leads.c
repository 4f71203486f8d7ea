/* The tracker beside the leads that games paste. With a seed as its argument, this runs longer and prints the manual's
 * tables. They hold only the scenes that have had no part in the tracker's design, so tune on others. */
#include "tracking.h"

#include <stdlib.h>

enum { RATE = 50, LONGEST = 300 * RATE, SPARE = 20 * RATE, SHOT_SPACING = 7 };

typedef struct walker {
    vec place, velocity, wish; /* with y up */
    double until, turn, phase;
} walker;

typedef struct scene {
    const char *name;
    void (*move)(walker *w, double t);
    double range, speed, radius;
    double bearing; /* of the gun, from the x axis */
    int axis_turns; /* 1 makes z up */
    int is_held_out;
} scene;

static int is_due(walker *w, double t, double least, double most) {
    if (t < w->until)
        return 0;
    w->until = t + uniform(least, most);
    return 1;
}

/* As a character controller does, on the level. */
static void steer(walker *w, double acceleration) {
    vec change = {w->wish.x - w->velocity.x, 0, w->wish.z - w->velocity.z};
    w->velocity = plus(w->velocity, change, fmin(1, acceleration / RATE / fmax(norm(change), 1e-9)));
}

static void fall(walker *w, double gravity, double ground) {
    w->velocity.y -= gravity / RATE;
    w->place = plus(w->place, w->velocity, 1.0 / RATE);
    if (w->place.y <= ground)
        w->place.y = ground, w->velocity.y = 0;
}

static void peek(walker *w, double t) {
    if (is_due(w, t, 0.3, 1.2))
        w->wish.z = w->wish.z != 0 ? 0 : w->place.z > 0 ? -4.5 : 4.5;
    steer(w, 60);
    fall(w, 10, 0);
}

static void roam(walker *w, double t) {
    if (is_due(w, t, 0.5, 3))
        w->wish = widen(random_heading(uniform(0, 1) < 0.3 ? 2 : 5.5, 0, 0));
    steer(w, 15);
    fall(w, 10, 0);
}

static void double_jump(walker *w, double t) {
    if (is_due(w, t, 2, 5))
        w->wish.z = w->wish.z > 0 ? -7 : 7;
    if (uniform(0, 1) < (w->place.y == 0 ? 0.03 : w->place.y < 1.5 ? 0.01 : 0))
        w->velocity.y = uniform(6, 10);
    steer(w, 50);
    fall(w, 28, 0);
}

static void climb_stairs(walker *w, double t) {
    if (is_due(w, t, 3, 7))
        w->wish.z = w->wish.z > 0 ? -4 : 4;
    steer(w, 30);
    w->place = plus(w->place, w->velocity, 1.0 / RATE);
    w->place.y = 0.2 * floor(w->place.z / 0.4);
}

static void serpentine(walker *w, double t) {
    if (is_due(w, t, 0.35, 0.9))
        w->wish = (vec){w->wish.x > 0 ? -3.5 : 3.5, 0, 4};
    steer(w, 35);
    fall(w, 10, 0);
}

static void drive(walker *w, double t) {
    if (is_due(w, t, 1.5, 4))
        w->wish.x = uniform(6, 20), w->wish.z = uniform(-0.5, 0.5);
    double speed = norm(w->velocity);
    w->turn += (w->wish.z - w->turn) * 3 / RATE;
    w->phase += w->turn / RATE;
    w->velocity = times((vec){cos(w->phase), 0, sin(w->phase)}, speed + (w->wish.x - speed) * 0.8 / RATE);
    w->place = plus(w->place, w->velocity, 1.0 / RATE);
}

static void hover(walker *w, double t) {
    if (is_due(w, t, 1, 4))
        w->wish = uniform(0, 1) < 0.4 ? (vec){0, 0, 0} : widen(random_heading(5, -40, 40));
    w->velocity = plus(w->velocity, plus(w->wish, w->velocity, -1), 2.5 / RATE);
    w->place = plus(w->place, w->velocity, 1.0 / RATE);
    w->place.y += 0.8 * cos(3.1 * t + w->phase) / RATE;
}

static void ride_a_swell(walker *w, double t) {
    double swell = sin(0.9 * t + w->phase) + 0.5 * sin(1.45 * t);
    w->place = (vec){4 * t + 0.6 * cos(0.9 * t + w->phase), 1.2 * swell, 9 * t};
}

static void bunny_hop(walker *w, double t) {
    if (is_due(w, t, 0.8, 2.5))
        w->turn = uniform(-1.2, 1.2);
    w->phase += w->turn / RATE;
    w->wish = (vec){7 * cos(w->phase), 0, 7 * sin(w->phase)};
    if (w->place.y == 0 && uniform(0, 1) < 0.2)
        w->velocity.y = 5.2;
    steer(w, 25);
    fall(w, 15, 0);
}

static void tack(walker *w, double t) {
    if (is_due(w, t, 20, 45))
        w->wish = (vec){4, 0, w->wish.z > 0 ? -5 : 5};
    steer(w, 1.2);
    w->place = plus(w->place, w->velocity, 1.0 / RATE);
    w->place.y = 0.7 * sin(1.3 * t + w->phase) + 0.3 * sin(2.1 * t);
}

static const scene scenes[] = {
    {"Bunny-hops", bunny_hop, 24, 38, 0.6, 2.6, 0, 1},
    {"Tacks through waves", tack, 350, 90, 2.5, 0.1, 0, 0},
    {"Peeks from cover", peek, 18, 45, 0.4, 0.3, 0, 1},
    {"Roams", roam, 22, 24, 0.6, 0.8, 1, 1},
    {"Double jumps, seen from the side", double_jump, 12, 22, 0.6, 1.5, 0, 0},
    {"Double jumps, with z up", double_jump, 16, 30, 0.7, 0.2, 1, 1},
    {"Climbs stairs", climb_stairs, 20, 25, 0.5, -0.5, 0, 1},
    {"Serpentines", serpentine, 30, 35, 0.5, 1.3, 0, 1},
    {"Drives", drive, 80, 60, 1.5, 2, 0, 1},
    {"Hovers and darts", hover, 30, 28, 0.8, 4, 1, 1},
    {"Rides a swell", ride_a_swell, 2500, 350, 8, 0.6, 0, 0},
};

static vec places[LONGEST + SPARE];

static vec turned(const scene *s, vec v) { return s->axis_turns ? (vec){v.z, v.x, v.y} : v; }

static void record(const scene *s, int ticks) {
    walker w = {.phase = uniform(0, 2 * PI)};
    for (int tick = 0; tick < ticks + SPARE; tick++) {
        s->move(&w, (double)tick / RATE);
        places[tick] = turned(s, w.place);
    }
}

/* Flies a straight shot, and takes the target to go straight within each tick. */
static int hits(const scene *s, int tick, vec gun, vec launch) {
    vec before = plus(gun, places[tick], -1);
    for (int k = 1; k < 2 * s->range / s->speed * RATE; k++) {
        vec after = plus(plus(gun, launch, (double)k / RATE), places[tick + k], -1), way = plus(after, before, -1);
        if (norm(plus(before, way, fmax(0, fmin(1, -dot(before, way) / dot(way, way))))) <= s->radius)
            return 1;
        before = after;
    }
    return 0;
}

static vec pasted_launch(vec offset, vec velocity, double speed) {
    double a = dot(velocity, velocity) - speed * speed, b = dot(offset, velocity);
    return plus(velocity, offset, a / (-b - sqrt(b * b - a * dot(offset, offset))));
}

/* In percent. */
typedef struct result {
    double pasted, tracked, said, volley, volley_said;
} result;

static int prints;

/* Gives whether any of three shots hit, and adds their chance to `said`. */
static int volley_hits(const scene *s, int tick, const hensa_tracker *tracker, const hensa_query *query, double *said) {
    const hensa_dodge dodge = {.tracker = tracker};
    hensa_shot shots[3];
    float chance;
    int any = 0;
    CHECK(hensa_aim_volley(query, &dodge, (double)tick / RATE, shots, 3, &chance) >= 0);
    for (int i = 0; i < 3; i++)
        any |= hits(s, tick, widen(shots[i].muzzle), widen(shots[i].velocity));
    *said += chance;
    return any;
}

static result contest(const scene *s, uint32_t size, int ticks) {
    hensa_tracker *tracker = new_tracker(size, (float)s->radius);
    vec offset = turned(s, (vec){s->range * cos(s->bearing), -0.5, s->range * sin(s->bearing)});
    vec up = turned(s, (vec){0, 1, 0});
    double pasted[3] = {0}, tracked = 0, said = 0, volley = 0, volley_said = 0, shots = 0;
    for (int tick = 0; tick < ticks; tick++) {
        observe(tracker, (double)tick / RATE, places[tick]);
        if (tick < RATE || tick % SHOT_SPACING)
            continue;
        vec gun = plus(places[tick], offset, -1), velocity = times(plus(places[tick], places[tick - 1], -1), RATE);
        vec beliefs[3] = {{0, 0, 0}, velocity, plus(velocity, up, -dot(velocity, up))};
        for (int k = 0; k < 3; k++)
            pasted[k] += hits(s, tick, gun, pasted_launch(offset, beliefs[k], s->speed));
        hensa_query query = {.shooter = {.position = narrow(gun)}, .projectile = {.speed = (float)s->speed}};
        hensa_shot shot;
        CHECK(hensa_tracker_aim(tracker, (double)tick / RATE, &query, &shot, NULL) >= 0);
        tracked += hits(s, tick, gun, widen(shot.velocity));
        said += shot.hit_chance;
        volley += prints && volley_hits(s, tick, tracker, &query, &volley_said);
        shots++;
    }
    double percent = 100 / shots;
    return (result){percent * fmax(pasted[0], fmax(pasted[1], pasted[2])), percent * tracked, percent * said,
                    percent * volley, percent * volley_said};
}

static void it_never_loses_to_a_pasted_lead(void) {
    int ticks = prints ? LONGEST : LONGEST / 2;
    for (const scene *s = scenes; s < scenes + sizeof scenes / sizeof *scenes; s++) {
        record(s, ticks);
        result both[2] = {contest(s, BASIC, ticks), contest(s, LEARNING, ticks)};
        for (int i = 0; i < 2; i++) {
            CHECK_NEAR(fmin(both[i].tracked, both[i].pasted), both[i].pasted, 4);
            CHECK_NEAR(both[i].said, both[i].tracked, 10);
        }
        if (prints && s->is_held_out)
            printf("| %s | %.0f | %.0f (%.0f) | %.0f (%.0f) | %.0f (%.0f) | %.0f (%.0f) |\n", s->name, both[0].pasted,
                   both[0].tracked, both[0].said, both[1].tracked, both[1].said, both[0].volley, both[0].volley_said,
                   both[1].volley, both[1].volley_said);
    }
}

int main(int argc, char **argv) {
    prints = argc > 1;
    if (!prints) {
        RUN(it_never_loses_to_a_pasted_lead);
        return finish();
    }
    puts(
        "| Target | Best pasted lead | Plain | Learning | Plain volley | Learning volley |\n|---|---|---|---|---|---|");
    random_state = strtoul(argv[1], NULL, 10);
    it_never_loses_to_a_pasted_lead();
    return 0;
}
