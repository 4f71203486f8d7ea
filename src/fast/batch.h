/* A batch, sorted out once for whichever back end runs it. */
#pragma once

#include "query.h"

enum { HN_OUT_DIRECTION, HN_OUT_VELOCITY, HN_OUT_MUZZLE, HN_OUT_IMPACT, HN_OUT_AIM_POINT };

/* An input that differs from shot to shot. */
typedef struct hn_column {
    const char *data;
    uint32_t stride;
    uint8_t input;  /* HN_IN_... */
    bool is_triple; /* it is the x of packed x, y, z triples, and stands for all three */
    bool is_signed;
} hn_column;

/* A vector with a smaller square is well within HENSA_MAX_VALUE. */
#define HN_SAFE_SQUARE 1e23f

typedef struct hn_plan {
    const hensa_batch *batch;
    float shared[HN_INPUTS]; /* tidy values of the inputs that have no column */
    hn_step_factors factors; /* unless damping has a column */
    hn_stride_factors stride_factors;
    hn_column columns[HN_INPUTS];
    uint64_t varying; /* a bit for each input that has a column */
    uint32_t column_count;
    uint32_t uses; /* HN_USES_... */
    uint32_t lob;  /* HENSA_LOB_... */
    bool engine_damping_varies, arc_varies, has_gravity;
    bool is_basic; /* arcs or lobs with no feature but latency and limits, which differ only in speed, positions,
                      velocity and value */
    bool shooter_is_in_range; /* it is shared, and its square is under HN_SAFE_SQUARE */
} hn_plan;

HN_INLINE bool hn_are_packed_triples(const void *x, const void *y, const void *z, uint32_t x_stride, uint32_t y_stride,
                                     uint32_t z_stride) {
    return x && x_stride == 12 && y_stride == 12 && z_stride == 12 && (uintptr_t)y == (uintptr_t)x + 4 &&
           (uintptr_t)z == (uintptr_t)x + 8;
}

/* Shots in a block, which must fit the stack. */
#define HN_BATCH_BLOCK 48
#define HN_BASIC_BLOCK 128

/* Shots that the kernels leave to be solved alone, once their block is off the stack. */
typedef struct hn_leftovers {
    uint32_t shots[2 * HN_BATCH_BLOCK];
    size_t count;
} hn_leftovers;

HN_INLINE hensa_input hn_batch_input(const hensa_batch *batch, size_t input) {
    hensa_input view;
    hn_copy(&view, (const char *)batch + offsetof(hensa_batch, shooter_position) + input * sizeof view, sizeof view);
    return view;
}

/* Finds the columns, and writes what all the shots share, which must be checked before the plan is finished. */
HN_INTERNAL void hn_begin_plan(const hensa_batch *batch, hn_plan *plan, hensa_query *shared);

/* `shared` must have been simplified, and suit the kernels. */
HN_INTERNAL void hn_finish_plan(hn_plan *plan, const hensa_query *shared);

/* A back end takes whole groups of lanes from shot `first` on, until `end` or until there may be no
 * room for more leftovers, and returns where it stopped. */
typedef size_t hn_back_end(const hn_plan *plan, size_t first, size_t end, hn_leftovers *leftovers);

/* Null if this build or processor lacks that instruction set. */
HN_INTERNAL hn_back_end *hn_back_end_for(int32_t simd);

HN_INTERNAL hn_back_end hn_batch_portable;
#if defined(HN_X86) || defined(HN_NEON) || defined(HN_WASM_SIMD)
HN_INTERNAL hn_back_end hn_batch_base;
#endif
#if defined(HN_X86)
HN_INTERNAL hn_back_end hn_batch_avx2;
#endif
#if defined(HN_AVX512)
HN_INTERNAL hn_back_end hn_batch_avx512;
#endif
