#nullable enable
using System;

namespace Hensa
{
    /// <summary>Where a target may go. Give a tracker, or its limits, or both.</summary>
    public sealed unsafe partial class Dodge
    {
        /// <summary>For <see cref="AimVolley"/>, in place of the query's target. A gunner has its own.</summary>
        public Tracker? Tracker;

        /// <summary>
        /// Fills the span with 1 to 32 shots to fire together. The first, and the status, are those of a single shot.
        /// Each of the others goes where those before it would most likely miss. <c>chance</c> is that at least one
        /// hits. Only a tracker reads <c>now</c>.
        /// </summary>
        public Status AimVolley(in Query query, double now, Span<Shot> shots, out float chance)
        {
            using var loans = Loans.Open();
            fixed (Shot* first = shots)
                return Native.hensa_aim_volley(query, *loans.Lend(this), now, first, (uint)shots.Length, out chance);
        }
    }
}
