#include "engine/play/command.h"

namespace yendor {
namespace {

/// Text comes last and runs to the end of the line, so it needs no escapes.
constexpr std::string_view textMark = " text=";

template <typename AnyId>
bool readId(std::string_view word, std::string_view key, AnyId& id) {
    const std::optional<int> value =
        word.starts_with(key) ? parseNumber<int>(word.substr(key.size())) : std::nullopt;
    if (value)
        id.value = *value;
    return value.has_value();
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
        else if (!readId(word, "item=", command.item) && !readId(word, "slot=", command.slot) &&
                 !readId(word, "monster=", command.monster))
            fail("'{}' is not part of a command", printable(word));
    }
    return command;
}

} // namespace yendor
