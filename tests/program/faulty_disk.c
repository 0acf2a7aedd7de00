/* A library to preload, which makes the program's syncs misbehave.
 *
 * They wait while the current folder has a file named syncs-stall, and fail while it has one named
 * syncs-fail. The program is killed at the sync whose number is in DIE_AT_SYNC. */

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int file) {
    static int syncs;
    const char *last = getenv("DIE_AT_SYNC");
    if (last && ++syncs == atoi(last)) {
        raise(SIGKILL);
    }
    while (access("syncs-stall", F_OK) == 0) {
        usleep(1000);
    }
    if (access("syncs-fail", F_OK) == 0) {
        errno = EIO;
        return -1;
    }
    return syscall(SYS_fsync, file);
}

int fdatasync(int file) {
    return fsync(file);
}
