#include "memory.h"

#define WALL_REACH 11 /* radii; a farther wall makes no difference */

/* In moments. They spread out, since what happened longer ago matters less exactly. */
#define KEY_LAGS 7
static const uint8_t key_lags[KEY_LAGS] = {2, 4, 8, 14, 22, 34, 52};

HN_INTERNAL void hn_trail(const hn_memory *memory, uint32_t index, const uint8_t *lags, int count, double radius,
                          hn_vec *trail) {
    uint32_t most = hn_moments_before(memory, index);
    hn_vec origin = hn_moment_position(memory, index);
    double per_radius = 1 / radius;
    for (int i = 0; i < count; i++) {
        hn_vec then = hn_moment_position(memory, hn_earlier(memory, index, lags[i] < most ? lags[i] : most));
        trail[i] = hn_to_level(memory, hn_scale(hn_sub(then, origin), per_radius));
    }
}

/* A square root keeps both a creep and a sprint within a byte. */
static uint8_t key_byte(double radii, double weight) {
    double size = hn_min(weight * (hn_sqrt(hn_abs(radii) + 0.25) - 0.5), 127);
    return (uint8_t)(128.5 + (radii < 0 ? -size : size));
}

/* Wraps round. Places that share a cell by chance are told apart after the search. */
static uint8_t cell_byte(double radii) {
    double turns = radii / 128;
    return (uint8_t)(128 + 255.9 * (turns - hn_round(turns)));
}

/* The activity remembers about a minute. Another axis must be clearly quieter, since a change spoils the old keys. */
static void update_up(hn_memory *memory, hn_vec step) {
    double along[3] = {step.x, step.y, step.z};
    for (int axis = 0; axis < 3; axis++)
        memory->activity[axis] = hn_blend(memory->activity[axis], hn_abs(along[axis]), 0.0005);
    for (uint32_t axis = 0; axis < 3; axis++)
        if (1.5f * memory->activity[axis] < memory->activity[memory->up])
            memory->up = axis;
}

/* A target that has stopped keeps the heading that it had. */
static void update_heading(hn_memory *memory, const hn_vec *trail) {
    for (int i = 1; i < 3; i++) {
        double length = hn_sqrt(trail[i].x * trail[i].x + trail[i].y * trail[i].y);
        if (length > 0.15) {
            memory->heading[0] = hn_tidy(-trail[i].x / length);
            memory->heading[1] = hn_tidy(-trail[i].y / length);
            return;
        }
    }
}

/* Each stretch of the trail is longer than the one after it, and counts for less. */
static void write_keys(hn_memory *memory, const hn_room *room, double radius) {
    uint8_t *move = (uint8_t *)hn_move_keys(memory) + (size_t)memory->newest * HN_MOVE_KEY;
    uint8_t *place = (uint8_t *)hn_place_keys(memory) + (size_t)memory->newest * HN_PLACE_KEY;
    hn_vec trail[KEY_LAGS], previous = hn_zero();
    hn_trail(memory, memory->newest, key_lags, KEY_LAGS, radius, trail);
    update_heading(memory, trail);
    double weight = 48;
    for (size_t i = 0; i < KEY_LAGS; i++) {
        hn_vec stretch = hn_spin(hn_sub(previous, trail[i]), memory->heading[0], -memory->heading[1]);
        move[2 * i] = key_byte(stretch.x, weight);
        move[2 * i + 1] = key_byte(stretch.y, weight);
        previous = trail[i];
        weight *= 0.7;
    }
    move[14] = key_byte(trail[0].z, 48);
    move[15] = key_byte(trail[2].z - trail[0].z, 24);

    hn_vec here = hn_moment_position(memory, memory->newest);
    if (room->is_limited) { /* in place of the oldest sideways stretch, which says the least */
        hn_vec ahead = hn_from_level(memory, hn_v(memory->heading[0], memory->heading[1], 0));
        double reach = WALL_REACH * radius;
        move[HN_ROOM_BYTE] = (uint8_t)(HN_OPEN_ROOM * (hn_room_along(room, here, ahead, reach) / reach));
    }

    hn_vec offset = hn_sub(here, hn_widen(&memory->home));
    offset = hn_to_level(memory, hn_scale(offset, 1 / radius));
    place[0] = cell_byte(offset.x);
    place[1] = cell_byte(offset.y);
    place[2] = cell_byte(offset.z);
    place[3] = key_byte(trail[1].x, 16);
    place[4] = key_byte(trail[1].y, 16);
    place[5] = key_byte(trail[1].z, 16);
    place[6] = key_byte(trail[4].x - trail[1].x, 4);
    place[7] = key_byte(trail[4].y - trail[1].y, 4);
}

static void add_moment(hn_memory *memory, const hn_room *room, hn_vec position, uint32_t age, double radius) {
    if (memory->count == 0) {
        memory->home = hn_write3(position);
        memory->heading[0] = 1;
    } else {
        if (age > 0)
            update_up(memory, hn_scale(hn_sub(position, hn_moment_position(memory, memory->newest)), 1 / radius));
        memory->newest = hn_later(memory, memory->newest, 1);
    }
    memory->count += memory->count < memory->capacity;
    hn_moment *moment = (hn_moment *)hn_moments(memory) + memory->newest;
    moment->position = hn_write3(position);
    moment->age = age;
    write_keys(memory, room, radius);
}

HN_INTERNAL uint32_t hn_remember(hn_memory *memory, const hn_samples *samples, const hn_room *room, bool new_life) {
    double now = hn_sample_time(samples, 0), spacing = samples->second / HN_MOMENTS_A_SECOND;
    if (new_life) {
        memory->life_start = memory->time = now;
        add_moment(memory, room, hn_sample_position(samples, 0), 0, samples->radius);
        return 1;
    }
    uint32_t added = 0;
    for (; added <= HN_MOMENTS_A_SECOND; added++) {
        uint32_t age = hn_moments(memory)[memory->newest].age + 1;
        double time = memory->life_start + age * spacing;
        if (time > now + 0.01 * spacing)
            break;
        memory->time = time;
        uint32_t cursor = 0;
        add_moment(memory, room, hn_position_at(samples, time, &cursor), age, samples->radius);
    }
    return added;
}
