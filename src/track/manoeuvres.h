/* Guesses that need no memory of habits: each is one change of velocity. */
#pragma once

#include "guesses.h"
#include "room.h"

/* What the target does if it does not dodge. */
typedef struct hn_undodged {
    hn_guess course; /* at the wave's own time */
    hn_vec velocity; /* when it can first dodge */
    double warning;  /* from then until the launch */
} hn_undodged;

/* Fills the rest of `guesses` with dodges as hard as `dodge` allows, and gentler ones, in every direction. */
HN_INTERNAL void hn_guess_from_limits(const hensa_dodge *dodge, const hn_undodged *undodged, const hn_room *room,
                                      const hn_wave *wave, hn_guesses *guesses);

/* Fills the rest with changes, at any time in the flight, to a velocity that the samples show or its opposite. */
HN_INTERNAL void hn_guess_from_samples(const hn_samples *samples, const hn_undodged *undodged, const hn_room *room,
                                       const hn_wave *wave, hn_guesses *guesses);
