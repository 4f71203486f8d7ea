/* A top speed and a hit radius change only some shots. The kernels solve as if neither were set, and this keeps the
 * answers that neither would change. The general solver gets the rest. */

/* A proof of a miss allows this share of the lengths in it for their rounding. */
#define W_PROOF_MARGIN 1e-4f

/* A function that stays under the gap, less the hit radius. It measures the offset along one fixed direction:
 *
 *     start + slope t + steady t^2 / 2 + fading E2(t) + (swing sin(rate t) + across (1 - cos(rate t))) / rate */
typedef struct w_gap_along {
    wide start, slope, steady, fading, k;
    wide swing, across, rate, per_rate;
    wide time, lifetime; /* it is lowest at about `time`, the nearest miss */
    wmask is_lowest;     /* the true gap is known to be lowest exactly then */
} w_gap_along;

/* Whether a gap with this value and slope at the nearest miss stays positive, back to the launch and on to the end
 * of the lifetime. `left` is what the damping has left by then. The bounds on E2 are those of w_curve_stride. */
HN_INLINE wmask w_stays_positive(const w_gap_along *g, wide left, wide value, wide slope, wide steady) {
    const wide now = w_mul(g->fading, left), half_k = w_times(g->k, 0.5f), rest = w_sub(g->lifetime, g->time);
    const wide back = w_safe_step(value, w_sub(w_zero(), slope), w_times(w_add(steady, w_min(now, g->fading)), 0.5f));
    const wide falling = w_add(w_min(steady, w_zero()), w_min(now, w_zero()));
    const wide curve = w_plus(w_add(steady, now), falling, w_mul(half_k, rest));
    const wide on = w_safe_step(value, w_plus(slope, value, half_k), w_plus(w_times(curve, 0.5f), slope, half_k));
    return w_and(w_positive(value), w_or(g->is_lowest, w_and(w_le(g->time, back), w_le(rest, on))));
}

/* As in the curved kernel, a turn is allowed for either by its push or by its whole circle. */
static HN_NOINLINE void w_prove_miss(const w_gap_along *g, wmask *proven) {
    const wide t = g->time;
    const w_decay decay = w_decay_at(g->k, t);
    const wide value = w_plus(w_plus(g->start, w_plus(g->slope, g->steady, w_times(t, 0.5f)), t), g->fading, decay.e2);
    const wide slope = w_plus(w_plus(g->slope, g->steady, t), g->fading, decay.e1);
    const wide amplitude = w_times(w_sqrt(w_plus(w_square(g->swing), g->across, g->across)), 1 + W_PROOF_MARGIN);
    *proven =
        w_stays_positive(g, decay.left, w_plus(value, w_sub(g->across, amplitude), g->per_rate), slope, g->steady);
    if (!w_any(w_positive(g->rate)))
        return;
    wide sine, cosine;
    w_half_turn(w_mul(w_times(g->rate, 0.159154943f), t), &sine, &cosine);
    const wide chord = w_times(w_plus(w_mul(g->swing, cosine), g->across, sine), 2);
    *proven = w_or(*proven, w_stays_positive(g, decay.left, w_plus(value, w_mul(chord, sine), g->per_rate),
                                             w_add(slope, w_sub(w_mul(chord, cosine), g->swing)),
                                             w_minus(g->steady, amplitude, g->rate)));
}

/* Whether no shot ever passes within the hit radius. The offset is no shorter than its part along the direction of
 * the nearest miss, so it is enough that this part stays beyond the reach. For a lob, the reach is its limit's. */
HN_INLINE wmask w_stays_clear(const w_query *q, const w_problem *p, uint32_t uses, const w_answer *answer) {
    const wide3 n = w3_copy(answer->direction);
    const wide margin = w_times(w_plus(w_sqrt(p->pp), w_add(p->pace, w_sqrt(p->vv)), answer->time), W_PROOF_MARGIN);
    w_gap_along g;
    g.start = w_sub(w3_dot(n, p->p), w_add(w_add(q->barrel, w_set(q->source->projectile.hit_radius)), margin));
    g.slope = w_sub(w3_dot(n, p->v), p->pace);
    g.steady = w3_dot(n, p->a);
    g.fading = g.k = g.swing = g.across = g.rate = g.per_rate = w_zero();
    if (uses & HN_USES_STEPPING) {
        g.k = q->k;
        g.fading = w_sub(w_keep(w_positive(q->k), w3_dot(n, p->fading)), p->growth);
    }
    if (uses & HN_USES_TURN) {
        g.swing = w3_dot(n, p->swing);
        g.across = w3_dot(n, p->across);
        g.rate = p->rate;
        g.per_rate = p->per_rate;
    }
    g.time = answer->time;
    g.lifetime = p->lifetime;
    /* A straight shot's gap is convex, so it is lowest where it is level. A level bound could not show that. */
    const wmask is_curved = w_positive(w_add(w_add(p->aa, w_abs(p->growth)), w_add(g.k, g.rate)));
    const wmask is_level = w_lt(w_abs(g.slope), w_times(p->pace, W_PROOF_MARGIN));
    g.is_lowest = w_and_not(w_and(is_level, w_lt(w_times(w_square(p->pace), 1.01f), p->vv)), is_curved);
    wmask proven;
    w_prove_miss(&g, &proven);
    return proven;
}

/* Whether the top speed changes nothing. A first meeting needs only its own shot to stay under it. A last meeting or
 * a miss speaks for later shots too. The top speed holds those back as they fall, so a falling target would overtake
 * them. One that only sinks is safe if this shot keeps under half of the top speed. */
HN_INLINE wmask w_stays_under_top_speed(const w_query *q, uint32_t uses, const w_answer *answer) {
    const wide most = w_times(w_square(w_set(q->source->projectile.top_speed)), W_SPEED_SLACK);
    const wide squared = w_fastest_squared(q, uses, answer);
    const wmask is_under = w_le(squared, most),
                looks_ahead = w_and_not(is_under, w_and_not(answer->hit, w_positive(q->arc)));
    if (!w_may_have(looks_ahead))
        return is_under;
    const wmask sinks = w_and(w_positive(w3_dot(q->gravity, q->velocity)), w_lt(most, w_times(squared, 4)));
    return w_and_not(is_under, w_and(looks_ahead, w_or(sinks, w_positive(w3_dot(q->gravity, q->acceleration)))));
}

/* The decided lanes whose answer the limits leave as it is. The kernel for drag tests its own. */
HN_INLINE wmask w_within_limits(const w_query *q, const w_problem *p, uint32_t uses, const w_answer *answer) {
    const hensa_projectile *projectile = &q->source->projectile;
    const wmask decided = w_and(answer->decided, w_le(w_set(HN_TINY), p->lifetime));
    const wmask dragged = uses & HN_USES_DRAG ? w_and(decided, w_positive(q->drag)) : w_none();
    wmask kept = w_and_not(decided, dragged);
    if (projectile->top_speed >= HN_TINY)
        kept = w_and(kept, w_stays_under_top_speed(q, uses, answer));
    if (projectile->hit_radius >= HN_TINY && w_any(w_and_not(kept, answer->hit)))
        kept = w_and(kept, w_or(answer->hit, w_stays_clear(q, p, uses, answer)));
    return w_or(kept, dragged);
}
