/* What the float kernels share: their input, the motion that they solve, and their answer.
 *
 * The kernels are written once, over the wide-float layer, and lanes never mix. So the single call
 * and every batch agree to the bit. They take the well-conditioned cases, check each answer, and
 * leave the rest undecided for the general solver. */

/* Checked, with tiny numbers already zero. It starts with a batch's inputs, in their order, with `k` for
 * the damping. */
typedef struct w_query {
    wide3 shooter_position, shooter_velocity;
    wide inherit, barrel, delay, speed;
    wide3 gravity;
    wide lifetime, k, speed_cap, thrust, drag;
    wide3 wind;

    wide3 position, velocity, acceleration, turn;
    wide arc, lob_value;
    wide carry, fall, lead, gain, step_keeps, step_adds; /* see hn_stepping: a, and b h */
    const hensa_query *source;                           /* for the fields that all lanes share; they may be tiny */
} w_query;

/* From the centre of the shot's reach to the target, and the radius of that reach:
 *
 *     offset = p + v t + a t^2 / 2 + fading E2 + swerve(t)
 *     radius = barrel + pace t + growth E2
 *
 * Without damping, E2 is t^2 / 2 and `fading` is part of `a`. */
typedef struct w_problem {
    wide3 p, v, a, fading;
    wide pace, growth, lifetime;
    wide pp, vv, aa; /* the squares of p, v and a */

    /* Only with a turn or a delay: */
    wide3 place, drift;        /* the target at launch, without the part of its velocity that turns */
    wide3 swing, across, axis; /* that part, the same a quarter turn on, and what it turns about */
    wide rate, per_rate, swing_speed;
} w_problem;

typedef struct w_answer {
    wide3 direction, swerve;
    wide speed, time;
    wide miss; /* from the shot to the target at that time, if it does not hit */
    wmask decided, hit;
} w_answer;

/* A step under this share of the time leaves an error under its square: it is the last one. */
#define W_LAST_STEP 0.00048828125f

/* The damping's k t up to which `fading` keeps its digits, and the turns for which the angle does. */
#define W_MAX_DECAY 8.0f
#define W_MAX_TURNS 4096.0f

HN_INLINE wide w_turns(const w_problem *p, wide t) { return w_mul(w_times(p->rate, 0.159154943f), t); }

/* Where the turn has taken the target by `t`, and the turning part of its velocity then. */
HN_INLINE wide3 w_swerve(const w_problem *p, wide t, wide3 *swing) {
    wide sine, cosine;
    w_half_turn(w_turns(p, t), &sine, &cosine);
    wide3 chord = w3_plus(w3_scale(p->swing, cosine), p->across, sine);
    *swing = w3_sub(w3_scale(chord, w_add(cosine, cosine)), p->swing);
    return w3_scale(chord, w_mul(sine, w_add(p->per_rate, p->per_rate)));
}

typedef struct w_decay {
    wide left, e1, e2; /* as hn_decay */
} w_decay;

HN_INLINE w_decay w_decay_at(wide k, wide t) {
    w_decay d;
    wide x = w_mul(k, t), remainder = w_exp_remainder(x);
    wmask late = w_lt(w_set(2), x);
    if (w_any(late)) {
        wide quarter = w_times(x, 0.25f);
        wide root = w_plus(w_sub(w_set(1), quarter), w_square(quarter), w_exp_remainder(quarter));
        remainder = w_select(late, w_div(w_add(w_square(w_square(root)), w_sub(x, w_set(1))), w_square(x)), remainder);
    }
    d.e2 = w_mul(w_square(t), remainder);
    d.e1 = w_minus(t, w_mul(x, t), remainder);
    d.left = w_plus(w_sub(w_set(1), x), w_square(x), remainder);
    return d;
}

HN_INLINE void w_split_turn(const w_query *q, w_problem *p) {
    p->rate = w_sqrt(w3_dot(q->turn, q->turn));
    wmask turns = w_positive(p->rate);
    p->per_rate = w_keep(turns, w_div(w_set(1), p->rate));
    p->axis = w3_scale(q->turn, p->per_rate);
    p->drift = w3_select(turns, w3_scale(p->axis, w3_dot(p->axis, q->velocity)), q->velocity);
    p->swing = w3_sub(q->velocity, p->drift);
    p->across = w3_cross(p->axis, q->velocity);
    p->swing_speed = w_sqrt(w3_dot(p->across, p->across));
}

