using System;
using static Hensa.Tests.Harness;

namespace Hensa.Tests
{
    internal static class ManyTests
    {
        private struct Creep
        {
            public Vec3 Position;
            public float Speed, Health;
            public int Next;
        }

        private static readonly TargetPath Road = new()
        { Waypoints = new Vec3[] { new(300, 0, 0), new(300, 400, 0) }, Flags = PathOptions.Vanishes };

        private static readonly Creep[] Creeps =
        {
            new() { Position = new(280, 0, 0), Speed = 100, Health = 10 },
            new() { Position = new(100, 0, 0), Speed = 80, Health = 10 },
            new() { Position = new(300, 395, 0), Speed = 100, Health = 10, Next = 1 },
        };

        private static Crowd Crowd => new()
        {
            Path = Road,
            Position = Batch.ReadVectors(Creeps.AsSpan(), Creeps[0].Position),
            PathSpeed = Batch.Read(Creeps.AsSpan(), Creeps[0].Speed),
            NextWaypoint = Batch.Read(Creeps.AsSpan(), Creeps[0].Next),
            Health = Batch.Read(Creeps.AsSpan(), Creeps[0].Health),
        };

        private static Weapon Tower() => new()
        {
            Query = { Shooter = { Position = new(250, 100, 0) }, Projectile = { Speed = 300 } },
            Prefer = Prefer.First,
            Damage = 10,
        };

        public static void WeaponsShareOutTheCreepsWithNoGarbage()
        {
            Weapon[] towers = { Tower(), Tower(), Tower() };
            var orders = new Order[3];
            Equal(Status.Ok, Crowd.Assign(3, towers, orders));
            Equal((0, 1, Status.Unreachable), (orders[0].Target, orders[1].Target, orders[2].Status));
            Near(300, orders[0].Shot.Impact.X);
            Equal(0, GarbageOf(() => Crowd.Assign(3, towers, orders)));
            Equal(Status.Ok, default(Crowd).Assign(0, default, default));

            var times = new float[3];
            Crowd crowd = Crowd;
            new Batch
            {
                Common = towers[0].Query,
                Path = Road,
                TargetPosition = crowd.Position,
                PathSpeed = crowd.PathSpeed,
                NextWaypoint = crowd.NextWaypoint,
                Time = times,
            }.Aim(3);
            Near(orders[0].Shot.Time, times[0], 1e-6);
        }

        public static void TurretsAndWallsCount()
        {
            Weapon[] towers = { Tower() };
            var orders = new Order[1];
            Crowd.Assign(3, towers, orders, new LineOfFire { Segments = 1, Test = (_, _) => 0.5f });
            Equal(Status.Blocked, orders[0].Status);
            var broken = new LineOfFire { Segments = 1, Test = (_, _) => throw new TimeoutException() };
            Throws<TimeoutException>(() => Crowd.Assign(3, towers, orders, broken));
            towers[0].Turret = new Turret { Hull = { Forward = new(1, 0, 0), Up = new(0, 0, 1) }, YawRate = 1 };
            Crowd.Assign(3, towers, orders);
            Near(-Math.Atan2(orders[0].Shot.Direction.Y, orders[0].Shot.Direction.X), orders[0].Wait);
        }

        public static void AnArrayThatIsTooShortIsRefused()
        {
            Throws<ArgumentException>(() => Crowd.Assign(4, new[] { Tower() }, new Order[1]));
            Throws<ArgumentException>(() => Crowd.Assign(3, new[] { Tower() }, default));
            Throws<ArgumentException>(() => Crowd.Assign(3, new Weapon[1], new Order[1]));
        }

        private static Vec3 Walker(double time) => new(100, 20 * (float)time);

        private static Tracker Watching()
        {
            var tracker = new Tracker(1);
            for (int tick = 0; tick <= 50; tick++)
                tracker.Observe(tick * 0.02, Walker(tick * 0.02));
            return tracker;
        }

        private static Vec3 Flown(in Shot shot, float time, float gravity = 0) => new(
            shot.Muzzle.X + shot.Velocity.X * time,
            shot.Muzzle.Y + (shot.Velocity.Y - gravity * time / 2) * time,
            shot.Muzzle.Z + shot.Velocity.Z * time);

