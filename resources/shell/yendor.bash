# shellcheck shell=bash
# Completion for Bash. The program knows its own commands, packs and rows, so this only asks it.

_yendor() {
  # Bash gives the words as typed, and parts them at each equals sign.
  local typed=() word answer
  for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
    word=${word//\\/}
    word=${word#[\"\']}
    word=${word%[\"\']}
    [[ $word == = ]] || typed+=("${word/#\~\//$HOME/}")
  done
  [[ ${COMP_WORDS[COMP_CWORD]} != = ]] || typed+=("")
  mapfile -t answer < <("${1/#\~\//$HOME/}" --complete "${typed[@]}" 2>/dev/null)

  COMPREPLY=("${answer[@]:1}")
  if [[ ${answer[0]-} == files ]]; then
    mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen -f -- "${typed[-1]}")
  fi
  if [[ ${COMPREPLY[0]-} == *= && ${COMPREPLY[0]} != *[^[:alnum:]_]*= && ${#COMPREPLY[@]} == 1 ]]; then
    compopt +o filenames -o nospace
  fi
}

# As file names, the words are quoted when they go on the line.
complete -o filenames -F _yendor yendor
