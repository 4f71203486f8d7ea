/* Every field of every input struct, as X(field, rule, the status if it breaks that rule). check.c makes
 * the checks from this, and does not compile while a field is missing. */
#pragma once

/* A rule is one of these, or else the most that a whole number may be. */
enum {
    HN_ANY = -1,    /* a pointer, or what check.c checks beside other fields */
    HN_NUMBER = -2, /* floats within HENSA_MAX_VALUE, as the next two are */
    HN_SIZE = -3,   /* not negative */
    HN_SHARE = -4   /* 0 to 1 */
};

/* clang-format off */
#define HN_SHOOTER_FIELDS(X) \
    X(position, HN_NUMBER, 0) \
    X(velocity, HN_NUMBER, 0) \
    X(inherit, HN_NUMBER, 0) \
    X(barrel, HN_SIZE, HENSA_INVALID_LENGTH) \
    X(delay, HN_SIZE, HENSA_INVALID_TIME) \
    X(barrel_side, HN_NUMBER, 0) \
    X(barrel_rise, HN_NUMBER, 0) \
    X(latency, HN_SIZE, HENSA_INVALID_TIME)

#define HN_PROJECTILE_FIELDS(X) \
    X(speed, HN_SIZE, HENSA_INVALID_SPEED) \
    X(gravity, HN_NUMBER, 0) \
    X(lifetime, HN_SIZE, HENSA_INVALID_TIME) \
    X(damping, HN_SIZE, HENSA_INVALID_DAMPING) \
    X(speed_cap, HN_SIZE, HENSA_INVALID_SPEED) \
    X(thrust, HN_SIZE, HENSA_INVALID_THRUST) \
    X(quadratic_drag, HN_SIZE, HENSA_INVALID_DRAG) \
    X(wind, HN_NUMBER, 0) \
    X(step.engine, HN_ANY, 0) \
    X(step.dt, HN_SIZE, HENSA_INVALID_STEP) \
    X(step.substeps, HN_ANY, 0) \
    X(step.a, HN_NUMBER, 0) \
    X(step.b, HN_NUMBER, 0) \
    X(step.p, HN_NUMBER, 0) \
    X(step.q, HN_NUMBER, 0) \
    X(top_speed, HN_SIZE, HENSA_INVALID_SPEED) \
    X(burn_time, HN_SIZE, HENSA_INVALID_TIME) \
    X(hit_radius, HN_SIZE, HENSA_INVALID_LENGTH)

#define HN_TARGET_FIELDS(X) \
    X(position, HN_NUMBER, 0) \
    X(velocity, HN_NUMBER, 0) \
    X(acceleration, HN_NUMBER, 0) \
    X(turn, HN_NUMBER, 0) \
    X(floor.point, HN_NUMBER, 0) \
    X(floor.normal, HN_NUMBER, 0) \
    X(floor.bounce, HN_SHARE, HENSA_INVALID_SURFACE) \
    X(flags, 2 * HENSA_TARGET_POSITION - 1, HENSA_INVALID_RESERVED) \
    X(damping, HN_SIZE, HENSA_INVALID_DAMPING) \
    X(braking, HN_SIZE, HENSA_INVALID_BRAKING) \
    X(lifetime, HN_SIZE, HENSA_INVALID_TIME)

#define HN_QUERY_FIELDS(X) \
    X(shooter, HN_ANY, 0) \
    X(projectile, HN_ANY, 0) \
    X(target, HN_ANY, 0) \
    X(arc, HN_ANY, 0) \
    X(lob.kind, HN_ANY, 0) \
    X(lob.value, HN_ANY, 0) \
    X(lob.fuse, HN_SIZE, HENSA_INVALID_TIME) \
    X(up, HN_NUMBER, 0)

/* Of a shot that is given back to us, only the launch and the time are read. */
#define HN_SHOT_FIELDS(X) \
    X(direction, HN_NUMBER, 0) \
    X(velocity, HN_NUMBER, 0) \
    X(muzzle, HN_NUMBER, 0) \
    X(time, HN_SIZE, HENSA_INVALID_TIME) \
    X(impact, HN_ANY, 0) \
    X(aim_point, HN_ANY, 0) \
    X(hit_chance, HN_ANY, 0) \
    X(miss_distance, HN_ANY, 0) \
    X(block, HN_ANY, 0) \
    X(flags, HN_ANY, 0) \
    X(fault, HN_ANY, 0)

#define HN_PATH_FIELDS(X) \
    X(position, HN_NUMBER, 0) \
    X(speed, HN_SIZE, HENSA_INVALID_SPEED) \
    X(waypoints, HN_ANY, 0) \
    X(count, HN_ANY, 0) \
    X(flags, HENSA_PATH_VANISHES, HENSA_INVALID_RESERVED)

