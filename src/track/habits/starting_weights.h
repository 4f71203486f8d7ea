/* Written by tools/fit_tracker, which held out robocode_spinbot/0, robocode_velocirobot/0, quake_team/2,
 * quake_team/3, quake_team/4, karts/14, karts/16, karts/18, random_b/0, surfer_b/0. */
#pragma once

/* clang-format off */
#define HN_STARTING_WEIGHTS { \
    {-0.41f, 0.24f, 1.29f, 0.88f, 0.20f, 0.29f, 0.50f, 0.59f, 0.01f, -0.01f}, \
    {-0.12f, 0.87f, 1.38f, 0.86f, 0.40f, 0.30f, 0.36f, 0.15f, -0.01f, 0.04f}, \
    {-1.21f, 0.87f, 1.80f, 1.11f, -0.73f, 0.11f, 0.13f, 0.55f, -0.21f, -0.13f}, \
    {-0.25f, 0.61f, 1.48f, 1.11f, 0.11f, -0.87f, 0.13f, 0.72f, -0.05f, 0.03f}, \
}
/* clang-format on */
