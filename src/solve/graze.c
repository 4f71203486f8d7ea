/* Every kind of lob is the same least-squares problem: move the launch's bearing, elevation, speed and time so that
 * the miss is least. A rule that fixes or limits one of those is a bound on it. A rule that only a flight shows, such
 * as an apex or a wall, is a penalty. The method is Levenberg and Marquardt's, with slopes by finite differences. */
#include "graze.h"

#include "../flight/envelope.h"
#include "barrel.h"
#include "measure.h"

/* The speed and the time are logarithms, as a faster shot is about as much sooner. */
enum { BEARING, ELEVATION, LOG_SPEED, LOG_TIME, UNKNOWNS };

/* The three parts of the miss, and then the breaches. */
#define FIRST_BREACH 3
#define RESIDUALS (FIRST_BREACH + HN_BREACHES)

/* A light penalty lets the search slide along the edge of a rule. The heavy one then leaves under 1e-7 of the miss as
 * a breach. */
#define LIGHT_PENALTY 6
#define HEAVY_PENALTY 4096

/* For each penalty. A step that fails costs one flight, and one that succeeds costs up to six. */
#define MOST_GRAZE_STEPS 32

/* The first damping, and the least, as shares of the distances squared. Past the last, no step gains anything. */
#define FIRST_DAMPING 1e-3
#define LEAST_DAMPING 1e-9
#define MOST_DAMPING 1e3

/* The search has converged when a step gains under this share of the miss. */
#define GRAZE_FOUND 1e-4

/* It gives up when a step gains under this share of the way that is left to the radius. */
#define GRAZE_HOPELESS 0.01

/* A fixed barrel has only its speed and time to change. If it is still this many radii wide, and a step gains under
 * that share of the rest, the target is simply beside its line. */
#define FAR_ASIDE 3
#define ASIDE_HOPELESS 0.5

/* The speed and the time stay within e to this power of their first values: about a thousand times. */
#define WIDEST_LOG 7

typedef struct graze_search {
    hn_problem *problem;
    const hn_task *task;
    hn_launch start;
    hn_vec up, bearing;
    double fastest;
    double low[UNKNOWNS], high[UNKNOWNS]; /* equal for one that the rule fixes */
    double penalty;
} graze_search;

typedef struct graze_trial {
    double unknowns[UNKNOWNS];
    hn_launch launch;
    hn_measured measured;
    double residuals[RESIDUALS]; /* before the penalty */
} graze_trial;

static hn_launch launch_from(const graze_search *search, const double *unknowns) {
    const hensa_lob *lob = &search->task->query->lob;
    double sine, cosine;
    hn_sincos(unknowns[BEARING], &sine, &cosine);
    hn_vec bearing = hn_add_scaled(hn_scale(search->bearing, cosine), hn_cross(search->up, search->bearing), sine);
    hn_sincos(unknowns[ELEVATION], &sine, &cosine);
    double speed = lob->kind == HENSA_LOB_GROUND_SPEED ? hn_read(lob->value) / cosine
                                                       : search->start.speed * hn_exp(unknowns[LOG_SPEED]);
    hn_launch launch = {hn_add_scaled(hn_scale(bearing, cosine), search->up, sine), hn_min(speed, search->fastest),
                        hn_min(search->start.time * hn_exp(unknowns[LOG_TIME]), search->problem->lifetime)};
    return launch;
}

static void fly_graze(const graze_search *search, graze_trial *trial) {
    trial->launch = launch_from(search, trial->unknowns);
    hn_measure_shot(search->problem, search->task, hn_fire(search->problem, &trial->launch), trial->launch.time,
                    &trial->measured);
    trial->residuals[0] = trial->measured.miss.x;
    trial->residuals[1] = trial->measured.miss.y;
    trial->residuals[2] = trial->measured.miss.z;
    for (int i = 0; i < HN_BREACHES; i++)
        trial->residuals[FIRST_BREACH + i] = trial->measured.breaches[i];
}

