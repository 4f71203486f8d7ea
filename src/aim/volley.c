#include "volley.h"

#include "../track/habits/bearing.h"
#include "../track/manoeuvres.h"
#include "dispatch.h"
#include "forecast.h"

/* Against the habits' weight of 1. */
#define MANOEUVRE_WEIGHT 0.2

/* A tracker's guesses are only a sample of what may happen, so they are blurred. In radii. */
#define GUESSED_WIDTH 2.0
#define KNOWN_WIDTH 1.2

/* They are also too few to hold every surprise, least of all without the dodges round a shooter. */
#define FORESEEN_BY_DODGES 0.85
#define FORESEEN_OTHERWISE 0.7

/* What a guess keeps of its weight when it is hit, so that spare shots still spread out. */
#define WEIGHT_WHEN_HIT 0.01

#define MOST_OUT_OF_REACH 8 /* tries that may fail in one volley */

typedef struct volley_plan {
    const hensa_query *query;
    const hensa_dodge *dodge;
    const hn_tracker *tracker; /* or null */
    double age;                /* of what is known of the target, now */
    hn_room room;
    hn_wave wave; /* of the first shot */
} volley_plan;

static hn_room room_of_dodge(const volley_plan *plan) {
    const hensa_dodge *dodge = plan->dodge;
    hn_vec seen =
        plan->tracker ? hn_sample_position(&plan->tracker->samples, 0) : hn_read3(&plan->query->target.position);
    hn_bounds bounds;
    hn_init_bounds(&bounds);
    if (hn_is_set(&dodge->low) || hn_is_set(&dodge->high)) {
        bounds.low = hn_write3(hn_read3(&dodge->low));
        bounds.high = hn_write3(hn_read3(&dodge->high));
    } else if (plan->tracker) {
        bounds = plan->tracker->bounds;
    }
    return hn_room_round(&bounds, &plan->query->target.floor, seen, plan->wave.radius);
}

static hn_undodged undodged_motion(const volley_plan *plan) {
    hn_undodged undodged;
    undodged.warning = hn_max(plan->age + hn_read(plan->query->shooter.delay), 0);
    undodged.course.time = plan->wave.time;
    double horizon = undodged.warning + plan->wave.time;
    if (plan->tracker) {
        const hn_samples *samples = &plan->tracker->samples;
        hn_movement motion = hn_fit_samples(samples, 0, hn_best_model(&plan->tracker->selection, samples, 0));
        undodged.velocity = undodged.course.velocity = motion.velocity;
        undodged.course.position = hn_add_scaled(motion.position, motion.velocity, horizon);
    } else {
        undodged.velocity = hn_read3(&plan->query->target.velocity);
        undodged.course.velocity = hn_motion_at(&plan->query->target, horizon).velocity;
        undodged.course.position = plan->wave.impact;
    }
    return undodged;
}

static void gather_volley_guesses(const volley_plan *plan, hn_guesses *guesses) {
    const hn_tracker *tracker = plan->tracker;
    hn_undodged undodged = undodged_motion(plan);
    hn_fill(guesses, 0, sizeof *guesses);
    if (tracker && tracker->learns) {
        const hn_habits *habits = hn_habits_of(tracker);
        if (!hn_is_dodging(tracker) || !hn_guess_from_dodges(&habits->memory, &tracker->samples, &plan->room,
                                                             &plan->wave, undodged.warning, guesses))
            hn_guess_from_habits(habits, &tracker->selection, &tracker->samples, &plan->room, &plan->wave,
                                 undodged.warning, guesses);
    }
    int first = guesses->count;
    if (tracker && plan->dodge->acceleration < HN_TINY && plan->dodge->top_speed < HN_TINY)
        hn_guess_from_samples(&tracker->samples, &undodged, &plan->room, &plan->wave, guesses);
    else
        hn_guess_from_limits(plan->dodge, &undodged, &plan->room, &plan->wave, guesses);
    hn_share_weight(guesses, first, MANOEUVRE_WEIGHT);
}

static hensa_status aim_at_straight_guess(const volley_plan *plan, const hn_guess *guess, hensa_shot *shot) {
    hensa_query query = *plan->query;
    query.shooter.latency = 0;
    hn_write_passing(guess->position, guess->velocity, hn_read(query.shooter.delay) + guess->time, &query.target);
    query.target.lifetime = plan->query->target.lifetime;
    hn_task task = hn_task_of(&query);
    return hn_dispatch(&task, shot);
}

