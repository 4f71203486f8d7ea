#include "bearing.h"

#include "neighbours.h"

#define LEAST_DODGES 8          /* fewer have no densest bearing worth the name */
#define SLIGHT_KEY_DISTANCE 6.0 /* keys that differ by less are as good as equal */
#define FORECAST_WEIGHT 0.7     /* against all the dodges, at even odds; it grows as the square of its odds */

/* A dodge that would go through a wall here says little. Its weight is divided by 1 plus this times the squared depth
 * in radii, so a radius leaves a quarter. The limit keeps some weight where a corner stops every dodge. */
#define WALL_PENALTY 3
#define MOST_WALL_PENALTY 20

#define KERNEL_WIDTH 2.2 /* radii; wider than the target, since the dodges are few */

/* The densest bearing is partly so by luck, and more so while the dodges come from a short stretch of the past.
 * So its share is discounted: to about a quarter at first, and to the first of these after a minute or two. */
#define LUCK_DISCOUNT 0.8
#define FIRST_EVIDENCE 200.0 /* moments */
#define ENOUGH_EVIDENCE 700.0

/* `start` is the launch, in seconds after the newest moment. */
static void meet_dodge(const hn_memory *memory, const hn_samples *samples, const hn_room *room, const hn_wave *wave,
                       double start, uint32_t index, double weight, hn_guesses *guesses) {
    double rate = HN_MOMENTS_A_SECOND / samples->second;
    hn_guess guess = {hn_zero(), hn_zero(), wave->time};
    hn_vec unconfined = hn_zero();
    for (int round = 0; round < 2; round++) { /* at the wave's own time, and then at the time that it meets that */
        guess.time = round == 0 ? guess.time : hn_meeting_time(wave, &guess);
        if (!hn_replay_dodge(memory, index, (start + guess.time) * rate, &unconfined, &guess.velocity))
            return;
        guess.position = unconfined;
        hn_confine(room, &guess.position, &guess.velocity);
    }
    guess.velocity = hn_scale(guess.velocity, rate);
    double through = hn_squared_distance(guess.position, unconfined) / (samples->radius * samples->radius);
    hn_add_guess(guesses, wave, &guess, weight / (1 + hn_min(WALL_PENALTY * through, MOST_WALL_PENALTY)));
}

HN_INTERNAL bool hn_guess_from_dodges(const hn_memory *memory, const hn_samples *samples, const hn_room *room,
                                      const hn_wave *wave, double launch, hn_guesses *guesses) {
    if (hn_is_in_doubt(samples)) /* the memory is then of the motion before */
        return false;
    uint32_t moments[HN_DODGES], distances[HN_DODGES], found = hn_find_dodges(memory, moments, distances);
    double start = hn_sample_time(samples, 0) - memory->time + launch;
    int first = guesses->count;
    for (uint32_t i = 0; i < found; i++) {
        double closeness = (distances[0] + SLIGHT_KEY_DISTANCE) / (distances[i] + SLIGHT_KEY_DISTANCE);
        meet_dodge(memory, samples, room, wave, start, moments[i], closeness * closeness, guesses);
    }
    guesses->count = guesses->count < first + LEAST_DODGES ? first : guesses->count;
    hn_share_weight(guesses, first, 1);
    return guesses->count > first;
}

HN_INTERNAL HN_NOINLINE bool hn_choose_bearing(const hn_memory *memory, const hn_samples *samples, const hn_room *room,
                                               const hn_wave *wave, double launch, double chance, hn_bearing *bearing) {
    hn_guesses guesses;
    hn_fill(&guesses, 0, sizeof guesses);
    if (!hn_guess_from_dodges(memory, samples, room, wave, launch, &guesses))
        return false;
    hn_guess aimed = {wave->impact, hn_zero(), wave->time};
    hn_add_guess(&guesses, wave, &aimed, FORECAST_WEIGHT * chance * chance / ((1 - chance) * (1 - chance)));
    hn_share_weight(&guesses, 0, LUCK_DISCOUNT * (memory->count + FIRST_EVIDENCE) / (memory->count + ENOUGH_EVIDENCE));
    if (!hn_densest_guess(&guesses, wave, KERNEL_WIDTH, &aimed))
        return false;

    hn_vec aimed_launch = hn_launch_at(wave, &aimed), offset = hn_sub(aimed.position, wave->impact);
    bearing->position = aimed.position;
    bearing->chance = bearing->hit_chance = 0;
    for (int i = 0; i < guesses.count; i++) {
        if (hn_squared_pass(&guesses, aimed_launch, i) > 1)
            continue;
        bearing->hit_chance += guesses.weight[i];
        if (hn_squared_distance(hn_widen(&guesses.offset[i]), offset) <= wave->radius * wave->radius)
            bearing->chance += guesses.weight[i];
    }
    return true;
}