/* Room to spare costs nothing, except under an apex. */
static double weight_of(const graze_search *search, int residual, double value) {
    if (residual < FIRST_BREACH)
        return 1;
    bool is_apex = residual == FIRST_BREACH + HN_OVER_TOP && search->task->query->lob.kind == HENSA_LOB_APEX;
    return value > 0 || is_apex ? search->penalty * search->penalty : 0;
}

static double penalised_miss(const graze_search *search, const graze_trial *trial) {
    double sum = 0;
    for (int i = 0; i < RESIDUALS; i++)
        sum += weight_of(search, i, trial->residuals[i]) * trial->residuals[i] * trial->residuals[i];
    return trial->measured.status == HENSA_OK ? hn_sqrt(sum) : HN_NEVER;
}

typedef struct graze_slopes {
    double by[UNKNOWNS][RESIDUALS];
} graze_slopes;

/* The bearing is varied both ways, so that a shot in a plane of symmetry, as in 2D, stays exactly in it. */
static void find_slopes(const graze_search *search, const graze_trial *trial, graze_slopes *slopes) {
    const hn_problem *problem = search->problem;
    const bool is_coarse = hn_is_rough(&problem->flight) || hn_is_sampled(&problem->course);
    const double variation = is_coarse ? hn_sqrt(HN_VARIATION) : HN_VARIATION;
    hn_clear(slopes, sizeof *slopes);
    for (int u = 0; u < UNKNOWNS; u++) {
        if (search->low[u] == search->high[u])
            continue;
        graze_trial from = *trial, to = *trial;
        to.unknowns[u] += trial->unknowns[u] + variation < search->high[u] ? variation : -variation;
        fly_graze(search, &to);
        if (u == BEARING) {
            from.unknowns[u] -= to.unknowns[u] - trial->unknowns[u];
            fly_graze(search, &from);
        }
        for (int i = 0; i < RESIDUALS; i++)
            slopes->by[u][i] = (to.residuals[i] - from.residuals[i]) / (to.unknowns[u] - from.unknowns[u]);
    }
}

/* Solves the damped normal equations for the changes that are not pinned, by Gauss and Jordan's elimination. The matrix
 * is positive definite, so it needs no pivoting. */
static void solve_for_changes(const graze_slopes *slopes, const double *residuals, const double *weights,
                              double damping, const bool *is_pinned, double *changes) {
    double rows[UNKNOWNS][UNKNOWNS + 1];
    hn_clear(rows, sizeof rows);
    for (int u = 0; u < UNKNOWNS; u++) {
        rows[u][u] = is_pinned[u] ? 1 : damping;
        rows[u][UNKNOWNS] = is_pinned[u] ? changes[u] : 0;
        for (int i = 0; i < RESIDUALS && !is_pinned[u]; i++) {
            for (int v = 0; v < UNKNOWNS; v++)
                rows[u][v] += weights[i] * slopes->by[u][i] * slopes->by[v][i];
            rows[u][UNKNOWNS] -= weights[i] * slopes->by[u][i] * residuals[i];
        }
    }
    for (int u = 0; u < UNKNOWNS; u++) {
        for (int other = 0; other < UNKNOWNS; other++) {
            const double share = other == u ? 0 : rows[other][u] / rows[u][u];
            for (int v = u; v <= UNKNOWNS; v++)
                rows[other][v] -= share * rows[u][v];
        }
    }
    for (int u = 0; u < UNKNOWNS; u++)
        changes[u] = rows[u][UNKNOWNS] / rows[u][u];
}

/* Pins the change that goes farthest past a bound to that bound. False if none does. */
static bool pin_to_bound(const graze_search *search, const double *unknowns, bool *is_pinned, double *changes) {
    int worst = -1;
    double farthest = 0, allowed = 0;
    for (int u = 0; u < UNKNOWNS; u++) {
        const double bounded = hn_clamp(changes[u], search->low[u] - unknowns[u], search->high[u] - unknowns[u]);
        if (!is_pinned[u] && hn_abs(changes[u] - bounded) > farthest) {
            worst = u;
            farthest = hn_abs(changes[u] - bounded);
            allowed = bounded;
        }
    }
    if (worst < 0)
        return false;
    is_pinned[worst] = true;
    changes[worst] = allowed;
    return true;
}

