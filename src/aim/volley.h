/* Spreads shots over where a target may be, by greedy maximum coverage: each goes where it hits the most weight of
 * the guesses that those before it miss. */
#pragma once

#include "../solve/task.h"

/* `shots` has room for `count`, which is at least 1. */
HN_INTERNAL hensa_status hn_aim_volley(const hensa_query *query, const hensa_dodge *dodge, double now,
                                       hensa_shot *shots, uint32_t count, double *chance);
