#include "steps.h"

/* One jump, as when a target turns round, jerks the goal on two ticks. This is more than two jumps in 32 ticks. */
#define FEWEST_JERKS 5

/* The mean rate is over about this many ticks: longer than a step that 32 ticks can show, so that it does not ripple
 * much, and short enough to follow a target that passes by. */
#define MEAN_TICKS 24

/* A step that is this many times those before it is a jump, such as a change of target, and counts for no more. */
#define LARGEST_GROWTH 4

static int count_bits(uint32_t bits) {
    int count = 0;
    for (; bits != 0; bits &= bits - 1)
        count++;
    return count;
}

HN_INTERNAL bool hn_moves_in_steps(hn_goal_history *history, const hn_mount *mount, hn_pose goal, double dt,
                                   hn_goal_steps *steps) {
    if (mount->yaw.acceleration == 0 || dt == 0)
        return false;
    double yaw_step = goal.yaw - history->yaw;
    yaw_step -= 2 * HN_PI * hn_round(yaw_step / (2 * HN_PI));
    const hn_pose rate = {yaw_step / dt, (goal.pitch - history->pitch) / dt};
    const double change = hn_max(hn_abs(rate.yaw - history->yaw_rate), hn_abs(rate.pitch - history->pitch_rate));
    history->jerks = history->jerks << 1 | (change > mount->yaw.acceleration * dt);

    const double speed = hn_length(hn_v(rate.yaw, rate.pitch, 0));
    const double counted = hn_min(speed, LARGEST_GROWTH * history->peak_rate + mount->yaw.acceleration * dt);
    const double share = speed > 0 ? counted / speed : 0;
    steps->mean_rate.yaw = history->mean_yaw_rate + (share * rate.yaw - history->mean_yaw_rate) / MEAN_TICKS;
    steps->mean_rate.pitch = history->mean_pitch_rate + (share * rate.pitch - history->mean_pitch_rate) / MEAN_TICKS;
    history->peak_rate = hn_write(hn_max(history->peak_rate * (1 - 1.0 / MEAN_TICKS), counted));
    steps->size = history->peak_rate * dt;
    history->yaw = hn_write(goal.yaw);
    history->pitch = hn_write(goal.pitch);
    history->yaw_rate = hn_write(rate.yaw);
    history->pitch_rate = hn_write(rate.pitch);
    history->mean_yaw_rate = hn_write(steps->mean_rate.yaw);
    history->mean_pitch_rate = hn_write(steps->mean_rate.pitch);
    return count_bits(history->jerks) >= FEWEST_JERKS;
}
