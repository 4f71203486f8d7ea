#include "neighbours.h"

/* The newest blocks show too little of what followed them. */
#define RECENT_BLOCKS 2u

#define MOST_SWEPT 384u /* blocks in one search, or 100 s, which bounds its cost */

/* In moments. The keys only make a shortlist, and these trails then measure each neighbour exactly. */
#define TRAIL_LAGS 7
static const uint8_t trail_lags[TRAIL_LAGS] = {1, 2, 4, 8, 15, 28, 50};

/* A trail's differences count as this over the lag squared, which compares mean velocities. Against those, a squared
 * radius between the places counts this much. */
#define TRAIL_WEIGHT 8.0
#define PLACE_WEIGHT 0.35

/* With this much noise, in radii, half of a difference in velocity is taken to be noise. */
#define DRIFT_NOISE 0.09

/* A rank is a key's distance times HN_BLOCK, plus its place in the block. It fits 15 bits.
 * best_rank gives the least in a block, or `bar` if none is under that. */
#define NO_BAR 0x8000u

#if defined(HN_X86)

HN_INLINE __m128i key_differences(const uint8_t *keys, size_t row, __m128i wanted) {
    return _mm_sad_epu8(_mm_loadu_si128((const __m128i *)(const void *)(keys + 16 * row)), wanted);
}

/* The sums of differences over eight runs of 8 bytes. */
HN_INLINE __m128i eight_sums(const uint8_t *keys, __m128i wanted) {
    return _mm_packs_epi32(_mm_packs_epi32(key_differences(keys, 0, wanted), key_differences(keys, 1, wanted)),
                           _mm_packs_epi32(key_differences(keys, 2, wanted), key_differences(keys, 3, wanted)));
}

HN_INLINE uint32_t best_rank(const uint8_t *keys, const uint8_t *key, size_t size, uint32_t bar) {
    __m128i wanted = _mm_loadu_si128((const __m128i *)(const void *)key), sums = eight_sums(keys, wanted);
    if (size == 16) {
        __m128i ones = _mm_set1_epi16(1);
        sums = _mm_packs_epi32(_mm_madd_epi16(sums, ones), _mm_madd_epi16(eight_sums(keys + 64, wanted), ones));
    }
    if (_mm_movemask_epi8(_mm_cmpgt_epi16(_mm_set1_epi16((short)(bar / HN_BLOCK)), sums)) == 0)
        return bar;
    __m128i ranks = _mm_or_si128(_mm_slli_epi16(sums, 3), _mm_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7));
    ranks = _mm_min_epi16(ranks, _mm_srli_si128(ranks, 8));
    ranks = _mm_min_epi16(ranks, _mm_srli_epi64(ranks, 32));
    return (uint32_t)_mm_cvtsi128_si32(_mm_min_epi16(ranks, _mm_srli_epi32(ranks, 16))) & 0xffffu;
}

#else

HN_INLINE uint32_t key_distance(const uint8_t *a, const uint8_t *b, size_t size) {
#if defined(HN_NEON)
    return size == 16 ? vaddlvq_u8(vabdq_u8(vld1q_u8(a), vld1q_u8(b))) : vaddlv_u8(vabd_u8(vld1_u8(a), vld1_u8(b)));
#else
    int sum = 0;
    for (size_t i = 0; i < size; i++) {
        int difference = a[i] - b[i];
        sum += difference < 0 ? -difference : difference;
    }
    return (uint32_t)sum;
#endif
}

HN_INLINE uint32_t best_rank(const uint8_t *keys, const uint8_t *key, size_t size, uint32_t bar) {
    uint32_t best = bar;
    for (uint32_t i = 0; i < HN_BLOCK; i++) {
        uint32_t rank = key_distance(keys + i * size, key, size) * HN_BLOCK + i;
        best = rank < best ? rank : best;
    }
    return best;
}

#endif

/* Nearest first. Each entry is a distance in its high half and a moment in its low half. */
typedef struct shortlist {
    uint64_t entry[HN_DODGES];
    uint32_t count, most;
} shortlist;

