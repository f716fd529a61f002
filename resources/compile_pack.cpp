// The build's tool for turning a folder of pack text into a .ypack. A pack with errors fails the build.

#include "engine/check/pack_check.h"
#include "engine/content/pack_text.h"
#include "engine/store/disk.h"
#include "engine/store/pack_file.h"

#include <cstdio>

namespace yendor {
namespace {

bool compile(const std::filesystem::path& folder, const std::filesystem::path& output) {
    const Pack pack = readPackFolder(folder);
    bool playable = true;
    for (const Problem& problem : checkPack(pack)) {
        fmt::print(stderr, "{}: {}: {}\n", folder.string(), nameOf(problem.severity), toText(pack, problem));
        playable = playable && problem.severity != Severity::Error;
    }
    if (playable) {
        makeFolder(std::filesystem::absolute(output).parent_path());
        writePackFile(pack, output);
    }
    return playable;
}

} // namespace
} // namespace yendor

int main(int argc, char** argv) {
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    if (arguments.size() != 3) {
        std::fputs("Usage: compile_pack FOLDER OUT.ypack\n", stderr);
        return 2;
    }
    try {
        return yendor::compile(arguments[1], arguments[2]) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
