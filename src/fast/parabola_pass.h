/* How near a parabola comes to the origin. A lob that is slowed to its limit keeps its time, but passes its target
 * nearest at some other time. */
#pragma once

#include "../math/vector.h"

/* The least length of  start + velocity t + acceleration t^2 / 2,  for t from zero to `end`. */
HN_INTERNAL double hn_parabola_pass(hn_vec start, hn_vec velocity, hn_vec acceleration, double end);