/* Gives the rank that a later block must be under. */
static uint32_t add_to_shortlist(shortlist *list, uint32_t rank, uint32_t block) {
    uint64_t entry = (uint64_t)(rank / HN_BLOCK) << 32 | (block * HN_BLOCK + rank % HN_BLOCK);
    uint32_t at = list->count < list->most ? list->count++ : list->most - 1;
    for (; at > 0 && list->entry[at - 1] > entry; at--)
        list->entry[at] = list->entry[at - 1];
    list->entry[at] = entry;
    return list->count < list->most ? NO_BAR : (uint32_t)(list->entry[list->most - 1] >> 32) * HN_BLOCK;
}

/* A search for the keys that are nearest to the newest. It takes at most one moment from a block, since those
 * beside it would only repeat it. */
typedef struct key_search {
    const uint8_t *keys;
    uint8_t wanted[16]; /* a short key twice over */
    uint32_t blocks, newest_block;
    uint32_t bar; /* the rank that a block must be under */
    shortlist list;
} key_search;

static void begin_search(const hn_memory *memory, const uint8_t *keys, size_t size, uint32_t most, key_search *search) {
    search->keys = keys;
    hn_copy(search->wanted, keys + memory->newest * size, 8);
    hn_copy(search->wanted + 8, keys + (memory->newest + 1) * size - 8, 8);
    search->blocks = (memory->count + HN_BLOCK - 1) / HN_BLOCK;
    search->newest_block = memory->newest / HN_BLOCK;
    search->bar = NO_BAR;
    search->list.count = 0;
    search->list.most = most;
}

static bool is_listed(const shortlist *list, uint32_t count, uint32_t moment) {
    for (uint32_t i = 0; i < count; i++)
        if ((uint32_t)list->entry[i] == moment)
            return true;
    return false;
}

/* Searches the blocks that are from `first` up to `end` blocks old. If it `may_repeat` a block, it checks for that. */
HN_INLINE void search_blocks(key_search *search, size_t size, uint32_t first, uint32_t end, bool may_repeat) {
    const uint8_t *keys = search->keys;
    uint8_t wanted[16];
    hn_copy(wanted, search->wanted, sizeof wanted);
    uint32_t blocks = search->blocks, bar = search->bar, block = search->newest_block + 1 - first;
    block += search->newest_block + 1 < first ? blocks : 0;
    for (uint32_t age = first; age < end && age < blocks; age++) {
        block = (block == 0 ? blocks : block) - 1;
        uint32_t rank = best_rank(keys + size * HN_BLOCK * block, wanted, size, bar);
        if (rank < bar &&
            !(may_repeat && is_listed(&search->list, search->list.count, block * HN_BLOCK + rank % HN_BLOCK)))
            bar = add_to_shortlist(&search->list, rank, block);
    }
    search->bar = bar;
}

static HN_NOINLINE void search_by_metric(key_search *search, hn_metric metric, uint32_t first, uint32_t end) {
    if (metric == HN_SAME_MOVES)
        search_blocks(search, HN_MOVE_KEY, first, end, true);
    else
        search_blocks(search, HN_PLACE_KEY, first, end, true);
}

/* What followed a neighbour is likely to be one too. So it looks there, and at the next part of a sweep through the
 * memory, and the cost does not grow with that. */
static void search_on(const hn_memory *memory, hn_metric metric, hn_neighbours *neighbours, key_search *search) {
    uint32_t elapsed = neighbours->present < memory->count ? hn_moments_since(memory, neighbours->present) : 0;
    for (uint32_t i = 0; i < neighbours->count && elapsed > 0; i++) {
        if (neighbours->neighbour[i].index >= memory->count)
            continue;
        uint32_t block = hn_later(memory, neighbours->neighbour[i].index, elapsed) / HN_BLOCK;
        uint32_t age = search->newest_block - block + (block > search->newest_block ? search->blocks : 0);
        if (age >= RECENT_BLOCKS)
            search_by_metric(search, metric, age, age + 1);
    }
    uint32_t parts = (search->blocks + MOST_SWEPT - 1) / MOST_SWEPT, part = ++neighbours->searches % parts;
    uint32_t length = (search->blocks + parts - 1) / parts;
    search_by_metric(search, metric, RECENT_BLOCKS + part * length, RECENT_BLOCKS + (part + 1) * length);
}

