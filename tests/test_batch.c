/* Every back end, and every way of laying out arrays, must give hensa_aim's bits. */
#include "fast/single.h"
#include "planted.h"

#define SHOTS 299 /* several blocks and a short group */

static hensa_query queries[SHOTS];
static hensa_shot shots[SHOTS];
static hensa_status statuses[SHOTS];

static hensa_input column(const void *first) { return (hensa_input){first, sizeof(hensa_query)}; }
static hensa_input3 columns(const hensa_vec3 *first) { return hensa_input3_of(first, sizeof(hensa_query)); }

/* Reads every input from `queries`, and writes every output to `shots`. */
static hensa_batch whole_batch(void) {
    const hensa_shooter *s = &queries->shooter;
    const hensa_projectile *p = &queries->projectile;
    const hensa_target *t = &queries->target;
    const uint32_t stride = sizeof(hensa_shot);
    return (hensa_batch){
        .common = {.projectile = {.step = p->step}},
        .shooter_position = columns(&s->position),
        .shooter_velocity = columns(&s->velocity),
        .inherit = column(&s->inherit),
        .barrel = column(&s->barrel),
        .delay = column(&s->delay),
        .speed = column(&p->speed),
        .gravity = columns(&p->gravity),
        .lifetime = column(&p->lifetime),
        .damping = column(&p->damping),
        .speed_cap = column(&p->speed_cap),
        .thrust = column(&p->thrust),
        .quadratic_drag = column(&p->quadratic_drag),
        .wind = columns(&p->wind),
        .target_position = columns(&t->position),
        .target_velocity = columns(&t->velocity),
        .target_acceleration = columns(&t->acceleration),
        .target_turn = columns(&t->turn),
        .arc = column(&queries->arc),
        .lob_value = column(&queries->lob.value),
        .status = {statuses, sizeof *statuses},
        .direction = hensa_output3_of(&shots->direction, stride),
        .velocity = hensa_output3_of(&shots->velocity, stride),
        .muzzle = hensa_output3_of(&shots->muzzle, stride),
        .time = {&shots->time, stride},
        .impact = hensa_output3_of(&shots->impact, stride),
        .aim_point = hensa_output3_of(&shots->aim_point, stride),
    };
}

static void check_as_it_is(hensa_batch *batch, int round) {
    static hensa_shot wanted[SHOTS];
    static hensa_status wanted_statuses[SHOTS];
    for (int i = 0; i < SHOTS; i++) {
        wanted_statuses[i] = hensa_aim(&queries[i], &wanted[i]);
        explain(CHECK(is_finite_shot(&wanted[i])), round, i);
    }
    for (batch->simd = HENSA_SIMD_BEST; batch->simd <= HENSA_SIMD_AVX512; batch->simd++) {
        memset(shots, 0, sizeof shots);
        uint32_t split = (uint32_t)uniform(0, SHOTS);
        hensa_status status = hensa_aim_batch(batch, split, SHOTS - split);
        if (status == HENSA_INVALID_SIMD && batch->simd > HENSA_SIMD_PORTABLE && batch->simd != hensa_best_simd())
            continue;
        CHECK_STATUS(hn_first(status, hensa_aim_batch(batch, 0, split)), HENSA_OK);
        for (int i = 0; i < SHOTS; i++)
            explain(CHECK_STATUS(statuses[i], wanted_statuses[i]) &&
                        CHECK(!memcmp(&shots[i], &wanted[i], offsetof(hensa_shot, hit_chance))),
                    round, i);
    }
}

static const float odd[] = {NAN, INFINITY, -1, -0.0f, 0, 1e-42f, -1e-20f, 1e-14f, 1e-6f, 1e7f, 1e12f, 2e12f};

/* Zero half the time, and now and then an odd number. */
static float option(double low, double high) {
    return one_in(30) ? odd[(int)uniform(0, 12)] : one_in(2) ? uniformf(low, high) : 0;
}

