#include "tests/fuzz/targets.h"

#include "engine/content/diff.h"
#include "engine/store/exchange.h"
#include "tests/support/packs.h"

namespace yendor::fuzz {
namespace {

std::filesystem::path testFolder() {
    return YENDOR_SOURCE_DIR "/tests";
}

} // namespace

bool Target::run(std::string_view input) const {
    try {
        read(input);
        return true;
    } catch (const Error& refusal) {
        require(*refusal.what() != '\0', "a refusal gives a reason");
        return false;
    }
}

Inputs Target::seeds() const {
    std::vector<std::filesystem::path> files;
    std::error_code none;
    for (const auto& file : std::filesystem::directory_iterator(testFolder() / "fuzz/inputs" / name, none))
        files.push_back(file.path());
    std::ranges::sort(files);
    Inputs inputs = written();
    for (const std::filesystem::path& file : files)
        inputs.push_back(readImportFile(file));
    return inputs;
}

std::vector<Target> allTargets() {
    std::vector<Target> targets;
    for (const auto family : {contentTargets, levelTargets, gameTargets, languageTargets})
        std::ranges::copy(family(), std::back_inserter(targets));
    return targets;
}

void require(bool holds, std::string_view property) {
    if (!holds)
        throw BrokenProperty(fmt::format("it is not so that {}", property));
}

void requireAccepted(std::string_view step, const std::function<void()>& run) {
    try {
        run();
    } catch (const Error& refusal) {
        throw BrokenProperty(fmt::format("{} was refused: {}", step, refusal.what()));
    }
}

void requireSamePacks(const Pack& wanted, const Pack& got, std::string_view step) {
    if (wanted == got)
        return;
    const std::vector<Difference> differences = diffPacks(wanted, got);
    if (differences.empty())
        throw BrokenProperty(fmt::format("{} changed something that no cell shows", step));
    const Difference& first = differences.front();
    throw BrokenProperty(fmt::format("{} changed {} from [{}] to [{}]", step, toText(wanted, first.place),
                                     first.before, first.after));
}

std::string_view takeUpTo(char mark, std::string_view& input) {
    const std::string_view front = input.substr(0, input.find(mark));
    input.remove_prefix(std::min(front.size() + 1, input.size()));
    return front;
}

std::shared_ptr<const Pack> packNamed(std::string_view name) {
    if (std::ranges::count(test::gamePackNames, name) == 0)
        fail("there is no such pack");
    return test::builtInPack(std::string(name));
}

std::string testFile(std::string_view path) {
    return readImportFile(testFolder() / path);
}

} // namespace yendor::fuzz
