/* Takes a sighting. This is where all of a tracker's learning happens. */
#pragma once

#include "tracker.h"

/* The sighting must have been checked. One that is not later than the last is refused. */
HN_INTERNAL hensa_status hn_watch(hensa_tracker *memory, double time, const hensa_sighting *sighting);
