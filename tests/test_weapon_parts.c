/* Weapons with skills, trackers and movers, and salvos that not every gun can join. */
#include "planted.h"

static unsigned char memory[1 << 14];

static hensa_order assign_one(const hensa_weapon *weapon, const hensa_crowd *crowd) {
    hensa_order order;
    CHECK_STATUS(hensa_assign(weapon, 1, crowd, NULL, &(hensa_scratch){memory, sizeof memory, 0}, &order), HENSA_OK);
    return order;
}

static hensa_crowd crowd_of(const hensa_target *targets, uint32_t count) {
    return (hensa_crowd){.count = count,
                         .position = hensa_input3_of(&targets->position, sizeof *targets),
                         .velocity = hensa_input3_of(&targets->velocity, sizeof *targets)};
}

static const hensa_query gun = {.shooter.latency = 0.1f, .projectile = {.speed = 40, .gravity = {0, -9.81f, 0}}};

/* The order of a lone gun at a lone target: by a choice, a blast or a salvo. */
static hensa_order order_by(int call, hensa_weapon weapon, const hensa_target *target) {
    const hensa_crowd crowd = crowd_of(target, 1);
    weapon.blast_radius = call == 1 ? 2 : 0;
    if (call < 2)
        return assign_one(&weapon, &crowd);
    hensa_order order;
    weapon.query.target = *target;
    hensa_salvo(&weapon, 1, NULL, NULL, &order);
    return order;
}

static void a_weapons_skill_hits_its_share(void) {
    const hensa_skill skill = {.flags = HENSA_SKILL_HIT_SHARE, .hit_share = 0.3f, .radius = 0.5f};
    for (int call = 0; call < 3; call++) {
        hensa_random random = {.seed = (uint32_t)call};
        int hits = 0;
        for (int i = 0; i < 1500; i++) {
            hensa_query flown = gun;
            flown.target =
                (hensa_target){.position = random_heading(uniform(10, 60), 0, 0), .velocity = random_heading(5, 0, 0)};
            const hensa_order order =
                order_by(call, (hensa_weapon){.query = gun, .skill = &skill, .random = &random}, &flown.target);
            flown.shooter.delay = gun.shooter.latency;
            const double miss = flown_pass(&flown, &order.shot, order.shot.time + 0.3);
            CHECK_STATUS(order.status, HENSA_HIT);
            CHECK_NEAR(order.shot.miss_distance, miss, 0.01);
            hits += miss < 0.5;
        }
        CHECK(random.count == 1500);
        CHECK_NEAR(hits / 1500.0, 0.3, 0.04);
    }
}

static void a_weapons_skill_leads_and_lags_as_a_gunners_does(void) {
    const hensa_target runner = {.position = {30, 0, 0}, .velocity = {0, 0, 6}};
    const hensa_skill skills[] = {{.flags = HENSA_SKILL_LEAD, .lead = 0.5f}, {.max_lead = 1}, {.lag = 0.3f}};
    for (int mix = 0; mix < 9; mix++) {
        hensa_gunner gunner = {.query = gun, .skill = &skills[mix % 3]};
        hensa_shot shot;
        gunner.query.target = runner;
        hensa_engage(&gunner, 0, 0.02f, &shot);
        const hensa_order order = order_by(mix / 3, (hensa_weapon){.query = gun, .skill = gunner.skill}, &runner);
        CHECK_STATUS(order.status, HENSA_HIT);
        CHECK_NEAR(apart(widen(order.shot.impact), widen(shot.impact)), 0, 0.06);
    }
}

static void stand(void *place, float time, hensa_vec3 *position) {
    (void)time;
    *position = *(const hensa_vec3 *)place;
}

