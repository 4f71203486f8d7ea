/* Arcs under quadratic drag, by the shooting method. As in solve/shooting.c it is conservative advancement, with
 * the plane that touches the trial shots' surface standing for the sphere. */

#define W_MOST_TRIALS 20

/* The share of the trial's own slowing that the other shots near it are taken to have, over a step. */
#define W_SURE_SLOWING 0.55f

/* As shares of the distances involved: a rough trial this near is followed by fine ones; a fine one this near is
 * corrected without flying again; and a miss by less might be a hit that a rough flight cannot see. */
#define W_NEAR_TRIAL 0.03f
#define W_LAST_TRIAL 6e-4f
#define W_CLEAR_MISS 0.004f

/* The target at one time, from the pivot. */
typedef struct w_quarry {
    wide3 place, drift, swing, swerve;
} w_quarry;

typedef struct w_shooting {
    wide3 direction, nearest_direction;
    wide time, nearest_time, nearest_miss; /* the last is squared */
    wide strides_left;
    wide descents; /* the trials since it started for the nearest miss */
    wmask searching, is_fine;
    wmask is_early;   /* a high arc's search has not yet shown that it starts after the last meeting */
    wmask descending; /* missed, and on its way to the nearest miss */
    wmask hit, missed;
} w_shooting;

HN_INLINE w_quarry w_quarry_at(const w_query *q, const w_problem *p, uint32_t uses, wide t) {
    w_quarry at;
    at.swing = at.swerve = w3_zero();
    if (uses & HN_USES_TURN)
        at.swerve = w_swerve(p, t, &at.swing);
    wide3 drift = w_drift(q, p, uses);
    at.place = w3_plus(w3_add(p->p, at.swerve), w3_plus(drift, q->acceleration, w_times(t, 0.5f)), t);
    at.drift = w3_plus(drift, q->acceleration, t);
    return at;
}

HN_INLINE wide w_surely(wide slowing) { return w_min(slowing, w_times(slowing, W_SURE_SLOWING)); }

/* How the target stands to the plane through a trial, whose normal points out of reach. */
typedef struct w_plane {
    wide3 normal;
    wide lever; /* about the radius of the surface */
    wide gap, slope;
    wide ring_gap, ring_slope;       /* the same for the whole circle of a turn */
    wide curve, lasting, past_curve; /* under the gap's second derivative; under the ring's for ever, and ever since */
    wide span;                       /* for which `curve` holds */
} w_plane;

HN_INLINE w_plane w_plane_of(const w_query *q, const w_problem *p, uint32_t uses, const w_air *air,
                             const w_trial *trial, const w_quarry *at) {
    w_plane plane;
    wide3 across = w3_cross(trial->side.place, trial->rise.place);
    wide area = w3_length(across);
    wide3 n = plane.normal = w3_scale(across, w_div(w_set(1), area));
    wide outwards = w3_dot(n, trial->velocity), receding = w3_dot(n, at->drift), blown = w3_dot(n, air->wind);
    wide steady = w3_dot(n, q->acceleration), weight = w_mul(w3_dot(n, air->push), w_sub(w_zero(), air->pace));
    wide braking = w_sub(w_sub(w_zero(), w3_dot(n, trial->pull)), weight);
    plane.lever = w_sqrt(area);
    plane.ring_gap = plane.gap = w3_dot(n, w3_sub(at->place, trial->place));
    plane.ring_slope = plane.slope = w_sub(receding, outwards);
    plane.curve = w_add(w_add(steady, w_surely(weight)), w_surely(braking));
    plane.past_curve = w_add(w_add(steady, w_surely(weight)), w_min(braking, w_zero()));
    if (uses & HN_USES_TURN) { /* as in w_curve_measure */
        wide along = w3_dot(n, at->swing), outward = w3_dot(w3_cross(p->axis, n), at->swing);
        wide amplitude = w_sqrt(w_plus(w_square(along), outward, outward));
        plane.slope = w_add(plane.slope, along);
        plane.curve = w_minus(plane.curve, amplitude, p->rate);
        plane.ring_gap = w_minus(plane.gap, w_add(w_times(amplitude, 1.000001f), outward), p->per_rate);
    }
    /* A shot that sinks along the normal faster than the target comes in goes on doing so. */
    wide rate = w_mul(air->drag, trial->airspeed), most_rate = w_add(w_max(rate, air->terminal_rate), air->slowing);
    blown = w_mul(blown, air->pace);
    wide sinking = w_plus(weight, most_rate, w_min(w_sub(receding, blown), w_zero()));
    wide otherwise = w_plus(w_min(weight, w_zero()), most_rate, w_min(w_sub(outwards, blown), w_zero()));
    plane.lasting = w_add(steady, w_if_negative(w_min(sinking, steady), otherwise, w_surely(sinking)));
    plane.span = w_div(w_set(1), w_add(w_add(rate, air->terminal_rate), air->slowing));
    return plane;
}

