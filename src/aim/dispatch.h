/* Picks the solver for a task: a float kernel where one can decide it, and otherwise the general solver. */
#pragma once

#include "../solve/task.h"

/* An unreachable target gets its nearest miss. */
HN_INTERNAL hensa_status hn_dispatch(const hn_task *task, hensa_shot *shot);

/* The same, but the shot at an unreachable target may mean nothing, which is quicker for a path. */
HN_INTERNAL hensa_status hn_dispatch_for_hit(const hn_task *task, hensa_shot *shot);

/* The general solver alone, for a task that the kernels have already left undecided. */
HN_INTERNAL hensa_status hn_solve_and_confirm(const hn_task *task, hensa_shot *shot);
