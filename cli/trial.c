#include "trial.h"

#include <stdlib.h>

enum { MAX_CHORDS = 256 };

typedef enum fate { FLYING, STRUCK, GONE } fate;

/* One shot for each method, fired at the same moment. */
struct volley {
    double fired;
    hensa_vec3 origin;
    struct {
        hensa_vec3 velocity;
        float planned_time;
        fate fate;
    } shots[METHODS];
};

/* ---- Aiming ---------------------------------------------------------------------------------- */

/* The library's circular lead takes even ticks. For uneven ones, this slides the oldest sample along
 * the circle through the three, so that the method loses nothing by the recording's timing. */
static hensa_vec3 evenly_spaced_oldest(const trial *run) {
    double last_tick = run->times[0] - run->times[1], tick_before = run->times[1] - run->times[2];
    point before = minus(point_of(run->places[1]), point_of(run->places[2]));
    point last = minus(point_of(run->places[0]), point_of(run->places[1]));
    if (fabs(last_tick - tick_before) <= 0.01 * last_tick || dot_product(before, last) <= 0)
        return run->places[2];
    point chord = moved(before, last, 1), normal = cross_product(before, chord);
    double turn = 2 * atan2(length_of(normal), dot_product(before, chord)); /* the inscribed angle, doubled */
    point turned_back = moved(scaled(last, cos(turn)), cross_product(unit_or(normal, normal), last), -sin(turn));
    return vec3_of(minus(point_of(run->places[1]), turned_back));
}

/* With no way to hit, a method still fires its nearest miss. */
static hensa_status aim_by(method way, const trial *run, hensa_query query, const sighting *seen, hensa_shot *shot) {
    if (way == METHOD_TRACKER)
        return hensa_tracker_aim(seen->target->tracker, seen->time, &query, shot, NULL);
    if (way != METHOD_NO_LEAD) {
        hensa_vec3 oldest = evenly_spaced_oldest(run);
        hensa_target_from_history(&run->places[0], &run->places[1], way == METHOD_CIRCULAR ? &oldest : NULL,
                                  (float)(run->times[0] - run->times[1]), &query.target);
    }
    query.target.position = seen->position;
    return hensa_aim(&query, shot);
}

static bool make_room(trial *run) {
    if (run->count < run->room)
        return true;
    size_t room = run->room ? 2 * run->room : 16;
    volley *volleys = room <= MAX_VOLLEYS ? realloc(run->volleys, room * sizeof *volleys) : NULL;
    if (!volleys)
        return false;
    run->volleys = volleys;
    run->room = room;
    return true;
}

static void fire(trial *run, tally *score, const sighting *seen) {
    if (!make_room(run)) {
        score->held++;
        return;
    }
    volley *salvo = &run->volleys[run->count++];
    salvo->fired = seen->time;
    salvo->origin = score->gun.shooter.position;
    for (int way = 0; way < METHODS; way++) {
        hensa_shot shot;
        hensa_status status = aim_by((method)way, run, score->gun, seen, &shot);
        salvo->shots[way].velocity = shot.velocity;
        salvo->shots[way].planned_time = status == HENSA_HIT ? shot.time : 0;
        salvo->shots[way].fate = status < 0 ? GONE : FLYING;
    }
}

/* ---- Flying ---------------------------------------------------------------------------------- */

/* From the shooter. */
static point shot_offset(const tally *score, point velocity, double age) {
    return moved(scaled(velocity, age), point_of(score->gun.projectile.gravity), age * age / 2);
}

/* From the shot to the target, which goes straight between its last two samples. */
static point separation(const trial *run, const tally *score, const volley *salvo, point velocity, double time) {
    point from = point_of(run->places[1]), step = minus(point_of(run->places[0]), from);
    point target = moved(from, step, (time - run->times[1]) / (run->times[0] - run->times[1]));
    return minus(minus(target, point_of(salvo->origin)), shot_offset(score, velocity, time - salvo->fired));
}

/* Whether the shot comes within the radius from the last sample but one until `end`. An arc is cut
 * into chords that stay within a thousandth of the radius of it. */
