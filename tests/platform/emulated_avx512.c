/* The AVX-512 back end, with SIMDe's portable code in place of each instruction, so that it can be tested on a
 * processor that lacks them. Linked before the static library, it replaces batch_avx512.c and processor.c. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

#include "../../src/fast/batch.h"
#include "../../src/fast/names.g.h"
#include "../../src/math/simd/processor.h"

/* SIMDe 0.7.4 lacks these, so they are made of what it has. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): Intel's names */
#define __mmask16 simde__mmask16
#ifndef _kand_mask16
#define _kand_mask16(a, b) ((simde__mmask16)((a) & (b)))
#endif
#ifndef _kandn_mask16
#define _kandn_mask16(a, b) ((simde__mmask16)(~(a) & (b)))
#endif
#ifndef _kor_mask16
#define _kor_mask16(a, b) ((simde__mmask16)((a) | (b)))
#endif
#ifndef _mm512_maskz_sqrt_ps
#define _mm512_maskz_sqrt_ps(mask, a) simde_mm512_maskz_mov_ps(mask, simde_mm512_sqrt_ps(a))
#endif
#ifndef _mm512_maskz_cvtepi32_ps
#define _mm512_maskz_cvtepi32_ps(mask, a) simde_mm512_maskz_mov_ps(mask, floats_from_integers(a))
#endif
#ifndef _mm512_maskz_cvttps_epi32
#define _mm512_maskz_cvttps_epi32(mask, a) simde_mm512_maskz_mov_epi32(mask, integers_from_floats(a))
#endif
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static simde__m512 floats_from_integers(simde__m512i integers) {
    simde__m128i quarters[4];
    simde__m128 floats[4];
    simde_mm512_storeu_si512(quarters, integers);
    for (int i = 0; i < 4; i++)
        floats[i] = simde_mm_cvtepi32_ps(quarters[i]);
    return simde_mm512_loadu_ps(floats);
}

static simde__m512i integers_from_floats(simde__m512 floats) {
    simde__m128 quarters[4];
    simde__m128i integers[4];
    simde_mm512_storeu_ps(quarters, floats);
    for (int i = 0; i < 4; i++)
        integers[i] = simde_mm_cvttps_epi32(quarters[i]);
    return simde_mm512_loadu_si512(integers);
}

int32_t hn_widest_simd(void) { return HENSA_SIMD_AVX512; }

#define W_COPY avx512
#include "../../src/math/simd/avx512.inl"

#include "../../src/fast/batch.inl"
