#include "samples.h"

/* In the tracker's seconds. Samples are kept at 30 to 36 a second at most, so that they span nearly two. */
#define KEPT_SPACING (1.0 / 36)
#define LONGEST_USUAL_INTERVAL 0.26 /* at fewer than four samples a second, the bands would be too short to test */
#define LONG_GAP 1.0                /* after this, the old motion says little about the new */

/* The first few samples are all kept, so that a quick clock has a motion at once. */
#define ALWAYS_KEPT 6u

/* A step is compared with this many before it, which is enough to hold a network's last update. */
#define RECENT_STEPS 8u

/* A step is a teleport if it is this many times the radius plus a usual step, which no change of speed explains. */
#define TELEPORT_RATIO 4

/* A step is out of keeping if it is this many times too long or too short. A start from rest gives up to three. */
#define SKIP_RATIO 3.5

/* The clock is rescaled after this many more odd intervals than usual ones, so that a run of hitches does not do it. */
#define FULL_CONFIDENCE 64u

HN_INTERNAL void hn_init_samples(hn_samples *samples, double radius) {
    samples->radius = radius;
    samples->second = 1;
    samples->confidence = 1;
}

/* A clock that was not taken for seconds gets a narrower range, so that a wrong guess is soon undone. */
static bool is_usual_interval(double interval, double second) {
    return interval <= LONGEST_USUAL_INTERVAL * second && (second == 1 || interval > hn_max(second / 500, 0.15));
}

/* The clock is taken to be in seconds if it can be. Otherwise 30 samples make a second. */
static bool rescale_clock(hn_samples *samples, double interval) {
    if (is_usual_interval(interval, samples->second)) {
        samples->confidence += samples->confidence < FULL_CONFIDENCE;
        return false;
    }
    if (samples->confidence > 0) {
        samples->confidence--;
        return false;
    }
    samples->second = is_usual_interval(interval, 1) ? 1 : 30 * interval;
    samples->confidence = 1;
    return true;
}

static hn_vec velocity_before(const hn_samples *samples, uint32_t back) {
    hn_vec step = hn_sub(hn_sample_position(samples, back), hn_sample_position(samples, back + 1));
    return hn_scale(step, 1 / (hn_sample_time(samples, back) - hn_sample_time(samples, back + 1)));
}

static double speed_before(const hn_samples *samples, uint32_t back) {
    return hn_length(velocity_before(samples, back));
}

static double recent_top_speed(const hn_samples *samples) {
    double speed = 0;
    for (uint32_t back = 0; back < RECENT_STEPS && back + 1 < samples->count; back++)
        speed = hn_max(speed, speed_before(samples, back));
    return speed;
}

static bool is_teleport(const hn_samples *samples, double distance, double usual_distance) {
    return distance > TELEPORT_RATIO * (samples->radius + usual_distance);
}

/* A position that is updated less often than it is observed goes in leaps. So a step is measured
 * against several before it, and against the leap that was taken for a teleport just now. */
static bool has_teleported(const hn_samples *samples, double interval, double distance) {
    if (samples->count < 2 || !is_teleport(samples, distance, 0))
        return false;
    if (samples->count <= RECENT_STEPS && distance < 2 * samples->leap)
        return false;
    return is_teleport(samples, distance, recent_top_speed(samples) * interval);
}

/* Whether the target and the clock are out of step, as after a pause in observing during which only one of them went
 * on. A real dash looks the same at first, so a second such step the same way is believed. */
static bool has_skipped(const hn_samples *samples, double interval, hn_vec step) {
    if (samples->count < 3)
        return false;
    hn_vec velocity = velocity_before(samples, 0);
    double latest = hn_sample_time(samples, 0), speed = hn_length(velocity), distance = hn_length(step);
    bool is_late = interval > 2 * (hn_sample_time(samples, 1) - hn_sample_time(samples, 2));
    bool is_short = is_late && SKIP_RATIO * distance < speed * interval;
    bool is_long =
        distance > SKIP_RATIO * speed * interval && distance > SKIP_RATIO * recent_top_speed(samples) * interval;
    if (!(is_short || is_long) || speed * samples->second < samples->radius)
        return false;
    if (latest - samples->skip_time < 0.5 * LONG_GAP * samples->second && hn_dot(step, hn_widen(&samples->skip)) > 0)
        return false;
    /* It is a teleport after all, unless the target could have walked there. */
    bool is_on_its_way =
        hn_dot(step, velocity) > 0.9 * distance * speed && distance < speed * LONG_GAP * samples->second;
    return is_on_its_way || !is_teleport(samples, distance, speed * interval);
}

/* Moves the past along with the target, so that the step looks like the one before it. */
static void close_skip(hn_samples *samples, double interval, hn_vec step) {
    hn_vec shift = hn_add_scaled(step, velocity_before(samples, 0), -interval);
    for (uint32_t back = 0; back < samples->count; back++)
        samples->position[hn_slot(samples, back)] = hn_write3(hn_add(hn_sample_position(samples, back), shift));
    samples->skip = hn_write3(shift);
    samples->skip_time = hn_sample_time(samples, 0);
}

