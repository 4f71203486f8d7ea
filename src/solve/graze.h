/* Where no shot meets the target, one that keeps its rule and its speed limit may still pass within the hit radius. */
#pragma once

#include "problem.h"

/* Looks for the nearest such shot around `start`, which may be one that meets the target after all. An arc's rule is
 * just its speed. It sets `launch` only if it returns true. */
HN_INTERNAL bool hn_find_graze(hn_problem *problem, const hn_task *task, hn_launch start, hn_launch *launch);
