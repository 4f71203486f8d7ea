#include "forecast.h"

#include "../track/habits/bearing.h"
#include "dispatch.h"

#define MOST_SETTLING_ROUNDS 8
#define CLOSE_AGREEMENT 0.3 /* radii */
#define LONG_CHASE 4        /* in the tracker's seconds */

/* Whatever its record, a forecast is followed as its own chance passes these, or an exact fit these samples. */
#define DOUBTED_CHANCE 0.4
#define TRUSTED_CHANCE 0.7
#define DOUBTED_WINDOW 10
#define TRUSTED_WINDOW 16

/* With this chance, a forecast outweighs all the past dodges. */
#define DECISIVE_CHANCE 0.7

/* Of a bearing's hit chance, this much is the forecast's, since only that is checked against what the target does. */
#define RECORD_SHARE 0.3

typedef struct tracked_shot {
    const hn_tracker *tracker;
    const hn_task *task;
    const hn_room *room;
    double trust;      /* in the forecast, against the fallback; negative to take the fallback alone */
    double age;        /* of the latest sample, now */
    hensa_query query; /* with the target that `shot` is for */
    hensa_shot shot;
    hensa_status status;
} tracked_shot;

static hensa_status aim_query(const tracked_shot *e, hensa_query *query, hensa_shot *shot) {
    query->target.lifetime = e->task->query->target.lifetime;
    hn_task task = *e->task;
    task.query = query;
    return hn_dispatch(&task, shot);
}

/* From now until the shot lands. */
static double time_to_impact(const tracked_shot *e) { return hn_read(e->query.shooter.delay) + e->shot.time; }

static hn_movement aim_at_model(tracked_shot *e, hn_model model) {
    hn_movement motion = hn_fit_samples(&e->tracker->samples, 0, model);
    if (e->age != 0)
        motion = hn_movement_after(&motion, e->age);
    hn_write_movement(&motion, &e->query.target);
    e->status = aim_query(e, &e->query, &e->shot);
    return motion;
}

static hn_model model_for(const tracked_shot *e, double time) {
    return hn_best_model(&e->tracker->selection, &e->tracker->samples, e->age + time);
}

/* The best model depends on the flight time, so guess that from the range, and then check the guess. */
static hn_movement aim_at_best_model(tracked_shot *e) {
    hn_vec offset = hn_sub(hn_sample_position(&e->tracker->samples, 0), hn_read3(&e->query.shooter.position));
    double flight = hn_length(offset) / hn_max(hn_read(e->query.projectile.speed), HN_TINY);
    hn_model guessed = model_for(e, hn_read(e->query.shooter.delay) + flight);
    hn_movement motion = aim_at_model(e, guessed);
    hn_model best = model_for(e, time_to_impact(e));
    if (e->status == HENSA_HIT && (best.kind != guessed.kind || best.window != guessed.window))
        motion = aim_at_model(e, best);
    return motion;
}

/* Takes the straight target with that velocity, if the query meets it at the same place and time. */
static bool try_straight_target(tracked_shot *e, const hn_forecast *forecast, hn_vec velocity) {
    hensa_query query = e->query;
    hensa_shot shot;
    hn_write_passing(forecast->position, velocity, time_to_impact(e), &query.target);
    if (aim_query(e, &query, &shot) != e->status)
        return false;
    double shift = hn_length(hn_sub(hn_widen(&shot.impact), forecast->position));
    double late = hn_abs((double)shot.time - e->shot.time);
    double room = 0.02 * e->tracker->samples.radius + 1e-6 * hn_length(forecast->position);
    if (shift > room || late * hn_length(forecast->velocity) > room)
        return false;
    e->query.target = query.target;
    e->shot = shot;
    return true;
}

/* Any straight target through the impact is met there, but the query's arc may choose another meeting.
 * If it does so for all of these, the target stays as it was. */
static void straighten_target(tracked_shot *e, const hn_forecast *forecast) {
    if (!try_straight_target(e, forecast, hn_direct_velocity(e->tracker, e->age, forecast, time_to_impact(e))) &&
        !try_straight_target(e, forecast, forecast->velocity))
        try_straight_target(e, forecast, hn_zero());
}

