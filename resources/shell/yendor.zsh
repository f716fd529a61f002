#compdef yendor
# Completion for zsh. The program knows its own commands, packs and rows, so this only asks it.

local -a typed answer
typed=("${(@Q)words[2,CURRENT-1]}" "${(Q)PREFIX}")
answer=("${(@f)$(${(Q)words[1]/#\~/$HOME} --complete "${(@)typed/#\~\//$HOME/}" 2>/dev/null)}")

local -i found=1
compadd -S '' -- ${(M)answer[2,-1]:#*=} && found=0
compadd -M 'm:{a-zA-Z}={A-Za-z}' -- ${answer[2,-1]:#*=} && found=0
[[ $answer[1] == files ]] && _files && found=0
return found