/* The fields that have no column. */
static void copy_options(const hensa_query *from, hensa_query *to) {
    to->shooter.latency = from->shooter.latency;
    to->projectile.top_speed = from->projectile.top_speed;
    to->projectile.burn_time = from->projectile.burn_time;
    to->projectile.hit_radius = from->projectile.hit_radius;
    to->target.floor = from->target.floor;
    to->target.flags = from->target.flags;
    to->target.lifetime = from->target.lifetime;
    to->up = from->up;
}

static bool has_vast_numbers(void) {
    for (size_t at = 0; at < sizeof queries; at += sizeof(float)) {
        const float size = fabsf(hn_load_float((const char *)queries + at));
        if (size >= 1e7f && size <= HENSA_MAX_VALUE)
            return true;
    }
    return false;
}

/* Checks the batch as it is, and then with options that all its shots share. */
static void check_every_back_end(hensa_batch *batch, int round) {
    const hensa_query none = {0};
    hensa_query options = {.target.flags = one_in(2) ? HENSA_TARGET_POSITION : 0};
    options.shooter.latency = option(0, 1.2);
    options.projectile.hit_radius = option(0, 10);
    options.target.lifetime = option(0, 12);
    if (one_in(3) && !has_vast_numbers()) { /* these two may be flown step by step, so the flights are kept short */
        options.projectile.top_speed = uniformf(90, 400);
        options.projectile.burn_time = one_in(2) ? option(0, 3) : 0;
        options.target.lifetime = uniformf(2, 8);
    }
    options.target.floor.normal.y = one_in(10) ? 1.0f : 0.0f;
    options.up.y = option(0.5, 2);
    options.up.x = one_in(8) ? 0.1f : 0.0f;
    for (int pass = 0; pass < 2; pass++) {
        check_as_it_is(batch, round);
        copy_options(pass == 0 ? &options : &none, &batch->common);
        for (int i = 0; i < SHOTS; i++)
            copy_options(&batch->common, &queries[i]);
    }
}

static void fill_with_a_mix(void) {
    hensa_projectile engine = {0};
    if (one_in(2))
        use_random_engine(&engine);
    for (int i = 0; i < SHOTS; i++) {
        hensa_query *q = &queries[i];
        int features = (int)uniform(0, FEATURE_MIXES) & ~WITH_ENGINE;
        *q = random_scene(features & (one_in(20) ? ~0 : one_in(2) ? ~WITH_DRAG : WITH_GUN));
        q->target.position = random_heading(uniform(0, 200), -60, 60);
        q->projectile.step = engine.step;
        q->projectile.damping = one_in(2) ? engine.damping * uniformf(0, 1) : 0;
        q->projectile.gravity.y *= (float)!one_in(3);
        q->projectile.lifetime = one_in(3) || q->projectile.quadratic_drag > 0 ? uniformf(0.5, 10) : 0;
        q->projectile.speed_cap = one_in(4) ? uniformf(20, 120) : 0;
        q->arc = one_in(3);
    }
}

static void mixed_shots_agree_to_the_bit(void) {
    for (int round = 0; round < cases(30); round++) {
        fill_with_a_mix();
        hensa_batch batch = whole_batch();
        check_every_back_end(&batch, round);
    }
}

static void odd_numbers_agree_and_spare_their_neighbours(void) {
    static const size_t first_words[] = {0, offsetof(hensa_query, projectile) / 4, offsetof(hensa_query, target) / 4,
                                         offsetof(hensa_query, arc) / 4};
    static const size_t word_counts[] = {9, 8, 12, 1};
    for (int round = 0; round < cases(30); round++) {
        fill_with_a_mix();
        for (int n = 0; n < SHOTS; n++) {
            size_t part = (size_t)uniform(0, 3.2),
                   word = first_words[part] + (size_t)uniform(0, (double)word_counts[part]);
            hensa_query *q = &queries[(int)uniform(0, SHOTS)];
            q->projectile.quadratic_drag = 0;
            memcpy((char *)q + 4 * word, &odd[(int)uniform(0, 12)], 4);
        }
        hensa_batch batch = whole_batch();
        check_every_back_end(&batch, round);
    }
}

