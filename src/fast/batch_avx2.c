#include "batch.h"
#include "names.g.h"

#if defined(HN_X86)
#define W_COPY avx2
#include "../math/simd/avx_begin.inl"

#include "../math/simd/avx2.inl"
#include "batch.inl"

#include "../math/simd/avx_end.inl"
#endif
