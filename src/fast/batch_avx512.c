#include "batch.h"
#include "names.g.h"

#if defined(HN_AVX512)
#define W_COPY avx512
#define W_AVX512
#include "../math/simd/avx_begin.inl"

#include "../math/simd/avx512.inl"
#include "batch.inl"

#include "../math/simd/avx_end.inl"
#endif
