#include "engine/play/command.h"

namespace yendor {
namespace {

/// Text comes last and runs to the end of the line, so it needs no escapes.
constexpr std::string_view textMark = " text=";

bool readNumber(std::string_view word, std::string_view key, int& number) {
    const std::optional<int> value =
        word.starts_with(key) ? parseNumber<int>(word.substr(key.size())) : std::nullopt;
    number = value.value_or(number);
    return value.has_value();
}

bool readPlace(std::string_view word, std::optional<Point>& place) {
    const auto comma = word.find(',');
    Point cell;
    if (comma == std::string_view::npos || !readNumber(word.substr(0, comma), "at=", cell.x) ||
        !readNumber(word.substr(comma), ",", cell.y))
        return false;
    place = cell;
    return true;
}

bool readValue(std::string_view word, Command& command) {
    return readNumber(word, "item=", command.item.value) || readNumber(word, "slot=", command.slot.value) ||
           readNumber(word, "monster=", command.monster.value) ||
           readNumber(word, "other=", command.other.value) || readNumber(word, "count=", command.count) ||
           readNumber(word, "spell=", command.spell.value) || readPlace(word, command.at);
}

} // namespace

std::string toText(const Command& command) {
    std::string line(nameOf(command.kind));
    if (command.direction != Direction::None)
        line += fmt::format(" {}", nameOf(command.direction));
    if (command.item)
        line += fmt::format(" item={}", command.item.value);
    if (command.slot)
        line += fmt::format(" slot={}", command.slot.value);
    if (command.monster)
        line += fmt::format(" monster={}", command.monster.value);
    if (command.down)
        line += " down";
    if (command.other)
        line += fmt::format(" other={}", command.other.value);
    if (command.at)
        line += fmt::format(" at={},{}", command.at->x, command.at->y);
    if (command.count != 0)
        line += fmt::format(" count={}", command.count);
    if (command.spell)
        line += fmt::format(" spell={}", command.spell.value);
    if (command.kind == CommandKind::Toggle || command.preference != Command{}.preference)
        line += " " + replaced(std::string(nameOf(command.preference)), " ", "-");
    if (!command.text.empty())
        line.append(textMark).append(command.text);
    return line;
}

Command parseCommand(std::string_view line) {
    Command command;
    const auto textAt = line.find(textMark);
    if (textAt != std::string_view::npos)
        command.text = line.substr(textAt + textMark.size());
    const std::vector<std::string_view> parts = split(line.substr(0, textAt), ' ');
    const std::optional<CommandKind> kind = wordNamed<CommandKind>(parts.front());
    if (!kind)
        fail("'{}' is not a command", printable(line));
    command.kind = *kind;
    for (const std::string_view word : std::span(parts).subspan(1)) {
        if (const auto direction = wordNamed<Direction>(word))
            command.direction = *direction;
        else if (const auto preference = wordNamed<Preference>(replaced(std::string(word), "-", " ")))
            command.preference = *preference;
        else if (word == "down")
            command.down = true;
        else if (!readValue(word, command))
            fail("'{}' is not part of a command", printable(word));
    }
    return command;
}

} // namespace yendor
