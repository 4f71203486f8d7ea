using System;
using static Hensa.Tests.Harness;

namespace Hensa.Tests
{
    internal static class TrackerTests
    {
        private static readonly Query Gun = new() { Projectile = { Speed = 5 } };

        /// <summary>At (0, 4) at time 100, going along x at 3.</summary>
        private static Tracker Watching(int size)
        {
            var tracker = new Tracker(0.5f, size);
            for (int tick = -30; tick <= 0; tick++)
                Equal(Status.Ok, tracker.Observe(100 + tick * 0.1, new(tick * 0.3f, 4)));
            return tracker;
        }

        public static void ItTakesBoundsAndAShooter()
        {
            using Tracker tracker = Watching(Tracker.PlainSize);
            Equal(Status.InvalidLimits, tracker.SetBounds(new(1, 9), new(-9, 0)));
            Equal(Status.Ok, tracker.SetBounds(new(-9, 0), new(1, 9)));
            Equal(Status.Ok, tracker.ObserveFrom(100.1, new(0.3f, 4), new(0, 0)));
            Equal(Status.Ok, tracker.Predict(100.1, 2, out Prediction prediction));
            Near(new Vec3(1, 4), prediction.Position, 0.01);
        }

        public static void ASightingWithAVelocityIsLedAtOnce()
        {
            using var tracker = new Tracker(0.5f);
            Equal(Status.Ok, tracker.Watch(0, new Sighting { Position = new(20, 0), Velocity = new Vec3(0, 3) }));
            Equal(Status.Ok, tracker.Predict(0, 2, out Prediction prediction));
            Near(new Vec3(20, 6), prediction.Position, 0.01);
        }

        public static void AVolleyCoversBothSides()
        {
            var query = new Query { Projectile = { Speed = 20 }, Target = { Position = new(20, 0) } };
            var dodge = new Dodge { Radius = 0.5f, Acceleration = 4, Axis = new(0, 0, 1) };
            Span<Shot> shots = stackalloc Shot[3];
            Equal(Status.Hit, dodge.AimVolley(query, 0, shots, out float chance));
            Equal(true, shots[1].Impact.Y * shots[2].Impact.Y < -1 && chance > 0.5f && chance < 1);
            Equal(Status.InvalidCount, dodge.AimVolley(query, 0, default, out _));

            using Tracker tracker = Watching(Tracker.PlainSize);
            Equal(Status.Hit, new Dodge { Tracker = tracker }.AimVolley(Gun, 100, shots, out _));
            Near(new Vec3(3, 4), shots[0].Impact, 0.01);
        }

        public static void ALineIsLed()
        {
            foreach (int size in new[] { Tracker.PlainSize, 10001, Tracker.LearningSize })
            {
                using Tracker tracker = Watching(size);
                Equal(Status.Hit, tracker.Aim(100, Gun, out Shot shot, out Prediction prediction));
                Near(new Vec3(3, 4), shot.Impact, 0.01);
                Near(shot.Impact, prediction.Position, 0.01);
                Equal(Status.Ok, tracker.Predict(100.5, 2, out prediction));
                Near(new Vec3(7.5f, 4), prediction.Position, 0.01);
            }
        }

        public static void BadSamplesAreStatuses()
        {
            using Tracker tracker = Watching(Tracker.PlainSize);
            Equal(Status.InvalidSampleTime, tracker.Observe(100, default));
            Equal(Status.InvalidNumber, tracker.Observe(double.NaN, default));
            Equal(Status.Ok, tracker.Restart());
            Equal(Status.InvalidNoSamples, tracker.Predict(100, 1, out _));
            Equal(Status.Ok, tracker.Observe(0, default));
            Equal(Status.Ok, tracker.Reset(1));
            Equal(Status.InvalidNoSamples, tracker.Aim(0, Gun, out _, out _));
        }

        public static void ACopyIsASnapshot()
        {
            using Tracker tracker = Watching(Tracker.LearningSize), snapshot = new(1, Tracker.LearningSize);
            tracker.Predict(100, 1, out Prediction before);
            tracker.CopyTo(snapshot);
            tracker.Observe(101, new(50, 50));
            snapshot.CopyTo(tracker);
            tracker.Predict(100, 1, out Prediction after);
            Check(before.Position == after.Position && before.Chance == after.Chance);

            using var smaller = new Tracker(1);
            Throws<ArgumentException>(() => tracker.CopyTo(smaller));
            Throws<ArgumentNullException>(() => tracker.CopyTo(null));
        }

        public static void BadSettingsThrowTheLibrarysMessage()
        {
            string radius = Throws<ArgumentOutOfRangeException>(() => new Tracker(-1).Dispose()).Message;
            Check(radius.Contains(Status.InvalidLength.Message()));
            string size = Throws<ArgumentOutOfRangeException>(() => new Tracker(1, -5).Dispose()).Message;
            Check(size.Contains(Status.InvalidTracker.Message()));
        }

        public static void ADisposedTrackerThrows()
        {
            using Tracker live = new(1), dead = new(1);
            dead.Dispose();
            Equal("Tracker", Throws<ObjectDisposedException>(() => dead.Observe(0, default)).ObjectName);
            Throws<ObjectDisposedException>(() => dead.Aim(0, Gun, out _, out _));
            Throws<ObjectDisposedException>(() => dead.Predict(0, 1, out _));
            Throws<ObjectDisposedException>(() => dead.Restart());
            Throws<ObjectDisposedException>(() => dead.Reset(1));
            Throws<ObjectDisposedException>(() => dead.CopyTo(live));
            Throws<ObjectDisposedException>(() => live.CopyTo(dead));
        }
    }
}
