/* Turns, damping, thrust and fast targets: conservative advancement, from outside the reach only.
 * Its bounds are all multiplied by the offset's length, which saves dividing by it. */

#define W_CURVE_STEPS 32

/* What all the lanes of one run have in common. */
typedef struct w_style {
    bool high, turning, damped;
} w_style;

/* Under the gap, from `time` on:  value + slope h + steady h^2 / 2 + fading E2(h).  With a turn there are two. */
typedef struct w_curve_bound {
    wide value, slope, steady, fading, left;
    wide ring_value, turning_slope, turning_steady;
} w_curve_bound;

typedef struct w_curve {
    w_curve_bound bound;
    wide time, last_step; /* the last step is too small to need a probe of its own */
    wide nearest_time, nearest_gap;
    wide likely_time;       /* of the nearest miss */
    wmask alive, advancing; /* as in w_parabola */
    wmask descending;       /* missed, and not yet at its nearest miss */
} w_curve;

typedef struct w_probe {
    wide3 offset, velocity, swerve, swing;
    wide radius, growth, left;
} w_probe;

HN_INLINE w_probe w_probe_launch(const w_query *q, const w_problem *p, w_style style) {
    w_probe at;
    at.offset = p->p;
    at.swerve = w3_zero();
    at.swing = style.turning ? p->swing : w3_zero();
    at.velocity = p->v;
    at.radius = q->barrel;
    at.growth = p->pace;
    at.left = w_set(1);
    return at;
}

/* `velocity` leaves out `swing`. */
HN_INLINE w_probe w_probe_at(const w_query *q, const w_problem *p, w_style style, wide t) {
    w_probe at;
    w_decay decay = {w_set(1), t, w_mul(w_times(t, 0.5f), t)};
    at.offset = w3_plus(w3_plus(p->p, p->v, t), p->a, decay.e2);
    at.velocity = w3_plus(p->v, p->a, t);
    at.swerve = at.swing = w3_zero();
    if (style.damped) {
        decay = w_decay_at(q->k, t);
        at.offset = w3_plus(at.offset, p->fading, decay.e2);
        at.velocity = w3_plus(at.velocity, p->fading, decay.e1);
    }
    if (style.turning) {
        at.swerve = w_swerve(p, t, &at.swing);
        at.offset = w3_add(at.offset, at.swerve);
    }
    at.radius = w_plus(w_plus(q->barrel, p->pace, t), p->growth, decay.e2);
    at.growth = w_plus(p->pace, p->growth, decay.e1);
    at.left = decay.left;
    return at;
}

/* As hn_safe_step, for  value + slope h + half_curve h^2.  With no root it is infinite. A value just
 * under zero gives a small step back. */
HN_INLINE wide w_safe_step(wide value, wide slope, wide half_curve) {
    wide half_slope = w_times(slope, 0.5f);
    wide sum = w_add(w_sqrt(w_minus(w_square(half_slope), half_curve, value)), w_abs(half_slope));
    wmask closing = w_lt(slope, w_zero());
    wide step =
        w_div(w_select(closing, value, sum), w_select(closing, sum, w_max(w_sub(w_zero(), half_curve), w_zero())));
    return w_min(step, w_set(FLT_MAX));
}

/* A safe step for  value + slope h + steady h^2 / 2 + fading E2(h),  with E2 run the way of the search. */
HN_INLINE wide w_curve_stride(const w_query *q, w_style style, wide left, wide value, wide slope, wide steady,
                              wide fading) {
    if (style.high)
        slope = w_sub(w_zero(), slope);
    if (!style.damped)
        return w_safe_step(value, slope, w_times(w_add(steady, fading), 0.5f));
    wide now = w_mul(fading, left);
    if (style.high)
        return w_safe_step(value, slope, w_times(w_add(steady, w_min(now, fading)), 0.5f));

    /* E2 is at least h^2 / (2 + k h), and multiplying through by that divisor leaves a parabola. It
     * also scales `steady`, by at most 1.5 within a step of 1 / k. */
    wide half_k = w_keep(w_positive(now), w_times(q->k, 0.5f));
    wmask scaled = w_and(w_positive(now), w_lt(steady, w_zero()));
    wide curve = w_add(now, w_select(scaled, w_times(steady, 1.5f), steady));
    wide step = w_safe_step(value, w_plus(slope, value, half_k), w_plus(w_times(curve, 0.5f), slope, half_k));
    return w_any(scaled) ? w_select(scaled, w_min(step, w_div(w_set(1), q->k)), step) : step;
}

