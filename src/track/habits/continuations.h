/* What followed each of the nearest neighbours, laid over the present: the places where the target may
 * be. They count from the newest moment's position, in radii, with up last. */
#pragma once

#include "neighbours.h"

/* Columns, so that the loops over them vectorise. */
typedef struct hn_points {
    float x[HN_NEIGHBOURS], y[HN_NEIGHBOURS], z[HN_NEIGHBOURS];
} hn_points;

typedef struct hn_continuations {
    hn_points points;
    float weight[HN_NEIGHBOURS];
    hn_vec step[HN_NEIGHBOURS]; /* the move in one moment, there */
    double total;               /* of the weights */
    double distance;            /* of the nearest neighbour */
    int count;
} hn_continuations;

HN_INLINE void hn_set_point(hn_points *points, int i, hn_vec point) {
    points->x[i] = hn_tidy(point.x);
    points->y[i] = hn_tidy(point.y);
    points->z[i] = hn_tidy(point.z);
}

HN_INLINE hn_vec hn_continuation_point(const hn_continuations *futures, int i) {
    return hn_v(futures->points.x[i], futures->points.y[i], futures->points.z[i]);
}

/* `ahead` is in moments after the newest. Neighbours whose life ended sooner are left out. */
HN_INTERNAL void hn_follow_neighbours(const hn_memory *memory, double radius, const hn_neighbours *neighbours,
                                      double ahead, hn_continuations *futures);

/* The middle of their densest part, and the mean step there. There must be at least one. */
HN_INTERNAL hn_vec hn_densest_continuation(const hn_continuations *futures, hn_vec *step);

/* For each of the first four points, about what share of them a shot there would hit. */
HN_INTERNAL void hn_density_at(const hn_continuations *futures, const hn_points *points, float support[4]);
