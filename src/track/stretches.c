#include "stretches.h"

/* A little over a second. More would cost time, and add little. */
#define LONGEST_FIT 40u

/* Three points cannot show more than a whole turn, so a circle is fitted to this angle at most. */
#define LONGEST_SWEEP 2.5

/* A fit may miss a sample by this many roundings of a float, which a game's own arithmetic adds up to. */
#define ROUNDINGS 8

/* It may also miss by a multiple of the noise. Less would end stretches by chance, and more would make the fits lag.
 * The multiple grows with the stretch, since a long fit bends less towards each sample. */
#define NOISES 3
#define NOISES_A_SAMPLE 0.1

/* Samples are exact if their noise is no more than this many roundings. */
#define EXACT_NOISE 2

/* In the tracker's seconds. Inexact samples of any smooth motion fit some shape for about this long. */
#define CHANCE_LENGTH 0.4

/* A stretch is unusual once it is this many times as long as the longer ones before it. */
#define UNUSUAL_LENGTH 1.5

/* How much of the usual length is left after a shorter stretch. About the last ten then count. */
#define LENGTH_FADE 0.93

/* In radii a second. At this speed, a lead makes no difference to a usual shot. */
#define RESTING_PACE 0.25

/* Any two samples lie on a line, and any three on a curve. */
static uint32_t fewest_samples(hn_fit_shape shape) { return shape == HN_LINE ? 2 : 3; }

static double miss_of_sample(const hn_samples *samples, const hn_movement *motion, uint32_t fitted_at, uint32_t back) {
    double time = hn_sample_time(samples, back) - hn_sample_time(samples, fitted_at);
    return hn_squared_distance(hn_movement_after(motion, time).position, hn_sample_position(samples, back));
}

/* The worst squared miss at the latest sample, and at two that a circle was not drawn through. */
static double misfit(const hn_samples *samples, const hn_movement *motion, uint32_t count) {
    double worst = hn_squared_distance(motion->position, hn_sample_position(samples, 0));
    worst = hn_max(worst, miss_of_sample(samples, motion, 0, count / 4));
    return hn_max(worst, miss_of_sample(samples, motion, 0, 3 * count / 4));
}

/* Puts a jitter in the place of the oldest, and keeps the sorted copy in order. */
static void add_jitter(hn_stretches *stretches, float jitter) {
    float *sorted = stretches->sorted_jitters, *oldest = &stretches->jitters[stretches->jitter_count % HN_JITTERS];
    uint32_t last = stretches->jitter_count < HN_JITTERS ? stretches->jitter_count : HN_JITTERS - 1, at = 0;
    while (at < last && (stretches->jitter_count < HN_JITTERS || sorted[at] != *oldest))
        at++;
    for (; at < last && sorted[at + 1] < jitter; at++)
        sorted[at] = sorted[at + 1];
    for (; at > 0 && sorted[at - 1] > jitter; at--)
        sorted[at] = sorted[at - 1];
    sorted[at] = *oldest = jitter;
    stretches->jitter_count = stretches->jitter_count + 1 < 2 * HN_JITTERS ? stretches->jitter_count + 1 : HN_JITTERS;
    stretches->noise = sorted[last / 2];
}

/* Noise is what no curve explains. The median ignores the few samples at which the target changes its motion. */
static void measure_noise(hn_stretches *stretches, const hn_samples *samples) {
    hn_movement circle = hn_fit_samples(samples, HN_CIRCLE, 0, 4),
                parabola = hn_fit_samples(samples, HN_PARABOLA, 0, 4);
    double jitter = hn_sqrt(hn_min(misfit(samples, &circle, 4), misfit(samples, &parabola, 4)));
    add_jitter(stretches, hn_write(jitter));
}

static void keep_movement(hn_stretch *stretch, hn_fit_shape shape, const hn_movement *motion) {
    stretch->position = hn_write3(motion->position);
    stretch->velocity = hn_write3(motion->velocity);
    stretch->bend = hn_write3(shape == HN_CIRCLE ? motion->turn : motion->acceleration);
}

/* Fits the shape to its stretch. While that fails, it drops the oldest quarter. Gives the squared misfit. */
static double refit_stretch(hn_stretch *stretch, const hn_samples *samples, hn_fit_shape shape, double rounding,
                            double noise) {
    uint32_t count = samples->count < LONGEST_FIT ? samples->count : LONGEST_FIT;
    count = count < stretch->count + 2 ? count : stretch->count + 2;
    double now = hn_sample_time(samples, 0), rate = shape == HN_CIRCLE ? hn_length(hn_widen(&stretch->bend)) : 0;
    while (count > 1 && (hn_sample_time(samples, count - 1) < stretch->start ||
                         (count > 4 && rate * (now - hn_sample_time(samples, count - 1)) > LONGEST_SWEEP)))
        count--;
    hn_movement motion;
    double miss;
    for (;;) {
        motion = hn_fit_samples(samples, shape, 0, count);
        miss = count > fewest_samples(shape) ? misfit(samples, &motion, count) : 0;
        double tolerance = ROUNDINGS * rounding + (NOISES + NOISES_A_SAMPLE * count) * noise;
        if (miss <= tolerance * tolerance)
            break;
        count = 3 * count / 4;
        stretch->start = hn_sample_time(samples, count - 1);
        stretch->before = hn_write3(hn_sample_position(samples, count));
    }
    keep_movement(stretch, shape, &motion);
    stretch->count = count;
    return miss;
}