/* Lanes whose time the turn and the damping can be worked out for. */
HN_INLINE wmask w_curve_in_range(const w_query *q, const w_problem *p, w_style style, wide t) {
    wmask fits = w_le(w_mul(t, p->pace), w_set(1e9f));
    if (style.turning)
        fits = w_and(fits, w_le(w_turns(p, t), w_set(W_MAX_TURNS)));
    return style.damped ? w_and(fits, w_le(w_mul(q->k, t), w_set(W_MAX_DECAY))) : fits;
}

/* The first half of a step. `at` is the probe at the lanes' time. */
HN_INLINE void w_curve_measure(w_curve *s, const w_problem *p, w_style style, const w_probe *at) {
    w_curve_bound *b = &s->bound;
    wide distance = w_sqrt(w3_dot(at->offset, at->offset)), gap = w_sub(distance, at->radius);
    b->value = w_mul(distance, gap);
    b->slope = w_minus(w3_dot(at->offset, at->velocity), distance, at->growth);
    b->steady = w3_dot(at->offset, p->a);
    b->fading = w_minus(style.damped ? w3_dot(at->offset, p->fading) : w_zero(), distance, p->growth);
    b->left = at->left;
    if (style.turning) {
        /* The turn's push along the offset is bounded, and so is how far it can take the target. */
        wide along = w3_dot(at->offset, at->swing), outward = w3_dot(w3_cross(p->axis, at->offset), at->swing);
        wide amplitude = w_sqrt(w_plus(w_square(along), outward, outward));
        b->turning_slope = w_add(b->slope, along);
        b->turning_steady = w_minus(b->steady, amplitude, p->rate);
        b->ring_value = w_minus(b->value, w_add(w_times(amplitude, 1.000001f), outward), p->per_rate);
    }
    wmask nearer = w_and(s->advancing, w_lt(gap, s->nearest_gap));
    s->nearest_gap = w_select(nearer, gap, s->nearest_gap);
    s->nearest_time = w_select(nearer, s->time, s->nearest_time);
}

HN_INLINE void w_curve_advance(w_curve *s, const w_query *q, const w_problem *p, w_style style, bool may_stop) {
    const w_curve_bound *b = &s->bound;
    wide stride, turn_scale = s->time;
    if (style.turning) {
        wide near_step = w_curve_stride(q, style, b->left, b->value, b->turning_slope, b->turning_steady, b->fading);
        wide ring_step = w_curve_stride(q, style, b->left, b->ring_value, b->slope, b->steady, b->fading);
        stride = w_if_negative(b->ring_value, near_step, w_max(ring_step, near_step));
        turn_scale = w_min(turn_scale, p->per_rate);
    } else {
        stride = w_curve_stride(q, style, b->left, b->value, b->slope, b->steady, b->fading);
    }

    wide next = style.high ? w_sub(s->time, stride) : w_add(s->time, stride);
    wmask fits = style.high ? w_positive(next) : w_le(next, p->lifetime), moves = w_and(s->advancing, fits);
    s->alive = w_and_not(s->alive, w_and_not(s->advancing, fits));
    s->advancing = may_stop ? w_and(moves, w_lt(w_times(turn_scale, W_LAST_STEP), stride)) : moves;
    if (may_stop)
        s->last_step = w_select(w_and_not(moves, s->advancing), w_sub(next, s->time), s->last_step);
    s->time = w_select(s->advancing, next, s->time);
    /* A lane that goes out of range stops there, alive, and w_curve_end leaves it undecided. */
    s->advancing = w_and(s->advancing, w_curve_in_range(q, p, style, s->time));
}

/* Sets out and measures the first step. Returns the lanes that it can take. */
HN_INLINE wmask w_curve_begin(w_curve *s, const w_query *q, const w_problem *p, wmask lanes, w_style style) {
    /* Faster or harder motion than this could overflow the bounds. */
    wide squared_pace = p->vv, squared_pull = w_add(p->aa, w_square(p->growth));
    if (style.turning)
        squared_pace = w_add(squared_pace, w_square(p->swing_speed));
    if (style.damped)
        squared_pull = w_add(squared_pull, w3_dot(p->fading, p->fading));
    lanes = w_and(lanes, w_lt(w_add(squared_pace, squared_pull), w_set(1e14f)));

    w_probe at = w_probe_launch(q, p, style);
    s->time = w_zero();
    if (style.high) {
        s->time = w_horizon(q, p, style.turning, style.damped);
        at = w_probe_at(q, p, style, s->time);
        lanes = w_and(w_and(lanes, w_le(w_zero(), s->time)), w_curve_in_range(q, p, style, s->time));
        lanes = w_and(lanes, w_lt(w_square(at.radius), w3_dot(at.offset, at.offset)));
    }
    s->nearest_time = s->time;
    s->nearest_gap = w_set(FLT_MAX);
    s->last_step = s->bound.ring_value = s->bound.turning_slope = s->bound.turning_steady = w_zero();
    s->alive = s->advancing = lanes;
    s->descending = w_none();
    s->likely_time = w_zero();
    w_curve_measure(s, p, style, &at);
    if (style.high) /* with no horizon it was never in reach */
        s->alive = s->advancing = w_and(lanes, w_positive(s->time));
    return lanes;
}