HN_INLINE wide3 w_drift(const w_query *q, const w_problem *p, uint32_t uses) {
    return uses & (HN_USES_TURN | HN_USES_DELAY) ? w3_copy(p->drift) : w3_copy(q->velocity);
}

HN_INLINE wide w_latency(const hensa_query *query) {
    return w_set(query->shooter.latency >= HN_TINY ? query->shooter.latency : 0.0f);
}

/* How long the target moves before the launch. */
HN_INLINE wide w_target_delay(const w_query *q) { return w_add(q->delay, w_latency(q->source)); }

/* Ends the flight when the target is gone. w_within_limits turns down a target that is gone before the launch. */
HN_INLINE void w_shorten_lifetime(const w_query *q, wide delay, w_problem *p) {
    if (q->source->target.lifetime >= HN_TINY)
        p->lifetime = w_min(p->lifetime, w_max(w_sub(w_set(q->source->target.lifetime), delay), w_zero()));
}

/* `uses` only skips work that would change nothing, so lanes do not depend on their neighbours. */
HN_INLINE void w_prepare(const w_query *q, uint32_t uses, w_problem *p) {
    p->p = w3_sub(q->position, q->shooter_position);
    if (uses & (HN_USES_TURN | HN_USES_DELAY)) {
        p->place = w3_copy(q->position);
        p->drift = w3_copy(q->velocity);
    }
    if (uses & HN_USES_TURN)
        w_split_turn(q, p);
    if (uses & HN_USES_DELAY) {
        const wide wait = w_target_delay(q);
        wide3 moved = w3_scale(w3_plus(p->drift, q->acceleration, w_times(wait, 0.5f)), wait);
        if (uses & HN_USES_TURN) {
            wmask waits = w_positive(wait);
            wide3 swing;
            moved = w3_add(moved, w_swerve(p, wait, &swing));
            p->swing = w3_select(waits, swing, p->swing);
            p->across = w3_select(waits, w3_cross(p->axis, swing), p->across);
        }
        p->place = w3_add(p->place, moved);
        p->p = w3_add(p->p, w3_minus(moved, q->shooter_velocity, q->delay));
        p->drift = w3_plus(p->drift, q->acceleration, wait);
    }
    p->v = w_drift(q, p, uses);
    p->pace = q->speed;
    p->lifetime = w_select(w_positive(q->lifetime), q->lifetime, w_set(HENSA_MAX_VALUE));
    if (uses & HN_USES_LIMITS)
        w_shorten_lifetime(q, q->delay, p);
    if (!(uses & HN_USES_STEPPING)) {
        if (uses & HN_USES_INHERIT)
            p->v = w3_minus(p->v, q->shooter_velocity, q->inherit);
        p->a = w3_sub(q->acceleration, q->gravity);
        p->growth = w_zero();
        return;
    }
    wide3 carried = w3_scale(q->shooter_velocity, w_mul(q->inherit, q->carry));
    wide launch = w_mul(q->speed, q->carry);
    p->v = w3_minus(w3_sub(p->v, carried), q->gravity, q->lead);
    p->fading = w3_minus(w3_scale(carried, q->k), q->gravity, q->fall);
    p->a = w3_select(w_positive(q->k), q->acceleration, w3_add(q->acceleration, p->fading));
    p->pace = w_plus(launch, q->thrust, q->lead);
    p->growth = w_minus(w_mul(q->thrust, q->fall), launch, q->k);
}

/* Which lanes go to which kernel. */
typedef struct w_kinds {
    wmask usable;         /* the products of its numbers fit a float, and it is not point-blank */
    wmask line, parabola; /* all other usable lanes take the curved kernel */
    wmask turning, damped;
    wmask dragged; /* these are not among the usable */
} w_kinds;

/* Whether the target is neither point-blank nor too far. Also works out the problem's squares. */
HN_INLINE wmask w_is_at_range(const w_query *q, w_problem *p) {
    p->pp = w3_dot(p->p, p->p);
    p->vv = w3_dot(p->v, p->v);
    p->aa = w3_dot(p->a, p->a);
    wide nearest = w_add(w_times(w_square(q->barrel), 1.001f), w_set(1e-6f));
    return w_and(w_lt(nearest, p->pp), w_lt(p->pp, w_set(1e14f)));
}

