# Completion for fish. The program knows its own commands, packs and rows, so this only asks it.

function __yendor_words
    set -l typed (commandline --current-process --tokenize --cut-at-cursor)
    set -l unfinished (commandline --current-token --cut-at-cursor | string unescape)
    set -l answer (command $typed[1] --complete $typed[2..] "$unfinished" 2>/dev/null)
    string join \n -- $answer[2..]
    if test "$answer[1]" = files
        __fish_complete_path (commandline --current-token --cut-at-cursor)
    end
end

complete --command yendor --no-files --arguments '(__yendor_words)'
