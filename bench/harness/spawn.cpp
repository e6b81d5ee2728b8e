// spawn SECONDS THREADS FOLDER PROGRAM [ARGUMENT...]
// Starts PROGRAM on each file in FOLDER in turn for SECONDS, and prints how many runs ended.
//
// This is the least that any judge must do: start the program, read its output, and wait.
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <thread>
#include <vector>

static bool run(char** command, const char* input) {
    int output[2], status;
    if (pipe2(output, O_CLOEXEC)) return false;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, input, O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, output[1], 1);
    posix_spawn_file_actions_adddup2(&actions, output[1], 2);
    pid_t child;
    if (posix_spawn(&child, command[0], &actions, nullptr, command, environ)) return false;
    posix_spawn_file_actions_destroy(&actions);
    close(output[1]);
    for (char buffer[4096]; read(output[0], buffer, sizeof buffer) > 0;) {}
    close(output[0]);
    return waitpid(child, &status, 0) == child && status == 0;
}

int main(int argc, char** argv) {
    if (argc < 5) return fputs("usage: spawn SECONDS THREADS FOLDER PROGRAM [ARGUMENT...]\n", stderr), 2;
    std::vector<std::filesystem::path> inputs;
    for (const auto& entry : std::filesystem::directory_iterator(argv[3])) inputs.push_back(entry.path());
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(atof(argv[1]));
    std::atomic<long> runs{0};
    std::vector<std::thread> threads(atoi(argv[2]));
    for (auto& thread : threads)
        thread = std::thread([&] {
            while (std::chrono::steady_clock::now() < end)
                if (!run(argv + 4, inputs[runs++ % inputs.size()].c_str()))
                    fputs("spawn: a run failed\n", stderr), _exit(1);
        });
    for (auto& thread : threads) thread.join();
    printf("%ld\n", runs.load());
}