/* The batch skips what no shot uses, and has its own code for packed arrays. */
static void shared_settings_and_packed_arrays_agree(void) {
    static hensa_vec3 positions[SHOTS], velocities[SHOTS];
    static float speeds[SHOTS], flat[SHOTS][2];
    for (int round = 0; round < cases(128); round++) {
        hensa_batch batch = {.common = random_scene(round % FEATURE_MIXES & (round < 16 ? ~0 : ~WITH_DRAG))},
                    whole = whole_batch();
        batch.common.projectile.gravity.y *= (float)!one_in(3);
        batch.common.projectile.lifetime = 12;
        batch.common.arc = one_in(16) ? HENSA_ARC_LEAST : one_in(3);
        for (int i = 0; i < SHOTS; i++) {
            queries[i] = batch.common;
            queries[i].target.position = positions[i] = random_heading(uniform(5, 200), -30, 30);
            queries[i].projectile.speed = speeds[i] = uniformf(20, 120);
            queries[i].target.velocity.x = flat[i][0] = uniformf(-10, 10);
            queries[i].target.velocity.y = flat[i][1] = uniformf(-10, 10);
            queries[i].shooter.barrel = 0.5f;
        }
        const float barrel = 0.5f;
        batch.barrel = (hensa_input){&barrel, 0};
        batch.speed = (hensa_input){speeds, sizeof *speeds};
        batch.target_position = hensa_input3_of(positions, sizeof *positions);
        batch.target_velocity = (hensa_input3){{&flat[0][0], sizeof *flat}, {&flat[0][1], sizeof *flat}, {NULL, 0}};
        memcpy(&batch.status, &whole.status, offsetof(hensa_batch, simd) - offsetof(hensa_batch, status));
        check_every_back_end(&batch, round);
        for (batch.simd = HENSA_SIMD_PORTABLE; batch.simd <= HENSA_SIMD_AVX512; batch.simd++) {
            memset(velocities, 0, sizeof velocities);
            batch.velocity = hensa_output3_of(velocities, sizeof *velocities);
            if (hensa_aim_batch(&batch, 0, SHOTS) != HENSA_OK)
                continue;
            for (int i = 0; i < SHOTS; i++) {
                hensa_shot shot;
                hensa_aim(&queries[i], &shot);
                CHECK(!memcmp(&velocities[i], &shot.velocity, sizeof shot.velocity));
            }
        }
    }
}

static void spoil_a_plain_shot(hensa_query *q, bool shooter_varies) {
    float value = odd[(int)uniform(0, 12)];
    hensa_vec3 *vectors[] = {&q->target.position, &q->target.velocity, &q->shooter.position};
    if (one_in(4)) {
        q->projectile.speed = one_in(2) ? value : 2; /* slower than its target */
    } else if (shooter_varies && one_in(4)) {
        q->shooter.position.x = q->target.position.x = value; /* so that the distance stays small */
    } else {
        memcpy((char *)vectors[(int)uniform(0, shooter_varies ? 3 : 2)] + 4 * (size_t)uniform(0, 3), &value, 4);
    }
}

