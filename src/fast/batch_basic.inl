/* The commonest batch: see hn_plan's `is_basic`. One kernel serves all its shots, and a group holds
 * only what differs between them, so the rest stays in registers and more groups fit a block. */

#define W_BASIC_GROUPS (HN_BASIC_BLOCK / W_LANES)

/* With more leftovers than this in a block, the other kernels are worth a try. */
#define W_BASIC_LEFTOVERS (HN_BASIC_BLOCK / 16)

typedef struct w_basic {
    wide3 shooter_position, position, velocity;
    wide speed, lob_value;
    wide3 p; /* these three as in w_problem */
    wide pp, vv;
    union {
        struct {
            w_line search;
            wmask lanes;
        } line;
        w_parabola parabola;
        struct {
            w_answer answer;
            wide status, time, spare[3];
        } done;
    } work;
} w_basic;

HN_INLINE w_field w_basic_field(wide *first, size_t count) { return w_field_of(first, sizeof(w_basic), count); }

HN_INLINE wide *w_basic_input(w_basic *g, size_t input) {
    if (input == HN_IN_SPEED)
        return &g->speed;
    if (input == HN_IN_LOB_VALUE)
        return &g->lob_value;
    if (input >= HN_IN_VELOCITY)
        return w_in_group(&g->velocity.x, (input - HN_IN_VELOCITY) * sizeof(wide));
    if (input >= HN_IN_POSITION)
        return w_in_group(&g->position.x, (input - HN_IN_POSITION) * sizeof(wide));
    return w_in_group(&g->shooter_position.x, (input - HN_IN_SHOOTER_POSITION) * sizeof(wide));
}

HN_INLINE wide3 w_shared3(const hn_plan *plan, size_t input) {
    return w3(w_set(plan->shared[input]), w_set(plan->shared[input + 1]), w_set(plan->shared[input + 2]));
}

/* Sets the parts of a query and its problem that all groups share. */
HN_INLINE void w_basic_share(const hn_plan *plan, w_query *q, w_problem *p) {
    q->barrel = w_set(plan->shared[HN_IN_BARREL]);
    q->lifetime = w_set(plan->shared[HN_IN_LIFETIME]);
    q->gravity = w_shared3(plan, HN_IN_GRAVITY);
    q->acceleration = w3_zero();
    q->arc = w_set(plan->shared[HN_IN_ARC]);
    q->shooter_position = q->position = q->velocity = w3_zero();
    q->speed = w_zero();
    q->source = &plan->batch->common;
    w_prepare(q, 0, p);
    w_shorten_lifetime(q, w_zero(), p);
}

/* Sets the other parts. The compiler drops what a pass does not use. */
HN_INLINE void w_basic_recall(const w_basic *g, w_query *q, w_problem *p) {
    q->shooter_position = w3_copy(g->shooter_position);
    q->position = w3_copy(g->position);
    p->v = q->velocity = w3_copy(g->velocity);
    p->pace = q->speed = g->speed;
    q->lob_value = g->lob_value;
    p->p = w3_copy(g->p);
    p->pp = g->pp;
    p->vv = g->vv;
}

/* Returns the lanes whose shooter is within HENSA_MAX_VALUE, if it is near its target. */
HN_INLINE wmask w_basic_prepare(bool shooter_is_in_range, bool is_late, w_basic *g, w_query *q, w_problem *p) {
    g->p = w3_sub(g->position, g->shooter_position);
    if (is_late)
        g->p = w3_plus(g->p, g->velocity, w_latency(q->source));
    w_basic_recall(g, q, p);
    return shooter_is_in_range ? w_every() : w_lt(w3_dot(q->position, q->position), w_set(HN_SAFE_SQUARE));
}

/* This stands for the input checks: w_classify's bounds keep out a bad speed, and a target that is NaN or too
 * far from the shooter. A parabola's target is also slower than its shot; a line's needs a bound of its own. */
HN_INLINE w_kinds w_basic_classify(bool shooter_is_in_range, bool is_late, w_basic *g, w_query *q, w_problem *p) {
    wmask in_range = w_basic_prepare(shooter_is_in_range, is_late, g, q, p);
    w_kinds kinds;
    w_classify(q, p, 0, in_range, &kinds);
    g->pp = p->pp;
    g->vv = p->vv;
    return kinds;
}

