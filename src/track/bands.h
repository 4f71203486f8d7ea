/* The horizons at which forecasts are put to the test. What is learned there is interpolated between them. */
#pragma once

#include "numbers.h"

#define HN_BANDS 12

/* In the tracker's seconds. They are closest where most shots fly, and the last is a naval shell's flight. */
HN_INLINE double hn_band_horizon(int band) {
    static const double horizons[HN_BANDS] = {0.125, 0.25, 0.36, 0.5, 0.71, 1, 1.41, 2, 3, 5, 9, 16};
    return horizons[band];
}

/* A horizon, as a share of the way from one band to the next. */
typedef struct hn_band {
    int index;
    double share;
} hn_band;

/* Held at the first and the last band. */
HN_INLINE hn_band hn_band_of(double horizon) {
    hn_band band = {0, 0};
    while (band.index + 2 < HN_BANDS && horizon > hn_band_horizon(band.index + 1))
        band.index++;
    band.share = hn_ramp(horizon, hn_band_horizon(band.index), hn_band_horizon(band.index + 1));
    return band;
}
