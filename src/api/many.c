/* The calls for many guns. */
#include "../many/assign.h"
#include "../many/blast.h"
#include "../many/salvo.h"
#include "check.h"

#define MOST_WEAPONS (1 << 16)

/* A salvo is put off at most this often, each time by a little more than its slowest gun was late. */
#define MOST_POSTPONEMENTS 16
#define POSTPONEMENT_SURPLUS 1.02

static hensa_status check_weapons(const hensa_weapon *weapons, uint32_t count, const hensa_world *world,
                                  const hensa_order *orders) {
    hensa_status status = hn_first(hn_require(count <= MOST_WEAPONS, HENSA_INVALID_COUNT),
                                   hn_require(count == 0 || (weapons && orders), HENSA_INVALID_NULL));
    return world ? hn_first(status, hn_check_world(world)) : status;
}

/* With `other_targets`, its query must have none of its own. */
static hensa_status read_weapon(const hensa_weapon *source, bool other_targets, const hensa_world *world,
                                hn_mount *mount, hn_weapon *weapon) {
    weapon->source = source;
    weapon->mount = source->turret ? mount : NULL;
    weapon->world = world;
    hensa_status status = hn_first(hn_check_weapon(source), hn_check_query(&source->query));
    status = hn_first(status, hn_check_one_target(&source->query.target, other_targets, false));
    status = hn_first(status,
                      hn_require(source->range < HN_TINY || source->min_range <= source->range, HENSA_INVALID_LIMITS));
    if (status == HENSA_OK && source->turret)
        status = hn_check_turret(source->turret);
    return status == HENSA_OK && source->turret ? hn_read_mount(source->turret, mount) : status;
}

/* ---- Choosing ---- */

static hensa_status check_whole_crowd(const hensa_crowd *crowd) {
    hensa_status status = hn_check_crowd(crowd);
    if (status != HENSA_OK)
        return status;
    status = hn_first(status, hn_require(!crowd->status.data || crowd->status.stride >= 4, HENSA_INVALID_STRIDE));
    const hn_shared_path shared = hn_crowd_path(crowd);
    return hn_first(status, hn_check_shared_path(&shared));
}

static hensa_status check_scratch(hensa_scratch *scratch, uint32_t needed) {
    if (!scratch)
        return hn_require(needed == 0, HENSA_INVALID_NULL);
    scratch->needed = needed;
    return hn_first(hn_require(scratch->capacity >= needed, HENSA_INVALID_SCRATCH),
                    hn_require(scratch->memory || needed == 0, HENSA_INVALID_NULL));
}

static hensa_status check_entry(const hensa_crowd *crowd, const hn_entry *entry) {
    hensa_status status = hn_first(hn_check_number(entry->health),
                                   hn_first(hn_check_number(entry->incoming), hn_check_number(entry->value)));
    if (entry->is_on_path)
        return hn_first(hn_check_place_on_path(&entry->path), status);
    status = hn_first(status, hn_require(!crowd->path || entry->last < crowd->path->count, HENSA_INVALID_PATH));
    status = hn_first(status, hn_first(hn_check_vector(&entry->position), hn_check_vector(&entry->velocity)));
    return hn_first(status, hn_first(hn_check_vector(&entry->acceleration), hn_check_vector(&entry->turn)));
}

/* With no `memory`, it only checks them. */
static HN_NOINLINE void read_crowd(const hensa_crowd *source, void *memory, hn_crowd *crowd) {
    if (memory)
        hn_begin_crowd(crowd, source, memory);
    for (uint32_t i = 0; i < source->count; i++) {
        hn_entry entry;
        hn_read_entry(source, i, &entry);
        hensa_status status = check_entry(source, &entry);
        hn_write_output(source->status, i, &status);
        if (memory)
            hn_add_member(crowd, i, status == HENSA_OK ? &entry : NULL);
    }
    if (memory)
        hn_finish_crowd(crowd);
}

static hensa_status check_preference(const hensa_weapon *weapon, const hensa_crowd *crowd) {
    bool is_by_place = weapon->prefer == HENSA_PREFER_NEAREST || weapon->prefer == HENSA_PREFER_FIRST;
    bool lacks_path = weapon->prefer == HENSA_PREFER_FIRST && !crowd->path;
    return hn_require(!lacks_path && !(is_by_place && weapon->blast_radius >= HN_TINY), HENSA_INVALID_PREFERENCE);
}

