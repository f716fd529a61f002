# shellcheck shell=bash
# What a newcomer does on a bare Debian. scripts/prove-install runs each of the last two functions in one.

# says PATTERN COMMAND...: the command succeeds, and prints something that matches.
says() {
  local out
  echo "\$ ${*:2}"
  out=$("${@:2}")
  grep -qE -- "$1" <<<"$out" || {
    printf 'That was to print "%s", and printed:\n%s\n' "$1" "$out" >&2
    return 1
  }
}

# opens_window COMMAND...: it paints a frame on the display, and closes cleanly when told to.
opens_window() {
  echo "\$ $*"
  : >~/window.log
  QT_LOGGING_RULES=yendor.launch.debug=true "$@" >~/window.log 2>&1 &
  until grep -q 'yendor.launch: playable' ~/window.log; do
    kill -0 $! 2>/dev/null || {
      tail -n 40 ~/window.log >&2
      return 1
    }
    sleep 1
  done
  kill $!
  wait $!
}

apt_install() {
  sudo apt-get update -qq
  sudo DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# builds_example FOLDER OPTION...
builds_example() {
  rm -rf ~/example
  cmake -S "$1" -B ~/example --log-level=WARNING "${@:2}"
  cmake --build ~/example
  says 'Damage dealt: [1-9]' ~/example/play hack 1
}

from_a_clone() {
  local clone="$HOME/My games/yendor" prefix="$HOME/My programs"
  if [[ -d $clone ]]; then
    git -C "$clone" fetch --quiet origin HEAD
    git -C "$clone" reset --quiet --hard FETCH_HEAD
  else
    git clone --quiet file:///srv/yendor.git "$clone"
  fi
  cd "$clone" || return
  opens_window scripts/play
  env -u DISPLAY scripts/test

  scripts/package
  cp build/*.deb /srv
  rm -rf "$prefix"
  cmake --install build --prefix "$prefix" >/dev/null

  # With the checkout out of reach.
  cd || return
  chmod 000 "$clone"
  trap 'chmod 755 "$HOME/My games/yendor"' EXIT
  opens_window "$prefix/bin/yendor" play --pack crown
  builds_example "$prefix/share/doc/yendor/examples/play" -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
}

from_the_packages() {
  # Nothing but what the package depends on.
  apt_install /srv/yendor_*.deb
  local pack
  for pack in $(yendor pack list | cut -d ' ' -f 1); do
    says '"status": "playing"' yendor run --pack "$pack" --seed 1 --save "my-$pack.ysave" --json
  done
  opens_window yendor
  opens_window yendor my-crown.ysave
  says '^Made' yendor pack new my.ypack --from puzzles
  opens_window yendor my.ypack
  says '^Wrote' yendor pack export my.ypack levels levels.png

  # Then what reads the rest of its files.
  apt_install man-db desktop-file-utils appstream shared-mime-info libglib2.0-bin bash-completion zsh fish
  says 'yendor save fork' man yendor
  desktop-file-validate /usr/share/applications/yendor.desktop
  says '^Summary: A roguelike' appstreamcli get org.yendor.Yendor
  cp my.ypack nameless
  says 'application/x-yendor-pack' gio info --attributes=standard::content-type nameless
  says 'application/x-yendor-save' gio info --attributes=standard::content-type my-crown.ysave
  says 'yendor.desktop' gio mime application/x-yendor-save
  # shellcheck disable=SC2016 # These are for the other shells to expand.
  {
    says '^rogue-5.2 rogue-5.3$' bash -c '. /usr/share/bash-completion/bash_completion; __load_completion yendor
      COMP_WORDS=(yendor play --pack rogue-5) COMP_CWORD=3; _yendor yendor; echo "${COMPREPLY[*]}"'
    says '^_yendor$' zsh -c 'autoload compinit; compinit -D; print $_comps[yendor]'
  }
  says '^troll' fish -c 'complete --do-complete "yendor duel --pack hack --monster tro"'

  apt_install /srv/libyendor-dev_*.deb g++ cmake make
  builds_example /usr/share/doc/yendor/examples/play

  sudo apt-get purge -y -qq yendor libyendor-dev >/dev/null
  says '^0$' bash -c 'find /usr -iname "*yendor*" | wc -l'
}
