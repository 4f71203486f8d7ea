using System;

namespace Hensa
{
    /// <summary>
    /// Many shots in one vectorised call, straight from the game's arrays or spans. Each shot is <see cref="Common"/>
    /// with the inputs that are set put in its place. Only the outputs that are set are written, and they may not
    /// overlap an input.
    /// </summary>
    public ref partial struct Batch
    {
        /// <summary>
        /// Solves that many shots, each to the same bits as <see cref="Query.Aim"/>. Returns Ok unless the batch itself
        /// is unusable; a bad shot only gets its own status.
        /// </summary>
        /// <exception cref="ArgumentException">An array is too short. Nothing has been written.</exception>
        public readonly Status Aim(int count) => Aim(0, count);

        /// <summary>The same for a range, so that threads can take one each.</summary>
        public readonly Status Aim(int first, int count)
        {
            if (first < 0)
                throw new ArgumentOutOfRangeException(nameof(first));
            if (count < 0 || count > int.MaxValue - first)
                throw new ArgumentOutOfRangeException(nameof(count));
            using var loans = Loans.Open();
            return PinAndAim(loans, first, count);
        }
    }
}