HN_INLINE wide w_ring_step(const w_plane *plane, bool backwards) {
    wide slope = backwards ? w_sub(w_zero(), plane->ring_slope) : plane->ring_slope;
    wide curve = backwards ? plane->past_curve : plane->lasting;
    return w_keep(w_positive(plane->ring_gap), w_safe_step(plane->ring_gap, slope, w_times(curve, 0.5f)));
}

/* Newton's step in time towards the nearest miss, with the curvature that a sphere would have, and `more`. */
HN_INLINE wide w_descent_step(const w_query *q, const w_trial *trial, const w_quarry *at, const w_plane *plane,
                              wide more) {
    wide3 closing = w3_sub(w3_add(at->drift, at->swing), trial->velocity);
    wide3 across = w3_minus(closing, plane->normal, plane->slope);
    wide distance = w_add(plane->gap, plane->lever);
    wide slope = w_plus(w3_dot(across, w3_sub(at->place, trial->place)), plane->slope, distance);
    wide curve = w_plus(w3_dot(across, across), w3_dot(plane->normal, w3_sub(q->acceleration, trial->pull)), distance);
    return w_div(w_sub(w_zero(), slope), w_plus(w_max(curve, w_set(1e-30f)), more, distance));
}

/* The direction of the shot that is nearest to `place`, a `step` after the trial. `left` is the gap there. */
HN_INLINE wide3 w_corrected_direction(const w_trial *trial, const w_plane *plane, wide3 direction, wide step,
                                      wide3 place, wide *left) {
    wide fading = w_div(plane->span, w_plus(plane->span, w_max(step, w_zero()), w_set(0.4f)));
    wide coasting = w_mul(step, fading);
    wide3 miss =
        w3_sub(place, w3_plus(trial->place, w3_plus(trial->velocity, trial->pull, w_times(coasting, 0.5f)), step));
    wide3 by_side = w3_plus(trial->side.place, trial->side.velocity, coasting);
    wide3 by_rise = w3_plus(trial->rise.place, trial->rise.velocity, coasting);
    wide3 normal = w3_cross(by_side, by_rise);
    wide area = w3_length(normal);
    normal = w3_scale(normal, w_div(w_set(1), area));
    *left = w3_dot(normal, miss);
    wide3 square = w3_cross(miss, normal);
    wide3 turn =
        w3_minus(w3_scale(trial->rise.towards, w3_dot(square, by_side)), trial->side.towards, w3_dot(square, by_rise));
    wide3 wanted = w3_plus(turn, direction, w_max(w_plus(area, *left, w_sqrt(area)), w_times(area, 0.5f)));
    return w3_scale(wanted, w_div(w_set(1), w3_length(wanted)));
}

/* Sends `lanes` to where the nearest miss at a turning target starts: see nearest_miss.h. They aim as in a vacuum. */
HN_INLINE void w_start_turning_descent(w_shooting *s, const w_query *q, const w_problem *p, uint32_t uses,
                                       wmask lanes) {
    const wide3 pull = w3_sub(q->acceleration, q->gravity);
    const wide t = w_likely_miss_time(p, w3_dot(pull, pull));
    const wide3 fallen = w3_scale(w3_plus(w3_scale(q->shooter_velocity, q->inherit), q->gravity, w_times(t, 0.5f)), t);
    const wide3 offset = w3_sub(w_quarry_at(q, p, uses, t).place, fallen);
    s->nearest_time = w_select(lanes, t, s->nearest_time);
    s->nearest_direction = w3_select(lanes, w3_scale(offset, w_div(w_set(1), w3_length(offset))), s->nearest_direction);
}

