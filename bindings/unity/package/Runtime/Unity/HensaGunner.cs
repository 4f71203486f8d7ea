using UnityEngine;

namespace Hensa
{
    /// <summary>
    /// Goes on a gun's pivot. It tracks its target, turns its own transform to lead it, and fires when it can hit.
    /// Scenes store these fields by name.
    /// </summary>
    public abstract class HensaGunner : MonoBehaviour
    {
        /// <summary>Seconds spent on a new target before firing, since one position tells nothing of motion.</summary>
        private const double WatchTime = 0.2;
        /// <summary>Keeps a reload of almost zero from hanging the game.</summary>
        private const int MostShotsInAStep = 64;
        private static uint unseeded;

        [Tooltip("Any transform. Its motion is worked out from its positions.")]
        public Transform target;
        [Min(0.01f)] public float targetRadius = 0.5f;
        [Tooltip("At launch. Gravity, damping and the time step are read from the project and the prefab.")]
        [Min(0.01f)] public float speed = 30;
        [Tooltip("The time between two shots, in seconds. Zero is one shot in each fixed step.")]
        [Min(0)] public float reload = 0.5f;
        [Tooltip("From the pivot to the muzzle. Long enough that a shot starts outside the gun's collider.")]
        [Min(0)] public float barrel = 1;
        [Tooltip("How far the barrel is to the pivot's right (red) axis. In 2D, along its up (green) axis.")]
        public float barrelSide;
        [Tooltip("The share of the gun's own velocity that a shot keeps, as on a vehicle. It is allowed for.")]
        [Range(0, 1)] public float inherit;
        [Tooltip("The longest flight, in seconds. A projectile is destroyed then. Zero is no limit.")]
        [Min(0)] public float lifetime = 10;
        [Tooltip("The acceleration along its flight that the projectile's own script gives it.")]
        [Min(0)] public float thrust;
        [Tooltip("When that thrust ends, in seconds. Zero is never.")]
        [Min(0)] public float burnTime;
        [Tooltip("The speed that the projectile's own script holds it to. Zero is no limit.")]
        [Min(0)] public float topSpeed;
        [Tooltip("The arc to try first. It takes the other of low and high if this is blocked or out of limits.")]
        public Arc arc = Arc.Low;
        [Tooltip("Layers that block the line of fire. Leave out those of the gun, its projectiles and the target.")]
        public LayerMask obstacles;
        [Tooltip("How many line casts to split a flight into.")]
        [Range(1, 1024)] public int segments = 16;
        [Tooltip("Holds fire while the chance that the target is where it is expected is under this.")]
        [Range(0, 1)] public float minChance;
        public TurretSettings turret = new();
        [Tooltip("All zero is a perfect gunner. Spread is in radians. Lead and Hit Share need their flags.")]
        public Skill skill;
        [Tooltip("Of the skill's errors. With zero, each gunner takes its own.")]
        public uint seed;

        private readonly Gunner gunner = new();
        private readonly LineOfFire lineOfFire = new();
        private int testedLayers;
        private Quaternion rest;
        private HullMotion motion;
        private Tracker tracker;
        private Transform tracked;
        private uint ownSeed;
        private double watchUntil;
        private string warning;

        /// <summary>Hit if it fired in the last fixed step, or else why it held fire.</summary>
        public Status Status { get; private set; } = Status.NoTarget;

        /// <summary>What it fired, or intends to: for a lead marker or a drawn arc.</summary>
        public Shot Shot { get; private set; }

        /// <summary>Surfaces to bank shots off, and a force that the projectile's own script applies.</summary>
        public ShotEnvironment Environment { get => gunner.Environment; set => gunner.Environment = value; }

        /// <summary>False if there is no prefab.</summary>
        private protected abstract bool ReadProjectile(out Projectile projectile);
        private protected abstract Vec3 PositionOf(Transform thing);
        private protected abstract Frame HullOf(Quaternion rotation);
        private protected abstract Quaternion Joints(float yawDegrees, float pitchDegrees);
        private protected abstract SegmentTest TestFor(int layerMask);
        private protected abstract void Fire(in Shot shot);
        /// <summary>The skill's axis, unless it has one.</summary>
        private protected virtual Vec3 ErrorAxis => default;
        private protected virtual float Rise => 0;

        protected void Awake() => (rest, ownSeed) = (transform.localRotation, ++unseeded);

        protected void OnEnable() => tracker = new Tracker(1);

        protected void OnDisable()
        {
            tracker?.Dispose();
            tracked = null;
        }

