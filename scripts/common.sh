# shellcheck shell=bash
# Shared by the scripts beside it: which Debian packages each job needs, and how to build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

game_packages=(
  g++ cmake ninja-build mold pkg-config
  qt6-base-dev qt6-charts-dev libqt6opengl6-dev qt6-qpa-plugins libgl-dev libxcb1-dev fonts-dejavu-core
  libsqlitecpp-dev libsqlite3-dev libfmt-dev nlohmann-json3-dev libcli11-dev
  libpcg-cpp-dev libxxhash-dev libzstd-dev zlib1g-dev libpugixml-dev
)
test_packages=(gettext libbenchmark-dev parallel tiled)

# install_missing PACKAGE...
install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed for you. The build needs the like of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Installing: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2 || echo "The package lists could not all be updated; trying anyway." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure OPTION...: in build/, keeping the generator and options of any build that is already there.
configure() {
  local generator=()
  [[ -f $root/build/CMakeCache.txt ]] || generator=(-G Ninja)
  cmake -S "$root" -B "$root/build" "${generator[@]}" --log-level=WARNING \
    ${YENDOR_WERROR:+"-DYENDOR_WERROR=$YENDOR_WERROR"} "$@" >&2
}

# build TARGET...
build() {
  cmake --build "$root/build" --parallel "$(nproc)" --target "$@" >&2
}

# Installs what the program needs, and builds build/yendor.
build_program() {
  install_missing "${game_packages[@]}"
  [[ -f $root/build/build.ninja || -f $root/build/Makefile ]] || configure -DYENDOR_TESTS=OFF
  build yendor
}

# Installs what the tests need, and clang with its sanitizers and libFuzzer.
prepare_clang() {
  install_missing "${game_packages[@]}" "${test_packages[@]}" clang-22 libclang-rt-22-dev llvm-22
}

# Installs what the tests and benchmarks need, and configures them.
prepare_tests() {
  install_missing "${game_packages[@]}" "${test_packages[@]}"
  configure -DYENDOR_TESTS=ON
}
