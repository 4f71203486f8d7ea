#include "steps.h"

/* One jump, as when a target turns round, jerks the goal on two ticks. This is more than two jumps in 32 ticks. */
#define FEWEST_JERKS 5

/* The mean rate is over about this many ticks: longer than a step that 32 ticks can show, so that it does not ripple
 * much, and short enough to follow a target that passes by. */
#define MEAN_TICKS 24

/* A step that is this many times those before it is a jump, such as a change of target. The count of jerks then starts
 * again. Jumps that keep coming are the new steps, so the size that is expected grows by this much with each. */
#define LARGEST_GROWTH 3

static int count_bits(uint32_t bits) {
    int count = 0;
    for (; bits != 0; bits &= bits - 1)
        count++;
    return count;
}

static bool is_stepping(const hn_goal_history *history) { return count_bits(history->jerks) >= FEWEST_JERKS; }

static void add_to_mean(hn_goal_history *history, hn_pose rate, double speed, double counted) {
    const double share = speed > 0 ? counted / speed : 0;
    history->mean_yaw_rate =
        hn_write(history->mean_yaw_rate + (share * rate.yaw - history->mean_yaw_rate) / MEAN_TICKS);
    history->mean_pitch_rate =
        hn_write(history->mean_pitch_rate + (share * rate.pitch - history->mean_pitch_rate) / MEAN_TICKS);
    history->peak_rate = hn_write(hn_max(history->peak_rate * (1 - 1.0 / MEAN_TICKS), counted));
}

HN_INTERNAL void hn_watch_goal(hn_goal_history *history, const hn_mount *mount, hn_pose goal, double dt) {
    const double most_change = mount->yaw.acceleration * dt;
    if (most_change == 0)
        return;
    double yaw_step = goal.yaw - history->yaw;
    yaw_step -= 2 * HN_PI * hn_round(yaw_step / (2 * HN_PI));
    const hn_pose rate = {yaw_step / dt, (goal.pitch - history->pitch) / dt};
    const double change = hn_max(hn_abs(rate.yaw - history->yaw_rate), hn_abs(rate.pitch - history->pitch_rate));
    const double speed = hn_length(hn_v(rate.yaw, rate.pitch, 0));
    const double fastest_step = LARGEST_GROWTH * history->peak_rate + most_change;
    const bool is_jump = speed > fastest_step;
    if (!is_jump || !is_stepping(history))
        add_to_mean(history, rate, speed, hn_min(speed, fastest_step));
    history->jerks = is_jump ? 0 : history->jerks << 1 | (change > most_change);
    history->yaw = hn_write(goal.yaw);
    history->pitch = hn_write(goal.pitch);
    history->yaw_rate = hn_write(rate.yaw);
    history->pitch_rate = hn_write(rate.pitch);
}

HN_INTERNAL bool hn_moves_in_steps(const hn_goal_history *history, double tick, hn_goal_steps *steps) {
    steps->mean_rate.yaw = history->mean_yaw_rate;
    steps->mean_rate.pitch = history->mean_pitch_rate;
    steps->size = history->peak_rate * tick;
    return is_stepping(history);
}
