#include "batch.h"
#include "names.g.h"

#if defined(HN_WASM_SIMD)
/* A module that has SIMD can always use it, and its size counts. So this leaves every shot to be solved alone. */
HN_INTERNAL size_t hn_batch_portable(const hn_plan *plan, size_t first, size_t end, hn_leftovers *leftovers) {
    (void)plan;
    (void)end;
    (void)leftovers;
    return first;
}
#else
#define W_COPY portable
#include "../math/simd/scalar.inl"
#include "batch.inl"
#endif
