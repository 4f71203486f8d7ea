#include "trend.h"

#define TREND_LAGS 6
static const double trend_lags[TREND_LAGS] = {1, 2, 3, 5, 8, 14}; /* in moments */

#define FIRST_AHEAD 4u /* moments; each further band's is twice the last */
#define PACE_SPAN 8.0  /* velocities are in radii per this many moments */

#define RIDGE 0.015 /* pulls towards going straight on, until a few examples outweigh it */

/* The sums are halved about every two minutes, which keeps them precise, and lets old ways fade. */
#define EXAMPLES_PER_HALF_LIFE (1024u * HN_TREND_BANDS)

typedef struct trend_terms {
    float term[3][HN_TERMS]; /* forward, sideways and up */
    hn_vec velocity;
    double cosine, sine; /* of the heading */
} trend_terms;

/* The mean velocity over each stretch of the path before sample `first`. */
static void recent_velocities(const hn_samples *samples, const hn_memory *memory, uint32_t first, hn_vec *velocities) {
    double start = hn_sample_time(samples, first), spacing = samples->second / HN_MOMENTS_A_SECOND, lag = 0;
    double pace = PACE_SPAN / samples->radius, known = (start - hn_sample_time(samples, samples->count - 1)) / spacing;
    hn_vec later = hn_sample_position(samples, first);
    for (int i = 0; i < TREND_LAGS; i++) {
        double reach = hn_min(trend_lags[i], known);
        if (i > 0 && reach < lag + 0.5) { /* before it was first seen, take it to have gone straight */
            velocities[i] = velocities[i - 1];
            continue;
        }
        hn_vec earlier = hn_position_at(samples, start - reach * spacing, &first);
        velocities[i] = hn_to_level(memory, hn_scale(hn_sub(later, earlier), pace / (reach - lag)));
        later = earlier;
        lag = reach;
    }
}

static float limited(double x, double most) { return hn_tidy(hn_clamp(x, -most, most)); }

/* Mostly the changes of velocity from stretch to stretch. The limited copies tell steady steering
 * from a jolt, and the products bend the path round a turn. */
static void find_terms(const hn_samples *samples, const hn_memory *memory, uint32_t first, trend_terms *terms) {
    hn_vec v[TREND_LAGS];
    recent_velocities(samples, memory, first, v);
    hn_vec velocity = hn_scale(hn_add(v[0], v[1]), 0.5);
    double speed = hn_sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
    terms->cosine = speed > 1e-9 ? velocity.x / speed : 1;
    terms->sine = speed > 1e-9 ? velocity.y / speed : 0;
    terms->velocity = hn_v(speed, 0, velocity.z);
    float *forward = terms->term[0], *side = terms->term[1], *up = terms->term[2];
    for (int i = 0; i < TREND_LAGS; i++) {
        v[i] = hn_spin(v[i], terms->cosine, -terms->sine);
        hn_vec change = i == 0 ? terms->velocity : hn_sub(v[i - 1], v[i]);
        forward[i] = hn_tidy(change.x);
        side[i] = hn_tidy(change.y);
        up[i] = hn_tidy(change.z);
    }
    hn_vec quick = hn_sub(v[0], v[1]), slow = hn_add_scaled(terms->velocity, hn_add(v[2], v[3]), -0.5);
    double turn = slow.y / (speed + 0.3 + hn_abs(slow.y));
    forward[6] = hn_tidy(slow.y * turn);
    forward[7] = limited(quick.x, 0.15);
    forward[8] = limited(slow.x, 0.3);
    side[0] = hn_tidy(slow.x * turn);
    side[6] = hn_tidy(hn_abs(slow.y) * turn);
    side[7] = limited(quick.y, 0.15);
    side[8] = limited(slow.y, 0.3);
    up[6] = hn_absf(up[0]);
    up[7] = limited(quick.z, 0.3);
    up[8] = limited(slow.z, 0.6);
}

static double regress(const hn_regression *regression, const float *term) {
    double sum = 0;
    for (int i = 0; i < HN_TERMS; i++)
        sum += (double)regression->weights[i] * term[i];
    return sum;
}

