#include "app/cli/arguments.h"
#include "app/cli/folders.h"
#include "app/cli/usage.h"
#include "engine/input/keymap.h"
#include "engine/store/disk.h"
#include "engine/store/file_kind.h"

#include <map>

namespace yendor::cli {
namespace {

using Words = std::vector<std::string>;

/// What the finished words of a command line say.
class Reading {
public:
    Reading(const Usage& program, std::span<const std::string> finished) : command_(&program) {
        for (const std::string& word : finished)
            take(word);
    }

    const Usage& command() const { return *command_; }
    /// Whether the next word could name one of the command's own.
    bool atCommand() const { return given_.empty() && awaited_ == nullptr; }
    bool awaitsValue() const { return awaited_ != nullptr; }

    /// What the next word is the value of, unless it is an option; null if there is no room for one.
    const Parameter* next() const {
        if (awaited_ != nullptr)
            return awaited_;
        const auto open = std::ranges::find_if(command_->parameters, [&](const Parameter& each) {
            return !each.isOption() && (each.repeats || !given_.contains(each.name));
        });
        return open == command_->parameters.end() ? nullptr : &*open;
    }

    /// That of the first of these parameters that has one. Throws Error if none has.
    const std::string& valueOf(std::initializer_list<const char*> names) const {
        for (const char* name : names) {
            if (const auto found = given_.find(name); found != given_.end())
                return found->second;
        }
        fail("{} has not been given.", *names.begin());
    }

private:
    void take(const std::string& word) {
        if (awaited_ == nullptr && word.starts_with("--"))
            return takeOption(word);
        const auto inner = std::ranges::find(command_->commands, word, &Usage::name);
        if (atCommand() && inner != command_->commands.end())
            command_ = &*inner;
        else if (const Parameter* parameter = next())
            given_[parameter->name] = word;
        awaited_ = nullptr;
    }

    void takeOption(const std::string& word) {
        const std::size_t equals = word.find('=');
        const auto option = std::ranges::find(command_->parameters, word.substr(0, equals), &Parameter::name);
        if (option == command_->parameters.end() || option->valueName.empty())
            return;
        if (equals == std::string::npos)
            awaited_ = &*option;
        else
            given_[option->name] = word.substr(equals + 1);
    }

    const Usage* command_;
    const Parameter* awaited_ = nullptr;
    std::map<std::string, std::string> given_;
};

Words listed(const std::string& names) {
    Words words;
    for (const std::string_view name : split(names, ','))
        words.emplace_back(trimmed(name));
    return words;
}

Words packNames() {
    Words names;
    for (const std::filesystem::path& file : filesIn(builtInPacksFolder(), packKind.extension))
        names.push_back(file.stem().string());
    return names;
}

Words assignmentsTo(const TableSchema& table) {
    Words fields;
    for (const Column& column : table.columns())
        fields.push_back(fmt::format("{}=", column.name));
    return fields;
}

Words rowsOf(const std::string& packName, const TableSchema& table) {
    if (table.single())
        return assignmentsTo(table);
    const std::shared_ptr<const Pack> pack = openPack(packName);
    Words names;
    for (std::size_t row = 0; row < table.size(*pack); ++row)
        names.emplace_back(table.nameAt(*pack, row));
    return names;
}

/// Throws Error if they depend on a word that is missing or wrong.
Completions valuesOf(const Parameter& parameter, const Reading& line) {
    const auto is = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::any_of(names, [&](std::string_view name) {
            return name == parameter.name || name == parameter.valueName;
        });
    };
    constexpr auto rowOptions =
        std::to_array<std::pair<std::string_view, TableId>>({{"--monster", TableId::Monsters},
                                                             {"--level", TableId::Levels},
                                                             {"--role", TableId::Heroes},
                                                             {"--race", TableId::Races}});
    for (const auto& [option, table] : rowOptions) {
        if (parameter.name == option)
            return {rowsOf(line.valueOf({"--pack", "PACK", "BEFORE"}), schemaOf(table))};
    }
    const std::string& command = line.command().name;
    if (is({"--preset"}))
        return {listed(allNames<KeyPreset>())};
    if (is({"--format"}) && command == "import")
        return {listed(importFormatNames(tableFrom(line.valueOf({"TABLE"}))))};
    if (is({"--format"}))
        return {listed(exportFormatNames(tableOrAllFrom(line.valueOf({"TABLE"}))))};
    if (is({"PACK", "BEFORE", "AFTER"}))
        return {packNames(), true};
    if (is({"TABLE"}))
        return {listed(tableNames() + (command == "import" || command == "export" ? ", all" : ""))};
    if (is({"NAME", "NAMES"}))
        return {rowsOf(line.valueOf({"--from", "FILE"}), tableFrom(line.valueOf({"TABLE"})))};
    if (is({"ASSIGNMENTS"}))
        return {assignmentsTo(tableFrom(line.valueOf({"TABLE"})))};
    return {{}, is({"FILE", "FILES", "SOURCE", "OUT", "DIR", "--legend"})};
}

Completions candidatesFor(const Reading& line, std::string_view unfinished) {
    Completions found;
    if (unfinished.starts_with('-') && !line.awaitsValue()) {
        found.words.emplace_back("--help");
        for (const Parameter& parameter : line.command().parameters)
            found.words.push_back(parameter.name);
        return found;
    }
    try {
        if (const Parameter* parameter = line.next())
            found = valuesOf(*parameter, line);
    } catch (const Error&) {
        // The command will say what is wrong, if it is run.
    }
    if (line.atCommand()) {
        for (const Usage& command : line.command().commands)
            found.words.push_back(command.name);
    }
    return found;
}

} // namespace

Completions complete(const Usage& program, std::span<const std::string> typed) {
    const std::string_view unfinished = typed.empty() ? std::string_view() : typed.back();
    if (const std::size_t equals = unfinished.find('=');
        unfinished.starts_with("--") && equals != std::string_view::npos) {
        Words apart(typed.begin(), typed.end());
        apart.back().resize(equals);
        apart.emplace_back(unfinished.substr(equals + 1));
        Completions values = complete(program, apart);
        for (std::string& value : values.words)
            value.insert(0, unfinished, 0, equals + 1);
        return values;
    }
    Completions found =
        candidatesFor(Reading(program, typed.first(typed.empty() ? 0 : typed.size() - 1)), unfinished);
    // A stranger's pack can have any name, and one that is not plain text is not put on a command line.
    std::erase_if(found.words, [&](const std::string& word) {
        return word.empty() || printable(word) != word ||
               !equalsIgnoringCase(word.substr(0, unfinished.size()), unfinished);
    });
    std::ranges::sort(found.words);
    found.words.erase(std::ranges::unique(found.words).begin(), found.words.end());
    return found;
}

} // namespace yendor::cli