hensa_status hensa_assign(const hensa_weapon *weapons, uint32_t count, const hensa_crowd *crowd,
                          const hensa_world *world, hensa_scratch *scratch, hensa_order *orders) {
    hensa_status status = hn_first(check_weapons(weapons, count, world, orders), check_whole_crowd(crowd));
    if (status != HENSA_OK)
        return status;
    const uint32_t needed = count > 0 && crowd->count > 0 ? hn_crowd_size(crowd) : 0;
    status = check_scratch(scratch, needed);
    if (status != HENSA_OK)
        return status;
    hn_crowd targets;
    targets.count = 0;
    read_crowd(crowd, needed > 0 ? scratch->memory : NULL, &targets);
    for (uint32_t i = 0; i < count; i++) {
        hn_mount mount;
        hn_weapon weapon;
        status = hn_first(read_weapon(&weapons[i], true, world, &mount, &weapon), check_preference(&weapons[i], crowd));
        if (status != HENSA_OK || targets.count == 0)
            hn_write_no_order(hn_first(status, HENSA_UNREACHABLE), &orders[i]);
        else if (weapons[i].blast_radius >= HN_TINY)
            hn_assign_blast(&weapon, &targets, &orders[i]);
        else
            hn_assign_target(&weapon, &targets, &orders[i]);
    }
    return HENSA_OK;
}

/* ---- Salvos ---- */

typedef struct salvo_call {
    const hensa_weapon *weapons;
    uint32_t count;
    const hensa_path *path;
    const hensa_world *world;
    hensa_order *orders;
} salvo_call;

static void write_salvo_order(const hn_attempt *attempt, hensa_order *order) {
    if (attempt->status == HENSA_HIT)
        hn_write_order(attempt, -1, 0, order);
    else
        hn_write_no_order(attempt->status, order);
}

/* Gives each gun its soonest shot, and returns when the last of those lands. */
static double open_salvo(const salvo_call *call) {
    double landing = 0;
    for (uint32_t i = 0; i < call->count; i++) {
        hn_mount mount;
        hn_weapon weapon;
        hn_attempt attempt;
        attempt.status = read_weapon(&call->weapons[i], call->path != NULL, call->world, &mount, &weapon);
        double own = attempt.status == HENSA_OK ? hn_soonest_landing(&weapon, call->path, &attempt) : 0;
        landing = attempt.status == HENSA_HIT ? hn_max(landing, own) : landing;
        write_salvo_order(&attempt, &call->orders[i]);
    }
    return landing;
}

/* Times each gun for that landing. Returns how much too soon it is for the slowest, which is then left out. */
static double time_salvo(const salvo_call *call, double landing) {
    double latest = 0;
    for (uint32_t i = 0; i < call->count; i++) {
        hensa_order *order = &call->orders[i];
        const double own = hn_read(call->weapons[i].query.shooter.delay) + (double)order->shot.time;
        if (order->status < 0 || (order->status == HENSA_HIT && order->wait == 0 && own == landing))
            continue;
        hn_mount mount;
        hn_weapon weapon;
        hn_attempt attempt;
        read_weapon(&call->weapons[i], call->path != NULL, call->world, &mount, &weapon);
        const double late = hn_attempt_landing(&weapon, call->path, landing, &attempt);
        attempt.status = late > 0 ? (hensa_status)HENSA_OUT_OF_STEPS : attempt.status;
        latest = hn_max(latest, late);
        write_salvo_order(&attempt, order);
    }
    return latest;
}

hensa_status hensa_salvo(const hensa_weapon *weapons, uint32_t count, const hensa_path *path, const hensa_world *world,
                         hensa_order *orders) {
    const hn_shared_path shared = hn_unshared_path(path);
    hensa_status status = hn_first(check_weapons(weapons, count, world, orders), hn_check_shared_path(&shared));
    if (status != HENSA_OK)
        return status;
    const salvo_call call = {weapons, count, path, world, orders};
    double landing = open_salvo(&call), surplus = POSTPONEMENT_SURPLUS;
    for (int i = 0; i < MOST_POSTPONEMENTS && landing > 0; i++) {
        const double late = time_salvo(&call, landing);
        if (late == 0)
            break;
        landing += late * surplus;
        surplus *= i < 3 ? 1 : 2;
    }
    return HENSA_OK;
}