/* Adds one case, and improves the weights by a Gauss-Seidel sweep: they change little each time. */
static void add_example(hn_regression *regression, const float *term, float outcome, float weight) {
    float *row = regression->products;
    double later_part[HN_TERMS] = {0};
    for (int i = 0; i < HN_TERMS; row += ++i) {
        float scaled = weight * term[i];
        regression->outcomes[i] += scaled * outcome;
        row[i] += scaled * term[i];
        for (int j = 0; j < i; j++) {
            row[j] += scaled * term[j];
            later_part[j] += (double)row[j] * regression->weights[i];
        }
    }
    row = regression->products;
    for (int i = 0; i < HN_TERMS; row += ++i) {
        double rest = regression->outcomes[i] - later_part[i];
        for (int j = 0; j < i; j++)
            rest -= (double)row[j] * regression->weights[j];
        /* The ridge grows with the sums so that their rounding cannot make the sweep diverge. */
        regression->weights[i] = limited(rest * (1 / (row[i] * 1.0001 + RIDGE)), 100);
    }
}

static void halve_sums(float *sums, size_t count) {
    for (size_t i = 0; i < count; i++)
        sums[i] = hn_absf(sums[i]) > 1e-12f ? 0.5f * sums[i] : 0;
}

static void fade_trend(hn_trend *trend) {
    for (int band = 0; band < HN_TREND_BANDS; band++) {
        for (int axis = 0; axis < 3; axis++) {
            hn_regression *regression = &trend->regressions[band][axis];
            halve_sums(regression->products, sizeof regression->products / sizeof(float));
            halve_sums(regression->outcomes, HN_TERMS);
        }
    }
}

HN_INTERNAL void hn_train_trend(hn_trend *trend, const hn_samples *samples, const hn_memory *memory) {
    if (++trend->examples % EXAMPLES_PER_HALF_LIFE == 0)
        fade_trend(trend);
    uint32_t band = trend->examples % HN_TREND_BANDS, cursor = 0;
    double ahead = FIRST_AHEAD << band, span = ahead * samples->second / HN_MOMENTS_A_SECOND;
    uint32_t first = hn_sample_aged(samples, 0.999 * span);
    if (first + 4 >= samples->count)
        return;
    trend_terms terms;
    find_terms(samples, memory, first, &terms);
    hn_vec went = hn_position_at(samples, hn_sample_time(samples, first) + span, &cursor);
    went = hn_scale(hn_sub(went, hn_sample_position(samples, first)), PACE_SPAN / (ahead * samples->radius));
    went = hn_sub(hn_spin(hn_to_level(memory, went), terms.cosine, -terms.sine), terms.velocity);
    float outcomes[3] = {hn_tidy(went.x), hn_tidy(went.y), hn_tidy(went.z)};
    for (int axis = 0; axis < 3; axis++) {
        hn_regression *regression = &trend->regressions[band][axis];
        double miss = (outcomes[axis] - regress(regression, terms.term[axis])) * ahead / PACE_SPAN;
        add_example(regression, terms.term[axis], outcomes[axis], hn_tidy(1 / (1 + miss * miss)));
    }
}

/* How the mean velocity up to that band's horizon differs from the present one. */
static hn_vec band_change(const hn_trend *trend, const trend_terms *terms, uint32_t band) {
    const hn_regression *axes = trend->regressions[band];
    return hn_v(regress(&axes[0], terms->term[0]), regress(&axes[1], terms->term[1]),
                regress(&axes[2], terms->term[2]));
}

HN_INTERNAL hn_vec hn_follow_trend(const hn_trend *trend, const hn_samples *samples, const hn_memory *memory,
                                   double ahead, hn_vec *step) {
    trend_terms terms;
    find_terms(samples, memory, 0, &terms);
    uint32_t band = 0;
    while (band + 1 < HN_TREND_BANDS && ahead > (FIRST_AHEAD << band))
        band++;
    /* Mean velocities are interpolated, which is exact for a steady acceleration. */
    double high = FIRST_AHEAD << band, low = band > 0 ? high / 2 : 0;
    hn_vec from = band > 0 ? band_change(trend, &terms, band - 1) : hn_zero();
    hn_vec slope = hn_scale(hn_sub(band_change(trend, &terms, band), from), 1 / (high - low));
    hn_vec mean = hn_add(terms.velocity, hn_add_scaled(from, slope, hn_min(ahead, high) - low));
    *step = hn_spin(hn_scale(hn_add_scaled(mean, slope, ahead < high ? ahead : 0), 1 / PACE_SPAN), terms.cosine,
                    terms.sine);
    return hn_spin(hn_scale(mean, ahead / PACE_SPAN), terms.cosine, terms.sine);
}
