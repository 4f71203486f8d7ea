/* Spreads shots over where a target may be, by greedy maximum coverage: each goes where it hits the most weight of
 * the guesses that those before it miss. */
#pragma once

#include "candidate.h"

#define HN_MOST_VOLLEY_SHOTS 32

/* Writes `count` shots, of which `first` is the first, and returns its status. Each has the chance that at least one
 * hits. The others go by the same route, are within the request's limits and clear of its level, and are off by as
 * much as the skill has put the first off. `dodge` may be null if there is a tracker. */
HN_INTERNAL hensa_status hn_spread_volley(const hn_request *request, const hensa_dodge *dodge,
                                          const hn_candidate *first, hensa_shot *shots, uint32_t count);