/* Starts to penalise each rule that the changes would break. False if there is none. */
static bool add_penalties(const graze_search *search, const graze_slopes *slopes, const double *residuals,
                          const double *changes, double *weights) {
    bool has_added = false;
    for (int i = FIRST_BREACH; i < RESIDUALS; i++) {
        double expected = residuals[i];
        for (int u = 0; u < UNKNOWNS; u++)
            expected += slopes->by[u][i] * changes[u];
        has_added = has_added || weight_of(search, i, expected) > weights[i];
        weights[i] = hn_max(weights[i], weight_of(search, i, expected));
    }
    return has_added;
}

/* Sets the next trial's unknowns. None moves by more than 1, past which the slopes say nothing. */
static void step_from(const graze_search *search, const graze_trial *trial, const graze_slopes *slopes, double damping,
                      graze_trial *next) {
    double weights[RESIDUALS], changes[UNKNOWNS] = {0}, longest = 1;
    bool is_pinned[UNKNOWNS];
    for (int i = 0; i < RESIDUALS; i++)
        weights[i] = weight_of(search, i, trial->residuals[i]);
    for (int u = 0; u < UNKNOWNS; u++)
        is_pinned[u] = search->low[u] == search->high[u];
    do {
        solve_for_changes(slopes, trial->residuals, weights, damping, is_pinned, changes);
    } while (pin_to_bound(search, trial->unknowns, is_pinned, changes) ||
             add_penalties(search, slopes, trial->residuals, changes, weights));
    for (int u = 0; u < UNKNOWNS; u++)
        longest = hn_max(hn_abs(changes[u]), longest);
    for (int u = 0; u < UNKNOWNS; u++)
        next->unknowns[u] = hn_clamp(trial->unknowns[u] + changes[u] / longest, search->low[u], search->high[u]);
}

static double wanted_miss(const graze_search *search, const graze_trial *trial) {
    return hn_max(search->problem->hit_radius, HN_SEARCH_MARGIN * trial->measured.tolerance);
}

static bool is_graze(const graze_search *search, const graze_trial *trial) {
    return trial->measured.status == HENSA_OK && hn_length(trial->measured.miss) <= wanted_miss(search, trial) &&
           hn_is_within_rule(search->problem, &trial->measured, HN_SEARCH_MARGIN);
}

/* Moves the trial downhill, and returns its penalised miss. */
static double descend_to_graze(const graze_search *search, graze_trial *trial) {
    const double scale = trial->measured.size * trial->measured.size;
    double miss = penalised_miss(search, trial), damping = FIRST_DAMPING;
    bool has_slopes = false;
    graze_slopes slopes;
    for (int i = 0; i < MOST_GRAZE_STEPS && damping < MOST_DAMPING * search->penalty && miss < HN_NEVER; i++) {
        if (!has_slopes)
            find_slopes(search, trial, &slopes);
        graze_trial next;
        step_from(search, trial, &slopes, damping * scale, &next);
        fly_graze(search, &next);
        const double gain = miss - penalised_miss(search, &next);
        has_slopes = !(gain > 0);
        damping = has_slopes ? damping * 8 : hn_max(damping / 4, LEAST_DAMPING);
        if (has_slopes)
            continue;
        *trial = next;
        miss -= gain;
        const double wanted = wanted_miss(search, trial);
        const bool is_aside = search->task->fixed_barrel && damping < FIRST_DAMPING && miss > FAR_ASIDE * wanted;
        const double least_gain = (is_aside ? ASIDE_HOPELESS : GRAZE_HOPELESS) * (miss - wanted);
        if (gain < hn_max(GRAZE_FOUND * miss, least_gain) || miss < HN_TRIAL_HIT * trial->measured.size)
            break;
    }
    return miss;
}

static void bound_unknown(graze_search *search, int unknown, double low, double high) {
    search->low[unknown] = low;
    search->high[unknown] = high;
}

