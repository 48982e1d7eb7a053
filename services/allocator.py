"""Keeping freed memory, in processes of ours that allocate large arrays over and over."""

import ctypes
import platform

_TRIM_THRESHOLD, _TOP_PAD, _MMAP_THRESHOLD = -1, -2, -3


def keep_freed_memory() -> None:
    """By default malloc hands each large array back to the kernel, and faults in the next one page
    by page. That costs a tenth of the time of a CPU's training step, or of a large batch."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_TRIM_THRESHOLD, 2**30)
        mallopt(_MMAP_THRESHOLD, 2**30)
        mallopt(_TOP_PAD, 2**26)  # or a thread's own heaps are still given back
