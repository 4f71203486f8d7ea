#include "choose.h"

#include "line_of_fire.h"

static HN_NOINLINE hensa_status trace_candidate(const hn_engagement *e, hn_candidate *candidate) {
    const hensa_environment *environment = e->task.environment;
    hn_line_of_fire line = {e->world,
                            environment,
                            &candidate->query.projectile,
                            &candidate->query.shooter,
                            hn_has_fuse(&candidate->query) ? HN_ANY_BANK : hn_bank_of(candidate->route),
                            1,
                            hn_max(hn_read(e->task.radius), hn_read(candidate->query.projectile.hit_radius))};
    return hn_trace(&line, &candidate->shot, &candidate->block);
}

HN_INLINE void drop_if_unusable(const hn_engagement *e, hn_candidate *candidate) {
    const hensa_environment *environment = e->task.environment;
    if (environment && environment->min_bounces > 0 && !hn_bank_of(candidate->route) && candidate->status >= 0)
        candidate->status = HENSA_UNREACHABLE;
    if (e->mount) {
        candidate->goal = hn_goal_for(e->mount, candidate);
        candidate->status = hn_first(candidate->status, hn_require(candidate->goal.within_limits, HENSA_OUT_OF_LIMITS));
    }
    if (candidate->status == HENSA_HIT && (e->world || hn_has_surfaces(e)))
        candidate->status = trace_candidate(e, candidate);
}

/* How near it is to being fired. A broken callback outranks all, so that it is reported. Any other fault,
 * such as a high arc with no end, only means that there is no such route. */
static int rank_of(const hn_candidate *candidate) {
    hensa_status status = candidate->status;
    if (status == HENSA_INVALID_CALLBACK)
        return 4;
    return status == HENSA_HIT ? 3 : status == HENSA_BLOCKED ? 2 : status == HENSA_OUT_OF_LIMITS ? 1 : 0;
}

static bool will_do(const hn_candidate *candidate) { return rank_of(candidate) >= 3; }

/* Of two that will both do, the low arc takes the sooner and the high arc the later. */
static hensa_status try_route(const hn_engagement *e, hn_route route, hn_candidate *best) {
    hn_candidate other;
    hn_find_candidate(e, route, best->wait, &other);
    bool is_preferred = (other.shot.time > best->shot.time) == (hn_arc_of(route) == HENSA_ARC_HIGH);
    const hensa_status found = other.status;
    if (will_do(best) && !is_preferred)
        return found;
    drop_if_unusable(e, &other);
    if (rank_of(&other) > rank_of(best) || (other.status == HENSA_HIT && best->status == HENSA_HIT))
        *best = other;
    return found;
}

/* A bank that misses has been tried on both arcs, so it gets a bit in `hopeless`, and is not tried again. */
static void try_banks(const hn_engagement *e, int32_t arc, uint32_t bounces, uint64_t *hopeless, hn_candidate *best) {
    const uint32_t count = e->task.environment->count;
    uint64_t bit = 1;
    for (uint32_t first = 1; first <= count; first++)
        for (uint32_t second = bounces - 1; second <= (bounces - 1) * count; second++, bit <<= 1)
            if (second != first && !(*hopeless & bit) &&
                try_route(e, hn_route_of(arc, first | second << 4), best) == HENSA_UNREACHABLE)
                *hopeless |= bit;
}

/* Replaces a candidate that will not do by the best of the other routes, if that is better. */
static void try_other_routes(const hn_engagement *e, hn_candidate *best) {
    const hensa_environment *environment = e->task.environment;
    const int32_t arc = hn_arc_of(best->route), other_arc = hn_other_arc(arc);
    const uint32_t least = environment ? environment->min_bounces : 0,
                   most = environment ? environment->max_bounces : 0;
    bool is_never_in_reach = best->route == hn_route_of(HENSA_ARC_LOW, 0) && best->status == HENSA_UNREACHABLE;
    if (least == 0 && !is_never_in_reach)
        try_route(e, hn_route_of(other_arc, 0), best);
    for (uint32_t bounces = least > 0 ? least : 1; bounces <= most && !will_do(best); bounces++) {
        uint64_t hopeless = 0;
        try_banks(e, arc, bounces, &hopeless, best);
        if (!will_do(best) && hn_is_set(&best->query.projectile.gravity))
            try_banks(e, other_arc, bounces, &hopeless, best);
    }
}

/* Waiting as long as the extra turn would take at most doubles the time lost, whether or not the change lasts.
 * A route that still hits is kept for the rival's flight time as well, so that a glimpse does not end it. */
static double patience_with(const hn_engagement *e, const hn_candidate *kept, const hn_candidate *rival) {
    double turning = e->mount ? hn_max(rival->goal.time - kept->goal.time, 0) : 0;
    return turning + (kept->status == HENSA_HIT ? hn_read(rival->shot.time) : 0);
}

static bool gives_way(const hn_engagement *e, const hn_candidate *kept, const hn_candidate *rival,
                      hn_held_route *held) {
    bool is_outdone = rank_of(rival) > rank_of(kept) ||
                      (rival->route == held->asked && (rival->status == HENSA_HIT || rank_of(kept) == 0));
    if (!held->is_outdone)
        held->outdone_since = e->now;
    bool is_urgent = kept->status < 0 || rival->status < 0;
    bool changes = is_outdone && (is_urgent || e->now - held->outdone_since >= patience_with(e, kept, rival));
    held->is_outdone = is_outdone && !changes;
    return changes && kept->status != HENSA_INVALID_CALLBACK;
}

static HN_NOINLINE void choose_with_patience(const hn_engagement *e, hn_held_route *held, hn_candidate *chosen) {
    hn_candidate kept = *chosen;
    if (held->route != chosen->route) {
        hn_find_candidate(e, held->route, chosen->wait, &kept);
        drop_if_unusable(e, &kept);
    }
    if (!will_do(chosen) && !will_do(&kept))
        try_other_routes(e, chosen);
    if (chosen->route == kept.route)
        held->is_outdone = false;
    else if (!gives_way(e, &kept, chosen, held))
        *chosen = kept;
}

HN_INTERNAL hn_route hn_review_route(const hn_engagement *e, hn_held_route *held) {
    const hensa_environment *environment = e->task.environment;
    hn_bank bank = hn_bank_of(held->route), first = hn_bank_step(bank, 0), second = hn_bank_step(bank, 1);
    bool is_allowed =
        !bank || (environment && first <= environment->count && second <= environment->count &&
                  1u + (second > 0) >= environment->min_bounces && 1u + (second > 0) <= environment->max_bounces);
    if (!held->is_held || held->asked != hn_own_route(e) || !is_allowed || hn_is_lob(&e->task)) {
        held->is_held = held->is_outdone = false;
        held->route = held->asked = hn_own_route(e);
    }
    return held->route;
}

HN_INTERNAL void hn_choose(const hn_engagement *e, hn_held_route *held, hn_candidate *chosen) {
    drop_if_unusable(e, chosen);
    bool is_held = held && held->is_held;
    if (chosen->status < 0 || hn_is_lob(&e->task))
        return;
    if (is_held && (chosen->status != HENSA_HIT || held->route != chosen->route))
        choose_with_patience(e, held, chosen);
    else if (chosen->status != HENSA_HIT)
        try_other_routes(e, chosen);
    else if (is_held)
        held->is_outdone = false;
    if (held) {
        held->route = chosen->route;
        held->is_held = rank_of(chosen) > 0 || held->is_outdone;
    }
}
