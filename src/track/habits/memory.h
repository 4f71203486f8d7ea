/* The target's past path, resampled into evenly spaced moments, in a ring that fills the caller's memory. */
#pragma once

#include "../room.h"

#define HN_MOMENTS_A_SECOND 30.0

/* Moments are searched in blocks, and the ring holds a whole number of them. */
#define HN_BLOCK 8u

typedef struct hn_moment {
    hensa_vec3 position;
    uint32_t age; /* how many moments of the same life come before it */
} hn_moment;

/* Coarse summaries of a moment, compared by the sum of their bytes' differences. */
#define HN_MOVE_KEY 16u /* how it had been moving, in its own frame */
#define HN_PLACE_KEY 8u /* where it was in the world, and going which way */

/* With bounds, one byte of a move key is the room ahead, from 0 at a wall up to HN_OPEN_ROOM. */
#define HN_ROOM_BYTE 13u
#define HN_OPEN_ROOM 80

#define HN_MOMENT_BYTES (sizeof(hn_moment) + HN_MOVE_KEY + HN_PLACE_KEY)

#define HN_DODGE_KEY 16u /* how it had been moving round the shooter, and how near the walls were */

/* The level line of sight from the shooter, and which way the target was going round. */
typedef struct hn_sight {
    int8_t cosine, sine; /* times 127 */
    int8_t orbit;        /* 1 or -1 */
    int8_t unused;
} hn_sight;

/* Once a shooter is known, each moment takes this much more, and the ring holds fewer. */
#define HN_DODGE_BYTES (HN_DODGE_KEY + sizeof(hn_sight))

typedef struct hn_dodger {
    hensa_vec3 shooter; /* where it was last said to be */
    float pace;         /* the target's top speed of late, in radii a moment */
    int32_t orbit;      /* as in hn_sight, or 0 while no shooter is known */
    uint32_t unused;
} hn_dodger;

/* The moments follow this struct, then their move keys and place keys, and then any dodge keys and sights. */
typedef struct hn_memory {
    double life_start; /* the time of this life's first moment */
    double time;       /* of the newest moment */
    float activity[3]; /* how much it has lately moved along each axis */
    uint32_t up;       /* the axis with the least of that */
    float heading[2];  /* a unit vector in the other two axes */
    hensa_vec3 home;   /* the first place of all, which place keys count from */
    hn_dodger dodger;
    uint32_t capacity, count, newest;
} hn_memory;

/* A vector with `up` last. In the target's own frame, x is forward and y to the side. */
HN_INLINE hn_vec hn_to_level(const hn_memory *memory, hn_vec v) {
    return memory->up == 2 ? v : memory->up == 1 ? hn_v(v.z, v.x, v.y) : hn_v(v.y, v.z, v.x);
}
HN_INLINE hn_vec hn_from_level(const hn_memory *memory, hn_vec v) {
    return memory->up == 2 ? v : memory->up == 1 ? hn_v(v.y, v.z, v.x) : hn_v(v.z, v.x, v.y);
}
HN_INLINE hn_vec hn_spin(hn_vec v, double cosine, double sine) {
    return hn_v(cosine * v.x - sine * v.y, sine * v.x + cosine * v.y, v.z);
}

/* By address, or GCC takes the ring for an overrun of the member before it. */
HN_INLINE const hn_moment *hn_moments(const hn_memory *memory) {
    return (const hn_moment *)((uintptr_t)memory + sizeof *memory); /* NOLINT(performance-no-int-to-ptr) */
}
HN_INLINE const uint8_t *hn_move_keys(const hn_memory *memory) {
    return (const uint8_t *)(hn_moments(memory) + memory->capacity);
}
HN_INLINE const uint8_t *hn_place_keys(const hn_memory *memory) {
    return hn_move_keys(memory) + (size_t)memory->capacity * HN_MOVE_KEY;
}
HN_INLINE const uint8_t *hn_dodge_keys(const hn_memory *memory) {
    return hn_place_keys(memory) + (size_t)memory->capacity * HN_PLACE_KEY;
}
HN_INLINE const hn_sight *hn_sights(const hn_memory *memory) {
    return (const hn_sight *)(const void *)(hn_dodge_keys(memory) + (size_t)memory->capacity * HN_DODGE_KEY);
}

/* Steps round the ring, by no more than its capacity. */
HN_INLINE uint32_t hn_later(const hn_memory *memory, uint32_t index, uint32_t steps) {
    return index + steps < memory->capacity ? index + steps : index + steps - memory->capacity;
}
HN_INLINE uint32_t hn_earlier(const hn_memory *memory, uint32_t index, uint32_t steps) {
    return index >= steps ? index - steps : index + memory->capacity - steps;
}

/* How many moments are newer than this one. */
HN_INLINE uint32_t hn_moments_since(const hn_memory *memory, uint32_t index) {
    return hn_earlier(memory, memory->newest, index);
}

/* How many moments of the same life before this one are still in the ring. */
HN_INLINE uint32_t hn_moments_before(const hn_memory *memory, uint32_t index) {
    uint32_t kept = memory->count - 1 - hn_moments_since(memory, index), age = hn_moments(memory)[index].age;
    return age < kept ? age : kept;
}

HN_INLINE hn_vec hn_moment_position(const hn_memory *memory, uint32_t index) {
    return hn_widen(&hn_moments(memory)[index].position);
}

/* Where it was at each lag before a moment, from where it was then, with up last and in radii. */
HN_INTERNAL void hn_trail(const hn_memory *memory, uint32_t index, const uint8_t *lags, int count, double radius,
                          hn_vec *trail);

/* Adds the moments up to the latest sample, and gives how many that was. */
HN_INTERNAL uint32_t hn_remember(hn_memory *memory, const hn_samples *samples, const hn_room *room, bool new_life);