/* A guess is straight only near its own time. If its line is met elsewhere, or through a wall, it is held still. */
static bool aim_at_guess(const volley_plan *plan, hn_guess *guess, hensa_shot *shot) {
    hn_vec axis = hn_unit_or(hn_read3(&plan->dodge->axis), hn_zero());
    if (plan->tracker) {
        guess->position = hn_add(plan->wave.impact, hn_reject(hn_sub(guess->position, plan->wave.impact), axis));
        guess->velocity = hn_reject(guess->velocity, axis);
    }
    if (aim_at_straight_guess(plan, guess, shot) == HENSA_HIT && hn_abs(shot->time - guess->time) < 0.5 * guess->time) {
        guess->position = hn_widen(&shot->impact);
        guess->time = shot->time;
        if (!hn_confine(&plan->room, &guess->position, &guess->velocity))
            return true;
    }
    guess->velocity = hn_zero();
    return aim_at_straight_guess(plan, guess, shot) == HENSA_HIT;
}

/* Takes the weight off the guesses that a shot passes within `reach` radii of, and some off those within the kernel's
 * `width`. Gives how much of `unhit` the first were. */
static double strike_guesses(hn_guesses *guesses, float *unhit, hn_vec launch, double reach, double width) {
    double struck = 0;
    for (int i = 0; i < guesses->count; i++) {
        double square = hn_squared_pass(guesses, launch, i), kept = hn_min(square / (width * width), 1);
        kept *= kept;
        if (square <= reach * reach) {
            kept = WEIGHT_WHEN_HIT * (0.1 + kept);
            struck += unhit[i];
            unhit[i] = 0;
        }
        guesses->weight[i] = hn_tidy(guesses->weight[i] * kept);
    }
    return struck;
}

/* Writes the shots after the first. Gives the share that they all hit of the guesses whose chance is not yet counted.
 */
static HN_NOINLINE double spread_shots(const volley_plan *plan, hensa_shot *shots, uint32_t count) {
    hn_guesses guesses;
    float unhit[HN_MOST_GUESSES];
    gather_volley_guesses(plan, &guesses);
    hn_copy(unhit, guesses.weight, sizeof unhit);
    double width = plan->tracker ? GUESSED_WIDTH : KNOWN_WIDTH;
    if (plan->tracker) { /* its own hit chance counts these */
        double reach = plan->tracker->samples.radius / plan->wave.radius;
        strike_guesses(&guesses, unhit, hn_zero(), reach, reach);
    }
    double struck = strike_guesses(&guesses, unhit, hn_zero(), 1, width), missed = 0;

    uint32_t found = 1;
    for (int failures = 0; found < count && failures < MOST_OUT_OF_REACH;) {
        hn_guess guess;
        if (!hn_densest_guess(&guesses, &plan->wave, width, &guess))
            break;
        hn_vec wanted = hn_launch_at(&plan->wave, &guess);
        if (aim_at_guess(plan, &guess, &shots[found])) {
            struck += strike_guesses(&guesses, unhit, hn_launch_at(&plan->wave, &guess), 1, width);
            found++;
        } else {
            missed += strike_guesses(&guesses, unhit, wanted, 2, width);
            failures++;
        }
    }
    for (uint32_t i = found; i < count; i++)
        shots[i] = shots[i - found];
    for (int i = 0; i < guesses.count; i++)
        missed += unhit[i];
    return struck > 0 ? struck / (struck + missed) : 0;
}

HN_INTERNAL hensa_status hn_aim_volley(const hensa_query *query, const hensa_dodge *dodge, double now,
                                       hensa_shot *shots, uint32_t count, double *chance) {
    const hn_tracker *tracker = hn_open_tracker(dodge->tracker);
    hn_task task = hn_task_of(query);
    hensa_prediction prediction;
    prediction.hit_chance = 0;
    hensa_status status =
        tracker ? hn_aim_tracked(tracker, now, &task, true, shots, &prediction) : hn_dispatch(&task, shots);
    if (status != HENSA_HIT || shots->time < HN_TINY) {
        for (uint32_t i = 1; i < count; i++)
            shots[i] = shots[0];
        *chance = tracker ? prediction.hit_chance : (double)(status == HENSA_HIT);
        return status;
    }

    volley_plan plan;
    plan.query = query;
    plan.dodge = dodge;
    plan.tracker = tracker;
    plan.age = tracker ? hn_sample_age(tracker, now) : hn_read(query->shooter.latency);
    double radius = hn_max(hn_read(dodge->radius), hn_read(query->projectile.hit_radius));
    plan.wave = hn_wave_of(&task, shots, tracker ? hn_max(radius, tracker->samples.radius) : radius);
    plan.room = room_of_dodge(&plan);
    double covered = spread_shots(&plan, shots, count);
    if (tracker)
        covered *= (hn_is_dodging(tracker) ? FORESEEN_BY_DODGES : FORESEEN_OTHERWISE) *
                   hn_familiarity(tracker, plan.age + plan.wave.time);
    *chance = hn_mix(prediction.hit_chance, 1, covered);
    return status;
}