/* Plain batches have code of their own, which hands a few odd shots on, and whole blocks if there are many. */
static void plain_batches_agree(void) {
    for (int round = 0; round < cases(80); round++) {
        bool shooter_varies = round & 1, is_at_the_edge = !shooter_varies && one_in(4);
        hensa_batch whole = whole_batch(), batch = {.speed = whole.speed,
                                                    .target_position = whole.target_position,
                                                    .target_velocity = whole.target_velocity};
        memcpy(&batch.status, &whole.status, offsetof(hensa_batch, simd) - offsetof(hensa_batch, status));
        batch.shooter_position = shooter_varies ? whole.shooter_position : batch.shooter_position;
        batch.common.shooter = (hensa_shooter){.position = {is_at_the_edge ? HENSA_MAX_VALUE : 3, 2, 1},
                                               .barrel = one_in(2) ? uniformf(0, 4) : 0};
        batch.common.projectile.gravity = round & 2 ? random_heading(9.81, -90, 90) : hensa_v3(0, 0, 0);
        batch.common.arc = one_in(3);
        batch.common.projectile.lifetime = one_in(2) ? uniformf(1, batch.common.arc ? 30 : 5) : 0;
        for (int i = 0; i < SHOTS; i++) {
            hensa_query *q = &queries[i];
            *q = batch.common;
            q->shooter.position = shooter_varies ? random_heading(20, -90, 90) : q->shooter.position;
            q->projectile.speed = uniformf(20, 120);
            q->target.position = random_heading(uniform(5, 200), -30, 30);
            q->target.position.x += is_at_the_edge ? HENSA_MAX_VALUE + (one_in(40) ? 65536.0f : 0) : 0;
            q->target.velocity = random_heading(uniform(0, 15), -90, 90);
            if (round % 16 < 12 && one_in(round & 4 ? 3 : 25))
                spoil_a_plain_shot(q, shooter_varies);
        }
        check_every_back_end(&batch, round);
    }
}

/* Some are basic, and the others read every input from a column. */
static void lobs_agree(void) {
    static const uint32_t kinds[] = {HENSA_LOB_FLIGHT_TIME, HENSA_LOB_ANGLE, HENSA_LOB_APEX, HENSA_LOB_GROUND_SPEED};
    for (int round = 0; round < cases(32); round++) {
        const bool is_basic = round & 4;
        const uint32_t kind = kinds[round % 4];
        fill_with_a_mix();
        hensa_batch batch = whole_batch(), whole = batch;
        for (int i = 0; i < SHOTS; i++) {
            hensa_query *q = &queries[i];
            if (is_basic)
                *q = (hensa_query){.target = {.position = q->target.position, .velocity = q->target.velocity}};
            q->projectile.speed = one_in(2) ? 0 : uniformf(20, 80);
            q->projectile.gravity = earth;
            q->projectile.quadratic_drag = 0;
            q->projectile.damping *= (float)one_in(8);
            q->arc = !is_basic && one_in(30);
            q->lob.kind = kind;
            q->lob.value =
                round < 16 && one_in(40) ? odd[(int)uniform(0, 12)] : uniformf(0, kind == HENSA_LOB_ANGLE ? 1.6 : 40);
            if (round < 16 && one_in(60))
                spoil_a_plain_shot(q, false);
        }
        if (is_basic) {
            memset(&batch, 0, offsetof(hensa_batch, status));
            batch.speed = whole.speed;
            batch.lob_value = whole.lob_value;
            batch.target_position = whole.target_position;
            batch.target_velocity = whole.target_velocity;
        }
        batch.common.projectile.gravity = earth;
        batch.common.lob.kind = kind;
        check_every_back_end(&batch, round);
    }
}

static void shots_with_drag_agree(void) {
    for (int round = 0; round < cases(4); round++) {
        fill_with_a_mix();
        hensa_batch batch = whole_batch();
        batch.damping.data = NULL;
        batch.common.projectile.damping = queries->projectile.damping;
        for (int i = 0; i < SHOTS; i++) {
            hensa_projectile *p = &queries[i].projectile;
            p->damping = batch.common.projectile.damping;
            p->thrust = 0;
            p->lifetime = uniformf(5, 20);
            p->quadratic_drag = one_in(8) ? 0 : powf(10, uniformf(-4, -2));
            p->wind.x = one_in(60) ? odd[(int)uniform(0, 9)] : uniformf(-8, 8);
        }
        check_every_back_end(&batch, round);
    }
}