HN_INLINE void w_classify(const w_query *q, w_problem *p, uint32_t uses, wmask valid, w_kinds *kinds) {
    wmask usable = w_and(w_is_at_range(q, p), w_within(p->pace, 1e-3f, 1e7f));
    if ((uses & HN_USES_TURN) && (uses & HN_USES_DELAY))
        usable = w_and(usable, w_lt(w_turns(p, w_target_delay(q)), w_set(W_MAX_TURNS)));
    usable = w_and(usable, valid);
    kinds->turning = kinds->damped = kinds->dragged = w_none();
    if (uses & HN_USES_DRAG) {
        kinds->dragged = w_and(usable, w_positive(q->drag));
        usable = w_and_not(usable, kinds->dragged);
    }
    wmask simple = kinds->usable = usable;
    if (uses & HN_USES_TURN) {
        kinds->turning = w_positive(p->rate);
        simple = w_and_not(simple, kinds->turning);
    }
    if (uses & HN_USES_STEPPING) {
        kinds->usable = w_and(kinds->usable, w_positive(q->speed)); /* or the velocity could be -0 */
        kinds->damped = w_positive(q->k);
        simple = w_and_not(simple, w_or(kinds->damped, w_positive(q->thrust)));
    }
    wmask falls = w_lt(w_set(1e-34f), p->aa);
    kinds->line = w_and_not(simple, falls);
    kinds->parabola = w_and(w_and(simple, falls), w_lt(p->vv, w_times(w_square(p->pace), 0.99f)));
}

/* A time after which the target stays out of reach, found along the direction in which the offset
 * accelerates: there the gap is at least  f0 + f1 t + f2 t^2 / (2 + k t).  It is zero if the target is never in
 * reach, and negative if the bound fails. */
HN_INLINE wide w_horizon(const w_query *q, const w_problem *p, bool turning, bool damped) {
    wide3 pull = damped ? w3_add(p->a, p->fading) : p->a;
    wide size = w_sqrt(w3_dot(pull, pull)), k = damped ? q->k : w_zero();
    wide3 up = w3_scale(pull, w_div(w_set(1), size));
    wide f0 = w_sub(w3_dot(up, p->p), q->barrel), f1 = w_sub(w3_dot(up, p->v), p->pace), f2 = w_sub(size, p->growth);
    if (turning)
        f0 = w_minus(f0, w_add(p->swing_speed, p->swing_speed), p->per_rate);
    wide curve = w_plus(f2, f1, k), slope = w_plus(f1, f0, w_times(k, 0.5f));
    wide root = w_div(w_sub(w_sqrt(w_minus(w_square(slope), curve, w_add(f0, f0))), slope), curve);
    wmask holds = w_positive(curve);
    if (damped)
        holds = w_and(holds, w_le(w_zero(), w3_dot(up, p->a)));
    return w_select(holds, w_min(w_max(w_times(root, 1.001f), w_zero()), p->lifetime), w_set(-1));
}

/* ---- The nearest miss ---- */

/* Newton's method has found the nearest miss once a step is under this share of the time. That leaves about the
 * share's square, so where the search started no longer shows in the barrel's direction. */
#define W_LAST_DESCENT 0.08f

/* It takes two or three steps. A search that needs more than this is left to the general solver. */
#define W_MOST_DESCENTS 10

/* As hn_likely_miss_time. `squared_pull` is that of the offset's acceleration. */
HN_INLINE wide w_likely_miss_time(const w_problem *p, wide squared_pull) {
    const wide reach = w_times(w_sqrt(p->pp), 2);
    return w_min(w_sqrt(w_div(reach, w_sqrt(squared_pull))), w_min(w_div(reach, p->pace), p->lifetime));
}

/* Checks a kernel's result by the offset and radius at its time. A hit must be within rounding. A miss
 * must be clear of it, or it may be a grazing hit, unless it is `proven`. Pass `seldom_misses` if it is
 * worth a branch to find that no lane needs a square root. */
