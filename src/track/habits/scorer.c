#include "scorer.h"

#include "starting_weights.h"

/* The step of gradient descent. A target's own ways outweigh the starting weights after about a minute. */
#define LEARNING_RATE 0.01

/* A record is the mean of all trials until there are this many, and then older ones fade. */
#define RECORD_TRIALS 50

/* A record starts from a middling hit rate, which counts as much as this many trials. */
#define FIRST_RECORD_TRIALS 4

HN_INTERNAL void hn_init_scorer(hn_scorer *scorer) {
    static const float weights[HN_SOURCES][HN_FEATURES] = HN_STARTING_WEIGHTS;
    hn_copy(scorer->weights, weights, sizeof weights);
    for (int band = 0; band < HN_BANDS; band++)
        for (int source = 0; source < HN_SOURCES; source++)
            scorer->records[band][source] = hn_tidy(1.0 / (band + 1.5));
}

HN_INTERNAL double hn_chance_from_odds(double log_odds) { return 1 / (1 + hn_exp(hn_min(-log_odds, 60))); }

HN_INTERNAL int8_t hn_chance_feature(double chance) {
    return hn_feature(0.35 * hn_rough_log2((chance + 0.03) / (1.03 - chance)));
}

static double weigh_features(const float *weights, const hn_features *features) {
    double sum = 0;
    for (int i = 0; i < HN_FEATURES; i++)
        sum += (double)weights[i] * features->value[i];
    return sum / HN_FEATURE_UNIT;
}

HN_INTERNAL double hn_score_guess(const hn_scorer *scorer, hn_band band, int source, hn_features *features) {
    double record = hn_mix(scorer->records[band.index][source], scorer->records[band.index + 1][source], band.share);
    features->value[HN_FEATURE_INTERCEPT] = HN_FEATURE_UNIT;
    features->value[HN_FEATURE_RECORD] = hn_chance_feature(record);
    return weigh_features(scorer->weights[source], features);
}

HN_INTERNAL void hn_train_scorer(hn_scorer *scorer, int band, int source, const hn_features *features, bool hit) {
    float *weights = scorer->weights[source], *record = &scorer->records[band][source];
    double surprise = hit - hn_chance_from_odds(weigh_features(weights, features));
    for (int i = 0; i < HN_FEATURES; i++)
        weights[i] = hn_tidy(weights[i] + surprise * (LEARNING_RATE / HN_FEATURE_UNIT) * features->value[i]);
    *record = hn_blend(*record, hit, 1 / hn_min(scorer->trials[band] + FIRST_RECORD_TRIALS + 1.0, RECORD_TRIALS));
}
