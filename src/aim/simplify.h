/* Rewrites a query as a simpler one with the same answer, so that a field with no effect costs little. */
#pragma once

#include "../math/vector.h"

/* Zeroes what is tiny, or has no effect, in a checked query. True if the kernels can then take it. For a batch,
 * `varying` has a bit for each input (HN_IN_...) that differs from shot to shot, and so may have any value. */
HN_INTERNAL bool hn_simplify(hensa_query *query, uint64_t varying);