/* Their columns put them far away, so a search that read those would never choose them. */
static void trackers_and_movers_compete_with_the_rest(void) {
    hensa_target targets[40];
    for (int round = 0; round < 60; round++) {
        hensa_vec3 places[] = {random_heading(uniform(5, 40), 0, 0), random_heading(uniform(5, 40), 0, 0)};
        int nearest = norm(widen(places[0])) < norm(widen(places[1])) ? 0 : 1;
        double least = norm(widen(places[nearest]));
        for (int i = 0; i < 40; i++) {
            targets[i] = (hensa_target){.position = random_heading(i < 2 ? 9000 : uniform(15, 200), 0, 0)};
            nearest = norm(widen(targets[i].position)) < least ? i : nearest;
            least = fmin(least, norm(widen(targets[i].position)));
        }
        hensa_tracker tracker;
        hensa_tracker_init(&tracker, sizeof tracker, 0.5f);
        for (int i = 0; i < 10; i++)
            hensa_tracker_observe(&tracker, 50 + 0.02 * i, &places[0]);
        const hensa_crowd_motion motions[] = {{.index = 1, .mover = &(hensa_mover){stand, &places[1], 0}},
                                              {.index = 0, .tracker = &tracker}};
        hensa_crowd crowd = crowd_of(targets, 40);
        crowd.motions = motions;
        crowd.motion_count = 2;
        hensa_weapon weapon = {.query.projectile = gun.projectile,
                               .prefer = round % 2 ? HENSA_PREFER_NEAREST : HENSA_PREFER_SOONEST,
                               .now = 50.2};
        CHECK(assign_one(&weapon, &crowd).target == nearest);
        weapon.now = 60; /* the tracker has lost its target by then */
        CHECK(assign_one(&weapon, &crowd).target > 0);
    }
}

static void bad_motions_are_refused(void) {
    const hensa_target targets[2] = {{.position = {9, 0, 0}}, {.position = {20, 0, 0}}};
    hensa_tracker unseen;
    hensa_tracker_init(&unseen, sizeof unseen, 1);
    hensa_crowd_motion motions[] = {{.tracker = &unseen}, {.tracker = &unseen}};
    hensa_status statuses[2];
    hensa_crowd crowd = crowd_of(targets, 2);
    crowd.motions = motions;
    crowd.motion_count = 1;
    crowd.status = (hensa_output){statuses, sizeof *statuses};
    const hensa_weapon weapon = {.query.projectile = gun.projectile};
    CHECK(assign_one(&weapon, &crowd).target == 1 && statuses[0] == HENSA_NO_TARGET);
    CHECK_STATUS(assign_one(&(hensa_weapon){.query = gun}, &crowd).status, HENSA_INVALID_LATENCY);

    hensa_scratch scratch = {memory, sizeof memory, 0};
    hensa_order order;
    crowd.motion_count = 2;
    CHECK_STATUS(hensa_assign(&weapon, 1, &crowd, NULL, &scratch, &order), HENSA_INVALID_TWO_TARGETS);
    motions[1].index = 2;
    CHECK_STATUS(hensa_assign(&weapon, 1, &crowd, NULL, &scratch, &order), HENSA_INVALID_COUNT);
    CHECK(!strcmp(hensa_fault_name(order.shot.fault), "crowd_motion.index"));
}

static void only_a_living_friend_stops_a_blast(void) {
    const hensa_target targets[2] = {{.position = {30, 0, 0}}, {.position = {30, 0, 0}}};
    const hensa_weapon mortar = {.query = gun, .blast_radius = 3, .damage = 10};
    float health[] = {10, 0};
    hensa_crowd crowd = crowd_of(targets, 2);
    crowd.health = (hensa_input){health, sizeof *health};
    crowd.incoming = (hensa_input){(const float[]){0, 50}, sizeof(float)};
    crowd.value = (hensa_input){(const float[]){1, -5}, sizeof(float)};
    CHECK(assign_one(&mortar, &crowd).value == 1);
    health[1] = 1;
    CHECK_STATUS(assign_one(&mortar, &crowd).status, HENSA_UNREACHABLE);
}

