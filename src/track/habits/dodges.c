#include "dodges.h"

/* In moments. The first two give the speed and its change. The rest give the rhythm of the last two seconds, and the
 * shortest of those the pace, as noise hardly shows over it. */
#define DODGE_LAGS 6
#define FIRST_LONG_LAG 2
static const uint8_t dodge_lags[DODGE_LAGS] = {1, 2, 8, 16, 32, 64};

#define PACE_FADE 0.9995 /* each moment, so a top speed is remembered for about a minute */
#define LEAST_PACE 0.01  /* radii a moment; speeds are divided by the pace, which must not magnify a resting jitter */
#define ROOM_SPAN 36     /* a wall matters if the target could reach it in this many moments, about one flight */

/* As shares of the pace. Slower than the first, it has only stopped, and has not yet turned back. A change of speed in
 * one moment is held to the second, so that a collision counts as no more than hard braking. */
#define LEAST_REVERSAL 0.05
#define HARDEST_CHANGE 0.15

/* How many steps of a key's byte a unit of each part is, and so how much it matters. A wall ahead forces a turn, so it
 * matters most. Next is the speed round the shooter, which is what moves the bearing. */
#define AHEAD_STEPS 90  /* from a wall to open room */
#define BEHIND_STEPS 40 /* less, as that wall matters only after a reversal */
#define ORBIT_STEPS 50  /* for the whole pace, as are the next three */
#define SPEED_STEPS 40
#define OTHER_STEPS 25   /* along the line of sight, or up */
#define RHYTHM_STEPS 4   /* so little that it only parts moments that are otherwise alike */
#define CHANGE_STEPS 100 /* so the hardest change is 15 steps */
#define RANGE_STEPS 30   /* for twice the range */
#define MIDDLE_RANGE 5   /* as a power of 2 in radii, so that a byte spans about 1 to 600 radii */

HN_INTERNAL void hn_note_shooter(hn_memory *memory, const hensa_vec3 *shooter) {
    if (!hn_knows_shooter(memory)) {
        size_t bytes = memory->capacity * HN_MOMENT_BYTES;
        memory->capacity = (uint32_t)(bytes / (HN_MOMENT_BYTES + HN_DODGE_BYTES)) / HN_BLOCK * HN_BLOCK;
        memory->count = memory->newest = 0;
        memory->dodger.orbit = 1;
    }
    memory->dodger.shooter = hn_write3(hn_read3(shooter));
}

/* Rounded, with zero at the middle of the byte. */
static uint8_t dodge_byte(double value, double steps) { return (uint8_t)(128.5 + hn_clamp(value * steps, -127, 127)); }

/* The trail is in the sight's frame. Gives the change of speed, as a share of the pace. */
static double update_dodger(hn_dodger *dodger, const hn_vec *trail) {
    double lately = hn_length(trail[FIRST_LONG_LAG]) / dodge_lags[FIRST_LONG_LAG];
    dodger->pace = hn_tidy(hn_max(hn_max(PACE_FADE * dodger->pace, lately), LEAST_PACE));
    double change = (hn_length(trail[0]) - hn_length(hn_sub(trail[1], trail[0]))) / dodger->pace;
    bool reverses = trail[0].y * dodger->orbit > LEAST_REVERSAL * dodger->pace;
    dodger->orbit = reverses ? -dodger->orbit : dodger->orbit;
    return hn_clamp(change, -HARDEST_CHANGE, HARDEST_CHANGE);
}