#define HN_MOVER_FIELDS(X) \
    X(position, HN_ANY, 0) \
    X(context, HN_ANY, 0) \
    X(max_speed, HN_SIZE, HENSA_INVALID_SPEED)

#define HN_CLEARANCE_FIELDS(X) \
    X(points, HN_ANY, 0) \
    X(ceiling, HN_ANY, 0) \
    X(count, HN_ANY, 0)

#define HN_WORLD_FIELDS(X) \
    X(test, HN_ANY, 0) \
    X(context, HN_ANY, 0) \
    X(segments, 1024, HENSA_INVALID_COUNT)

#define HN_SURFACE_FIELDS(X) \
    X(point, HN_NUMBER, 0) \
    X(normal, HN_NUMBER, 0) \
    X(restitution, HN_SHARE, HENSA_INVALID_SURFACE) \
    X(friction, HN_SHARE, HENSA_INVALID_SURFACE)

#define HN_ENVIRONMENT_FIELDS(X) \
    X(force, HN_ANY, 0) \
    X(context, HN_ANY, 0) \
    X(surfaces, HN_ANY, 0) \
    X(count, HN_MOST_SURFACES, HENSA_INVALID_COUNT) \
    X(min_bounces, HN_ANY, 0) \
    X(max_bounces, HN_MOST_BANKS, HENSA_INVALID_BOUNCES)

#define HN_TURRET_FIELDS(X) \
    X(hull, HN_NUMBER, 0) \
    X(hull_turn, HN_NUMBER, 0) \
    X(yaw, HN_NUMBER, 0) \
    X(pitch, HN_NUMBER, 0) \
    X(flags, 2 * HENSA_TURRET_LEAD_TURNING - 1, HENSA_INVALID_RESERVED) \
    X(min_yaw, HN_NUMBER, 0) \
    X(max_yaw, HN_NUMBER, 0) \
    X(min_pitch, HN_NUMBER, 0) \
    X(max_pitch, HN_NUMBER, 0) \
    X(yaw_rate, HN_SIZE, HENSA_INVALID_SPEED) \
    X(pitch_rate, HN_SIZE, HENSA_INVALID_SPEED) \
    X(acceleration, HN_SIZE, HENSA_INVALID_SPEED) \
    X(yaw_velocity, HN_NUMBER, 0) \
    X(pitch_velocity, HN_NUMBER, 0) \
    X(yaw_error, HN_NUMBER, 0) \
    X(pitch_error, HN_NUMBER, 0)

#define HN_SKILL_FIELDS(X) \
    X(flags, 2 * HENSA_SKILL_HIT_SHARE - 1, HENSA_INVALID_RESERVED) \
    X(lead, HN_SHARE, HENSA_INVALID_SKILL) \
    X(max_lead, HN_SIZE, HENSA_INVALID_LENGTH) \
    X(lag, HN_SIZE, HENSA_INVALID_TIME) \
    X(spread, HN_SIZE, HENSA_INVALID_SKILL) \
    X(hit_share, HN_SHARE, HENSA_INVALID_SKILL) \
    X(radius, HN_SIZE, HENSA_INVALID_LENGTH) \
    X(drift, HN_SIZE, HENSA_INVALID_TIME) \
    X(axis, HN_NUMBER, 0) \
    X(reaction, HN_SIZE, HENSA_INVALID_TIME)

#define HN_RANDOM_FIELDS(X) \
    X(seed, HN_ANY, 0) \
    X(count, HN_ANY, 0)

#define HN_GUNNER_FIELDS(X) \
    X(query, HN_ANY, 0) \
    X(path, HN_ANY, 0) \
    X(mover, HN_ANY, 0) \
    X(tracker, HN_ANY, 0) \
    X(world, HN_ANY, 0) \
    X(turret, HN_ANY, 0) \
    X(skill, HN_ANY, 0) \
    X(clearance, HN_ANY, 0) \
    X(environment, HN_ANY, 0) \
    X(reload, HN_SIZE, HENSA_INVALID_TIME) \
    X(min_chance, HN_SHARE, HENSA_INVALID_CHANCE) \
    X(seed, HN_ANY, 0) \
    X(fixed_barrel, HN_NUMBER, 0) \
    X(tolerance, HN_SIZE, HENSA_INVALID_LENGTH) \
    X(pivot_offset, HN_NUMBER, 0) \
    X(flags, HENSA_GUNNER_HOLD_FIRE, HENSA_INVALID_RESERVED) \
    X(min_range, HN_SIZE, HENSA_INVALID_LENGTH) \
    X(range, HN_SIZE, HENSA_INVALID_LENGTH) \
    X(blind_fire, HN_SIZE, HENSA_INVALID_TIME) \
    X(burst, INT32_MAX, HENSA_INVALID_COUNT) \
    X(burst_interval, HN_SIZE, HENSA_INVALID_TIME) \
    X(volley, HN_ANY, 0) \
    X(volley_size, 32, HENSA_INVALID_COUNT) \
    X(dodge, HN_ANY, 0) \
    X(state, HN_ANY, 0)

