"""Loads the library, and declares the two functions that name a field at fault."""

import ctypes
import sys
from pathlib import Path

FILE_NAME = {"win32": "hensa.dll", "darwin": "libhensa.dylib"}.get(sys.platform, "libhensa.so")
LIBRARY = ctypes.CDLL(str(Path(__file__).with_name(FILE_NAME)))

fault_name = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_int32)(("hensa_fault_name", LIBRARY))
fault_in = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_char_p, ctypes.c_void_p)(("hensa_fault_in", LIBRARY))