/* How far, in radii, the target may have moved between the forecast's time and the shot's. */
static double disagreement(const tracked_shot *e, const hn_forecast *forecast, double time) {
    const hn_samples *samples = &e->tracker->samples;
    double pace = hn_max(hn_length(forecast->velocity) / samples->radius, 5 / samples->second);
    return hn_abs(time_to_impact(e) - time) * pace;
}

static double aim_at_passing(tracked_shot *e, const hn_forecast *forecast, hn_vec velocity, double time) {
    hn_write_passing(forecast->position, velocity, time, &e->query.target);
    e->status = aim_query(e, &e->query, &e->shot);
    return e->status == HENSA_HIT ? disagreement(e, forecast, time) : DBL_MAX;
}

/* Gives the disagreement. The tangent leads to agreement sooner, but where the target outruns the
 * shot it can point the wrong way in time, which the position alone never does. */
static double aim_at_forecast(tracked_shot *e, const hn_forecast *forecast, double time) {
    double gap = aim_at_passing(e, forecast, forecast->velocity, time);
    if (gap <= CLOSE_AGREEMENT)
        return gap;
    tracked_shot still = *e;
    double still_gap = aim_at_passing(&still, forecast, hn_zero(), time);
    bool opposed = still.status == HENSA_HIT && (time_to_impact(&still) > time) != (time_to_impact(e) > time);
    if (e->status == HENSA_HIT && !opposed && still_gap > CLOSE_AGREEMENT)
        return gap;
    *e = still;
    return still_gap;
}

/* The forecast for `time` from now, drawn towards the fallback as far as it is not trusted. */
static hn_forecast foresee(const tracked_shot *e, double time) {
    const hn_tracker *tracker = e->tracker;
    hn_forecast forecast = hn_forecast_in(tracker, e->room, e->age + time, true);
    double trust = e->trust < 0 ? 0 : hn_max(e->trust, hn_ramp(forecast.chance, DOUBTED_CHANCE, TRUSTED_CHANCE));
    if (trust >= 1)
        return forecast;
    hn_movement steady = hn_fallback_at(&tracker->selection.fallback, &tracker->samples, e->age + time);
    hn_confine(e->room, &steady.position, &steady.velocity);
    forecast.position = hn_add_scaled(steady.position, hn_sub(forecast.position, steady.position), trust);
    forecast.velocity = hn_add_scaled(steady.velocity, hn_sub(forecast.velocity, steady.velocity), trust);
    forecast.chance = e->trust < 0 ? hn_min(forecast.chance, DOUBTED_CHANCE) : forecast.chance;
    forecast.departs = true;
    return forecast;
}

/* Newton's method on the time, inside a bracket. A learned forecast can jump from one habit to
 * another with no agreement between them; then the nearest to agreeing is taken, at a lower chance.
 * Gives the disagreement that is left. */
static double settle_flight_time(tracked_shot *e, hn_forecast *forecast, double time) {
    tracked_shot attempt = *e;
    hn_forecast guess = *forecast;
    double early = 0, late = DBL_MAX, least = DBL_MAX;
    for (int round = 1;; round++) {
        double gap = aim_at_forecast(&attempt, &guess, time);
        if (gap < least || round == 1) {
            least = gap;
            *e = attempt;
            *forecast = guess;
        }
        if (gap <= CLOSE_AGREEMENT || round == MOST_SETTLING_ROUNDS || attempt.status < 0)
            break;
        /* Out of reach then, it may still be within reach sooner. */
        double next = attempt.status == HENSA_HIT ? time_to_impact(&attempt) : early;
        *(next > time ? &early : &late) = time;
        time = next > early && next < late ? next : 0.5 * (early + late);
        guess = foresee(e, time);
    }
    /* The tangent may have led through a wall. */
    hn_forecast inside = *forecast;
    inside.position = hn_widen(&e->shot.impact);
    if (e->status == HENSA_HIT && hn_confine(e->room, &inside.position, &inside.velocity))
        aim_at_passing(e, &inside, hn_zero(), 0);
    forecast->position = hn_widen(&e->shot.impact);
    double excess = hn_clamp(least - CLOSE_AGREEMENT, 0, 1e6);
    forecast->chance /= 1 + 0.5 * excess * excess;
    return least;
}

