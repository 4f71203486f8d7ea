/* Learns the chance that a guess will hit, from how well the other guesses agree with it and how its source has done
 * lately. Each source has a logistic regression, which starts from fitted weights and goes on learning. */
#pragma once

#include "../bands.h"

typedef enum hn_source {
    HN_FROM_LEAD, /* the best simple lead */
    HN_FROM_TREND,
    HN_FROM_MOVES,
    HN_FROM_PLACE,
    HN_SOURCES
} hn_source;

/* Each is about -1 to 1. */
enum {
    HN_FEATURE_INTERCEPT,
    HN_FEATURE_RECORD,        /* the source's hits at this horizon */
    HN_FEATURE_MOVES_SUPPORT, /* the density of each metric's continuations at the guess */
    HN_FEATURE_PLACE_SUPPORT,
    HN_FEATURE_MOVES_DISTANCE, /* how far each metric's nearest neighbour is */
    HN_FEATURE_PLACE_DISTANCE,
    HN_FEATURE_NEAR, /* how near each source's guess is; in the source's own place, the simple lead's chance */
    HN_FEATURES = HN_FEATURE_NEAR + HN_SOURCES
};

/* In fixed point, as many are kept while their trials are open. */
typedef struct hn_features {
    int8_t value[HN_FEATURES];
} hn_features;

#define HN_FEATURE_UNIT 32

HN_INLINE int8_t hn_feature(double x) { return (int8_t)hn_round(hn_clamp(x * HN_FEATURE_UNIT, -127, 127)); }

typedef struct hn_scorer {
    float weights[HN_SOURCES][HN_FEATURES];
    float records[HN_BANDS][HN_SOURCES]; /* running hit rates */
    uint32_t trials[HN_BANDS];
} hn_scorer;

HN_INTERNAL void hn_init_scorer(hn_scorer *scorer);

HN_INTERNAL double hn_chance_from_odds(double log_odds);

/* A chance as a feature: its log odds, scaled, and held short of infinity. */
HN_INTERNAL int8_t hn_chance_feature(double chance);

/* Fills in the feature that comes from the source's record, and gives the log odds of a hit. */
HN_INTERNAL double hn_score_guess(const hn_scorer *scorer, hn_band band, int source, hn_features *features);

HN_INTERNAL void hn_train_scorer(hn_scorer *scorer, int band, int source, const hn_features *features, bool hit);
