/* Lobs in a vacuum, at a target on one parabola. A lob's flight time fixes its whole launch, so each rule
 * only has to give a time. Heights and level distances are multiplied by gravity, which saves finding its length. */

#define W_LOB_STEPS 8

typedef struct w_lob {
    wide time;
    wmask found;
    wmask is_last; /* no later lob keeps the rule, so a speed limit that this one breaks is a miss */
} w_lob;

/* The lanes that the lobs can take, whatever their rule. */
HN_INLINE wmask w_lob_lanes(const w_query *q, w_problem *p, uint32_t uses, wmask valid) {
    wmask lanes = w_and(w_and(valid, w_is_at_range(q, p)), w_within(q->speed, 0, HENSA_MAX_VALUE));
    lanes = w_and(lanes, w_lt(p->vv, w_set(1e14f)));
    if (uses & HN_USES_TURN)
        lanes = w_and_not(lanes, w_positive(p->rate));
    if (uses & HN_USES_STEPPING)
        lanes = w_and_not(lanes, w_positive(w_add(q->k, q->thrust)));
    return uses & HN_USES_DRAG ? w_and_not(lanes, w_positive(q->drag)) : lanes;
}

/* The later time at which the target is level with the shots that peak at the apex. */
HN_INLINE w_lob w_lob_by_apex(const w_query *q, const w_problem *p, uint32_t uses) {
    wide squared = w3_dot(q->gravity, q->gravity), weight = uses & HN_USES_STEPPING ? w_mul(squared, q->fall) : squared;
    /* Gravity along an axis need not wait for a square root, which would give the same bits. */
    wide length = w3_dot(w3_abs(q->gravity), w3_set(1));
    if (w_may_have(w_lt(squared, w_square(length))))
        length = w_select(w_lt(squared, w_square(length)), w_sqrt(squared), length);
    wide apex = w_mul(q->lob_value, length), climb = w_sqrt(w_mul(w_add(weight, weight), apex));
    wide depth = w3_dot(q->gravity, p->p), closing = w_add(climb, w3_dot(q->gravity, w_drift(q, p, uses)));
    wide curve = uses & HN_USES_ACCELERATION ? w_sub(weight, w3_dot(q->gravity, q->acceleration)) : weight;
    wide per_curve = w_div(w_set(1), curve), peak = w_mul(climb, uses ? w_div(w_set(1), weight) : per_curve);
    wide lead_at_peak = w_plus(depth, w_minus(closing, w_times(curve, 0.5f), peak), peak);
    wide room = w_min(w_min(w_sub(squared, w_set(1e-6f)), w_sub(w_set(1e12f), squared)), w_sub(w_zero(), q->barrel));
    room = w_min(room, w_sub(w_set(1e7f), q->lob_value));
    if (uses & HN_USES_ACCELERATION)
        room = w_min(room, w_minus(curve, weight, w_set(0.01f)));
    w_lob lob;
    lob.time = w_mul(w_add(closing, w_sqrt(w_plus(w_square(closing), w_add(curve, curve), depth))), per_curve);
    /* A negative apex makes a NaN. */
    lob.found = w_and(w_le(w_zero(), w_min(room, closing)), w_lt(w_times(apex, 1e-3f), lead_at_peak));
    lob.is_last = w_every();
    return lob;
}

/* The first time at which  round |level offset| = r0 + r1 t + r2 t^2:  a cone for an angle, and a cylinder for a
 * ground speed. The level distance is convex, so a step along its tangent cannot pass that time. */
