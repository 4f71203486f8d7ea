#include "tracker.h"

/* How many samples show the motion: if they lie exactly on a line or curve, and if not. */
#define EXACT_ACQUAINTANCE 5
#define ACQUAINTANCE 12

/* In the tracker's seconds. */
#define INSTANT 0.02        /* too soon for any motion to matter */
#define LONGEST_HINDSIGHT 1 /* before the latest sample */

/* A bare model jumps farther than a blend of habits does, so it must earn more trust. So must habits until they have
 * had this many trials, about half a minute's, since their few neighbours keep changing. */
#define MODEL_HANDICAP 1.5
#define NOVICE_HANDICAP 1.8
#define HABIT_HANDICAP 0.6
#define NOVICE_TRIALS 250

HN_STATIC_ASSERT(tracker_fits, sizeof(hn_tracker) <= sizeof(hensa_tracker));

HN_INTERNAL void hn_init_tracker(hensa_tracker *memory, uint32_t size, double radius) {
    hn_tracker *tracker = (hn_tracker *)(void *)memory;
    hn_fill(tracker, 0, size);
    tracker->seal = HN_TRACKER_SEAL;
    hn_init_samples(&tracker->samples, radius);
    hn_init_selection(&tracker->selection);
    hn_init_bounds(&tracker->bounds);
    tracker->learns = hn_init_habits((hn_habits *)(void *)(memory + 1), size - (uint32_t)sizeof *memory);
}

static void learn_from_sample(hensa_tracker *memory, double time, hn_vec position, const hensa_vec3 *shooter) {
    hn_tracker *tracker = (hn_tracker *)(void *)memory;
    hn_selection *selection = &tracker->selection;
    hn_samples *samples = &tracker->samples;
    double elapsed = hn_clamp((time - hn_sample_time(samples, 0)) / samples->second, 0, 1);
    bool was_in_doubt = hn_is_in_doubt(samples);
    hn_arrival arrival = hn_add_sample(samples, time, position);
    if (hn_is_in_doubt(samples))
        return;
    hn_update_selection(selection, samples, arrival);
    if (!tracker->learns) {
        hn_ease_trust(&selection->fallback, selection->chosen_score, HN_MODEL_BANDS, MODEL_HANDICAP, elapsed);
        return;
    }
    hn_habits *habits = (hn_habits *)(void *)(memory + 1);
    hn_room room = hn_room_of(&tracker->bounds, NULL, samples);
    if (was_in_doubt && arrival != HN_ARRIVAL_RESCALED) /* the new motion is real */
        arrival = HN_ARRIVAL_FIRST;
    hn_update_habits(habits, selection, samples, &room, arrival, shooter);
    double handicap = hn_mix(NOVICE_HANDICAP, HABIT_HANDICAP, hn_ramp(habits->scorer.trials[0], 0, NOVICE_TRIALS));
    hn_ease_trust(&selection->fallback, habits->blend_score, HN_SCORED_BANDS, handicap, elapsed);
}

HN_INTERNAL hensa_status hn_observe(hensa_tracker *memory, double time, hn_vec position, const hensa_vec3 *shooter) {
    hn_samples *samples = &((hn_tracker *)(void *)memory)->samples;
    if (!hn_is_timely(samples, hn_read_clock(time)))
        return HENSA_INVALID_SAMPLE_TIME;
    uint32_t latest = samples->newest;
    if (hn_undo_stray(samples, hn_read_clock(time)) == 2)
        learn_from_sample(memory, samples->time[latest], hn_widen(&samples->position[latest]), shooter);
    learn_from_sample(memory, hn_read_clock(time), position, shooter);
    return HENSA_OK;
}

HN_INTERNAL double hn_sample_age(const hn_tracker *tracker, double now) {
    return hn_read_clock(now) - hn_sample_time(&tracker->samples, 0);
}

/* A second allows for a target that passes behind a post. Three intervals allow a slow radar to drop two samples. */
HN_INTERNAL bool hn_is_lost(const hn_tracker *tracker, double now, double extra) {
    const hn_samples *samples = &tracker->samples;
    const double latest_interval = samples->count > 1 ? hn_sample_time(samples, 0) - hn_sample_time(samples, 1) : 0;
    const double patience = samples->second == 1 ? 1 : 3 * samples->second / 30; /* it is then 30 intervals */
    return hn_sample_age(tracker, now) > hn_max(patience, 3 * latest_interval) + extra;
}

HN_INTERNAL double hn_familiarity(const hn_tracker *tracker, double horizon) {
    const hn_samples *samples = &tracker->samples;
    if (horizon < -LONGEST_HINDSIGHT * samples->second)
        return 0;
    double seen = hn_ramp(samples->count, 1, tracker->selection.exact_fits.run > 0 ? EXACT_ACQUAINTANCE : ACQUAINTANCE);
    return hn_max(seen * seen, 1 - hn_abs(horizon) / (INSTANT * samples->second));
}

HN_INTERNAL hn_forecast hn_forecast_in(const hn_tracker *tracker, const hn_room *room, double horizon, bool steady) {
    if (!tracker->learns)
        return hn_model_forecast(&tracker->selection, &tracker->samples, room, horizon);
    return hn_habit_forecast(hn_habits_of(tracker), &tracker->selection, &tracker->samples, room, horizon, steady);
}

HN_INTERNAL hn_forecast hn_forecast_at(const hn_tracker *tracker, double horizon) {
    hn_room room = hn_room_of(&tracker->bounds, NULL, &tracker->samples);
    hn_forecast forecast = hn_forecast_in(tracker, &room, horizon, false);
    forecast.chance *= hn_familiarity(tracker, horizon);
    return forecast;
}

HN_INTERNAL void hn_write_passing(hn_vec position, hn_vec velocity, double time, hensa_target *target) {
    hn_fill(target, 0, sizeof *target);
    target->position = hn_write_in_range(hn_add_scaled(position, velocity, -time));
    target->velocity = hn_write_in_range(velocity);
}

HN_INTERNAL hn_vec hn_tracked_position(const hn_tracker *tracker, double age) {
    const hn_samples *samples = &tracker->samples;
    if (age == 0)
        return hn_sample_position(samples, 0);
    hn_movement motion = hn_fit_samples(samples, 0, hn_best_model(&tracker->selection, samples, age));
    return hn_movement_after(&motion, age).position;
}

HN_INTERNAL hn_vec hn_direct_velocity(const hn_tracker *tracker, double age, const hn_forecast *forecast, double time) {
    if (time < 0.01 * tracker->samples.second)
        return forecast->velocity;
    return hn_scale(hn_sub(forecast->position, hn_tracked_position(tracker, age)), 1 / time);
}