/* What is shared is worked out once, so each input that is not must be noticed alone. */
static void any_one_input_may_vary(void) {
    const size_t first = offsetof(hensa_batch, shooter_position);
    for (size_t input = 0; input < (offsetof(hensa_batch, path) - first) / sizeof(hensa_input); input++) {
        hensa_batch whole = whole_batch(), batch = whole;
        hensa_input *varying = (hensa_input *)((char *)&whole + first) + input;
        size_t offset = (size_t)((const char *)varying->data - (const char *)queries);
        memset((char *)&batch + first, 0, offsetof(hensa_batch, status) - first);
        memcpy((char *)&batch + first + input * sizeof *varying, varying, sizeof *varying);
        batch.common = (hensa_query){.projectile = {.speed = 30, .gravity = earth},
                                     .target = {.position = {50, 2, 9}, .velocity = {1, 2, 3}}};
        for (int i = 0; i < SHOTS; i++) {
            float value = uniformf(0, 3);
            queries[i] = batch.common;
            memcpy((char *)&queries[i] + offset, &value, sizeof value);
            queries[i].arc = varying->data == &queries->arc ? i % 2 : 0;
        }
        check_every_back_end(&batch, (int)input);
    }
}

static void a_long_plain_batch_gets_past_runs_of_unused_slots(void) {
    enum { MANY = 5003 };
    static hensa_vec3 positions[MANY], velocities[MANY];
    hensa_batch batch = {.common = {.projectile = {.speed = 40, .gravity = earth}, .target = {.velocity = {1, 2, 3}}},
                         .target_position = hensa_input3_of(positions, sizeof *positions),
                         .velocity = hensa_output3_of(velocities, sizeof *velocities)};
    for (int i = 0; i < MANY; i++)
        positions[i] = random_heading(i % 1500 < 20 ? 0 : uniform(5, 200), -30, 30);
    CHECK_STATUS(hensa_aim_batch(&batch, 0, MANY), HENSA_OK);
    for (int i = 0; i < MANY; i++) {
        hensa_shot shot;
        batch.common.target.position = positions[i];
        hensa_aim(&batch.common, &shot);
        CHECK(!memcmp(&velocities[i], &shot.velocity, sizeof shot.velocity));
    }
}

static void only_the_range_and_outputs_asked_for_are_written(void) {
    fill_with_a_mix();
    hensa_batch batch = whole_batch();
    batch.direction.y.data = NULL;
    memset(shots, 0xff, sizeof shots);
    CHECK_STATUS(hensa_aim_batch(&batch, 10, 75), HENSA_OK);
    for (int i = 0; i < SHOTS; i++)
        CHECK(isnan(shots[i].direction.y) && !isnan(shots[i].time) == (i >= 10 && i < 85) &&
              shots[i].flags == UINT32_MAX);
}

static void an_unusable_batch_is_named(void) {
    hensa_batch batch = whole_batch();
    CHECK_STATUS(hensa_aim_batch(&batch, UINT32_MAX, 2), HENSA_INVALID_COUNT);
    batch.simd = 77;
    CHECK_STATUS(hensa_aim_batch(&batch, 0, 1), HENSA_INVALID_SIMD);
    batch.time.stride = 0;
    CHECK_STATUS(hensa_aim_batch(&batch, 0, 1), HENSA_INVALID_STRIDE);
}

int main(void) {
    RUN(mixed_shots_agree_to_the_bit);
    RUN(odd_numbers_agree_and_spare_their_neighbours);
    RUN(shared_settings_and_packed_arrays_agree);
    RUN(plain_batches_agree);
    RUN(lobs_agree);
    RUN(shots_with_drag_agree);
    RUN(any_one_input_may_vary);
    RUN(a_long_plain_batch_gets_past_runs_of_unused_slots);
    RUN(only_the_range_and_outputs_asked_for_are_written);
    RUN(an_unusable_batch_is_named);
    return finish();
}