HN_INLINE wmask w_curve_missed(const w_curve *s, wmask lanes) { return w_and_not(lanes, s->alive); }

/* Starts the search for the nearest miss, at the smallest gap that was visited. With a turn it starts from a time
 * that owes nothing to the search, for the reason that HN_TURNING_DESCENTS gives. */
HN_INLINE void w_curve_give_up(w_curve *s, const w_problem *p, wmask lanes, w_style style) {
    const wide3 pull = style.damped ? w3_add(p->a, p->fading) : p->a;
    s->descending = w_curve_missed(s, lanes);
    s->likely_time = w_likely_miss_time(p, w3_dot(pull, pull));
    const wmask has_start = style.turning ? w_none() : w_lt(w_square(s->nearest_gap), w_times(p->pp, 0.04f));
    s->time = w_select(s->descending, w_select(has_start, s->nearest_time, s->likely_time), s->time);
}

HN_INLINE int w_curve_descents(w_style style) { return style.turning ? HN_TURNING_DESCENTS : W_MOST_DESCENTS; }

/* A step of Newton's method towards the nearest miss. A turn counts as if it always bent the gap upwards. */
HN_INLINE void w_curve_descend(w_curve *s, const w_query *q, const w_problem *p, w_style style) {
    wide t = s->time;
    w_probe at = w_probe_at(q, p, style, t);
    wide3 velocity = w3_add(at.velocity, at.swing), pull = style.damped ? w3_plus(p->a, p->fading, at.left) : p->a;
    wide squared = w3_dot(at.offset, at.offset), distance = w_sqrt(squared), rate = w3_dot(at.offset, velocity);
    wide slope = w_minus(rate, distance, at.growth);
    wide curve = w_add(w_sub(w3_dot(velocity, velocity), w_div(w_square(rate), squared)), w3_dot(at.offset, pull));
    curve = w_max(w_minus(curve, w_mul(distance, p->growth), at.left), w_set(1e-20f));
    if (style.turning)
        curve = w_plus(curve, distance, w_mul(p->rate, p->swing_speed));
    wide longest = w_times(w_add(t, s->likely_time), (float)HN_LONGEST_DESCENT);
    wide fall = w_min(w_max(w_div(slope, curve), w_sub(w_zero(), longest)), longest);
    wide next = w_min(w_max(w_sub(t, fall), w_zero()), p->lifetime);
    s->time = w_select(s->descending, next, t);
    if (!style.turning)
        s->descending = w_and(s->descending, w_lt(w_times(next, W_LAST_DESCENT), w_abs(w_sub(next, t))));
    s->descending = w_and(s->descending, w_curve_in_range(q, p, style, next));
}

/* `at` is the probe at the lanes' time. */
HN_INLINE w_answer w_curve_end(const w_curve *s, const w_query *q, const w_problem *p, const w_probe *at, wmask lanes,
                               w_style style) {
    wide h = s->last_step;
    wide3 offset = w3_plus(at->offset, style.turning ? w3_add(at->velocity, at->swing) : at->velocity, h);
    wmask ended = w_and(w_and_not(lanes, s->advancing), w_curve_in_range(q, p, style, s->time));
    /* A turn's nearest miss is not its smallest gap, which must be clear of rounding too. */
    const wmask is_open = style.turning ? w_lt(w_square(s->nearest_gap), w_times(p->pp, 1e-8f)) : s->descending;
    w_answer answer = w_conclude(q, p, w_add(s->time, h), offset, w_plus(at->radius, at->growth, h),
                                 w_and(ended, s->alive), w_and_not(ended, w_or(s->alive, is_open)), w_none(), false);
    answer.swerve = style.turning ? w3_plus(at->swerve, at->swing, h) : w3_zero();
    return answer;
}
