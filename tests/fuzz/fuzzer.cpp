// The entry points that libFuzzer calls. It ignores the options that start with two dashes, which are ours:
//
//     --list                         prints each target's name and sources
//     --target=NAME --seeds=FOLDER   writes its seeds there
//     --target=NAME ...              fuzzes it
#include "engine/store/disk.h"
#include "tests/fuzz/targets.h"

#include <cstdlib>

namespace {

using yendor::fuzz::Target;

Target& chosenTarget() {
    static Target target;
    return target;
}

std::optional<std::string_view> optionIn(std::span<char*> arguments, std::string_view opening) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(opening))
            return argument.substr(opening.size());
    }
    return std::nullopt;
}

} // namespace

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it so.
extern "C" int LLVMFuzzerInitialize(int* count, char*** values) {
    const std::span arguments(*values, static_cast<std::size_t>(*count));
    const std::vector<Target> targets = yendor::fuzz::allTargets();
    if (optionIn(arguments, "--list")) {
        for (const Target& target : targets)
            fmt::print("{} {}\n", target.name, target.sources);
        std::exit(0);
    }
    const auto target =
        std::ranges::find(targets, optionIn(arguments, "--target=").value_or(""), &Target::name);
    if (target == targets.end()) {
        fmt::print(stderr, "Give --target=NAME, with one of the names that --list prints.\n");
        std::exit(2);
    }
    if (const std::optional<std::filesystem::path> folder = optionIn(arguments, "--seeds=")) {
        std::filesystem::create_directories(*folder);
        for (int number = 0; const std::string& seed : target->seeds())
            yendor::replaceFile(*folder / fmt::format("seed-{}", ++number), seed);
        std::exit(0);
    }
    chosenTarget() = *target;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    chosenTarget().run({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