/* A shot at where the target was last seen. */
static tracked_shot aim_at_standing(const tracked_shot *e) {
    tracked_shot standing = *e;
    hn_model still = {HN_STANDING, 1};
    aim_at_model(&standing, still);
    return standing;
}

/* From 0 to 1, as the target keeps to one line, circle or parabola. */
static double exactness_so_far(const hn_tracker *tracker) {
    const hn_exact_fits *fits = &tracker->selection.exact_fits;
    double window = hn_exact_fit_at(fits, tracker->samples.newest).window;
    return hn_is_settled(fits) ? 1 : hn_ramp(window, DOUBTED_WINDOW, TRUSTED_WINDOW);
}

/* From now until a shot would land where the target was last seen. A low arc's flight goes about as its range. */
static double time_to_standing(const tracked_shot *e) {
    hn_vec muzzle = hn_widen(&e->shot.muzzle);
    double ratio = hn_squared_distance(hn_sample_position(&e->tracker->samples, 0), muzzle) /
                   hn_max(hn_squared_distance(hn_widen(&e->shot.impact), muzzle), HN_TINY);
    if (e->status == HENSA_HIT && e->query.arc == HENSA_ARC_LOW && !hn_is_lob(e->task) && ratio > 0.25 && ratio < 4)
        return hn_read(e->query.shooter.delay) + e->shot.time * hn_sqrt(ratio);
    tracked_shot standing = aim_at_standing(e);
    return time_to_impact(&standing);
}

/* It is read at the flight time to where the target is, which no jump in the forecast can move. */
static double trust_for_shot(const tracked_shot *e) {
    const hn_tracker *tracker = e->tracker;
    double exactness = exactness_so_far(tracker);
    if (exactness >= 1 || hn_is_dodging(tracker))
        return 1;
    return hn_max(exactness,
                  hn_trust_at(&tracker->selection.fallback, &tracker->samples, e->age + time_to_standing(e)));
}

/* A target that is outrunning the shot, or nearly, may be in the habit of coming back. */
static double first_time_to_foresee(const tracked_shot *e) {
    if (e->status == HENSA_HIT && e->shot.time < LONG_CHASE * e->tracker->samples.second)
        return time_to_impact(e);
    tracked_shot standing = aim_at_standing(e);
    bool no_chase = e->status == HENSA_HIT && (standing.status != HENSA_HIT || e->shot.time < 2 * standing.shot.time);
    return time_to_impact(no_chase ? e : &standing);
}

/* Goes on from a shot at `motion`, which stands unless the forecast departs from it. Gives what the shot is for. */
static hn_forecast consult_forecast(tracked_shot *e, const hn_movement *motion) {
    const hn_tracker *tracker = e->tracker;
    double time = first_time_to_foresee(e);
    hn_forecast forecast = {hn_zero(), hn_zero(), 0, false};
    if (tracker->learns || e->trust < 1 || e->room->is_limited)
        forecast = foresee(e, time);
    else /* the forecast could only be that motion again */
        forecast.chance = hn_model_chance(&tracker->selection, &tracker->samples, e->age + time);
    if (!forecast.departs && e->status == HENSA_HIT && time != time_to_impact(e)) {
        time = time_to_impact(e);
        forecast = hn_model_forecast(&tracker->selection, &tracker->samples, e->room, e->age + time);
    }
    if (!forecast.departs) {
        hn_movement then = hn_movement_after(motion, time_to_impact(e));
        forecast.position = then.position;
        forecast.velocity = then.velocity;
        forecast.departs = e->status == HENSA_HIT && hn_confine(e->room, &forecast.position, &forecast.velocity);
        time = time_to_impact(e);
    }
    if (forecast.departs)
        settle_flight_time(e, &forecast, time);
    return forecast;
}

