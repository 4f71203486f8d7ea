/* A gunner's whole tick: what aim/ does for any request, and all that needs a memory of earlier ticks. */
#pragma once

#include "../aim/request.h"

/* False for bytes that are neither zero nor left by hn_engage. */
HN_INTERNAL bool hn_is_gunner_state(const hensa_gunner_state *state);

/* False if `now` is before the gunner's last tick. */
HN_INTERNAL bool hn_clock_goes_on(const hensa_gunner_state *state, double now);

/* False once the ticks have shown that the tracker's clock is in milliseconds, while `dt` is in seconds. */
HN_INTERNAL bool hn_clock_matches_ticks(const hensa_gunner_state *state, const hn_request *request);

/* `request` is what the checked `gunner` asks for. If the status is negative, the gunner and its turret are as they
 * were. */
HN_INTERNAL hensa_status hn_engage(hn_request *request, hensa_gunner *gunner, double dt, hensa_shot *shot);
