#include "tests/bench/child.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>

namespace yendor::test {
namespace {

double secondsIn(timeval time) {
    return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_usec) / 1e6);
}

} // namespace

ChildRun runYendor(std::vector<std::string> arguments, const std::filesystem::path& errors) {
    arguments.insert(arguments.begin(), YENDOR_BUILD_DIR "/yendor");
    std::vector<char*> words(arguments.size() + 1);
    std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);

    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    int status = 0;
    rusage usage{};
    const bool ended = posix_spawn(&child, words.front(), &actions, nullptr, words.data(), environ) == 0 &&
                       wait4(child, &status, 0, &usage) == child && WIFEXITED(status);
    posix_spawn_file_actions_destroy(&actions);
    return {ended ? WEXITSTATUS(status) : -1,
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
            secondsIn(usage.ru_utime) + secondsIn(usage.ru_stime),
            static_cast<double>(usage.ru_maxrss) / 1024};
}

} // namespace yendor::test