/* A curve fits a line too, so it must reach farther back to count. Of two curves that reach as far, the closer fit
 * counts. Where rounding hides the difference, a pull square to the motion is likelier to be a turn. */
static hn_fit_shape best_shape(const hn_stretches *stretches, const double *misses, double rounding) {
    const hn_stretch *line = &stretches->of[HN_LINE], *circle = &stretches->of[HN_CIRCLE];
    double lead = circle->start - stretches->of[HN_PARABOLA].start;
    bool turns = lead == 0 ? misses[HN_CIRCLE] <= 4 * hn_max(misses[HN_PARABOLA], rounding * rounding) : lead < 0;
    hn_fit_shape curve = turns ? HN_CIRCLE : HN_PARABOLA;
    return stretches->of[curve].count > 3 && stretches->of[curve].count > 1.5 * line->count ? curve : HN_LINE;
}

static hn_situation situation_of(const hn_stretches *stretches, const hn_samples *samples) {
    hn_fit_shape shape = (hn_fit_shape)stretches->shape;
    const hn_stretch *stretch = &stretches->of[shape];
    if (stretch->count <= fewest_samples(shape))
        return HN_MANOEUVRING;
    if (shape == HN_LINE && hn_length(hn_widen(&stretch->velocity)) * samples->second < RESTING_PACE * samples->radius)
        return HN_RESTING;
    double usual = hn_max(stretch->usual_length, stretches->is_exact ? 0 : CHANCE_LENGTH * samples->second);
    if (hn_sample_time(samples, 0) - stretch->start > UNUSUAL_LENGTH * usual)
        return HN_CARRYING_ON;
    return shape != HN_LINE && stretches->is_exact ? HN_CURVING : HN_MANOEUVRING;
}

static void begin_stretches(hn_stretches *stretches, const hn_samples *samples) {
    hn_fill(stretches, 0, sizeof *stretches);
    for (hn_stretch *stretch = stretches->of; stretch < stretches->of + HN_SHAPES; stretch++) {
        stretch->start = hn_sample_time(samples, samples->count - 1);
        stretch->before = hn_write3(hn_sample_position(samples, samples->count - 1));
    }
}

/* One long stretch among short ones may be a fluke, so it can only about double the usual length. A very short one is
 * only the change from one motion to another. */
static void note_length(hn_stretches *stretches, double length, double second) {
    if (length <= 0.25 * CHANCE_LENGTH * second)
        return;
    float *usual = &stretches->of[stretches->shape].usual_length;
    *usual = hn_write(hn_max(LENGTH_FADE * *usual, hn_min(length, 2 * *usual + CHANCE_LENGTH * second)));
    if (stretches->shape != HN_LINE)
        stretches->last_curve = hn_write(length);
}

/* How far storing the latest samples as floats can have moved them. */
static double rounding_of(const hn_samples *samples) {
    uint32_t oldest = (samples->count < LONGEST_FIT ? samples->count : LONGEST_FIT) - 1;
    return 0.5 * FLT_EPSILON *
           hn_max(hn_length(hn_sample_position(samples, 0)), hn_length(hn_sample_position(samples, oldest)));
}

HN_INTERNAL void hn_update_stretches(hn_stretches *stretches, const hn_samples *samples, hn_arrival arrival,
                                     double dt) {
    if (samples->count <= 2)
        begin_stretches(stretches, samples);
    bool is_new = arrival != HN_ARRIVAL_REPLACED;
    if (samples->count >= 4 && is_new)
        measure_noise(stretches, samples);

    hn_stretch *followed = &stretches->of[stretches->shape];
    double start = followed->start, rounding = rounding_of(samples), misses[HN_SHAPES] = {0};
    for (int shape = 0; shape < HN_SHAPES; shape++) {
        hn_stretch *stretch = &stretches->of[shape];
        if (is_new || shape == HN_LINE || stretch == followed) {
            misses[shape] = refit_stretch(stretch, samples, (hn_fit_shape)shape, rounding, stretches->noise);
            continue;
        }
        /* Between kept samples, a curve that is not being followed is only carried on, which costs far less. */
        hn_movement fitted = hn_stretch_movement(stretches, (hn_fit_shape)shape), now = hn_movement_after(&fitted, dt);
        keep_movement(stretch, (hn_fit_shape)shape, &now);
    }
    if (followed->start != start && stretches->situation != HN_RESTING)
        note_length(stretches, hn_sample_time(samples, 1) - start, samples->second);

    stretches->is_exact = stretches->noise <= EXACT_NOISE * rounding;
    if (is_new)
        stretches->shape = (uint32_t)best_shape(stretches, misses, rounding);
    stretches->situation = (uint32_t)situation_of(stretches, samples);
}

HN_INTERNAL double hn_time_left(const hn_stretches *stretches, const hn_samples *samples) {
    double last = stretches->last_curve;
    double age = hn_sample_time(samples, 0) - stretches->of[stretches->shape].start;
    return stretches->shape == HN_LINE || last == 0 ? (double)FLT_MAX
                                                    : hn_max(UNUSUAL_LENGTH * age, UNUSUAL_LENGTH * last - age);
}

HN_INTERNAL hn_movement hn_stretch_movement(const hn_stretches *stretches, hn_fit_shape shape) {
    const hn_stretch *stretch = &stretches->of[shape];
    hn_movement motion = hn_straight_movement(hn_widen(&stretch->position), hn_widen(&stretch->velocity));
    *(shape == HN_CIRCLE ? &motion.turn : &motion.acceleration) = hn_widen(&stretch->bend);
    return motion;
}