/* The target is 2 beyond the gun's reach, or 2 above its apex. */
static void a_blast_uses_the_hit_radius(void) {
    for (int mix = 0; mix < 4; mix++) {
        const int is_lob = mix % 2;
        const hensa_target target = {.position = is_lob ? (hensa_vec3){10, 7, 0} : (hensa_vec3){42, 0, 0}};
        const hensa_weapon weapon = {
            .query = {.projectile = {.speed = 20, .gravity = {0, -10, 0}, .hit_radius = mix < 2 ? 2.5f : 0},
                      .lob = {is_lob ? HENSA_LOB_APEX : HENSA_LOB_NONE, 5, 0}},
            .blast_radius = 0.5f};
        const hensa_crowd crowd = crowd_of(&target, 1);
        const hensa_order order = assign_one(&weapon, &crowd);
        if (!CHECK_STATUS(order.status, mix < 2 ? HENSA_HIT : HENSA_UNREACHABLE) || mix >= 2)
            continue;
        const vec burst = shot_place(&weapon.query.projectile, &order.shot, order.shot.time);
        CHECK(apart(burst, widen(target.position)) <= 2.5);
        CHECK_NEAR(apart(burst, widen(order.shot.impact)), 0, 1e-3);
    }
}

static int count_joined(const hensa_weapon *guns, int count, hensa_order *orders, double *landing) {
    int joined = 0;
    hensa_salvo(guns, (uint32_t)count, NULL, NULL, orders);
    for (int i = 0; i < count; i++) {
        if (orders[i].status != HENSA_HIT)
            continue;
        const double lands = orders[i].wait + orders[i].shot.time;
        CHECK(joined++ == 0 || fabs(lands - *landing) < 1e-3 * lands);
        CHECK(apart(shot_place(&guns[i].query.projectile, &orders[i].shot, orders[i].shot.time),
                    target_place(&guns[i].query.target, lands)) < 0.01 * lands);
        *landing = lands;
    }
    return joined;
}

/* Guns that can never hit, for any reason, change nothing for the others. */
static void a_gun_out_of_reach_does_not_hold_up_a_salvo(void) {
    for (int round = 0; round < 200; round++) {
        const hensa_target car = {
            .position = {30, 0, 0}, .velocity = {uniformf(5, 20), 0, 0}, .lifetime = round % 2 ? 4.0f : 0.0f};
        hensa_weapon guns[4];
        hensa_order orders[4];
        for (int i = 0; i < 4; i++)
            guns[i] = (hensa_weapon){.query = {.shooter.position = random_heading(10, 0, 0),
                                               .projectile.speed = uniformf(50, 120),
                                               .target = car}};
        guns[2].query.projectile.speed = car.velocity.x * uniformf(0.3, 0.99);
        guns[3].query.shooter.position.x = -1000;
        guns[3].range = round % 2 ? 0 : 500;
        double alone = 0, together = 0;
        CHECK(count_joined(guns, 2, orders, &alone) == 2 && count_joined(guns, 4, orders, &together) == 2);
        CHECK(alone == together && orders[2].status == HENSA_UNREACHABLE && orders[3].status == HENSA_UNREACHABLE);
    }
}

/* The far gun can hit the car, but only after it has left the range of the three near ones. */
static void a_salvo_takes_the_landing_that_most_can_make(void) {
    hensa_weapon guns[4];
    hensa_order orders[4];
    for (int i = 0; i < 4; i++)
        guns[i] = (hensa_weapon){.query = {.shooter.position = {0, 0, i == 0 ? 600 : 5.0f * (float)i},
                                           .projectile.speed = 60,
                                           .target.velocity = {15, 0, 0}},
                                 .range = i == 0 ? 0 : 40};
    double landing = 0;
    CHECK(count_joined(guns, 4, orders, &landing) == 3 && orders[0].status == HENSA_UNREACHABLE && orders[3].wait == 0);
    for (int i = 0; i < 4; i++)
        guns[i].range = 0;
    CHECK(count_joined(guns, 4, orders, &landing) == 4 && landing > 10);
}

int main(void) {
    RUN(a_weapons_skill_hits_its_share);
    RUN(a_weapons_skill_leads_and_lags_as_a_gunners_does);
    RUN(trackers_and_movers_compete_with_the_rest);
    RUN(bad_motions_are_refused);
    RUN(only_a_living_friend_stops_a_blast);
    RUN(a_blast_uses_the_hit_radius);
    RUN(a_gun_out_of_reach_does_not_hold_up_a_salvo);
    RUN(a_salvo_takes_the_landing_that_most_can_make);
    return finish();
}