HN_INLINE w_lob w_lob_by_crossing(const w_query *q, const w_problem *p, uint32_t uses, wmask lanes, bool by_angle) {
    wide squared = w3_dot(q->gravity, q->gravity), round = w_set(1), r0 = w_zero(), r1, r2 = w_zero();
    lanes = w_and(lanes, w_within(squared, 1e-6f, 1e12f));
    if (by_angle) {
        wide cosine;
        w_half_turn(w_times(q->lob_value, 0.318309886f), &round, &cosine);
        wide3 up = w3_scale(q->gravity, w_sub(w_zero(), cosine));
        r0 = w3_dot(up, p->p);
        r1 = w3_dot(up, p->v);
        r2 = w_times(w3_dot(up, p->a), 0.5f);
        lanes = w_and(lanes, w_within(q->lob_value, 0, 1.5f));
    } else {
        r1 = w_mul(w_sqrt(squared), uses & HN_USES_STEPPING ? w_mul(q->lob_value, q->carry) : q->lob_value);
        lanes = w_and_not(w_and(lanes, w_within(q->lob_value, 1e-3f, 1e7f)), w_positive(q->barrel));
    }
    if (uses & HN_USES_ACCELERATION) {
        wide3 sideways = w3_cross(q->acceleration, q->gravity);
        lanes = w_and_not(lanes, w_positive(w3_dot(sideways, sideways)));
    }
    const wide3 start = w3_cross(p->p, q->gravity), pace = w3_cross(p->v, q->gravity);
    const wide squared_pace = w3_dot(pace, pace), first = w3_dot(start, start);
    wide t = w_zero(), squared_level = first, level = w_sqrt(first), outwards = w3_dot(start, pace);
    wide gap = w_sub(w_mul(round, level), r0), rate = r1;
    lanes = w_and(lanes, w_and(w_lt(w_times(level, 1e-3f), gap), w_lt(w_mul(w_times(squared, 1e-4f), p->pp), first)));
    wmask advancing = lanes;
    for (int i = 0; i < W_LOB_STEPS; i++) {
        wide step = w_safe_step(w_mul(level, gap), w_minus(w_mul(round, outwards), level, rate),
                                w_mul(level, w_sub(w_zero(), r2)));
        t = w_select(advancing, w_add(t, step), t);
        rate = w_plus(r1, w_add(r2, r2), t);
        /* The tangent's error is the level move squared, over twice the distance. */
        advancing = w_and(advancing, w_lt(w_times(squared_level, 4e-7f), w_mul(w_mul(squared_pace, step), step)));
        if (!w_any(advancing))
            break;
        wide3 offset = w3_plus(start, pace, t);
        squared_level = w3_dot(offset, offset);
        level = w_sqrt(squared_level);
        outwards = w3_dot(offset, pace);
        gap = w_sub(w_mul(round, level), w_plus(r0, w_plus(r1, r2, t), t));
    }
    w_lob lob;
    lob.time = t;
    lob.found = w_and_not(lanes, advancing);
    lob.is_last = w_and(w_le(w_zero(), r2), w_lt(w_mul(w_square(round), squared_pace), w_mul(rate, w_abs(rate))));
    return lob;
}

/* `kind` is HENSA_LOB_..., and any other finds none. */
HN_INLINE w_lob w_lob_by_rule(const w_query *q, const w_problem *p, uint32_t uses, wmask lanes, uint32_t kind) {
    if (kind == HENSA_LOB_APEX)
        return w_lob_by_apex(q, p, uses);
    if (kind == HENSA_LOB_ANGLE || kind == HENSA_LOB_GROUND_SPEED)
        return w_lob_by_crossing(q, p, uses, lanes, kind == HENSA_LOB_ANGLE);
    w_lob lob = {q->lob_value, kind == HENSA_LOB_FLIGHT_TIME ? w_every() : w_none(), w_every()};
    return lob;
}

HN_INLINE w_answer w_lob_end(const w_lob *lob, const w_query *q, const w_problem *p, uint32_t uses, wmask lanes) {
    wide t = lob->time, per_time = w_div(w_set(1), uses & HN_USES_STEPPING ? w_mul(t, q->carry) : t);
    wide3 offset = w3_plus(w3_plus(p->p, p->v, t), w3_scale(p->a, w_set(0.5f)), w_square(t));
    wide squared = w3_dot(offset, offset), distance = w_sqrt(squared);
    wide speed = w_mul(w_sub(distance, q->barrel), per_time);
    wide limit = w_select(w_positive(q->speed), q->speed, w_set(HENSA_MAX_VALUE));
    /* An offset that is far shorter than its terms has lost the digits of its direction. */
    wide room = w_min(w_min(w_sub(p->lifetime, t), w_sub(t, w_set(1e-6f))), w_minus(squared, p->pp, w_set(1e-3f)));
    room = w_min(room, w_min(w_sub(speed, w_set(1e-3f)), w_sub(w_set(1e7f), speed))); /* this keeps a NaN */
    lanes = w_and(w_and(lanes, lob->found), w_le(w_zero(), room));
    w_answer answer;
    answer.hit = w_and(lanes, w_le(speed, w_times(limit, 1 + (float)HN_INPUT_ROUNDING)));
    answer.decided = answer.hit;
    if (w_may_have(w_and_not(lanes, answer.hit)))
        answer.decided = w_or(answer.hit, w_and(w_and(lanes, lob->is_last), w_lt(w_times(limit, 1.0001f), speed)));
    answer.direction = w3_clean(w3_scale(offset, w_div(w_set(1), distance)), HN_TINY);
    answer.swerve = w3_zero();
    answer.speed = w_min(speed, limit);
    answer.time = t;
    answer.miss = w_mul(w_sub(speed, limit), uses & HN_USES_STEPPING ? w_mul(t, q->carry) : t);
    return answer;
}

HN_INLINE w_answer w_solve_lob(const w_query *q, const w_problem *p, uint32_t uses, wmask lanes, uint32_t kind) {
    w_lob lob = w_lob_by_rule(q, p, uses, lanes, kind);
    return w_lob_end(&lob, q, p, uses, lanes);
}
