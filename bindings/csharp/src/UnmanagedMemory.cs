#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Hensa
{
    /// <summary>A safe handle, so that neither Dispose nor the finalizer can free it during a call.</summary>
    internal sealed class UnmanagedMemory : SafeHandle
    {
        public UnmanagedMemory(int size) : base(IntPtr.Zero, true) => SetHandle(Marshal.AllocHGlobal(size));

        public override bool IsInvalid => handle == IntPtr.Zero;

        public unsafe void CopyTo(UnmanagedMemory other, int size)
        {
            bool holdsThis = false, holdsOther = false;
            try
            {
                DangerousAddRef(ref holdsThis);
                other.DangerousAddRef(ref holdsOther);
                Buffer.MemoryCopy((void*)handle, (void*)other.handle, size, size);
            }
            finally
            {
                if (holdsOther)
                    other.DangerousRelease();
                if (holdsThis)
                    DangerousRelease();
            }
        }

        protected override bool ReleaseHandle()
        {
            Marshal.FreeHGlobal(handle);
            return true;
        }
    }
}