/* A forecast out of reach is no proof that the target will be. Exact motion may yet meet a wall, and any
 * other is better led by the fallback than let go, unless that too makes a long chase of it. */
static void aim_within_reach(tracked_shot *e, hn_forecast *forecast) {
    bool is_exact = exactness_so_far(e->tracker) >= 1;
    if (is_exact && !e->room->is_limited)
        return;
    tracked_shot attempt = aim_at_standing(e);
    double time = time_to_impact(&attempt);
    attempt.trust = is_exact ? 1 : -1;
    hn_forecast guess = foresee(&attempt, time);
    if (settle_flight_time(&attempt, &guess, time) <= 1 && (is_exact || time_to_impact(&attempt) <= 3 * time)) {
        *e = attempt;
        *forecast = guess;
        forecast->departs = true;
    }
}

/* Moves a hit to the best bearing, if the target's dodges are known. Gives the chance that the shot hits. */
static double aim_to_hit(tracked_shot *e, hn_forecast *forecast) {
    const hn_tracker *tracker = e->tracker;
    double hit_chance = hn_hit_chance(&tracker->selection.misses, &tracker->samples, &e->shot, forecast->chance);
    /* A bearing does not name a lob, a bank shot or a missile's chase. */
    if (!hn_is_dodging(tracker) || forecast->chance >= DECISIVE_CHANCE ||
        hn_is_settled(&tracker->selection.exact_fits) || hn_is_lob(e->task) || e->task->bank || e->task->pursuit)
        return hit_chance;
    hn_wave wave = hn_wave_of(e->task, &e->shot, tracker->samples.radius);
    hn_bearing bearing;
    if (!hn_choose_bearing(&hn_habits_of(tracker)->memory, &tracker->samples, e->room, &wave,
                           e->age + hn_read(e->query.shooter.delay), forecast->chance, &bearing))
        return hit_chance;
    tracked_shot attempt = *e;
    hn_forecast chosen = {bearing.position, hn_zero(), bearing.chance, true};
    aim_at_passing(&attempt, &chosen, hn_zero(), 0);
    if (attempt.status != HENSA_HIT)
        return hit_chance;
    *e = attempt;
    *forecast = chosen;
    return hn_max(hn_mix(bearing.hit_chance, hit_chance, RECORD_SHARE), bearing.chance);
}

HN_INTERNAL hensa_status hn_aim_tracked(const hn_tracker *tracker, double now, const hn_task *task, bool straight,
                                        hensa_shot *shot, hensa_prediction *prediction) {
    hn_room room = hn_room_of(&tracker->bounds, &task->query->target.floor, &tracker->samples);
    tracked_shot e;
    e.tracker = tracker;
    e.task = task;
    e.room = &room;
    e.trust = 1;
    e.age = hn_sample_age(tracker, now);
    e.query = *task->query;
    hn_clear(prediction, sizeof *prediction);
    hn_movement motion = aim_at_best_model(&e);
    if (e.status < 0)
        return hn_refuse_for(e.shot.fault, e.status, shot);

    e.trust = trust_for_shot(&e);
    hn_forecast forecast = consult_forecast(&e, &motion);
    if (e.status < 0)
        return hn_refuse_for(e.shot.fault, e.status, shot);
    if (e.status != HENSA_HIT)
        aim_within_reach(&e, &forecast);
    if (e.status == HENSA_HIT) {
        double familiarity = hn_familiarity(tracker, e.age + time_to_impact(&e));
        prediction->hit_chance = hn_write(familiarity * aim_to_hit(&e, &forecast));
        prediction->chance = hn_write(familiarity * forecast.chance);
    }
    if (straight && (forecast.departs || !hn_is_zero(motion.turn) || !hn_is_zero(motion.acceleration)))
        straighten_target(&e, &forecast);
    *shot = e.shot;
    prediction->position = e.shot.impact;
    prediction->target = e.query.target;
    return e.status;
}
