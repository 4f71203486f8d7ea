/* Constant relative acceleration, and a shot faster than its target:
 *
 *     f = |offset|^2 - radius^2 = c0 + c1 t + c2 t^2 + c3 t^3 + c4 t^4
 *
 * Each step solves a parabola that stays under f, so it cannot pass a root. The coefficients only
 * steer: the answer is checked against the vectors. */

#define W_PARABOLA_STEPS 24

typedef struct w_parabola {
    wide c0, half_c1, c2, c3, c4, per_4c4;
    wide barrel, pace, lifetime;
    wide time;
    wmask lanes;     /* those that it took */
    wmask alive;     /* not yet shown to miss */
    wmask advancing; /* not yet at its root, or at its nearest miss */
} w_parabola;

/* The first root of  f + 2 half_slope h + m h^2. */
HN_INLINE wide w_parabola_stride(wide f, wide half_slope, wide m) {
    return w_div(f, w_sub(w_sqrt(w_minus(w_square(half_slope), m, f)), half_slope));
}

/* With no root ahead, the stride is NaN, past the end, or further back than rounding explains. */
HN_INLINE void w_parabola_advance(w_parabola *s, wide stride, bool high) {
    wide next = high ? w_sub(s->time, stride) : w_add(s->time, stride);
    wmask fits = w_and(w_le(w_times(s->time, -W_LAST_STEP), stride), high ? w_positive(next) : w_le(next, s->lifetime));
    s->alive = w_and_not(s->alive, w_and_not(s->advancing, fits));
    s->advancing = w_and(s->advancing, fits);
    s->time = w_select(s->advancing, next, s->time);
}

HN_INLINE wide w_parabola_value(const w_parabola *s, wide t) {
    wide tt = w_square(t);
    return w_plus(w_plus(s->c0, s->half_c1, w_add(t, t)), tt, w_plus(w_plus(s->c2, s->c3, t), s->c4, tt));
}

HN_INLINE wide w_parabola_half_slope(const w_parabola *s, wide t) {
    return w_plus(w_plus(s->half_c1, s->c2, t), w_square(t), w_plus(w_times(s->c3, 1.5f), w_times(s->c4, 2), t));
}

HN_INLINE wide w_parabola_half_curve(const w_parabola *s, wide t) {
    return w_plus(w_plus(s->c2, w_times(s->c3, 3), t), w_times(s->c4, 6), w_square(t));
}

HN_INLINE void w_parabola_step(w_parabola *s, bool high) {
    wide t = s->time, half_slope = w_parabola_half_slope(s, t), cubic = w_plus(s->c3, w_times(s->c4, 4), t);
    if (high) {
        half_slope = w_sub(w_zero(), half_slope);
        cubic = w_sub(w_zero(), cubic);
    }
    /* Ahead, f's last two terms are at least -h^2 hastening^2 / 4 c4. */
    wide m = w_minus(w_parabola_half_curve(s, t), w_square(w_min(cubic, w_zero())), s->per_4c4);
    wide stride = w_parabola_stride(w_parabola_value(s, t), half_slope, m);
    w_parabola_advance(s, stride, high);
}

/* Ends the search of lanes that one small step of Newton's method will finish, as it does for nearly all
 * after two steps. Its error in f is the curvature times the step squared. */
HN_INLINE void w_parabola_settle(w_parabola *s, bool high) {
    wide t = s->time, f = w_parabola_value(s, t), half_slope = w_parabola_half_slope(s, t);
    wmask is_close = w_lt(w_abs(f), w_mul(half_slope, w_times(t, high ? 2 * W_LAST_STEP : -4 * W_LAST_STEP)));
    wmask settles = w_and(s->advancing, is_close);
    s->time = w_select(settles, w_min(w_sub(t, w_div(w_times(f, 0.5f), half_slope)), s->lifetime), t);
    s->advancing = w_and_not(s->advancing, is_close);
}