#define HN_DODGE_FIELDS(X) \
    X(radius, HN_SIZE, HENSA_INVALID_LENGTH) \
    X(acceleration, HN_SIZE, HENSA_INVALID_SPEED) \
    X(top_speed, HN_SIZE, HENSA_INVALID_SPEED) \
    X(axis, HN_NUMBER, 0) \
    X(low, HN_NUMBER, 0) \
    X(high, HN_NUMBER, 0) \
    X(tracker, HN_ANY, 0)

#define HN_MISSILE_FIELDS(X) \
    X(position, HN_NUMBER, 0) \
    X(velocity, HN_NUMBER, 0) \
    X(radius, HN_SIZE, HENSA_INVALID_LENGTH) \
    X(turn_rate, HN_SIZE, HENSA_INVALID_SPEED) \
    X(straight_time, HN_SIZE, HENSA_INVALID_TIME) \
    X(axis, HN_NUMBER, 0) \
    X(thrust, HN_SIZE, HENSA_INVALID_THRUST) \
    X(gravity, HN_NUMBER, 0) \
    X(damping, HN_SIZE, HENSA_INVALID_DAMPING) \
    X(top_speed, HN_SIZE, HENSA_INVALID_SPEED) \
    X(step.engine, HN_ANY, 0) \
    X(step.dt, HN_SIZE, HENSA_INVALID_STEP) \
    X(step.substeps, HN_ANY, 0) \
    X(step.a, HN_NUMBER, 0) \
    X(step.b, HN_NUMBER, 0) \
    X(step.p, HN_NUMBER, 0) \
    X(step.q, HN_NUMBER, 0) \
    X(target, HN_ANY, 0) \
    X(target_age, HN_SIZE, HENSA_INVALID_TIME) \
    X(path, HN_ANY, 0) \
    X(mover, HN_ANY, 0) \
    X(tracker, HN_ANY, 0)

/* Its inputs are checked target by target. */
#define HN_CROWD_FIELDS(X) \
    X(count, HN_MOST_TARGETS, HENSA_INVALID_COUNT) \
    X(position, HN_ANY, 0) \
    X(velocity, HN_ANY, 0) \
    X(acceleration, HN_ANY, 0) \
    X(turn, HN_ANY, 0) \
    X(path, HN_ANY, 0) \
    X(path_speed, HN_ANY, 0) \
    X(next_waypoint, HN_ANY, 0) \
    X(last_waypoint, HN_ANY, 0) \
    X(health, HN_ANY, 0) \
    X(incoming, HN_ANY, 0) \
    X(value, HN_ANY, 0) \
    X(status, HN_ANY, 0) \
    X(motions, HN_ANY, 0) \
    X(motion_count, HN_MOST_TARGETS, HENSA_INVALID_COUNT)

#define HN_WEAPON_FIELDS(X) \
    X(query, HN_ANY, 0) \
    X(turret, HN_ANY, 0) \
    X(min_range, HN_SIZE, HENSA_INVALID_LENGTH) \
    X(range, HN_SIZE, HENSA_INVALID_LENGTH) \
    X(prefer, HENSA_PREFER_VALUE, HENSA_INVALID_PREFERENCE) \
    X(damage, HN_SIZE, HENSA_INVALID_AMOUNT) \
    X(blast_radius, HN_SIZE, HENSA_INVALID_LENGTH) \
    X(margin, HN_SIZE, HENSA_INVALID_AMOUNT) \
    X(present, HN_ANY, 0) \
    X(path, HN_ANY, 0) \
    X(mover, HN_ANY, 0) \
    X(tracker, HN_ANY, 0) \
    X(skill, HN_ANY, 0) \
    X(random, HN_ANY, 0) \
    X(clearance, HN_ANY, 0) \
    X(environment, HN_ANY, 0) \
    X(fixed_barrel, HN_NUMBER, 0) \
    X(tolerance, HN_SIZE, HENSA_INVALID_LENGTH) \
    X(now, HN_ANY, 0)
/* clang-format on */