/* Moves each of `lanes` on to its next trial, or ends its search. */
HN_INLINE void w_judge_trial(w_shooting *s, const w_query *q, const w_problem *p, uint32_t uses, const w_air *air,
                             const w_trial *trial, wmask lanes, bool fine, bool high) {
    const wide t = s->time;
    w_quarry at = w_quarry_at(q, p, uses, t);
    w_plane plane = w_plane_of(q, p, uses, air, trial, &at);
    wide3 miss = w3_sub(at.place, trial->place);
    wide squared_miss = w3_dot(miss, miss), size = w_max(w3_length(at.place), plane.lever);
    wmask outside = w_positive(plane.gap);

    /* From outside, a step that passes no meeting. From just inside, Newton's step back. */
    wide slope = high ? w_sub(w_zero(), plane.slope) : plane.slope;
    wide stride = w_min(w_safe_step(plane.gap, slope, w_times(plane.curve, 0.5f)), plane.span);
    stride = w_select(outside, w_max(stride, w_ring_step(&plane, high)), w_div(plane.gap, w_sub(w_zero(), slope)));
    wmask is_lost = w_and_not(w_and_not(lanes, outside), w_lt(w_abs(plane.gap), w_mul(slope, w_times(t, -0.25f))));
    wmask ends = w_lt(high ? t : w_sub(p->lifetime, t), stride);
    wide step =
        high ? w_sub(w_zero(), w_min(stride, w_times(t, 0.5f))) : w_min(stride, w_add(t, w_times(plane.span, 4)));
    if (high) {
        wide rest = w_sub(p->lifetime, t);
        s->is_early = w_and_not(s->is_early, w_and(w_and(lanes, outside), w_le(rest, w_ring_step(&plane, false))));
        step = w_select(s->is_early, w_min(w_times(t, 0.25f), rest), step);
        ends = w_and_not(ends, s->is_early);
        is_lost = w_or(w_and_not(is_lost, s->is_early), w_and(s->is_early, w_le(rest, w_zero())));
    }

    wmask advances = w_and_not(lanes, s->descending), is_nearest = w_and(advances, w_lt(squared_miss, s->nearest_miss));
    s->nearest_miss = w_select(is_nearest, squared_miss, s->nearest_miss);
    s->nearest_time = w_select(is_nearest, t, s->nearest_time);
    s->nearest_direction = w3_select(is_nearest, s->direction, s->nearest_direction);
    wmask gives_up = w_and(advances, ends), goes_back = w_and_not(gives_up, is_nearest);
    const wmask turns = uses & HN_USES_TURN ? w_positive(p->rate) : w_none();
    if (w_any(w_and(gives_up, turns))) {
        /* No descent will look at its smallest gap, which must be clear of a rough flight's error too. */
        is_lost =
            w_or(is_lost, w_and(w_and(gives_up, turns), w_lt(s->nearest_miss, w_square(w_times(size, W_CLEAR_MISS)))));
        w_start_turning_descent(s, q, p, uses, w_and(gives_up, turns));
        goes_back = w_or(goes_back, w_and(gives_up, turns));
    }
    s->descending = w_or(s->descending, gives_up);
    wmask descends = w_and_not(w_and(lanes, s->descending), goes_back);
    if (w_any(descends)) {
        const wide turn_push = uses & HN_USES_TURN ? w_mul(p->rate, p->swing_speed) : w_zero();
        const wide longest = w_select(turns, w_times(t, 0.25f), plane.span);
        wide fall = w_min(w_max(w_descent_step(q, trial, &at, &plane, turn_push), w_times(t, -0.5f)), longest);
        fall = w_select(w_and_not(turns, w_within(s->descents, 1, HN_TURNING_DESCENTS)), w_zero(),
                        fall); /* hn_is_turning_descent */
        step = w_select(descends, w_min(fall, w_sub(p->lifetime, t)), step);
        is_lost = w_or(is_lost, w_and_not(descends, w_lt(w_times(size, W_CLEAR_MISS), plane.gap)));
        /* Only the general solver can tell a graze from a miss. */
        const float radius = q->source->projectile.hit_radius;
        if (radius >= HN_TINY)
            is_lost =
                w_or(is_lost, w_and(descends, w_le(plane.ring_gap, w_add(w_times(size, W_CLEAR_MISS), w_set(radius)))));
    }

    wide next = w_select(goes_back, s->nearest_time, w_min(w_add(t, step), p->lifetime)), left;
    wide3 direction =
        w_corrected_direction(trial, &plane, s->direction, step, w_quarry_at(q, p, uses, next).place, &left);
    wide3 turn = w3_sub(direction, s->direction);
    wide squared_turn = w3_dot(turn, turn);
    lanes = w_and(w_and_not(lanes, is_lost), w_le(squared_turn, w_set(4)));
    advances = w_and_not(w_and_not(lanes, s->descending), s->is_early);
    wmask done = w_and(w_lt(squared_turn, w_set((float)(HN_MISS_ANGLE * HN_MISS_ANGLE))),
                       w_le(w_abs(step), w_times(t, (float)HN_MISS_TIME)));
    done = w_and_not(w_and(w_and(lanes, descends), done), w_and(turns, w_le(s->descents, w_set(HN_TURNING_DESCENTS))));
    s->descents = w_add(s->descents, w_keep(descends, w_set(1)));
    s->missed = w_or(s->missed, done);
    s->nearest_miss = w_select(done, squared_miss, s->nearest_miss);
    lanes = w_and_not(lanes, done); /* a miss is the trial itself, so that its distance is known */
    if (fine) {
        wmask is_small = w_and(w_lt(squared_turn, w_set(W_LAST_TRIAL * W_LAST_TRIAL)),
                               w_lt(w_abs(step), w_times(t, 4 * W_LAST_TRIAL)));
        wmask hits = w_and(w_and(advances, is_small), w_lt(w_abs(left), w_times(size, (float)HN_TRIAL_HIT)));
        s->hit = w_or(s->hit, hits);
        done = w_or(done, hits);
    }
    wmask is_near = w_and(advances, w_lt(squared_miss, w_square(w_times(size, W_NEAR_TRIAL))));
    s->is_fine = w_or(w_and_not(s->is_fine, lanes), is_near);
    s->direction = w3_select(lanes, w3_select(goes_back, s->nearest_direction, direction), s->direction);
    s->time = w_select(lanes, next, t);
    s->strides_left = w_sub(s->strides_left, w_keep(lanes, w_set(W_MOST_STRIDES / W_MOST_TRIALS / 2)));
    wmask is_too_soon = w_and(w_positive(next), w_lt(next, w_times(air->tick, 1.5f)));
    s->searching = w_or(s->searching, w_and(w_and_not(lanes, w_or(done, is_too_soon)), w_positive(s->strides_left)));
}

