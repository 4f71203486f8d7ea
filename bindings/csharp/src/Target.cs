namespace Hensa
{
    public unsafe partial struct Target
    {
        /// <summary>A gunner takes this for a target even if it stands still at the origin.</summary>
        public Target(Vec3 position, Vec3 velocity = default) : this() =>
            (Position, Velocity, Flags) = (position, velocity, TargetOptions.Position);

        /// <summary>Going straight, from where it is now and was one tick of dt ago.</summary>
        public static Status FromHistory(Vec3 now, Vec3 previous, float dt, out Target target) =>
            FromHistory(now, previous, null, dt, out target);

        /// <summary>Going round the circle through where it is now, and was one and two ticks ago.</summary>
        public static Status FromHistory(Vec3 now, Vec3 previous, Vec3 previous2, float dt, out Target target) =>
            FromHistory(now, previous, &previous2, dt, out target);

        private static Status FromHistory(Vec3 now, Vec3 previous, Vec3* previous2, float dt, out Target target)
        {
            Status status = Native.hensa_target_from_history(now, previous, previous2, dt, out target);
            if (!status.IsInvalid())
                target.Flags |= TargetOptions.Position;
            return status;
        }

        /// <summary>Where it will be that long from now, and how it will be moving.</summary>
        public readonly Status At(float time, out Vec3 position, out Vec3 velocity)
        {
            Target now = this; // the outputs may be this target's own fields
            return Native.hensa_target_at(now, time, out position, out velocity);
        }
    }
}