/* The newest moment's trail, and how much each lag of it counts. */
typedef struct present_trail {
    hn_vec at[TRAIL_LAGS];
    double weight[TRAIL_LAGS];
    double drift_share; /* how much of a difference in velocity is not noise */
} present_trail;

/* The turn that best lays one trail over the other. The tiny terms make that no turn for a target at rest. */
static void align_trails(const present_trail *now, const hn_vec *then, hn_neighbour *neighbour) {
    double along = 1e-9, across = 0;
    for (int i = 0; i < TRAIL_LAGS; i++) {
        along += now->weight[i] * (then[i].x * now->at[i].x + then[i].y * now->at[i].y);
        across += now->weight[i] * (then[i].x * now->at[i].y - then[i].y * now->at[i].x);
    }
    double per_size = 1 / (hn_sqrt(along * along + across * across) + 1e-18);
    neighbour->cosine = hn_tidy(along * per_size);
    neighbour->sine = hn_tidy(across * per_size);
}

static void compare_moments(const hn_memory *memory, double radius, hn_metric metric, const present_trail *now,
                            hn_neighbour *neighbour) {
    hn_vec then[TRAIL_LAGS];
    hn_trail(memory, neighbour->index, trail_lags, TRAIL_LAGS, radius, then);
    double distance = 0;
    if (metric == HN_SAME_MOVES) {
        align_trails(now, then, neighbour);
    } else {
        hn_vec here = hn_moment_position(memory, memory->newest);
        distance =
            PLACE_WEIGHT * hn_squared_distance(hn_moment_position(memory, neighbour->index), here) / (radius * radius);
        neighbour->cosine = 1;
        neighbour->sine = 0;
    }
    for (int i = 0; i < TRAIL_LAGS; i++)
        distance +=
            now->weight[i] * hn_squared_distance(hn_spin(then[i], neighbour->cosine, neighbour->sine), now->at[i]);
    neighbour->distance = hn_tidy(distance);
    hn_vec drift = hn_scale(hn_sub(then[1], now->at[1]), now->drift_share / trail_lags[1]);
    neighbour->drift = hn_tidy3(metric == HN_SAME_PLACE ? drift : hn_zero());
}

HN_INTERNAL void hn_find_neighbours(const hn_memory *memory, double radius, double noise, hn_metric metric,
                                    hn_neighbours *neighbours) {
    key_search search;
    if (metric == HN_SAME_MOVES)
        begin_search(memory, hn_move_keys(memory), HN_MOVE_KEY, HN_NEIGHBOURS, &search);
    else
        begin_search(memory, hn_place_keys(memory), HN_PLACE_KEY, HN_NEIGHBOURS, &search);
    search_on(memory, metric, neighbours, &search);
    present_trail now;
    now.drift_share = 1 / (1 + noise * noise / (DRIFT_NOISE * DRIFT_NOISE));
    for (int i = 0; i < TRAIL_LAGS; i++)
        now.weight[i] = TRAIL_WEIGHT / (trail_lags[i] * trail_lags[i]);
    hn_trail(memory, memory->newest, trail_lags, TRAIL_LAGS, radius, now.at);
    neighbours->count = search.list.count;
    neighbours->present = memory->newest;
    for (uint32_t i = 0; i < search.list.count; i++) {
        neighbours->neighbour[i].index = (uint32_t)search.list.entry[i];
        compare_moments(memory, radius, metric, &now, &neighbours->neighbour[i]);
    }
}

HN_INTERNAL uint32_t hn_find_dodges(const hn_memory *memory, uint32_t *moments, uint32_t *distances) {
    key_search search;
    begin_search(memory, hn_dodge_keys(memory), HN_DODGE_KEY, HN_DODGES, &search);
    search_blocks(&search, HN_DODGE_KEY, RECENT_BLOCKS, search.blocks, false);
    for (uint32_t i = 0; i < search.list.count; i++) {
        moments[i] = (uint32_t)search.list.entry[i];
        distances[i] = (uint32_t)(search.list.entry[i] >> 32);
    }
    return search.list.count;
}
