#nullable enable
using System;

namespace Hensa
{
    /// <summary>Surfaces that a shot bounces off, and the game's own force.</summary>
    public sealed partial class ShotEnvironment
    {
        /// <summary>For planets, spin or wind fields. The projectile then needs a lifetime.</summary>
        public ForceFunction? Force;
        /// <summary>Up to 8: an array, or a part of one.</summary>
        public ReadOnlyMemory<Surface> Surfaces;
    }
}