HN_INLINE void w_parabola_expand(w_parabola *s, const w_query *q, const w_problem *p) {
    s->c0 = w_sub(p->pp, w_square(q->barrel));
    s->half_c1 = w_minus(w3_dot(p->p, p->v), q->barrel, p->pace);
    s->c2 = w_add(w_sub(p->vv, w_square(p->pace)), w3_dot(p->p, p->a));
    s->c3 = w3_dot(p->v, p->a);
    s->c4 = w_times(p->aa, 0.25f);
    s->per_4c4 = w_div(w_set(1), p->aa);
    s->barrel = q->barrel;
    s->pace = p->pace;
    s->lifetime = p->lifetime;
}

/* Sets out, with those of `lanes` that it can take, and makes the first step. */
HN_INLINE void w_parabola_begin(w_parabola *s, const w_query *q, const w_problem *p, wmask lanes, bool high) {
    s->time = high ? w_horizon(q, p, false, false) : w_zero();
    s->lanes = s->alive = s->advancing = lanes;
    if (!high) {
        /* c3^2 / 4 c4 is at most the target's speed squared, and this need not wait for the division. */
        wide m = w_sub(s->c2, p->vv);
        w_parabola_advance(s, w_parabola_stride(s->c0, s->half_c1, m), false);
        return;
    }
    /* It must start outside, and not so far out that f overflows. With no horizon it was never in reach. */
    s->lanes =
        w_and(w_and(lanes, w_within(w_mul(s->time, p->pace), 0, 1e9f)), w_positive(w_parabola_value(s, s->time)));
    s->alive = s->advancing = w_and(s->lanes, w_positive(s->time));
    w_parabola_step(s, true);
}

HN_INLINE wmask w_parabola_missed(const w_parabola *s) { return w_and_not(s->lanes, s->alive); }

/* Missed, and not yet at its nearest miss. */
HN_INLINE wmask w_parabola_descending(const w_parabola *s) { return w_and_not(s->advancing, s->alive); }

/* Starts the search for the nearest miss. The target is slower than the shot, so the gap has one dip, and any start
 * finds it. The dip is at about the time of the slowest lob at a still target. */
HN_INLINE void w_parabola_give_up(w_parabola *s) {
    const wmask missed = w_parabola_missed(s);
    const wide t = w_sqrt(w_sqrt(w_mul(w_times(s->c0, 4), s->per_4c4)));
    s->time = w_select(missed, w_min(t, s->lifetime), s->time);
    s->advancing = w_or(s->advancing, missed);
}

/* A step of Newton's method towards the smallest gap. Where the gap is nearly straight the step would be far too
 * long, so it is held to a share of the time. */
HN_INLINE void w_parabola_descend(w_parabola *s) {
    const wmask descending = w_parabola_descending(s);
    wide t = s->time, radius = w_plus(s->barrel, s->pace, t), squared = w_add(w_parabola_value(s, t), w_square(radius));
    wide rate = w_plus(w_parabola_half_slope(s, t), radius, s->pace); /* offset . offset' */
    wide curve = w_minus(w_mul(w_add(w_parabola_half_curve(s, t), w_square(s->pace)), squared), rate, rate);
    wide fall = w_mul(w_minus(rate, w_sqrt(squared), s->pace), w_div(squared, w_abs(curve)));
    wide next = w_min(w_max(w_sub(t, fall), w_times(t, 0.5f)), w_min(w_times(t, 1.7f), s->lifetime));
    s->time = w_select(descending, next, t);
    s->advancing = w_and_not(s->advancing, w_and(descending, w_le(w_abs(w_sub(next, t)), w_times(t, W_LAST_DESCENT))));
}

HN_INLINE w_answer w_parabola_end(const w_parabola *s, const w_query *q, const w_problem *p) {
    wide t = s->time;
    wide3 offset = w3_plus(w3_plus(p->p, p->v, t), p->a, w_mul(w_times(t, 0.5f), t));
    wmask ended = w_and_not(s->lanes, s->advancing);
    return w_conclude(q, p, t, offset, w_plus(s->barrel, s->pace, t), w_and(ended, s->alive),
                      w_and_not(ended, s->alive), w_none(), false);
}
