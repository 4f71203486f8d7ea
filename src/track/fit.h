/* Lines, circles and parabolas, fitted to the latest samples. Each fit is exact on its own shape, however unevenly
 * that was sampled. */
#pragma once

#include "samples.h"

typedef enum hn_fit_shape { HN_LINE, HN_CIRCLE, HN_PARABOLA, HN_SHAPES } hn_fit_shape;

/* As in hensa_target, but it has an acceleration or a turn, never both, and turns in a plane. */
typedef struct hn_movement {
    hn_vec position, velocity, acceleration, turn;
} hn_movement;

HN_INLINE hn_movement hn_straight_movement(hn_vec position, hn_vec velocity) {
    hn_movement motion = {position, velocity, hn_zero(), hn_zero()};
    return motion;
}

/* The motion at sample `first`, fitted to `count` samples from there back. Too few samples give a simpler shape. */
HN_INTERNAL hn_movement hn_fit_samples(const hn_samples *samples, hn_fit_shape shape, uint32_t first, uint32_t count);

/* hn_movement_after, for one that turns. */
HN_INTERNAL hn_movement hn_turn_after(const hn_movement *motion, double time);

/* The same motion, `time` later. */
HN_INLINE hn_movement hn_movement_after(const hn_movement *motion, double time) {
    if (!hn_is_zero(motion->turn))
        return hn_turn_after(motion, time);
    hn_movement later = *motion;
    later.velocity = hn_add_scaled(motion->velocity, motion->acceleration, time);
    later.position = hn_add_scaled(motion->position, hn_add(motion->velocity, later.velocity), 0.5 * time);
    return later;
}

/* The motion as a target that hensa_aim accepts. */
HN_INTERNAL void hn_write_movement(const hn_movement *motion, hensa_target *target);