HN_INTERNAL bool hn_is_timely(const hn_samples *samples, double time) {
    if (samples->count == 0)
        return true;
    double latest = hn_sample_time(samples, 0);
    return time > latest || (samples->count == 1 && samples->onset == HN_ONSET_GAP && time < latest &&
                             time > hn_sample_time(samples, 1));
}

/* One wild sample looks like a teleport, and so must the step back from it. */
static bool has_leapt_back(const hn_samples *samples, hn_vec position) {
    return samples->count == 1 && 2 * hn_length(hn_sub(position, hn_sample_position(samples, 1))) < samples->leap;
}

/* Nothing comes before a life's first step, so only its second can show that it was a teleport. */
static bool began_with_teleport(const hn_samples *samples, double speed) {
    double interval = hn_sample_time(samples, 0) - hn_sample_time(samples, 1);
    return is_teleport(samples, speed_before(samples, 0) * interval, speed * interval);
}

static hn_arrival restart_motion(hn_samples *samples, double leap, hn_onset onset) {
    if (onset != HN_ONSET_RETURN)
        samples->earlier = samples->count;
    samples->onset = (uint32_t)onset;
    samples->count = 0;
    samples->leap = hn_write(leap);
    samples->skip = hensa_v3(0, 0, 0);
    return HN_ARRIVAL_FIRST;
}

static hn_arrival make_way_for_sample(hn_samples *samples, double time, hn_vec position) {
    double interval = time - hn_sample_time(samples, 0);
    if (samples->count == 0)
        return restart_motion(samples, 0, HN_ONSET_OTHER);
    if (interval < 1e-9)
        return HN_ARRIVAL_REPLACED;
    bool rescaled = rescale_clock(samples, interval);
    hn_vec step = hn_sub(position, hn_sample_position(samples, 0));
    double distance = hn_length(step);
    if (rescaled) {
        samples->count = 1;
    } else if (interval > LONG_GAP * samples->second) {
        return restart_motion(samples, 0, HN_ONSET_GAP);
    } else if (has_skipped(samples, interval, step)) {
        close_skip(samples, interval, step);
    } else if (has_teleported(samples, interval, distance)) {
        return restart_motion(samples, distance, HN_ONSET_OTHER);
    } else if (has_leapt_back(samples, position)) {
        return restart_motion(samples, distance, HN_ONSET_RETURN);
    }
    if (samples->count == 2 && began_with_teleport(samples, distance / interval))
        samples->count = 1;
    if (samples->count > ALWAYS_KEPT &&
        hn_sample_time(samples, 0) - hn_sample_time(samples, 1) < KEPT_SPACING * samples->second)
        return HN_ARRIVAL_REPLACED;
    return rescaled ? HN_ARRIVAL_RESCALED : HN_ARRIVAL_KEPT;
}

HN_INTERNAL uint32_t hn_undo_stray(hn_samples *samples, double time) {
    if (!hn_is_in_doubt(samples))
        return 0;
    uint32_t undone = samples->onset == HN_ONSET_RETURN ? 2 : time < hn_sample_time(samples, 0);
    if (undone > 0) {
        samples->newest = hn_slot(samples, undone);
        samples->count = samples->earlier < HN_SAMPLES - undone ? samples->earlier : HN_SAMPLES - undone;
        samples->earlier = samples->count == 1; /* a lone sample is no motion to go on with */
        samples->onset = HN_ONSET_OTHER;
        samples->leap = 0;
    }
    return undone;
}

HN_INTERNAL hn_arrival hn_add_sample(hn_samples *samples, double time, hn_vec position) {
    hn_arrival arrival = make_way_for_sample(samples, time, position);
    if (arrival != HN_ARRIVAL_REPLACED) {
        samples->newest = (samples->newest + 1) % HN_SAMPLES;
        samples->count += samples->count < HN_SAMPLES;
    }
    samples->time[samples->newest] = time;
    samples->position[samples->newest] = hn_write3(position);
    return arrival;
}

HN_INTERNAL uint32_t hn_sample_aged(const hn_samples *samples, double age) {
    double latest = hn_sample_time(samples, 0);
    uint32_t back = 0;
    while (back < samples->count && latest - hn_sample_time(samples, back) < age)
        back++;
    return back;
}

HN_INTERNAL hn_vec hn_position_at(const hn_samples *samples, double time, uint32_t *cursor) {
    uint32_t after = *cursor;
    while (after + 2 < samples->count && hn_sample_time(samples, after + 1) > time)
        after++;
    *cursor = after;
    double late = hn_sample_time(samples, after), early = hn_sample_time(samples, after + 1);
    if (after + 1 >= samples->count || time >= late)
        return hn_sample_position(samples, after);
    if (time <= early)
        return hn_sample_position(samples, after + 1);

    /* A parabola through a third sample, unless that is so close that it would magnify noise. */
    hn_vec velocity = velocity_before(samples, after);
    double earlier = hn_sample_time(samples, after + 2);
    if (after + 2 < samples->count && early - earlier > 0.2 * (late - early)) {
        hn_vec change = hn_sub(velocity, velocity_before(samples, after + 1));
        velocity = hn_add_scaled(velocity, change, (time - early) / (late - earlier));
    }
    return hn_add_scaled(hn_sample_position(samples, after), velocity, time - late);
}