        protected void FixedUpdate()
        {
            if (!ReadProjectile(out Projectile projectile))
            {
                (Status, tracked) = (Status.InvalidNull, null);
                (gunner.Turret.YawVelocity, gunner.Turret.PitchVelocity) = (0, 0);
                Warn("it has no projectile prefab");
                return;
            }
            double now = Time.fixedTimeAsDouble;
            (float yaw, float pitch) = (gunner.Turret.Yaw, gunner.Turret.Pitch);
            Configure(projectile);
            FollowHull(now);
            Status = Aim(now, out Shot shot);
            Shot = shot;
            if (Status.IsInvalid())
            {
                Warn(shot.Fault.Name == "" ? Status.Message() : $"{shot.Fault}: {Status.Message()}");
                return;
            }
            // A script that sets the target to null means to stand down.
            Warn(target == null && target is not null ? "its target is missing or was destroyed" : null);
            // Once it has come to rest, the game may turn the pivot for itself.
            if (Status != Status.NoTarget || yaw != gunner.Turret.Yaw || pitch != gunner.Turret.Pitch)
                PointBarrel();
            if (Status == Status.Hit)
                FireAllThatAreDue(now);
        }

        private void PointBarrel() => transform.localRotation =
            rest * Joints(gunner.Turret.Yaw * Mathf.Rad2Deg, gunner.Turret.Pitch * Mathf.Rad2Deg);

        private void FireAllThatAreDue(double now)
        {
            Fire(Shot);
            for (int fired = 1; reload < Time.fixedDeltaTime && fired < MostShotsInAStep; fired++)
            {
                // A listener may have disabled the gun, or taken its target or its prefab away.
                bool isUnchanged = tracked != null && target == tracked && ReadProjectile(out _);
                if (!isUnchanged || gunner.Engage(now, 0, out Shot shot) != Status.Hit)
                    return;
                PointBarrel();
                Fire(Shot = shot);
            }
        }

        private void Configure(in Projectile projectile)
        {
            gunner.Query = new Query
            {
                Shooter = { Position = PositionOf(transform), Barrel = barrel, Inherit = inherit },
                Projectile = projectile,
                Arc = arc,
            };
            (gunner.Query.Shooter.BarrelSide, gunner.Query.Shooter.BarrelRise) = (barrelSide, Rise);
            ref Projectile flight = ref gunner.Query.Projectile;
            (flight.Lifetime, flight.Thrust, flight.BurnTime, flight.TopSpeed) = (lifetime, thrust, burnTime, topSpeed);
            (gunner.Reload, gunner.MinChance, gunner.Skill) = (reload, minChance, skill);
            gunner.Seed = seed != 0 ? seed : ownSeed;
            if (skill.Axis == default)
                gunner.Skill.Axis = ErrorAxis;
            turret.ApplyTo(ref gunner.Turret);
            if (obstacles.value != testedLayers)
                lineOfFire.Test = TestFor(testedLayers = obstacles.value);
            lineOfFire.Segments = (uint)segments;
            gunner.World = obstacles.value == 0 ? null : lineOfFire;
        }

        private void FollowHull(double now)
        {
            Transform parent = transform.parent, hull = parent == null ? transform : parent;
            Vector3 centre = PositionOf(hull), pivot = gunner.Query.Shooter.Position;
            gunner.Turret.Hull = HullOf(parent == null ? rest : parent.rotation * rest);
            if (barrelSide != 0 || Rise != 0)
                gunner.Query.Up = gunner.Turret.Hull.Up;
            if (tracked == null) // it has not been watching
                motion = default;
            motion.Observe(now, hull, centre, gunner.Turret.Hull);
            gunner.Query.Shooter.Velocity = motion.Velocity;
            gunner.Turret.HullTurn = motion.Turn;
            gunner.PivotOffset = pivot - centre;
        }

        private Status Aim(double now, out Shot shot)
        {
            shot = default;
            Transform wanted = target != null && target.gameObject.activeInHierarchy ? target : null;
            Status status = ReferenceEquals(wanted, tracked) ? Status.Ok : Acquire(wanted, now);
            if (status == Status.Ok && wanted != null)
                status = tracker.Observe(now, PositionOf(wanted));
            if (status != Status.Ok)
                return status;
            (gunner.Tracker, gunner.HoldFire) = (wanted == null ? null : tracker, now < watchUntil);
            status = gunner.Engage(now, Time.fixedDeltaTime, out shot);
            return status == Status.Ready ? Status.Reacting : status;
        }

        private Status Acquire(Transform wanted, double now)
        {
            // An instant with no target makes the gunner forget what it saw of the old one. Its reload goes on.
            gunner.Tracker = null;
            gunner.Engage(now, 0, out _);
            watchUntil = now + WatchTime;
            Status status = tracker.Reset(targetRadius);
            tracked = status == Status.Ok ? wanted : null;
            return status;
        }

        /// <summary>Once for each cause, not once for each step. Null is no cause.</summary>
        private void Warn(string cause)
        {
            if (cause != null && cause != warning)
                Debug.LogWarning($"{name} holds fire: {cause}.", this);
            warning = cause;
        }
    }
}
