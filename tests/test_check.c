/* Bad input. */
#include "planted.h"

#include <stddef.h>

#define WORDS (sizeof(hensa_query) / 4)
#define WORD_OF(field) (offsetof(hensa_query, field) / 4)

static const hensa_query plain = {.projectile = {.speed = 30, .gravity = {0, -9.81f, 0}},
                                  .target = {.position = {50, 0, 0}}};

static hensa_status aim_with(hensa_query query, size_t word, float value) {
    memcpy((char *)&query + 4 * word, &value, sizeof value);
    hensa_shot shot;
    memset(&shot, 0xff, sizeof shot);
    hensa_status status = hensa_aim(&query, &shot);
    CHECK(is_finite_shot(&shot) && shot.flags == 0 && shot.block.time == 0);
    return status;
}

static void junk_in_any_word_is_refused(void) {
    const float junk[] = {NAN, INFINITY, -INFINITY, 1.0001e12f, -1e30f};
    hensa_query turning = plain;
    turning.target.turn.y = 1;
    for (size_t word = 0; word < WORDS; word++) {
        for (size_t i = 0; i < sizeof junk / sizeof *junk; i++) {
            explain(CHECK(aim_with(plain, word, junk[i]) < 0), (int)word, 0);
            explain(CHECK(aim_with(turning, word, junk[i]) < 0), (int)word, WITH_TURN);
        }
    }
}

static void each_fault_has_its_name(void) {
    static const struct {
        size_t word;
        float value;
        hensa_status status;
    } faults[] = {
        {WORD_OF(target.position.y), NAN, HENSA_INVALID_NUMBER},
        {WORD_OF(shooter.velocity.z), 2e12f, HENSA_INVALID_RANGE},
        {WORD_OF(projectile.speed), -1, HENSA_INVALID_SPEED},
        {WORD_OF(projectile.speed), 0, HENSA_INVALID_SPEED},
        {WORD_OF(projectile.speed_cap), -1, HENSA_INVALID_SPEED},
        {WORD_OF(projectile.lifetime), -1, HENSA_INVALID_TIME},
        {WORD_OF(shooter.delay), -1, HENSA_INVALID_TIME},
        {WORD_OF(shooter.barrel), -1, HENSA_INVALID_LENGTH},
        {WORD_OF(projectile.damping), -1, HENSA_INVALID_DAMPING},
        {WORD_OF(projectile.thrust), -1, HENSA_INVALID_THRUST},
        {WORD_OF(projectile.quadratic_drag), -1, HENSA_INVALID_DRAG},
        {WORD_OF(arc), 1, HENSA_INVALID_ARC},
        {WORD_OF(target.flags), 1, HENSA_INVALID_RESERVED},
        {WORD_OF(shooter.barrel), -0.0f, HENSA_HIT},
        {WORD_OF(projectile.lifetime), 1e-30f, HENSA_HIT},
        {WORD_OF(projectile.lifetime), HENSA_MAX_VALUE, HENSA_HIT},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        CHECK_STATUS(aim_with(plain, faults[i].word, faults[i].value), faults[i].status);
}

static void bad_lobs_are_named(void) {
    hensa_query query = plain;
    hensa_shot shot;
    query.lob.kind = HENSA_LOB_APEX | HENSA_LOB_ANGLE;
    CHECK_STATUS(aim_with(query, WORD_OF(lob.value), 1), HENSA_INVALID_TWO_LOBS);
    query.lob.kind = HENSA_LOB_ANGLE;
    CHECK_STATUS(aim_with(query, WORD_OF(lob.value), 45), HENSA_INVALID_LOB);
    CHECK_STATUS(aim_with(query, WORD_OF(projectile.gravity.y), 0), HENSA_INVALID_GRAVITY);
    CHECK_STATUS(hensa_lob_over(&query, NULL, 0, NULL, &shot), HENSA_INVALID_TWO_LOBS);
    query.arc = HENSA_ARC_LEAST;
    CHECK_STATUS(hensa_aim(&query, &shot), HENSA_INVALID_TWO_LOBS);
    query = plain;
    query.lob.kind = HENSA_LOB_FLIGHT_TIME;
    CHECK_STATUS(hensa_aim(&query, &shot), HENSA_INVALID_LOB);
}

static void null_pointers_are_refused(void) {
    hensa_shot shot = {0};
    hensa_vec3 zero = {0, 0, 0}, points[2];
    float distance;
    CHECK_STATUS(hensa_aim(NULL, &shot), HENSA_INVALID_NULL);
    CHECK(is_finite_shot(&shot));
    CHECK_STATUS(hensa_aim(&plain, NULL), HENSA_INVALID_NULL);
    CHECK_STATUS(hensa_aim_linear(&zero, NULL, &zero, 1, &shot), HENSA_INVALID_NULL);
    CHECK_STATUS(hensa_aim_batch(NULL, 0, 1), HENSA_INVALID_NULL);
    CHECK_STATUS(hensa_aim_path(&plain, NULL, &shot, NULL), HENSA_INVALID_NULL);
    CHECK_STATUS(hensa_aim_mover(NULL, NULL, NULL, NULL), HENSA_INVALID_NULL);
    CHECK_STATUS(hensa_lob_over(&plain, NULL, 1, NULL, &shot), HENSA_INVALID_NULL);
    CHECK_STATUS(hensa_lob_along(&plain, NULL, 1, &shot), HENSA_INVALID_NULL);
    CHECK_STATUS(hensa_closest_pass(&plain, &zero, &distance, NULL), HENSA_INVALID_DIRECTION);
    CHECK_STATUS(hensa_target_at(NULL, 0, points, NULL), HENSA_INVALID_NULL);
    CHECK_STATUS(hensa_shot_at(&plain.projectile, NULL, 0, points, NULL), HENSA_INVALID_NULL);
    CHECK_STATUS(hensa_shot_points(&plain.projectile, &shot, points, 1), HENSA_INVALID_COUNT);
    CHECK_STATUS(hensa_use_engine(NULL, 0, 0, 0, 0), HENSA_INVALID_NULL);
}

static void the_header_matches_the_library(void) {
    CHECK_STATUS(hensa_check_header(), HENSA_OK);
    CHECK_STATUS(hensa_check_layout(HENSA_VERSION, 4, sizeof(hensa_shot), sizeof(hensa_batch)), HENSA_INVALID_BUILD);
    CHECK_STATUS(hensa_check_layout(HENSA_VERSION + 100, sizeof plain, sizeof(hensa_shot), sizeof(hensa_batch)),
                 HENSA_INVALID_BUILD);
    CHECK(strcmp(hensa_status_name(12345), "unknown") == 0);
}

int main(void) {
    RUN(junk_in_any_word_is_refused);
    RUN(each_fault_has_its_name);
    RUN(bad_lobs_are_named);
    RUN(null_pointers_are_refused);
    RUN(the_header_matches_the_library);
    return finish();
}
