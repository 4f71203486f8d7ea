/* The float kernels and the general solver share no arithmetic, so each checks the other. */
#include "fast/single.h"
#include "solve/solve.h"
#include "planted.h"

/* Whether a slightly slower or faster shot changes the answer, as it does at the edge of reach. */
static bool is_marginal(hensa_query query, hensa_status status, const hensa_shot *shot) {
    hn_task task = hn_task_of(&query);
    const float speed = query.projectile.speed;
    for (int way = -1; way <= 1; way += 2) {
        hensa_shot other;
        query.projectile.speed = speed * (1 + 3e-5f * (float)way);
        if (hn_solve(&task, &other, NULL) != status || fabs(other.time - shot->time) > 1e-3 * shot->time)
            return true;
    }
    return false;
}

static void make_a_lob(hensa_query *query) {
    static const struct {
        uint32_t kind;
        double most;
    } rules[] = {
        {HENSA_LOB_FLIGHT_TIME, 8}, {HENSA_LOB_ANGLE, 1.55}, {HENSA_LOB_APEX, 80}, {HENSA_LOB_GROUND_SPEED, 60}};
    int rule = (int)uniform(0, 4);
    query->lob.kind = rules[rule].kind;
    query->lob.value = uniformf(0.01, rules[rule].most);
    query->arc = HENSA_ARC_LOW;
    query->projectile.gravity.y = -9.81f;
    query->projectile.speed *= (float)one_in(2);
    query->projectile.damping = query->projectile.thrust = 0;
    query->projectile.step.a = query->projectile.step.engine == HENSA_ENGINE_CUSTOM ? 1.0f : 0.0f;
    query->target.turn = hensa_v3(0, 0, 0);
    if (one_in(2))
        query->target.acceleration.x = query->target.acceleration.z = query->shooter.barrel = 0;
}

static void compare(int count, int added_features, bool lobs) {
    int decided = 0, hits = 0, marginal = 0;
    for (int i = 0; i < count; i++) {
        int features = i % FEATURE_MIXES & ~WITH_DRAG;
        features = added_features ? (features & ~WITH_THRUST) | added_features : features;
        hensa_query query = random_planted(features).query;
        query.arc = one_in(3) ? HENSA_ARC_HIGH : HENSA_ARC_LOW;
        query.projectile.gravity.y *= (float)(added_features || !one_in(5));
        query.projectile.speed *= one_in(3) ? uniformf(0.5, 1.5) : 1;
        query.projectile.lifetime = one_in(2) ? uniformf(1, 20) : 0;
        query.projectile.speed_cap = one_in(6) ? query.projectile.speed * 1.3f : 0;
        if (lobs)
            make_a_lob(&query);
        hensa_shot fast, general;
        hensa_status status = hn_aim_by_kernels(&query, &fast);
        if (status >= HN_NOT_READ)
            continue;
        decided++;
        hn_task task = hn_task_of(&query);
        hensa_status wanted = hn_solve(&task, &general, NULL);
        if (status != HENSA_UNREACHABLE)
            explain(check_hit(&query, &fast), i, features);
        if (wanted == HENSA_OUT_OF_STEPS)
            continue;
        bool agree = status == wanted;
        if (agree && status != HENSA_UNREACHABLE) {
            hits++;
            agree = fabs(fast.time - general.time) <= 1e-3 * general.time &&
                    apart(widen(fast.direction), widen(general.direction)) < 2e-3;
        }
        if (agree && lobs) /* a lob that misses is the same lob, slowed to its limit */
            agree = apart(widen(fast.velocity), widen(general.velocity)) < 1e-4 * norm(widen(general.velocity));
        marginal += !agree;
        explain(CHECK(agree || is_marginal(query, wanted, &general)), i, features);
    }
    /* They leave more of the lobs and of the shots with drag to the general solver. */
    const double share = added_features || lobs ? 0.7 : 1;
    CHECK(decided > 0.75 * share * count && hits > 0.5 * share * count && marginal < 1e-3 * count);
}

static void they_find_the_same_shot(void) { compare(cases(30000), 0, false); }
static void they_find_the_same_lob(void) { compare(cases(8000), 0, true); }
static void they_find_the_same_shot_under_drag(void) { compare(cases(2000), WITH_DRAG, false); }

/* So a field that is new to the query cannot be ignored by them. */
static void they_take_no_query_with_a_word_that_they_do_not_know(void) {
    for (size_t at = 0; at < sizeof(hensa_query); at += 4) {
        bool is_known = at >= HN_AT(projectile.step) && at < HN_AFTER(projectile.step.q);
        is_known = is_known || at == HN_AT(lob.kind);
        for (size_t input = 0; input < HN_INPUTS; input++)
            is_known = is_known || hn_input_offset(input) == at;
        hensa_query query = {.projectile = {.speed = 30, .gravity = earth}, .target.position = {40, 0, 0}};
        hensa_shot shot;
        memcpy((char *)&query + at, &(float){1}, 4);
        CHECK(is_known || hn_aim_by_kernels(&query, &shot) == HN_NOT_READ);
    }
}

int main(void) {
    RUN(they_find_the_same_shot);
    RUN(they_find_the_same_lob);
    RUN(they_find_the_same_shot_under_drag);
    RUN(they_take_no_query_with_a_word_that_they_do_not_know);
    return finish();
}
