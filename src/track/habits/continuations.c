#include "continuations.h"

/* For how many moments a target keeps a difference in velocity from its neighbour, as a kart does for a bend. */
#define DRIFT_SPAN 18.0

/* Differences smaller than this are no reason to prefer one neighbour. */
#define SLIGHT_DISTANCE 0.03

/* A few distant neighbours support nothing fully. */
#define DOUBT_WEIGHT 0.3

/* The kernel that finds the densest continuation reaches 1.6 radii, since they are few. Those within 2.2 radii of
 * that one are then averaged. These are the inverse squares. */
#define DENSITY_SHARPNESS 0.4f
#define MEAN_SHARPNESS 0.2

/* Neighbours count by how near they are, compared with the nearest. */
static void weigh_continuations(hn_continuations *futures) {
    double scale = 1.5 * futures->distance + SLIGHT_DISTANCE;
    futures->total = 0;
    for (int i = 0; i < futures->count; i++) {
        double closeness = (scale + futures->distance) / (scale + futures->weight[i]);
        futures->weight[i] = hn_tidy(closeness * closeness);
        futures->total += futures->weight[i];
    }
}

HN_INTERNAL void hn_follow_neighbours(const hn_memory *memory, double radius, const hn_neighbours *neighbours,
                                      double ahead, hn_continuations *futures) {
    uint32_t stale = hn_moments_since(memory, neighbours->present);
    uint32_t whole = (uint32_t)hn_clamp(ahead, 0, memory->capacity), steps = stale + whole;
    double per_radius = 1 / radius, kept = DRIFT_SPAN / (hn_abs(ahead) + DRIFT_SPAN);
    hn_fill(&futures->points, 0, sizeof futures->points);
    futures->count = 0;
    futures->distance = 1e6;
    for (uint32_t i = 0; i < neighbours->count; i++) {
        const hn_neighbour *neighbour = &neighbours->neighbour[i];
        if (steps >= hn_moments_since(memory, neighbour->index))
            continue;
        uint32_t before = hn_later(memory, neighbour->index, steps), after = hn_later(memory, before, 1);
        if (hn_moments(memory)[after].age <= steps)
            continue;
        hn_vec there = hn_moment_position(memory, before), drift = hn_widen(&neighbour->drift);
        hn_vec way = hn_sub(there, hn_moment_position(memory, hn_later(memory, neighbour->index, stale)));
        hn_vec step = hn_sub(hn_moment_position(memory, after), there);
        double cosine = neighbour->cosine, sine = neighbour->sine;
        way = hn_spin(hn_to_level(memory, hn_scale(hn_add_scaled(way, step, ahead - whole), per_radius)), cosine, sine);
        step = hn_spin(hn_to_level(memory, hn_scale(step, per_radius)), cosine, sine);
        hn_set_point(&futures->points, futures->count, hn_add_scaled(way, drift, ahead * kept));
        futures->step[futures->count] = hn_add_scaled(step, drift, kept * kept);
        futures->weight[futures->count++] = neighbour->distance;
        futures->distance = hn_min(futures->distance, neighbour->distance);
    }
    weigh_continuations(futures);
}

/* Each sum is added up in the same order whether or not the inner loop is vectorised. */
HN_INLINE void kernel_density(const hn_continuations *futures, const hn_points *at, int count, float *density) {
    float sums[HN_NEIGHBOURS] = {0};
    for (int i = 0; i < futures->count; i++) {
        float x = futures->points.x[i], y = futures->points.y[i], z = futures->points.z[i],
              half = 0.5f * futures->weight[i];
        for (int j = 0; j < count; j++) {
            float dx = at->x[j] - x, dy = at->y[j] - y, dz = at->z[j] - z;
            float nearness = 1 - DENSITY_SHARPNESS * (dx * dx + dy * dy + dz * dz);
            sums[j] += half * (nearness + hn_absf(nearness));
        }
    }
    hn_copy(density, sums, (size_t)count * sizeof *sums);
}

HN_INTERNAL hn_vec hn_densest_continuation(const hn_continuations *futures, hn_vec *step) {
    float density[HN_NEIGHBOURS];
    kernel_density(futures, &futures->points, HN_NEIGHBOURS, density);
    int densest = 0;
    for (int i = 1; i < futures->count; i++)
        densest = density[i] > density[densest] ? i : densest;
    hn_vec centre = hn_continuation_point(futures, densest), sum = hn_zero(), steps = hn_zero();
    double total = 0;
    for (int i = 0; i < futures->count; i++) {
        double weight = futures->weight[i] *
                        hn_max(1 - MEAN_SHARPNESS * hn_squared_distance(hn_continuation_point(futures, i), centre), 0);
        sum = hn_add_scaled(sum, hn_continuation_point(futures, i), weight);
        steps = hn_add_scaled(steps, futures->step[i], weight);
        total += weight;
    }
    *step = hn_scale(steps, 1 / total);
    return hn_scale(sum, 1 / total);
}

HN_INTERNAL void hn_density_at(const hn_continuations *futures, const hn_points *points, float support[4]) {
    kernel_density(futures, points, 4, support);
    for (int i = 0; i < 4; i++)
        support[i] = hn_tidy(support[i] / (futures->total + DOUBT_WEIGHT));
}
