#include "engine/store/command_roll.h"

#include "engine/store/compression.h"

namespace yendor {
namespace {

/// A command's own text can hold any character, so each comes after its length.
std::string packed(std::span<const Command> commands) {
    std::string text;
    for (const Command& command : commands) {
        const std::string line = toText(command);
        text += fmt::format("{} {}", line.size(), line);
    }
    std::string frame = Compressor().compress(text);
    frame.shrink_to_fit();
    return frame;
}

std::vector<Command> unpacked(std::string_view frame) {
    const std::string text = Decompressor().decompress(frame);
    std::vector<Command> commands;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t gap = rest.find(' ');
        const std::size_t length = parseNumber<std::size_t>(rest.substr(0, gap)).value();
        commands.push_back(parseCommand(rest.substr(gap + 1, length)));
        rest.remove_prefix(gap + 1 + length);
    }
    return commands;
}

} // namespace

void CommandRoll::add(const Command& command) {
    loose_.push_back(command);
    if (loose_.size() == batch) {
        packed_.push_back(packed(loose_));
        loose_.clear();
    }
}

void CommandRoll::cutTo(std::size_t count) {
    if (const std::size_t whole = count / batch; whole < packed_.size()) {
        loose_ = unpacked(packed_[whole]);
        packed_.resize(whole);
    }
    loose_.resize(count % batch);
}

void CommandRoll::forEach(const std::function<void(const Command&)>& visit) const {
    for (const std::string& frame : packed_)
        std::ranges::for_each(unpacked(frame), visit);
    std::ranges::for_each(loose_, visit);
}

} // namespace yendor
