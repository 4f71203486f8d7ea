/* Where no lob meets the target, one that keeps its rule and its speed limit may still pass within the hit radius. */
#pragma once

#include "problem.h"

/* Looks for the nearest such lob, starting from `launch`. If it finds one it replaces `launch`, and returns true. */
HN_INTERNAL bool hn_graze_with_lob(hn_problem *problem, const hn_task *task, hn_launch *launch);
