#include "app/cli/usage.h"
#include "engine/base/text.h"

#include <fmt/core.h>

namespace yendor::cli {
namespace {

constexpr std::string_view opening = R"(.SH NAME
yendor \- a roguelike, and the workshop that makes it
.SH SYNOPSIS
.B yendor
.RI [ FILE ]
.br
.B yendor
.I COMMAND
.RI [ ARGUMENT ...]
.SH DESCRIPTION
Yendor plays The Crown of Yendor, Rogue, Hack and Imoria.
Each game is a pack of data, whose monsters, items, levels and rules can be edited in the same window.
.PP
With no arguments it opens its start page.
.I FILE
is a saved game to resume, or a pack to play or edit.
Of the commands, only
.B play
needs a display.
The others write for people or, with
.BR \-\-json ,
for programs.
Every command takes
.BR \-\-help ,
and
.B yendor \-\-version
gives the release.
.SH COMMANDS
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
Bad input or a failed check, which is explained on standard error.
.TP
.B 2
Wrong usage.
.SH FILES
.TP
.I ~/.local/share/yendor/
Saved games, your own packs, and the profile of scores, recall and bones.
.B XDG_DATA_HOME
moves it.
.TP
.I ~/.config/yendor/
Settings.
.B XDG_CONFIG_HOME
moves it.
.SH EXAMPLES
Make trolls stronger, see what that does to a fight, and play:
.PP
.RS
.EX
yendor pack new my.ypack \-\-from rogue\-5.3
yendor pack set my.ypack monsters troll level=9
yendor duel \-\-pack my.ypack \-\-monster troll \-\-hero\-level 9
yendor play \-\-pack my.ypack
.EE
.RE
.SH SEE ALSO
F1 in the window opens the whole manual, which has the keys, the editors, the file formats and each command's JSON.
)";

/// The empty character in front keeps a full stop from being read as a request.
std::string escaped(const std::string& text) {
    return "\\&" + replaced(replaced(text, "\\", "\\e"), "-", "\\-");
}

std::string formOf(const Parameter& parameter) {
    if (!parameter.isOption())
        return fmt::format("\\fI{}\\fR{}", escaped(parameter.name), parameter.repeats ? "..." : "");
    const std::string option = fmt::format("\\fB{}\\fR", escaped(parameter.name));
    return parameter.valueName.empty() ? option
                                       : fmt::format("{} \\fI{}\\fR", option, escaped(parameter.valueName));
}

std::string sectionsOf(const Usage& command, const std::string& parent) {
    const std::string name = parent + ' ' + command.name;
    std::string text;
    if (command.runsAlone) {
        std::string synopsis = name;
        std::string list;
        for (const Parameter& parameter : command.parameters) {
            if (parameter.required || !parameter.isOption())
                synopsis +=
                    ' ' + parameter.name + (parameter.valueName.empty() ? "" : ' ' + parameter.valueName);
            list += fmt::format(".TP\n{}\n{}.\n", formOf(parameter), escaped(parameter.help));
        }
        text = fmt::format(".SS \"{}\"\n{}.\n{}", escaped(synopsis), escaped(command.help), list);
    }
    for (const Usage& inner : command.commands)
        text += sectionsOf(inner, name);
    return text;
}

} // namespace

std::string manualPage(const Usage& program) {
    std::string page = ".TH YENDOR 6 \"\" \"Yendor " YENDOR_VERSION "\" Games\n";
    page += opening;
    for (const Usage& command : program.commands)
        page += sectionsOf(command, program.name);
    return page += closing;
}

} // namespace yendor::cli
