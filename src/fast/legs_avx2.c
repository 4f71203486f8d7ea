#include "legs.h"
#include "names.g.h"

#if defined(HN_X86)
#define W_COPY wider
#include "../math/simd/avx_begin.inl"

#include "../math/simd/avx2.inl"
#include "legs.inl"

#include "../math/simd/avx_end.inl"
#endif
