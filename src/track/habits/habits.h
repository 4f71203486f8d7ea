/* The learning part of a tracker, which lives in the memory after it. Four sources each guess where the target will be,
 * and a scorer picks among them. The scorer learns from the tracker's trials. */
#pragma once

#include "../chance.h"
#include "../guesses.h"
#include "../leads.h"
#include "neighbours.h"
#include "scorer.h"
#include "trend.h"

/* What each source guessed in a band's open trial. */
typedef struct hn_habit_trial {
    hensa_vec3 guesses[HN_SOURCES];
    hn_features features[HN_SOURCES];
    uint8_t has_guess[HN_SOURCES];
} hn_habit_trial;

typedef struct hn_habits {
    hn_neighbours neighbours[HN_METRICS];
    hn_trend trend;
    hn_scorer scorer;
    hn_habit_trial trials[HN_BANDS];
    hn_misses misses[HN_BANDS];
    hn_memory memory; /* last, since its ring follows it */
} hn_habits;

/* Room for 48 moments. With a shooter that leaves 32, and one sample can add 31. */
#define HN_LEAST_HABIT_BYTES (sizeof(hn_habits) + 48 * HN_MOMENT_BYTES)

/* False if `size` zeroed bytes are too few to learn in. */
HN_INTERNAL bool hn_init_habits(hn_habits *habits, uint32_t size);

/* `noise` is that of the samples, in radii. `shooter` is optional. */
HN_INTERNAL void hn_update_habits(hn_habits *habits, const hn_samples *samples, const hn_room *room, double noise,
                                  hn_arrival arrival, const hensa_vec3 *shooter);

/* Trains the scorer on that band's trial, now that it is known where the target went. */
HN_INTERNAL void hn_learn_from_trial(hn_habits *habits, int band, hn_vec truth, double radius);

/* Takes the best simple lead's forecast and chance, and replaces them with those of the habits. The horizon counts
 * from the latest sample. `trial` is optional. */
HN_INTERNAL void hn_follow_habits(const hn_habits *habits, const hn_samples *samples, const hn_room *room,
                                  double horizon, hn_forecast *forecast, double *chance, hn_habit_trial *trial);

/* Adds what followed each neighbour. The `launch` counts from the latest sample. */
HN_INTERNAL void hn_guess_from_habits(const hn_habits *habits, const hn_samples *samples, const hn_room *room,
                                      const hn_wave *wave, double launch, hn_guesses *guesses);
