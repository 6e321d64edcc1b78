"""The system calls that a child may make. All others fail, including those not yet invented.

Left out on purpose: sockets, new processes and programs, signals, file modes, owners and times,
links, memory that no limit counts (memfd, System V), and reserving disk space.
"""

import errno
import os
import resource

_ALLOWED = """
    read readv pread64 write writev pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2
    sendfile ftruncate fsync fdatasync flock fadvise64 umask
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2
    readlink readlinkat getdents getdents64 getcwd chdir fchdir
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    brk mmap munmap mremap mprotect madvise msync mincore mbind get_mempolicy membarrier
    futex set_robust_list set_tid_address rseq sched_yield sched_getaffinity getcpu
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack
    alarm setitimer getitimer pause restart_syscall nanosleep clock_nanosleep
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2
    recvfrom getsockname getsockopt
    clock_gettime clock_getres gettimeofday time times getrusage getrlimit sysinfo uname getrandom
    getpid getppid gettid getuid geteuid getgid getegid getgroups getpgrp exit exit_group
"""
_CLONE_THREAD = 0x10000
_F_DUPFD_TO_SETLKW, _F_DUPFD_CLOEXEC = 7, 1030
_TCGETS, _FIONBIO, _FIONCLEX, _FIOCLEX = 0x5401, 0x5421, 0x5450, 0x5451
_SOCK_STREAM, _SOCKET_TYPE = 1, 0xF


def compile_filter() -> bytes | None:
    """A BPF program for the kernel, or None without libseccomp."""
    try:
        import pyseccomp
    except (RuntimeError, OSError):
        return None
    from pyseccomp import ALLOW, EQ, ERRNO, LE, MASKED_EQ, Arg

    rules = pyseccomp.SyscallFilter(ERRNO(errno.EPERM))

    def add(name: str, *conditions: object, action: int = ALLOW) -> None:
        # Negative for a call that this processor or this libseccomp does not have.
        if pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, name) >= 0:
            rules.add_rule(action, name, *conditions)

    for name in _ALLOWED.split():
        add(name)
    # Threads, but no processes. A filter cannot read clone3's flags, so libc must fall back.
    add("clone", Arg(0, MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    add("clone3", action=ERRNO(errno.ENOSYS))
    # Before Linux 6.2, Landlock lets a file be truncated by opening it other than for writing.
    for name, flags in ("open", 1), ("openat", 2):
        add(name, Arg(flags, MASKED_EQ, os.O_TRUNC, 0))
        add(name, Arg(flags, MASKED_EQ, os.O_ACCMODE, os.O_WRONLY))
        add(name, Arg(flags, MASKED_EQ, os.O_ACCMODE, os.O_RDWR))
    # Other commands can aim SIGIO at another process.
    add("fcntl", Arg(1, LE, _F_DUPFD_TO_SETLKW))
    add("fcntl", Arg(1, EQ, _F_DUPFD_CLOEXEC))
    for command in _TCGETS, _FIONBIO, _FIONCLEX, _FIOCLEX:
        add("ioctl", Arg(1, EQ, command))
    # asyncio needs a connected pair, which can reach nothing else.
    add("socketpair", Arg(1, MASKED_EQ, _SOCKET_TYPE, _SOCK_STREAM))
    add("sendto", Arg(4, EQ, 0))
    # Its own limits only, and not the one on CPU time, whose SIGKILL would look like an outsider's.
    add("prlimit64", Arg(0, EQ, 0), Arg(2, EQ, 0))
    for limit in (
        resource.RLIMIT_CORE,
        resource.RLIMIT_DATA,
        resource.RLIMIT_FSIZE,
        resource.RLIMIT_NOFILE,
    ):
        add("prlimit64", Arg(0, EQ, 0), Arg(1, EQ, limit))

    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as program:
        with os.fdopen(writing, "wb") as pipe:
            rules.export_bpf(pipe)
        return program.read()
