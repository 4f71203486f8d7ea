#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Hensa
{
    /// <summary>
    /// Many targets, straight from the game's arrays or spans. Its fields are set as a <see cref="Batch"/>'s are.
    /// </summary>
    public unsafe ref partial struct Crowd
    {
        /// <summary>The arguments of hensa_assign that are not the crowd's.</summary>
        private struct Assignment
        {
            public NativeWeapon* Weapons;
            public uint Count;
            public NativeWorld* World;
            public Order* Orders;
        }

        /// <summary>
        /// Gives each weapon a target among the first <c>count</c>, and its shot. They choose in turn, and each counts
        /// the damage of those before it. Returns Ok unless the call itself is unusable; a bad weapon or target only
        /// gets its own status.
        /// </summary>
        /// <exception cref="ArgumentException">An array is too short. Nothing has been written.</exception>
        public readonly Status Assign(int count, ReadOnlySpan<Weapon> weapons, Span<Order> orders,
                                      LineOfFire? world = null)
        {
            if (count < 0)
                throw new ArgumentOutOfRangeException(nameof(count));
            using var loans = Loans.Open();
            NativeWeapon* lent = Weapon.Lend(loans, weapons, orders, world);
            var call = new Assignment { Weapons = lent, Count = (uint)weapons.Length, World = loans.Lend(world) };
            fixed (Order* first = &MemoryMarshal.GetReference(orders))
            {
                call.Orders = first;
                return Weapon.Finish(PinAndAssign(loans, count, call), weapons, lent);
            }
        }

        private static Status Assign(in Loans loans, in NativeCrowd crowd, in Assignment call)
        {
            NativeScratch scratch = default; // with no memory, the library only says how much it needs
            Status status = Native.hensa_assign(call.Weapons, call.Count, crowd, call.World, ref scratch, call.Orders);
            if (status != Hensa.Status.InvalidScratch)
                return status;
            scratch.Capacity = scratch.Needed;
            scratch.Memory = loans.Allocate<byte>((int)scratch.Capacity);
            return Native.hensa_assign(call.Weapons, call.Count, crowd, call.World, ref scratch, call.Orders);
        }

        private readonly NativeCrowdMotion* LendMotions(in Loans loans)
        {
            Span<CrowdMotion> given = Spans.Indexable(Motions);
            NativeCrowdMotion* lent = loans.Allocate<NativeCrowdMotion>(given.Length);
            for (int i = 0; i < given.Length; i++)
            {
                CrowdMotion motion = given[i] ?? throw new InvalidOperationException("One of the Motions is null.");
                lent[i] = new NativeCrowdMotion { Mover = loans.Lend(motion.Mover) };
                lent[i].Tracker = loans.Lend(motion.Tracker);
                motion.Pack(ref lent[i]);
            }
            return lent;
        }
    }

    /// <summary>One of a crowd that is known by a mover or a tracker, and not by the crowd's columns.</summary>
    public sealed partial class CrowdMotion
    {
        public TargetMover? Mover;
        /// <summary>On the clock of the weapons' <see cref="Weapon.Now"/>.</summary>
        public Tracker? Tracker;
    }
}
