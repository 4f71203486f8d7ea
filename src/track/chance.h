/* Makes the chances that a tracker gives come true, from how its own forecasts have turned out. */
#pragma once

#include "bands.h"

/* Forecasts that are alike are corrected alike. Each kind is a class. */
#define HN_CLASSES 10

/* In each band. They are few, so that they are recent: the directions of misses turn as a target circles the gun. */
#define HN_KEPT_MISSES 8

typedef struct hn_correction {
    int16_t surprise; /* hits, less the chances that were given, in 256ths */
    uint16_t trials;
} hn_correction;

/* The latest forecasts in one band that were not within the radius. */
typedef struct hn_misses {
    int8_t way[HN_KEPT_MISSES][3]; /* a unit vector, times 127 */
    uint8_t width[HN_KEPT_MISSES]; /* the radius over the miss's length, times 254; 0 for an empty slot */
} hn_misses;

typedef struct hn_calibration {
    hn_correction corrections[HN_CLASSES][HN_BANDS];
    hn_misses misses[HN_BANDS]; /* of the best simple lead; the habits keep their own */
} hn_calibration;

HN_INTERNAL void hn_note_outcome(hn_correction *correction, double chance, bool hit);

/* `corrections` are those of the forecast's class. */
HN_INTERNAL double hn_corrected_chance(const hn_correction *corrections, hn_band band, double chance);

/* The miss is in radii. */
HN_INTERNAL void hn_note_miss(hn_misses *misses, hn_vec miss);

/* The share of recent misses that lay so nearly along the line of fire that the shot would have hit anyway. */
HN_INTERNAL double hn_harmless_share(const hn_misses *misses, hn_band band, hn_vec line_of_fire);
