/* Landmarks on one body's flight: its top, and where it crosses a plane. */
#pragma once

#include "flight.h"

/* The greatest height along the unit vector `up` that a fresh body gets to by `end`, and when. If the flight is
 * integrated, the top is where it climbs at under the share `level` of its first and last rates. The flight may not
 * bounce. */
HN_INTERNAL hn_point hn_flight_top(hn_flight *flight, hn_body body, hn_vec up, double end, double level);

/* Flies a fresh body until dot(position, heading) has grown by `gain`, within `precision`. It must have grown by
 * `whole_gain`, which is more, at the time `end`. */
HN_INTERNAL void hn_fly_across(hn_flight *flight, hn_body *body, hn_vec heading, double gain, double whole_gain,
                               double end, double precision);

/* How fast the path itself moves. In an engine that differs from the body's velocity by a part of one step's push. */
HN_INLINE hn_vec hn_path_velocity(const hn_flight *flight, const hn_body *body) {
    return hn_add_scaled(hn_scale(body->now.velocity, flight->stepping.carry), body->push, flight->stepping.lead);
}
