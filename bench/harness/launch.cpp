// launch SECONDS PROGRAM [ARGUMENT...]
// Runs a program for at most SECONDS, then ends standard error with a line of its own:
// exit status (negative for a signal), wall seconds, peak resident bytes.
//
// A child's peak memory starts from its parent's size, so Python cannot measure a small program.
// This parent is smaller than anything that it runs.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
const long RSS_UNIT = 1;
#else
const long RSS_UNIT = 1024;
#endif

static double now() {
    timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

int main(int argc, char** argv) {
    if (argc < 3) return fputs("usage: launch SECONDS PROGRAM [ARGUMENT...]\n", stderr), 2;
    const double start = now();
    const pid_t child = fork();
    if (child == 0) {
        alarm(atoi(argv[1]));  // an alarm outlives exec
        execv(argv[2], argv + 2);
        perror(argv[2]);
        _exit(127);
    }
    int status;
    rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) return perror("launch"), 2;
    const double seconds = now() - start;
    const int code = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    fprintf(stderr, "\n%d %.7f %ld\n", code, seconds, usage.ru_maxrss * RSS_UNIT);
}
