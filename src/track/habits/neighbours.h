/* Nearest neighbours: the past moments that look most like the newest. */
#pragma once

#include "memory.h"

#define HN_NEIGHBOURS 16
#define HN_DODGES 95 /* a dodger has no one future, so it takes more to show their spread */

typedef enum hn_metric {
    HN_SAME_MOVES, /* anywhere, and facing any way: strafing, zigzags */
    HN_SAME_PLACE, /* there, and going that way: patrols, laps */
    HN_METRICS
} hn_metric;

/* Lengths are in radii, and vectors have up last. */
typedef struct hn_neighbour {
    uint32_t index;
    float distance;     /* a weighted sum of squared differences */
    float cosine, sine; /* of the turn about up that takes its frame to the present one */
    hensa_vec3 drift;   /* how much farther the target now moves in a moment than it did there; 0 for another place */
} hn_neighbour;

typedef struct hn_neighbours {
    hn_neighbour neighbour[HN_NEIGHBOURS];
    uint32_t count;
    uint32_t present; /* the moment that they are near */
    uint32_t searches;
    uint32_t unused;
} hn_neighbours;

/* `noise` is that of the samples, in radii. */
HN_INTERNAL void hn_find_neighbours(const hn_memory *memory, double radius, double noise, hn_metric metric,
                                    hn_neighbours *neighbours);

/* Up to HN_DODGES moments, by their dodge keys and nearest first. Gives how many. */
HN_INTERNAL uint32_t hn_find_dodges(const hn_memory *memory, uint32_t *moments, uint32_t *distances);
