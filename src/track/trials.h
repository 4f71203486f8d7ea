/* Puts the leads to the test. Each band has one trial open at a time. */
#pragma once

#include "tracker.h"

/* Drops the open trials, whose outcomes will never be seen. */
HN_INTERNAL void hn_abandon_trials(hn_tracker *tracker);

/* Learns from the trials that are due, and opens the next. `habits` is null if the tracker does not learn. */
HN_INTERNAL void hn_run_trials(hn_tracker *tracker, hn_habits *habits, const hn_room *room);