/* Flies one trial for each of `lanes`. The two halves are apart so that, unoptimised, their frames do not add up. */
HN_INLINE void w_shoot_once(w_shooting *s, const w_query *q, const w_problem *p, uint32_t uses, const w_air *air,
                            wmask lanes, bool fine, bool high) {
    const float loss = (float)(fine ? HN_LOSS_PER_STEP : HN_LOSS_PER_STEP * HN_ROUGH_STRIDE);
    w_trial trial;
    s->searching = w_and_not(s->searching, lanes);
    lanes = w_fly_trial(q, air, s->direction, s->time, loss, lanes, &s->strides_left, &trial);
    w_judge_trial(s, q, p, uses, air, &trial, lanes, fine, high);
}

/* A little after a shot straight up has fallen past the target, and the way to the target from that fall. */
HN_INLINE void w_guess_high_arc(w_shooting *s, const w_query *q, const w_problem *p, uint32_t uses, const w_air *air) {
    wide weight = w3_length(air->push), per_weight = w_div(w_set(1), weight);
    wide3 down = w3_scale(air->push, per_weight);
    wide climb = w_sub(q->speed, w3_dot(down, air->inherited));
    wide resistance =
        w_mul(w_mul(w_abs(climb), per_weight), w_plus(w_times(air->slowing, 1.4f), air->drag, w_abs(climb)));
    climb = w_div(climb, w_sqrt(w_sqrt(w_add(w_set(1), resistance))));
    climb = w_add(climb, w3_dot(down, w3_sub(w_drift(q, p, uses), air->wind)));
    wide reach = w_sqrt(w_max(w_plus(w_square(climb), w_add(weight, weight), w3_dot(down, p->p)), w_zero()));
    s->time = w_min(w_mul(w_times(w_add(climb, reach), 1.03f), per_weight), p->lifetime);
    wide3 offset = w3_minus(w_quarry_at(q, p, uses, s->time).place, air->wind, s->time);
    offset =
        w3_minus(w3_minus(offset, air->inherited, w_times(s->time, 0.5f)), air->push, w_times(w_square(s->time), 0.5f));
    s->direction = w3_scale(offset, w_div(w_set(1), w3_length(offset)));
    s->is_early = s->searching = w_and(s->searching, w_lt(w_times(air->tick, 1.5f), s->time));
}