        public static void EachWeaponOfASalvoHasItsOwnKindOfTargetWithNoGarbage()
        {
            using Tracker tracker = Watching();
            Weapon[] guns = { Tower(), Tower(), Tower(), Tower() };
            guns[0].Path = new() { Position = Walker(1), Speed = 20, Waypoints = new[] { Walker(99) } };
            guns[1].Mover = new() { Position = time => Walker(1 + time), MaxSpeed = 20 };
            guns[2].Mover = new() { Position = time => Walker(-time), MaxSpeed = 20 };
            (guns[3].Tracker, guns[3].Now) = (tracker, 1);
            var orders = new Order[4];
            Equal(Status.Ok, Weapon.Salvo(guns, orders));
            for (int i = 0; i < 4; i++)
            {
                float landing = orders[i].Wait + orders[i].Shot.Time;
                Equal(Status.Hit, orders[i].Status);
                Near(Walker(i == 2 ? -landing : 1 + landing), Flown(orders[i].Shot, orders[i].Shot.Time), 0.1);
            }
            Equal(0, GarbageOf(() => Weapon.Salvo(guns, orders)));
        }

        public static void ACrowdHasMoversAndTrackers()
        {
            using Tracker tracker = Watching();
            var gun = new Weapon { Query = { Projectile = { Speed = 300 } }, Damage = 1, Now = 1 };
            CrowdMotion[] motions =
            {
                new() { Index = 1, Tracker = tracker },
                new() { Index = 0, Mover = new() { Position = time => Walker(-3 - time), MaxSpeed = 20 } },
            };
            var orders = new Order[2];
            var crowd = new Crowd { Motions = motions, Health = new float[] { 1, 1 } };
            Equal(Status.Ok, crowd.Assign(2, new[] { gun, gun }, orders));
            Equal((1, 0), (orders[0].Target, orders[1].Target));
            Near(Walker(1 + orders[0].Shot.Time), Flown(orders[0].Shot, orders[0].Shot.Time), 0.1);
            Near(Walker(-3 - orders[1].Shot.Time), Flown(orders[1].Shot, orders[1].Shot.Time), 0.1);
            Equal(Status.InvalidCount, crowd.Assign(1, new[] { gun }, orders));
            Equal("CrowdMotion.Index", orders[0].Shot.Fault.Name);
        }

        public static void AWeaponTakesAGunnersRules()
        {
            var query = new Query { Projectile = { Speed = 40, Gravity = new(0, -10), Lifetime = 9 } };
            var poor = new Weapon { Query = query, Skill = { Spread = 0.05f }, Random = { Seed = 7 } };
            Weapon[] guns =
            {
                new() { Query = query, Clearance = new() { Points = new Vec3[] { new(10, 12) } } },
                new() { Query = query, FixedBarrel = new(1, 1), Tolerance = 0.1f },
                new() { Query = query, Environment = new() { Force = (_, _, _) => new(0, 10) } },
                poor,
                poor,
            };
            var orders = new Order[5];
            new Crowd { Position = new Vec3[] { new(30, 0) } }.Assign(1, guns, orders);
            Check(Array.TrueForAll(orders, order => order.Status == Status.Hit));
            Near(12, Flown(orders[0].Shot, 10 / orders[0].Shot.Velocity.X, gravity: 10).Y, 0.05);
            Near(new Vec3(MathF.Sqrt(150), MathF.Sqrt(150)), orders[1].Shot.Velocity, 0.01);
            Near(new Vec3(40, 0), orders[2].Shot.Velocity, 0.01);
            Check(orders[3].Shot.Velocity != orders[4].Shot.Velocity && orders[3].Shot.MissDistance > 0);
            Equal(2u, poor.Random.Count);
        }

        public static void ASalvoLandsTogether()
        {
            Weapon[] towers = { Tower(), Tower() };
            towers[1].Query.Projectile.Speed = 900;
            var orders = new Order[2];
            Equal(Status.Ok, Weapon.Salvo(towers, orders, new TargetPath { Speed = 50, Waypoints = Road.Waypoints }));
            Check(orders[1].Wait > 0.3f);
            Near(orders[0].Shot.Time, orders[1].Wait + orders[1].Shot.Time);
            Near(orders[0].Shot.Impact, orders[1].Shot.Impact);
        }
    }
}