HN_INLINE wmask w_basic_record(w_basic *g, w_answer answer) {
    g->work.done.answer.direction = w3_copy(answer.direction);
    g->work.done.answer.speed = answer.speed;
    g->work.done.answer.time = answer.time;
    g->work.done.answer.hit = answer.hit;
    g->work.done.time = w_flight_time(&answer);
    g->work.done.status = w_to_int(w_status(&answer));
    return g->work.done.answer.decided = answer.decided;
}

HN_INLINE void w_search_basic_arcs(bool high, w_query *q, w_problem *p, w_parabola *const *searches, w_basic *groups,
                                   const w_basic *end) {
    for (w_basic *g = groups; g < end; g++) {
        w_basic_recall(g, q, p);
        w_parabola_begin(&g->work.parabola, q, p, g->work.parabola.lanes, high);
    }
    w_advance_arcs(searches, (size_t)(end - groups), high);
}

/* Parabolas if the shots fall, and otherwise lines. Returns whether it decided every shot. */
HN_INLINE bool w_solve_basic_as(bool falls, const hn_plan *plan, w_parabola *const *searches, w_basic *groups,
                                const w_basic *end) {
    w_query q;
    w_problem p;
    w_basic_share(plan, &q, &p);
    const bool shooter_is_in_range = plan->shooter_is_in_range, is_late = (plan->uses & HN_USES_DELAY) != 0;
    for (w_basic *g = groups; g < end; g++) {
        w_kinds kinds = w_basic_classify(shooter_is_in_range, is_late, g, &q, &p);
        if (falls) {
            w_parabola_expand(&g->work.parabola, &q, &p);
            g->work.parabola.lanes = kinds.parabola;
        } else {
            g->work.line.lanes = w_and(kinds.usable, w_lt(p.vv, w_set(HN_SAFE_SQUARE)));
            w_line_solve(&g->work.line.search, &q, &p, g->work.line.lanes, false);
        }
    }
    if (falls) {
        if (plan->shared[HN_IN_ARC] > 0)
            w_search_basic_arcs(true, &q, &p, searches, groups, end);
        else
            w_search_basic_arcs(false, &q, &p, searches, groups, end);
    }
    wmask decided = w_every();
    for (w_basic *g = groups; g < end; g++) {
        w_basic_recall(g, &q, &p);
        w_answer answer = falls ? w_parabola_end(&g->work.parabola, &q, &p)
                                : w_line_end(&g->work.line.search, &q, &p, g->work.line.lanes);
        decided = w_and(decided, w_basic_record(g, answer));
    }
    return w_all(decided);
}

HN_INLINE bool w_solve_basic_lobs_as(uint32_t kind, const hn_plan *plan, w_basic *groups, const w_basic *end) {
    w_query q;
    w_problem p;
    w_basic_share(plan, &q, &p);
    const bool shooter_is_in_range = plan->shooter_is_in_range, is_late = (plan->uses & HN_USES_DELAY) != 0;
    wmask decided = w_every();
    for (w_basic *g = groups; g < end; g++) {
        wmask lanes = w_basic_prepare(shooter_is_in_range, is_late, g, &q, &p);
        lanes = w_lob_lanes(&q, &p, 0, lanes);
        decided = w_and(decided, w_basic_record(g, w_solve_lob(&q, &p, 0, lanes, kind)));
    }
    return w_all(decided);
}

/* With a copy of its own, what an apex asks of gravity is worked out once. */
static HN_NOINLINE bool w_solve_basic_lobs(const hn_plan *plan, w_basic *groups, const w_basic *end) {
    return W_AFFORDS_COPIES && plan->lob == HENSA_LOB_APEX ? w_solve_basic_lobs_as(HENSA_LOB_APEX, plan, groups, end)
                                                           : w_solve_basic_lobs_as(plan->lob, plan, groups, end);
}

/* Returns whether every shot is still decided. */
static HN_NOINLINE bool w_apply_basic_limits(const hn_plan *plan, w_basic *g, const w_basic *end) {
    w_query q;
    w_problem p;
    w_basic_share(plan, &q, &p);
    wmask decided = w_every();
    for (; g < end; g++) {
        w_basic_recall(g, &q, &p);
        (void)w_is_at_range(&q, &p); /* a lob does not keep its squares */
        g->work.done.answer.decided = w_within_limits(&q, &p, 0, &g->work.done.answer);
        decided = w_and(decided, g->work.done.answer.decided);
    }
    return w_all(decided);
}