static HN_NOINLINE void w_solve_drag(const w_query *q, const w_problem *p, uint32_t uses,
                                     const hn_stride_factors *factors, const wmask *lanes, bool high,
                                     w_answer *answer) {
    const w_air air = w_air_of(q, p, factors);
    /* No shot is ever faster than this, and a tick must take only a small share of it. */
    wide fastest = w_add(w_add(q->speed, w3_length(air.inherited)), w3_length(air.wind));
    wide most_rate = w_add(w_plus(air.terminal_rate, air.drag, fastest), air.slowing);
    w_shooting s;
    s.searching = w_and_not(w_and(*lanes, w_lt(w_mul(most_rate, air.tick), w_set(0.1f))), w_positive(q->thrust));
    s.nearest_direction = s.direction = w3_scale(p->p, w_div(w_set(1), w_sqrt(p->pp)));
    s.nearest_time = s.time = s.descents = w_zero();
    s.nearest_miss = w_set(FLT_MAX);
    s.strides_left = w_set(W_MOST_STRIDES);
    s.is_fine = s.is_early = s.descending = s.hit = s.missed = w_none();
    if (high)
        w_guess_high_arc(&s, q, p, uses, &air);

    /* Fine trials cost the most, so lanes wait to fly them together. */
    while (w_any(s.searching)) {
        wmask rough = w_and_not(s.searching, s.is_fine);
        bool fine = !w_any(rough);
        w_shoot_once(&s, q, p, uses, &air, fine ? s.searching : rough, fine, high);
    }
    const wide later = w_plus(fastest, w_times(w3_length(air.push), 2), w_add(s.time, air.tick));
    wmask doubtful = w_and(w_and(s.hit, w_positive(q->speed_cap)), w_lt(q->speed_cap, later));
    if (q->source->projectile.top_speed >= HN_TINY) {
        /* Drag also holds the airspeed under the greater of the launch's and the terminal one. */
        const wide settled = w_max(fastest, w_add(w_div(air.terminal_rate, air.drag), w3_length(air.wind)));
        doubtful = w_or(doubtful, w_lt(w_set(q->source->projectile.top_speed), w_min(later, settled)));
    }
    /* A tick's chord is only worked out to second order, and a miss at time zero may hide a nearer one. */
    wide tick_loss = w_div(w_mul(most_rate, air.tick), w_plus(w_set(1), most_rate, s.time));
    doubtful = w_or(doubtful, w_le(w_times(s.time, 4e-5f), w_mul(w_square(tick_loss), air.tick)));
    if (uses & HN_USES_TURN)
        doubtful = w_or(doubtful, w_lt(w_set(W_MAX_TURNS), w_turns(p, s.time)));
    answer->hit = s.hit;
    answer->decided = w_and_not(w_or(s.hit, s.missed), doubtful);
    answer->direction = w3_clean(s.direction, HN_TINY);
    answer->swerve = w_quarry_at(q, p, uses, s.time).swerve;
    answer->speed = q->speed;
    answer->time = s.time;
    answer->miss = w_sqrt(s.nearest_miss);
}