static bool strikes(const trial *run, const tally *score, const volley *salvo, point velocity, double end) {
    double start = run->times[1], pull = length_of(point_of(score->gun.projectile.gravity));
    int chords = (int)fmin(1 + (end - start) * sqrt(125 * pull / score->radius), MAX_CHORDS);
    point from = separation(run, score, salvo, velocity, start);
    for (int i = 1; i <= chords; i++) {
        point to = separation(run, score, salvo, velocity, start + (end - start) * i / chords);
        point chord = minus(to, from);
        double square = dot_product(chord, chord), share = square > 0 ? -dot_product(from, chord) / square : 0;
        if (length_of(moved(from, chord, fmin(fmax(share, 0), 1))) <= score->radius)
            return true;
        from = to;
    }
    return false;
}

/* Past its planned meeting, and for good over twice as far out as the target has been. */
static bool is_out_of_play(const trial *run, const tally *score, point velocity, double age) {
    double bound = 2 * run->farthest + score->radius;
    point offset = shot_offset(score, velocity, age);
    if (length_of(point_of(score->gun.projectile.gravity)) == 0)
        return length_of(offset) > bound;
    point up = against_gravity(&score->gun);
    return dot_product(offset, up) < -bound || length_of(level_part(offset, up)) > bound;
}

static void fly(const trial *run, const tally *score, volley *salvo) {
    double lifetime = score->gun.projectile.lifetime, age = run->times[0] - salvo->fired;
    bool expires = lifetime > 0 && age >= lifetime;
    for (int way = 0; way < METHODS; way++) {
        point velocity = point_of(salvo->shots[way].velocity);
        if (salvo->shots[way].fate != FLYING)
            continue;
        if (strikes(run, score, salvo, velocity, expires ? salvo->fired + lifetime : run->times[0]))
            salvo->shots[way].fate = STRUCK;
        else if (expires || (age >= salvo->shots[way].planned_time && is_out_of_play(run, score, velocity, age)))
            salvo->shots[way].fate = GONE;
    }
}

/* Counts the volley, unless a shot is still flying to a meeting planned for after `given_up_at`. */
static bool settle(const volley *salvo, tally *score, double given_up_at) {
    for (int way = 0; way < METHODS; way++)
        if (salvo->shots[way].fate == FLYING && given_up_at < salvo->fired + salvo->shots[way].planned_time)
            return false;
    score->volleys++;
    for (int way = 0; way < METHODS; way++)
        score->hits[way] += salvo->shots[way].fate == STRUCK;
    return true;
}

void trial_observe(trial *run, tally *score, const sighting *seen) {
    if (score->follows_rows)
        score->gun.shooter.position = seen->shooter;
    /* A tracker takes an earlier time only after a wild one. */
    if (seen->starts_life || seen->time < run->times[0]) {
        trial_end(run, score);
        run->next_volley = seen->time;
    }
    for (int i = 2; i > 0; i--) {
        run->times[i] = run->times[i - 1];
        run->places[i] = run->places[i - 1];
    }
    run->times[0] = seen->time;
    run->places[0] = seen->position;
    run->known += run->known < 3;
    double distance = length_of(minus(point_of(seen->position), point_of(score->gun.shooter.position)));
    double before = length_of(minus(point_of(run->places[1]), point_of(score->gun.shooter.position)));
    if (run->known > 1)
        run->farthest = fmax(run->farthest, fmin(distance, before));

    for (size_t i = 0; i < run->count;) {
        fly(run, score, &run->volleys[i]);
        if (settle(&run->volleys[i], score, -HUGE_VAL))
            run->volleys[i] = run->volleys[--run->count];
        else
            i++;
    }
    /* The slack keeps rounded timestamps from putting a volley off by a whole sample. */
    if (run->known == 3 && seen->time >= run->next_volley) {
        fire(run, score, seen);
        run->next_volley = seen->time + 0.99 * score->interval;
    }
}

void trial_end(trial *run, tally *score) {
    for (size_t i = 0; i < run->count; i++)
        settle(&run->volleys[i], score, run->times[0]);
    free(run->volleys);
    run->volleys = NULL;
    run->count = run->room = 0;
    run->known = 0;
}
