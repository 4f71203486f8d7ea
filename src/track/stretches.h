/* How far back the samples lie on one line, one circle and one parabola, within their noise. Each shape is fitted to
 * all of its stretch, so noisy samples are smoothed, and clean ones are followed without lag. This is the adaptive
 * windowing of Janabi-Sharifi, Hayward and Chen (2000), with curves added. */
#pragma once

#include "fit.h"

#define HN_JITTERS 15 /* about half a second's; odd, so that they have a median */

/* What the target is doing. Which lead hits, and how often, is learned for each of these apart. */
typedef enum hn_situation {
    HN_MANOEUVRING, /* none of the others */
    HN_RESTING,
    HN_CURVING,     /* it is exactly on a circle or a parabola, as in a jump */
    HN_CARRYING_ON, /* it has kept to one shape for much longer than it usually does */
    HN_SITUATIONS
} hn_situation;

typedef struct hn_stretch {
    double start;                  /* the time of its first sample */
    hensa_vec3 position, velocity; /* of its fit, at the latest sample */
    hensa_vec3 bend;               /* a circle's turn, or a parabola's acceleration */
    hensa_vec3 before;             /* where the target was just before it began */
    float usual_length;            /* how long the longer ones of this shape have lately lasted */
    uint32_t count;                /* of the samples that it was fitted to */
} hn_stretch;

typedef struct hn_stretches {
    hn_stretch of[HN_SHAPES];
    float jitters[HN_JITTERS]; /* how far each recent sample was from where those before it led */
    float sorted_jitters[HN_JITTERS];
    float noise;           /* their median */
    uint32_t jitter_count; /* since the motion began, but it counts round once they are all in use */
    uint32_t shape;        /* the hn_fit_shape that describes the motion best */
    uint32_t situation;    /* a hn_situation */
    uint32_t is_exact;     /* whether rounding explains the noise */
    float last_curve;      /* how long the latest curve that has ended lasted */
} hn_stretches;

/* `dt` is the time since the last update. */
HN_INTERNAL void hn_update_stretches(hn_stretches *stretches, const hn_samples *samples, hn_arrival arrival, double dt);

/* How much longer the present shape may well last. A line has no limit, nor has the first curve. Another is not
 * expected to go on for much longer than it has, or than the last one did. */
HN_INTERNAL double hn_time_left(const hn_stretches *stretches, const hn_samples *samples);

HN_INTERNAL hn_movement hn_stretch_movement(const hn_stretches *stretches, hn_fit_shape shape);
