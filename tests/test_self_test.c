/* The self test's own contract. checks/same-bits.sh runs it on the other platforms. */
#include "harness.h"

static void every_back_end_gives_the_reference_hash(void) {
    uint32_t best = 0;
    hensa_status best_status = hensa_self_test(HENSA_SIMD_BEST, &best);
    if (!CHECK_STATUS(best_status, HENSA_OK))
        printf("The hash is %08x. If results were meant to change, run `make reference-hash`.\n", (unsigned)best);
    CHECK_STATUS(hensa_self_test(HENSA_SIMD_BEST, NULL), best_status);
    for (int32_t simd = HENSA_SIMD_PORTABLE; simd <= HENSA_SIMD_AVX512; simd++) {
        uint32_t hash = 0;
        hensa_status status = hensa_self_test(simd, &hash);
        if (status == HENSA_INVALID_SIMD && simd != HENSA_SIMD_PORTABLE && simd != hensa_best_simd())
            continue;
        CHECK_STATUS(status, best_status);
        CHECK(hash == best);
    }
}

static void an_unknown_back_end_is_refused(void) {
    uint32_t hash = 1;
    CHECK_STATUS(hensa_self_test(-1, &hash), HENSA_INVALID_SIMD);
    CHECK(hash == 0);
    CHECK_STATUS(hensa_self_test(HENSA_SIMD_AVX512 + 1, NULL), HENSA_INVALID_SIMD);
}

static void another_header_is_noticed(void) {
    const uint32_t query = sizeof(hensa_query), shot = sizeof(hensa_shot), batch = sizeof(hensa_batch);
    CHECK(hensa_version() == HENSA_VERSION);
    CHECK_STATUS(hensa_check_header(), HENSA_OK);
    CHECK_STATUS(hensa_check_layout(HENSA_VERSION + 1, query, shot, batch), HENSA_OK);
    CHECK_STATUS(hensa_check_layout(10100, query, shot, batch), HENSA_INVALID_BUILD);
    CHECK_STATUS(hensa_check_layout(HENSA_VERSION + 100, query, shot, batch), HENSA_INVALID_BUILD);
    CHECK_STATUS(hensa_check_layout(HENSA_VERSION, query + 4, shot, batch), HENSA_INVALID_BUILD);
    CHECK_STATUS(hensa_check_layout(HENSA_VERSION, query, shot - 4, batch), HENSA_INVALID_BUILD);
    CHECK_STATUS(hensa_check_layout(HENSA_VERSION, query, shot, 0), HENSA_INVALID_BUILD);
}

int main(void) {
    RUN(every_back_end_gives_the_reference_hash);
    RUN(an_unknown_back_end_is_refused);
    RUN(another_header_is_noticed);
    return finish();
}
