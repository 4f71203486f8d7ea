/* Rewrites a query as a simpler one with the same answer, so that a field with no effect costs nothing. */
#pragma once

#include "../math/vector.h"

/* Zeroes what is tiny, or has no effect, in a checked query. True if the kernels can then take it. */
HN_INTERNAL bool hn_simplify(hensa_query *query);