static HN_NOINLINE bool w_solve_basic(const hn_plan *plan, w_parabola *const *searches, w_basic *groups,
                                      const w_basic *end) {
    if (W_TAKES_LOBS_AND_DRAG && plan->lob != HENSA_LOB_NONE)
        return w_solve_basic_lobs(plan, groups, end);
    return plan->has_gravity ? w_solve_basic_as(true, plan, searches, groups, end)
                             : w_solve_basic_as(false, plan, searches, groups, end);
}

HN_INLINE void w_write_basic_vectors(const hn_plan *plan, const hensa_output3 *views, int which, size_t at,
                                     w_basic *groups, size_t count) {
    if (!w_is_wanted(views))
        return;
    w_query q;
    w_problem p;
    w_basic_share(plan, &q, &p);
    w_output output = w_begin_output(views, at, w_basic_field(groups->work.done.spare, count));
    for (size_t i = 0; i < count; i++) {
        w_basic_recall(&groups[i], &q, &p);
        if (which == HN_OUT_IMPACT && (plan->uses & HN_USES_DELAY))
            q.position = w3_plus(q.position, q.velocity, w_latency(q.source));
        w_put(&output, i, w_vector_output(which, &q, &p, 0, &groups[i].work.done.answer));
    }
    w_end_output(&output);
}

static HN_NOINLINE void w_write_basic(const hn_plan *plan, size_t at, w_basic *groups, size_t count) {
    const hensa_batch *batch = plan->batch;
    w_write_basic_vectors(plan, &batch->direction, HN_OUT_DIRECTION, at, groups, count);
    w_write_basic_vectors(plan, &batch->velocity, HN_OUT_VELOCITY, at, groups, count);
    w_write_basic_vectors(plan, &batch->muzzle, HN_OUT_MUZZLE, at, groups, count);
    w_write_basic_vectors(plan, &batch->impact, HN_OUT_IMPACT, at, groups, count);
    w_write_basic_vectors(plan, &batch->aim_point, HN_OUT_AIM_POINT, at, groups, count);
    w_write(&batch->status, at, w_basic_field(&groups->work.done.status, count), 0);
    w_write(&batch->time, at, w_basic_field(&groups->work.done.time, count), 0);
}

/* False, with nothing noted, if there are too many. */
static bool w_note_few_leftovers(hn_leftovers *leftovers, size_t at, const w_basic *g, const w_basic *end) {
    size_t before = leftovers->count;
    for (; g < end; g++, at += W_LANES) {
        if (!w_all(g->work.done.answer.decided))
            w_note_leftovers(leftovers, at, w_bits(g->work.done.answer.decided));
        if (leftovers->count > before + W_BASIC_LEFTOVERS) {
            leftovers->count = before;
            return false;
        }
    }
    return true;
}

/* As a back end does, but it also stops before a block that its one kernel does not suit. */
static HN_NOINLINE size_t w_run_basic(const hn_plan *plan, size_t first, size_t stop, hn_leftovers *leftovers) {
    w_basic groups[W_BASIC_GROUPS];
    w_parabola *searches[W_BASIC_GROUPS];
    for (size_t i = 0; i < W_BASIC_GROUPS; i++)
        searches[i] = &groups[i].work.parabola;
    size_t groups_left = (stop - first) / W_LANES;
    for (w_basic *g = groups; g < groups + (groups_left < W_BASIC_GROUPS ? groups_left : W_BASIC_GROUPS); g++) {
        g->shooter_position = w_shared3(plan, HN_IN_SHOOTER_POSITION);
        g->position = w_shared3(plan, HN_IN_POSITION);
        g->velocity = w_shared3(plan, HN_IN_VELOCITY);
        g->speed = w_set(plan->shared[HN_IN_SPEED]);
        g->lob_value = w_set(plan->shared[HN_IN_LOB_VALUE]);
    }
    while (groups_left > 0 && leftovers->count <= HN_BATCH_BLOCK) {
        size_t count = groups_left < W_BASIC_GROUPS ? groups_left : W_BASIC_GROUPS;
        const w_basic *end = groups + count;
        for (const hn_column *column = plan->columns; column < plan->columns + plan->column_count; column++)
            w_read_column(column, first, w_basic_field(w_basic_input(groups, column->input), count), NULL);
        bool is_decided = w_solve_basic(plan, searches, groups, end);
        if (plan->uses & HN_USES_LIMITS)
            is_decided = w_apply_basic_limits(plan, groups, end);
        if (!is_decided && !w_note_few_leftovers(leftovers, first, groups, end))
            break;
        w_write_basic(plan, first, groups, count);
        first += count * W_LANES;
        groups_left -= count;
    }
    return first;
}
