/* A search can be fooled: by a force that is stiff or jumps, by a rough trial, or by the rounding of its answer to
 * floats. So every hit that comes from one is flown here once more, just as the game will get it. */
#pragma once

#include "../solve/task.h"

/* Takes the general solver's answer to `task`. A hit that holds gets its miss_distance and flags. One that does not
 * becomes HENSA_OUT_OF_STEPS, since nothing has been proven. Any other answer is returned as it is. */
HN_INTERNAL hensa_status hn_confirm(const hn_task *task, hensa_status status, hensa_shot *shot);
