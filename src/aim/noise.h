/* Random errors, as pure functions of a seed. Each is three independent standard normal numbers. */
#pragma once

#include "../math/vector.h"

HN_INTERNAL hn_vec hn_fresh_noise(uint32_t seed, uint32_t count);

/* Smooth in `time`, and as widely spread at every instant. Values a unit of time apart have a
 * correlation of 0.4, and those three apart have none. */
HN_INTERNAL hn_vec hn_drifting_noise(uint32_t seed, double time);
