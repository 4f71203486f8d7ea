#include "chance.h"

#define SURPRISE_UNIT 256 /* as hn_correction says */

/* The uncorrected chance counts as much as this many trials. */
#define PRIOR_TRIALS 8

/* The sums are halved here, before the surprise can overflow. */
#define MOST_OUTCOMES 120

HN_INTERNAL void hn_note_outcome(hn_correction *correction, double chance, bool hit) {
    if (correction->trials == MOST_OUTCOMES) {
        correction->trials /= 2;
        correction->surprise /= 2;
    }
    correction->trials++;
    correction->surprise = (int16_t)(correction->surprise + (int)hn_round(SURPRISE_UNIT * (hit - chance)));
}

static double mean_surprise(const hn_correction *correction) {
    return correction->surprise / (SURPRISE_UNIT * (correction->trials + (double)PRIOR_TRIALS));
}

HN_INTERNAL double hn_corrected_chance(const hn_correction *corrections, hn_band band, double chance) {
    const hn_correction *shorter = &corrections[band.index];
    return hn_clamp(chance + hn_mix(mean_surprise(shorter), mean_surprise(shorter + 1), band.share), 0, 1);
}

HN_INTERNAL void hn_note_miss(hn_misses *misses, hn_vec miss) {
    double length = hn_length(miss);
    if (length <= 1)
        return;
    for (int i = HN_KEPT_MISSES - 1; i > 0; i--) {
        hn_copy(misses->way[i], misses->way[i - 1], sizeof misses->way[i]);
        misses->width[i] = misses->width[i - 1];
    }
    misses->way[0][0] = (int8_t)hn_round(127 * miss.x / length);
    misses->way[0][1] = (int8_t)hn_round(127 * miss.y / length);
    misses->way[0][2] = (int8_t)hn_round(127 * miss.z / length);
    misses->width[0] = (uint8_t)hn_max(hn_round(254 / length), 1);
}

static double harmless_in_band(const hn_misses *misses, hn_vec line_of_fire) {
    int count = 0, harmless = 0;
    for (; count < HN_KEPT_MISSES && misses->width[count] > 0; count++) {
        const int8_t *way = misses->way[count];
        double along = hn_dot(hn_v(way[0], way[1], way[2]), line_of_fire);
        int width = misses->width[count]; /* in units that are half of those of the way */
        harmless += 4 * (way[0] * way[0] + way[1] * way[1] + way[2] * way[2]) - width * width <= 4 * along * along;
    }
    return count > 0 ? (double)harmless / count : 0;
}

HN_INTERNAL double hn_harmless_share(const hn_misses *misses, hn_band band, hn_vec line_of_fire) {
    const hn_misses *shorter = &misses[band.index];
    return hn_mix(harmless_in_band(shorter, line_of_fire), harmless_in_band(shorter + 1, line_of_fire), band.share);
}
