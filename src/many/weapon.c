#include "weapon.h"

#include "../aim/dispatch.h"
#include "../gunner/choose.h"

#define MOST_TURNING_LEADS 12

/* A lead may be this much longer than the turn takes. */
#define LEAD_SURPLUS 1.05

/* `attempt` has the query's own arc. */
static HN_NOINLINE void choose_arc(const hn_weapon *weapon, const hensa_query *query, const hn_task *delayed,
                                   hn_attempt *attempt) {
    int32_t steps_left;
    hn_engagement e = hn_engagement_of(query, &steps_left);
    e.task.path = delayed->path;
    e.mount = weapon->mount;
    e.world = weapon->world;
    hn_candidate chosen;
    chosen.status = attempt->status;
    chosen.shot = attempt->shot;
    hn_adopt_shot(&e, &chosen);
    chosen.query.shooter = delayed->query->shooter;
    chosen.wait = attempt->delay;
    hn_choose(&e, NULL, &chosen);
    attempt->status = chosen.status;
    attempt->shot = chosen.shot;
    attempt->wait = weapon->mount ? hn_max(attempt->delay, chosen.goal.time) : attempt->delay;
}

HN_INTERNAL void hn_attempt_after(const hn_weapon *weapon, const hensa_query *query, const hensa_path *path,
                                  double delay, bool wants_miss, hn_attempt *attempt) {
    hensa_query delayed;
    hn_task task = hn_task_on(query, path);
    if (delay > 0) {
        delayed = *query;
        delayed.shooter.delay = hn_write(hn_min(hn_read(query->shooter.delay) + delay, HENSA_MAX_VALUE));
        task.query = &delayed;
    }
    const hn_vec pivot = hn_pivot_of(&task.query->shooter);
    attempt->status = wants_miss ? hn_dispatch(&task, &attempt->shot) : hn_dispatch_for_hit(&task, &attempt->shot);
    attempt->wait = attempt->delay = delay;
    bool is_never_in_reach = attempt->status == HENSA_UNREACHABLE && query->arc != HENSA_ARC_HIGH;
    if ((weapon->mount || weapon->world) && !is_never_in_reach)
        choose_arc(weapon, query, &task, attempt);
    const double range = hn_read(weapon->source->range);
    attempt->distance = hn_length(hn_sub(hn_read3(&attempt->shot.impact), pivot));
    if (attempt->status >= 0 &&
        ((range > 0 && attempt->distance > range) || attempt->distance < hn_read(weapon->source->min_range)))
        attempt->status = HENSA_UNREACHABLE;
}

/* It leads by as long as the last turn took, until that is too long or long enough, and then bisects. */
static HN_NOINLINE void lead_by_turning(const hn_weapon *weapon, const hensa_query *query, const hensa_path *path,
                                        hn_attempt *attempt) {
    const double longest = hn_longest_lead(weapon);
    double too_soon = 0, too_late = HN_NEVER, turning = attempt->wait;
    attempt->status = HENSA_TURNING;
    for (int i = 0; i < MOST_TURNING_LEADS && too_late > LEAD_SURPLUS * too_soon; i++) {
        hn_attempt next;
        double lead = too_late < HN_NEVER ? (too_soon + too_late) / 2 : hn_min(LEAD_SURPLUS * turning, longest);
        hn_attempt_after(weapon, query, path, lead, false, &next);
        turning = next.wait;
        bool is_hit = next.status == HENSA_HIT, is_too_soon = is_hit && turning > lead;
        *(is_too_soon ? &too_soon : &too_late) = lead;
        const bool is_hopeless = next.status == HENSA_INVALID_CALLBACK || next.status == HENSA_OUT_OF_STEPS;
        if ((is_hit && !is_too_soon) || is_hopeless)
            *attempt = next;
        if (is_hopeless)
            return;
    }
}

HN_INTERNAL void hn_attempt_soonest(const hn_weapon *weapon, const hensa_query *query, const hensa_path *path,
                                    bool wants_miss, hn_attempt *attempt) {
    hn_attempt_after(weapon, query, path, 0, wants_miss, attempt);
    if (attempt->status == HENSA_HIT && attempt->wait > 0 && weapon->mount->leads_turning)
        lead_by_turning(weapon, query, path, attempt);
}

static double longest_turn(const hn_joint *joint, double widest) {
    double low = joint->limited ? joint->min : joint->angle - widest;
    double high = joint->limited ? joint->max : joint->angle + widest;
    double stop = joint->acceleration > 0 ? hn_abs(joint->velocity) / joint->acceleration : 0;
    return hn_max(hn_joint_time(joint, low), hn_joint_time(joint, high)) + stop;
}

HN_INTERNAL double hn_longest_lead(const hn_weapon *weapon) {
    const hn_mount *mount = weapon->mount;
    if (!mount || !mount->leads_turning)
        return 0;
    return hn_max(longest_turn(&mount->yaw, HN_PI),
                  longest_turn(&mount->pitch, HN_PI / 2 + hn_abs(mount->pitch.angle)));
}

static int nearness_of(hensa_status status) {
    if (status < 0)
        return status == HENSA_INVALID_CALLBACK ? 5 : 4;
    return status == HENSA_UNREACHABLE ? 0 : status == HENSA_OUT_OF_LIMITS ? 1 : status == HENSA_OUT_OF_STEPS ? 3 : 2;
}

HN_INTERNAL hensa_status hn_nearer_failure(hensa_status a, hensa_status b) {
    return nearness_of(b) > nearness_of(a) ? b : a;
}
