#include "tests/play/record.h"

namespace yendor::test {
namespace {

constexpr std::string_view letters = "hjklyubn";
constexpr std::array ways{Direction::West,      Direction::South,     Direction::North,
                          Direction::East,      Direction::NorthWest, Direction::NorthEast,
                          Direction::SouthWest, Direction::SouthEast};
constexpr std::string_view seedWord = "seed ";

bool isWalk(const Command& command) {
    return command == Command{CommandKind::StepOver, command.direction};
}

} // namespace

std::string toText(const Record& record) {
    std::string text = fmt::format("{}{}\n", seedWord, record.seed);
    const auto end = record.commands.end();
    for (auto first = record.commands.begin(); first != end; text += '\n') {
        if (isWalk(*first)) {
            for (; first != end && isWalk(*first); ++first)
                text += letters[static_cast<std::size_t>(std::ranges::find(ways, first->direction) -
                                                         ways.begin())];
            continue;
        }
        const auto last = std::find_if(first, end, [&](const Command& each) { return each != *first; });
        text += last - first > 1 ? fmt::format("{} {}", last - first, toText(*first)) : toText(*first);
        first = last;
    }
    return text;
}

Record parseRecord(std::string_view text) {
    Record record;
    for (const std::string_view line : split(text, '\n')) {
        const std::string_view word = line.substr(0, line.find(' '));
        if (line.starts_with(seedWord)) {
            record.seed = parseNumber<std::uint64_t>(line.substr(seedWord.size())).value_or(0);
        } else if (line.find_first_not_of(letters) == std::string_view::npos) {
            for (const char letter : line)
                record.commands.push_back({CommandKind::StepOver, ways.at(letters.find(letter))});
        } else if (const std::optional<std::size_t> count = parseNumber<std::size_t>(word)) {
            record.commands.insert(record.commands.end(), *count, parseCommand(line.substr(word.size() + 1)));
        } else {
            record.commands.push_back(parseCommand(line));
        }
    }
    return record;
}

} // namespace yendor::test
