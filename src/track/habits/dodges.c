#include "dodges.h"

#define DODGE_LAGS 7
static const uint8_t dodge_lags[DODGE_LAGS] = {1, 2, 3, 8, 16, 32, 64};

#define PACE_FADE 0.9995   /* each moment, so a top speed is remembered for about a minute */
#define ROOM_SPAN 36       /* a wall matters if the target could reach it in this many moments */
#define LONGEST_SPELL 1000 /* moments; it only keeps the count from wrapping round */

HN_INTERNAL void hn_note_shooter(hn_memory *memory, const hensa_vec3 *shooter) {
    if (!hn_knows_shooter(memory)) {
        size_t bytes = memory->capacity * HN_MOMENT_BYTES;
        memory->capacity = (uint32_t)(bytes / (HN_MOMENT_BYTES + HN_DODGE_BYTES)) / HN_BLOCK * HN_BLOCK;
        memory->count = memory->newest = 0;
        memory->dodger.orbit = 1;
    }
    memory->dodger.shooter = hn_write3(hn_read3(shooter));
}

/* `weight` is how many steps of the byte a unit of `value` is. */
static uint8_t dodge_byte(double value, double weight) {
    return (uint8_t)(128.5 + hn_clamp(value * weight, -127, 127));
}

/* From 0 towards 1, so that long spells are all alike. */
static double spell(uint16_t moments) { return moments / (moments + 15.0); }

static uint16_t next_spell(uint16_t moments, bool ends) {
    return (uint16_t)(ends ? 0 : moments + (moments < LONGEST_SPELL));
}

/* The trail is in the sight's frame. Gives the change of speed, as a share of the pace. */
static double update_dodger(hn_dodger *dodger, const hn_vec *trail) {
    dodger->pace = hn_tidy(hn_max(hn_max(PACE_FADE * dodger->pace, hn_length(trail[3]) / dodge_lags[3]), 0.01));
    double change = (hn_length(trail[0]) - hn_length(hn_sub(trail[1], trail[0]))) / dodger->pace;
    bool reverses = trail[0].y * dodger->orbit > 0.05 * dodger->pace;
    dodger->orbit = reverses ? -dodger->orbit : dodger->orbit;
    dodger->since_reversal = next_spell(dodger->since_reversal, reverses);
    dodger->since_slowing = next_spell(dodger->since_slowing, change < -0.08);
    return change;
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
    /* The weights say how much each part matters. The room ahead and the speed round the shooter matter most. */
    hn_fill(key, 0, HN_DODGE_KEY);
    key[0] = dodge_byte(hn_rough_log2(hn_length(line) / radius + 1) - 5, 30);
    key[1] = dodge_byte(orbit * trail[0].y * per_pace, 50);
    key[2] = dodge_byte(trail[0].x * per_pace, 25);
    key[3] = dodge_byte(trail[0].z * per_pace, 25);
    key[4] = dodge_byte(hn_clamp(change, -0.15, 0.15), 100);
    key[5] = dodge_byte(hn_room_along(room, position, round, reach) / reach, 90);
    key[6] = dodge_byte(hn_room_along(room, position, hn_scale(round, -1), reach) / reach, 40);
    key[7] = dodge_byte(hn_room_along(room, position, hn_from_level(memory, out), reach) / reach, 20);
    key[8] = dodge_byte(spell(dodger->since_reversal), 20);
    key[9] = dodge_byte(spell(dodger->since_slowing), 20);
    for (int i = 3; i < DODGE_LAGS; i++)
        key[7 + i] = dodge_byte(orbit * trail[i].y * per_pace / dodge_lags[i], 4);
    key[14] = dodge_byte(hn_length(trail[0]) * per_pace, 40);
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
