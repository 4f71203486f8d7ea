/* Tests a shot against the game's world, one straight segment at a time, and against the surfaces. */
#pragma once

#include "../solve/task.h"

typedef struct hn_line_of_fire {
    const hensa_world *world;             /* optional */
    const hensa_environment *environment; /* optional */
    const hensa_projectile *projectile;
    const hensa_shooter *shooter; /* optional; its barrel is tested too */
    hn_bank bank;                 /* any other bounce blocks it, unless this is HN_ANY_BANK */
    double share;                 /* of the flight to test */
    double radius;                /* a shot that need only pass this near its impact may be stopped that near */
} hn_line_of_fire;

/* `block` means something only if it is blocked. `fault` is written only if the status is negative. */
HN_INTERNAL hensa_status hn_trace(const hn_line_of_fire *line, const hensa_shot *shot, hensa_block *block,
                                  int32_t *fault);
