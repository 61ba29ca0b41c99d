"""Prints 8 if it runs in a virtual environment and the judge itself is its parent."""

import ctypes
import sys

assert sys.platform == "win32"
QUERY_LIMITED_INFORMATION = 0x1000
# Wine cannot run os.getppid. The last field of PROCESS_BASIC_INFORMATION is the parent's ID.
fields = (ctypes.c_size_t * 6)()
this_process = ctypes.c_void_p(-1)
ctypes.windll.ntdll.NtQueryInformationProcess(this_process, 0, fields, ctypes.sizeof(fields), None)
kernel = ctypes.windll.kernel32
parent = kernel.OpenProcess(QUERY_LIMITED_INFORMATION, False, fields[5])
name = ctypes.create_unicode_buffer(999)
kernel.QueryFullProcessImageNameW(parent, 0, name, ctypes.byref(ctypes.c_ulong(999)))
assert name.value.endswith("judge.exe"), name.value
assert sys.prefix != sys.base_prefix
print(8)