HN_INLINE w_answer w_conclude(const w_query *q, const w_problem *p, wide time, wide3 offset, wide radius, wmask meets,
                              wmask missed, wmask proven, bool seldom_misses) {
    w_answer answer;
    wide squared = w3_dot(offset, offset), distance = radius;
    wmask exact = w_and(meets, w_lt(w_abs(w_sub(squared, w_square(radius))), w_times(squared, 1.2e-6f)));
    wmask others = w_or(w_and_not(meets, exact), missed);
    answer.decided = answer.hit = exact;
    if (seldom_misses ? w_any(others) : w_may_have(others)) {
        distance = w_select(exact, radius, w_sqrt(squared));
        wide squared_gap = w_square(w_sub(distance, radius));
        wmask clear = w_or(w_lt(w_times(w_max(p->pp, squared), 1e-10f), squared_gap), proven);
        answer.hit = w_and(meets, w_lt(squared_gap, w_times(squared, 4e-12f)));
        answer.decided = w_or(answer.hit, w_and(w_and(missed, clear), w_within(squared, 1e-12f, 1e30f)));
    }
    answer.direction = w3_clean(w3_scale(offset, w_div(w_set(1), distance)), HN_TINY);
    answer.swerve = w3_zero();
    answer.speed = q->speed;
    answer.time = time;
    answer.miss = w_abs(w_sub(distance, radius));
    return answer;
}

/* ---- The shot, from a decided answer ---- */

HN_INLINE wide w_flight_time(const w_answer *answer) { return w_clean(answer->time, HN_TINY); }

HN_INLINE wide3 w_launch_velocity(const w_query *q, uint32_t uses, const w_answer *answer) {
    wide3 velocity = w3_scale(answer->direction, answer->speed);
    return uses & HN_USES_INHERIT ? w3_plus(velocity, q->shooter_velocity, q->inherit) : velocity;
}

/* Adding zero turns -0 into 0, so that skipped work makes no difference. */
HN_INLINE wide3 w_pivot(const w_query *q, uint32_t uses) {
    wide3 pivot = w3_add(q->shooter_position, w3_zero());
    return uses & HN_USES_DELAY ? w3_plus(pivot, q->shooter_velocity, q->delay) : pivot;
}

HN_INLINE wide3 w_travel(const w_query *q, const w_problem *p, uint32_t uses, const w_answer *answer) {
    wide3 pace = w_drift(q, p, uses);
    if (uses & HN_USES_ACCELERATION)
        pace = w3_plus(pace, q->acceleration, w_times(answer->time, 0.5f));
    return uses & HN_USES_TURN ? w3_plus(answer->swerve, pace, answer->time) : w3_scale(pace, answer->time);
}

HN_INLINE wide3 w_muzzle(const w_query *q, uint32_t uses, wide3 direction) {
    return w3_plus(w_pivot(q, uses), direction, q->barrel);
}

HN_INLINE wide3 w_impact(const w_query *q, const w_problem *p, uint32_t uses, const w_answer *answer) {
    wide3 place = uses & HN_USES_DELAY ? w3_copy(p->place) : w3_copy(q->position);
    return w3_clean(w3_add(place, w_travel(q, p, uses, answer)), HN_TINY);
}

HN_INLINE wide3 w_aim_point(const w_query *q, const w_problem *p, uint32_t uses, const w_answer *answer) {
    wide3 reach = w3_add(p->p, w_travel(q, p, uses, answer));
    return w3_plus(w_pivot(q, uses), answer->direction, w_min(w_sqrt(w3_dot(reach, reach)), w_set(1e19f)));
}

/* On a squared speed, as HN_SPEED_CAP_SLACK. It lets a shot be launched at exactly its limit. */
#define W_SPEED_SLACK 1.000003f

/* The square of the shot's greatest speed, without drag. The velocity moves along a line, so that is at one end. */
HN_INLINE wide w_fastest_squared(const w_query *q, uint32_t uses, const w_answer *answer) {
    wide3 first = w_launch_velocity(q, uses, answer), last = w3_plus(first, q->gravity, answer->time);
    if (uses & HN_USES_STEPPING) {
        w_decay decay = w_decay_at(q->k, answer->time);
        last = w3_plus(w3_scale(first, w_mul(decay.left, q->step_keeps)),
                       w3_plus(q->gravity, answer->direction, q->thrust),
                       w_plus(q->step_adds, w_mul(q->gain, q->step_keeps), decay.e1));
    }
    return w_max(w3_dot(first, first), w3_dot(last, last));
}

/* As passes_speed_cap in problem.c. */
HN_INLINE wmask w_over_cap(const w_query *q, uint32_t uses, const w_answer *answer) {
    wmask over = w_lt(w_times(w_square(q->speed_cap), W_SPEED_SLACK), w_fastest_squared(q, uses, answer));
    return w_and(w_and(answer->hit, w_positive(q->speed_cap)), over);
}
