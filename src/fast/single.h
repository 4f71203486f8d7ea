/* One shot, by the kernels where they can decide it. */
#pragma once

#include "../solve/task.h"
#include "query.h"

/* What the kernels may give in place of a status, with the shot not written. */
enum {
    HN_NOT_READ = 1000, /* the query may be invalid, or not for them */
    HN_UNDECIDED        /* it is ill-conditioned, or has no speed */
};

/* The instruction set that HENSA_SIMD_BEST stands for. */
HN_INTERNAL int32_t hn_best_simd(void);

/* Takes a query that has not been checked. */
HN_INTERNAL hensa_status hn_aim_by_kernels(const hensa_query *query, hensa_shot *shot);

/* Takes a query that has been checked and simplified. */
HN_INTERNAL hensa_status hn_aim_simplified(const hensa_query *query, hensa_shot *shot);