/* Sets the bounds that the rule gives, and the first trial's unknowns. False if no launch keeps the rule. */
static bool begin_graze(graze_search *search, hn_launch start, double *unknowns) {
    hn_problem *problem = search->problem;
    const hensa_lob *lob = &search->task->query->lob;
    const double value = hn_read(lob->value), fuse = hn_read(lob->fuse);
    const double fixed_time = lob->kind == HENSA_LOB_FLIGHT_TIME ? value : fuse;
    const hn_vec target = hn_course_at(&problem->course, start.time, 1).position;
    const hn_vec level = hn_reject(start.direction, search->up);
    search->bearing = hn_bearing_towards(hn_length(level) > HN_FLOAT_ROUNDING ? level : target, search->up);
    if (start.time == 0) /* it has no logarithm, so take the time to cover the distance */
        start.time =
            hn_clamp(problem->distance / hn_max(start.speed, (double)HN_TINY), HN_SHORTEST_TIME, problem->lifetime);
    start.time = fixed_time > 0 ? fixed_time : start.time;
    start.speed = hn_clamp(hn_max(start.speed, HN_SLOWEST_GUESS * hn_length(target) / start.time), (double)HN_TINY,
                           search->fastest);
    search->start = start;

    double elevation = hn_atan2(hn_dot(start.direction, search->up), hn_length(level));
    bound_unknown(search, BEARING, -2 * HN_PI, 2 * HN_PI);
    bound_unknown(search, ELEVATION, -2 * HN_PI, 2 * HN_PI);
    bound_unknown(search, LOG_SPEED, -WIDEST_LOG, hn_min(hn_log(search->fastest / start.speed), WIDEST_LOG));
    bound_unknown(search, LOG_TIME, -WIDEST_LOG, hn_min(hn_log(problem->lifetime / start.time), WIDEST_LOG));
    if (!hn_is_lob(search->task)) {
        search->start.speed = search->fastest = problem->speed;
        bound_unknown(search, LOG_SPEED, 0, 0);
    }
    if (fixed_time > 0)
        bound_unknown(search, LOG_TIME, 0, 0);
    if (search->task->fixed_barrel)
        bound_unknown(search, BEARING, 0, 0);
    if (lob->kind == HENSA_LOB_ANGLE)
        elevation = hn_clamp(value, -HN_PI / 2, HN_PI / 2);
    if (lob->kind == HENSA_LOB_ANGLE || search->task->fixed_barrel)
        bound_unknown(search, ELEVATION, elevation, elevation);
    if (lob->kind == HENSA_LOB_GROUND_SPEED) {
        const double fastest = hn_min(search->fastest, value * hn_exp(WIDEST_LOG));
        const double steepest = hn_atan2(hn_sqrt(hn_max(fastest * fastest - value * value, 0)), value);
        bound_unknown(search, ELEVATION, -steepest, steepest);
        bound_unknown(search, LOG_SPEED, 0, 0);
    }
    for (int u = 0; u < UNKNOWNS; u++)
        unknowns[u] = hn_clamp(u == ELEVATION ? elevation : 0, search->low[u], search->high[u]);
    return fixed_time <= problem->lifetime && (lob->kind != HENSA_LOB_GROUND_SPEED || value <= search->fastest);
}

HN_INTERNAL bool hn_find_graze(hn_problem *problem, const hn_task *task, hn_launch start, hn_launch *launch) {
    graze_search search;
    graze_trial trial;
    search.problem = problem;
    search.task = task;
    search.up = hn_unit(hn_up_of(task->query));
    search.fastest = hn_min(hn_fastest_useful_launch(&problem->flight, problem->inherited, problem->speed),
                            problem->speed > 0 ? problem->speed : (double)HENSA_MAX_VALUE);
    search.penalty = LIGHT_PENALTY;
    if (!begin_graze(&search, start, trial.unknowns))
        return false;
    fly_graze(&search, &trial);
    /* No lob that keeps the rule can come nearer than the least penalised miss. */
    if (descend_to_graze(&search, &trial) > wanted_miss(&search, &trial))
        return false;
    search.penalty = HEAVY_PENALTY;
    if (task->clearance || task->query->lob.kind == HENSA_LOB_APEX)
        descend_to_graze(&search, &trial);
    if (!is_graze(&search, &trial))
        return false;
    *launch = trial.launch;
    return true;
}
