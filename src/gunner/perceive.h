/* A gunner that is slow to react, or lags, acts on what it saw a while ago. It keeps a target's motion
 * as it was. A path, a mover or a tracker cannot be kept, so it keeps what it expected of them. */
#pragma once

#include "../aim/request.h"

/* They are spaced to span the reaction and the lag, so it acts up to a twentieth of that later than asked. */
#define HN_SIGHTINGS 24u

typedef struct hn_sighting {
    double time;
    union {
        hensa_vec3 motion[4]; /* the first four fields of a hensa_target */
        hn_expectation expected[2];
    } seen;
} hn_sighting;

/* Which sightings a ring holds. */
typedef struct hn_sighting_ring {
    uint32_t newest, count;
    uint32_t holds_expectations;
} hn_sighting_ring;

typedef struct hn_perception {
    hn_sighting present, past;
    bool keeps_present;
    hensa_query believed;
    int32_t fault; /* if the status is negative */
} hn_perception;

/* Makes the request act on the past, through `perception`. `unseen` is how long the gunner has not been looking, and
 * `held` the route that it is keeping to. Gives HENSA_REACTING until it has looked for long enough. */
HN_INTERNAL hensa_status hn_perceive(hn_request *request, double dt, double unseen, hn_route held,
                                     hn_sighting_ring *ring, const unsigned char *sightings, hn_perception *perception);

/* Call this only once the tick cannot fail. */
HN_INTERNAL void hn_keep_sighting(const hn_perception *perception, hn_sighting_ring *ring, unsigned char *sightings);

/* Moves a target on by `time`, or back if that is negative. */
HN_INTERNAL void hn_carry_target(hensa_target *target, double time);
