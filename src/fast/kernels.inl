/* The kernels, in order, for whichever wide-float layer came before. */
#include "../math/simd/functions.inl"

/* The commonest shots have copies of a kernel to themselves, which saves a few branches. A download is better small. */
#if defined(__wasm__)
#define W_AFFORDS_COPIES 0
#else
#define W_AFFORDS_COPIES 1
#endif

#include "kernel_problem.inl"

#include "kernel_curve.inl"
#include "kernel_line.inl"
#include "kernel_lob.inl"
#include "kernel_parabola.inl"
#include "kernel_trial.inl"

#include "kernel_drag.inl"
#include "kernel_limits.inl"
