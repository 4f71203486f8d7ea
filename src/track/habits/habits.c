/* Keeps the habits up to date: remembers the path, finds neighbours, and trains the regressions. */
#include "habits.h"

#include "dodges.h"

static void forget_habits(hn_habits *habits, uint32_t capacity) {
    hn_dodger dodger = habits->memory.dodger;
    hn_fill(habits, 0, sizeof *habits);
    hn_init_scorer(&habits->scorer);
    habits->memory.dodger = dodger;
    habits->memory.capacity = capacity;
}

HN_INTERNAL bool hn_init_habits(hn_habits *habits, uint32_t size) {
    if (size < HN_LEAST_HABIT_BYTES)
        return false;
    forget_habits(habits, (uint32_t)((size - sizeof *habits) / HN_MOMENT_BYTES) / HN_BLOCK * HN_BLOCK);
    return true;
}

HN_INTERNAL void hn_learn_from_trial(hn_habits *habits, int band, hn_vec truth, double radius) {
    const hn_habit_trial *trial = &habits->trials[band];
    for (int source = 0; source < HN_SOURCES; source++) {
        bool hit = hn_squared_distance(truth, hn_widen(&trial->guesses[source])) <= radius * radius;
        if (trial->has_guess[source])
            hn_train_scorer(&habits->scorer, band, source, &trial->features[source], hit);
    }
    habits->scorer.trials[band] += habits->scorer.trials[band] < UINT32_MAX;
}

HN_INTERNAL void hn_update_habits(hn_habits *habits, const hn_samples *samples, const hn_room *room, double noise,
                                  hn_arrival arrival, const hensa_vec3 *shooter) {
    hn_memory *memory = &habits->memory;
    if (arrival == HN_ARRIVAL_RESCALED)
        forget_habits(habits, memory->capacity);
    if (shooter)
        hn_note_shooter(memory, shooter);
    bool new_life = arrival == HN_ARRIVAL_FIRST || memory->count == 0;
    /* The work goes by moments, so samples that come faster than those cost little. */
    uint32_t added = hn_remember(memory, samples, room, new_life);
    if (added == 0)
        return;
    hn_note_dodges(memory, room, samples->radius, added);
    hn_find_neighbours(memory, samples->radius, noise, HN_SAME_MOVES, &habits->neighbours[HN_SAME_MOVES]);
    /* Places change slowly, so every second moment is enough for them. */
    if (new_life || hn_moments_since(memory, habits->neighbours[HN_SAME_PLACE].present) >= 2)
        hn_find_neighbours(memory, samples->radius, noise, HN_SAME_PLACE, &habits->neighbours[HN_SAME_PLACE]);
    /* Where samples are sparse, each one trains every band. */
    for (uint32_t example = 0; example < (added > 1 ? HN_TREND_BANDS : 1); example++)
        hn_train_trend(&habits->trend, samples, memory);
}
