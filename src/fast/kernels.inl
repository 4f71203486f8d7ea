/* The kernels, in order, for whichever wide-float layer came before. */
#include "../math/simd/functions.inl"

#include "kernel_problem.inl"

#include "kernel_curve.inl"
#include "kernel_line.inl"
#include "kernel_lob.inl"
#include "kernel_parabola.inl"
#include "kernel_trial.inl"

#include "kernel_drag.inl"
#include "kernel_limits.inl"