static void write_dodge(hn_memory *memory, const hn_room *room, double radius, uint32_t index) {
    hn_dodger *dodger = &memory->dodger;
    hn_vec position = hn_moment_position(memory, index), trail[DODGE_LAGS];
    hn_vec line = hn_to_level(memory, hn_sub(position, hn_widen(&dodger->shooter)));
    hn_vec out = hn_unit_or(hn_v(line.x, line.y, 0), hn_v(1, 0, 0));
    hn_trail(memory, index, dodge_lags, DODGE_LAGS, radius, trail);
    for (int i = 0; i < DODGE_LAGS; i++)
        trail[i] = hn_spin(trail[i], out.x, -out.y);
    double change = update_dodger(dodger, trail), orbit = dodger->orbit, per_pace = 1.0 / dodger->pace;
    hn_sight sight = {(int8_t)hn_round(127 * out.x), (int8_t)hn_round(127 * out.y), (int8_t)dodger->orbit, 0};
    ((hn_sight *)hn_sights(memory))[index] = sight;

    hn_vec round = hn_from_level(memory, hn_v(-orbit * out.y, orbit * out.x, 0));
    double reach = ROOM_SPAN * radius * dodger->pace;
    uint8_t *key = (uint8_t *)hn_dodge_keys(memory) + (size_t)index * HN_DODGE_KEY;
    hn_fill(key, 0, HN_DODGE_KEY);
    key[0] = dodge_byte(hn_rough_log2(hn_length(line) / radius + 1) - MIDDLE_RANGE, RANGE_STEPS);
    key[1] = dodge_byte(orbit * trail[0].y * per_pace, ORBIT_STEPS);
    key[2] = dodge_byte(trail[0].x * per_pace, OTHER_STEPS);
    key[3] = dodge_byte(trail[0].z * per_pace, OTHER_STEPS);
    key[4] = dodge_byte(change, CHANGE_STEPS);
    key[5] = dodge_byte(hn_room_along(room, position, round, reach) / reach, AHEAD_STEPS);
    key[6] = dodge_byte(hn_room_along(room, position, hn_scale(round, -1), reach) / reach, BEHIND_STEPS);
    key[7] = dodge_byte(hn_length(trail[0]) * per_pace, SPEED_STEPS);
    for (int i = FIRST_LONG_LAG; i < DODGE_LAGS; i++)
        key[8 + i - FIRST_LONG_LAG] = dodge_byte(orbit * trail[i].y * per_pace / dodge_lags[i], RHYTHM_STEPS);
}

HN_INTERNAL void hn_note_dodges(hn_memory *memory, const hn_room *room, double radius, uint32_t added) {
    for (uint32_t back = hn_knows_shooter(memory) ? added : 0; back > 0; back--)
        write_dodge(memory, room, radius, hn_earlier(memory, memory->newest, back - 1));
}

/* Turns and mirrors a move from one line of sight into another. */
static hn_vec in_new_sight(const hn_memory *memory, const hn_sight *then, const hn_sight *now, hn_vec way) {
    const double unit = 1.0 / 127;
    way = hn_spin(hn_to_level(memory, way), then->cosine * unit, -then->sine * unit);
    way.y *= then->orbit * now->orbit;
    return hn_from_level(memory, hn_spin(way, now->cosine * unit, now->sine * unit));
}

HN_INTERNAL bool hn_replay_dodge(const hn_memory *memory, uint32_t index, double ahead, hn_vec *position,
                                 hn_vec *step) {
    ahead = hn_clamp(ahead, 0, memory->capacity);
    uint32_t steps = (uint32_t)ahead;
    if (steps >= hn_moments_since(memory, index))
        return false;
    uint32_t before = hn_later(memory, index, steps), after = hn_later(memory, before, 1);
    if (hn_moments(memory)[after].age <= steps)
        return false;
    const hn_sight *then = &hn_sights(memory)[index], *now = &hn_sights(memory)[memory->newest];
    hn_vec there = hn_moment_position(memory, before);
    hn_vec way = in_new_sight(memory, then, now, hn_sub(there, hn_moment_position(memory, index)));
    *step = in_new_sight(memory, then, now, hn_sub(hn_moment_position(memory, after), there));
    *position = hn_add(hn_moment_position(memory, memory->newest), hn_add_scaled(way, *step, ahead - steps));
    return true;
}
