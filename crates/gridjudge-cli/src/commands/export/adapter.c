// Runs the validator beside this file in a child, and turns its exit code 0 into a package's 42.
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor(101))) static void adapt(void) {
    int status = 0;
    const pid_t child = fork();
    if (child == 0) return;
    const int has_exited = child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status);
    _exit(has_exited && WEXITSTATUS(status) == 0 ? 42 : 43);
}
