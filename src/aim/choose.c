#include "choose.h"

#include "line_of_fire.h"

HN_INTERNAL hensa_status hn_trace_candidate(const hn_request *request, hn_bank bank, double share, double radius,
                                            hn_candidate *candidate) {
    const hensa_query *query = &candidate->query;
    const hn_line_of_fire line = {request->world,
                                  request->task.environment,
                                  &query->projectile,
                                  &query->shooter,
                                  hn_has_fuse(query) ? HN_ANY_BANK : bank,
                                  share,
                                  radius};
    return hn_trace(&line, &candidate->shot, &candidate->shot.block, &candidate->shot.fault);
}

static bool is_in_range(const hn_request *request, const hn_candidate *candidate) {
    if (request->min_range < HN_TINY && request->range < HN_TINY)
        return true;
    const double range = hn_range_of(candidate);
    return range >= hn_read(request->min_range) && (request->range < HN_TINY || range <= request->range);
}

HN_INTERNAL void hn_test_candidate(const hn_request *request, hn_candidate *candidate) {
    const hensa_environment *environment = request->task.environment;
    if (environment && environment->min_bounces > 0 && !hn_bank_of(candidate->route) && candidate->status >= 0)
        candidate->status = HENSA_UNREACHABLE;
    if (candidate->status == HENSA_HIT && !is_in_range(request, candidate))
        candidate->status = HENSA_OUT_OF_RANGE;
    if (request->mount) {
        candidate->goal = hn_goal_for(request->mount, candidate);
        candidate->status = hn_first(candidate->status, hn_require(candidate->goal.within_limits, HENSA_OUT_OF_LIMITS));
    }
    if (candidate->status == HENSA_HIT && (request->world || hn_has_surfaces(request)))
        candidate->status =
            hn_trace_candidate(request, hn_bank_of(candidate->route), 1, hn_hit_radius_of(request), candidate);
}

/* Of two that will both do, the low arc takes the sooner and the high arc the later. */
static hensa_status try_route(const hn_request *request, hn_route route, hn_candidate *best) {
    hn_candidate other;
    hn_find_candidate(request, route, best->wait, &other);
    bool is_preferred = (other.shot.time > best->shot.time) == (hn_arc_of(route) == HENSA_ARC_HIGH);
    const hensa_status found = other.status;
    if (hn_will_do(best) && !is_preferred)
        return found;
    hn_test_candidate(request, &other);
    if (hn_rank_of(&other) > hn_rank_of(best) || (other.status == HENSA_HIT && best->status == HENSA_HIT))
        *best = other;
    return found;
}

/* A bank that misses has been tried on both arcs, so it gets a bit in `hopeless`, and is not tried again. */
static void try_banks(const hn_request *request, int32_t arc, uint32_t bounces, uint64_t *hopeless,
                      hn_candidate *best) {
    const uint32_t count = request->task.environment->count;
    uint64_t bit = 1;
    for (uint32_t first = 1; first <= count; first++)
        for (uint32_t second = bounces - 1; second <= (bounces - 1) * count; second++, bit <<= 1)
            if (second != first && !(*hopeless & bit) &&
                try_route(request, hn_route_of(arc, first | second << 4), best) == HENSA_UNREACHABLE)
                *hopeless |= bit;
}

HN_INTERNAL void hn_try_other_routes(const hn_request *request, hn_candidate *best) {
    const hensa_environment *environment = request->task.environment;
    const int32_t arc = hn_arc_of(best->route), other_arc = hn_other_arc(arc);
    const uint32_t least = environment ? environment->min_bounces : 0,
                   most = environment ? environment->max_bounces : 0;
    bool is_never_in_reach = best->route == hn_route_of(HENSA_ARC_LOW, 0) && best->status == HENSA_UNREACHABLE;
    if (least == 0 && !is_never_in_reach)
        try_route(request, hn_route_of(other_arc, 0), best);
    for (uint32_t bounces = least > 0 ? least : 1; bounces <= most && !hn_will_do(best); bounces++) {
        uint64_t hopeless = 0;
        try_banks(request, arc, bounces, &hopeless, best);
        if (!hn_will_do(best) && hn_is_set(&best->query.projectile.gravity))
            try_banks(request, other_arc, bounces, &hopeless, best);
    }
}

HN_INTERNAL void hn_aim(const hn_request *request, double wait, hn_candidate *chosen) {
    hn_find_candidate(request, hn_own_route(request), wait, chosen);
    hn_test_candidate(request, chosen);
    const bool has_choice = request->world || request->mount || request->task.environment;
    if (has_choice && chosen->status != HENSA_HIT && hn_may_change_route(request, chosen))
        hn_try_other_routes(request, chosen);
}
