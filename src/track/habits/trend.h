/* A regression of where the target goes on how it has just moved, in its own frame. It learns how
 * long a swerve or a burst of speed tends to last, and how much noise to ignore. Misses count for
 * less the wider they are, since only a near one could have been a hit. */
#pragma once

#include "memory.h"

#define HN_TREND_BANDS 4
#define HN_TERMS 9

/* The normal equations for one axis at one horizon, and their solution so far. */
typedef struct hn_regression {
    float products[HN_TERMS * (HN_TERMS + 1) / 2]; /* the lower triangle, by rows */
    float outcomes[HN_TERMS];
    float weights[HN_TERMS];
} hn_regression;

typedef struct hn_trend {
    hn_regression regressions[HN_TREND_BANDS][3];
    uint32_t examples;
    uint32_t unused;
} hn_trend;

/* Learns from the latest sample at one horizon; they take turns. */
HN_INTERNAL void hn_train_trend(hn_trend *trend, const hn_samples *samples, const hn_memory *memory);

/* The move in `ahead` moments after the latest sample, and in one moment then; in radii, with up last. */
HN_INTERNAL hn_vec hn_follow_trend(const hn_trend *trend, const hn_samples *samples, const hn_memory *memory,
                                   double ahead, hn_vec *step);
