# shellcheck shell=bash
# What the run scripts share: installing packages and building presets.
# All of it reports on standard error, so that a command's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)
export CMAKE_GENERATOR=Ninja

# shellcheck disable=SC2034  # each script picks the lists that it needs
{
  library_packages=(g++ cmake ninja-build libboost1.81-dev libhwy-dev zlib1g-dev)
  command_packages=("${library_packages[@]}" libcli11-dev libfmt-dev nlohmann-json3-dev libpng-dev
    libisal-dev libarchive-dev)
  test_packages=(libgtest-dev libgmock-dev librapidcheck-dev golly python3 git)
  clang_packages=(clang libclang-rt-14-dev llvm)
  explorer_packages=(emscripten esbuild node-pako xdg-utils)
}

say() { printf '%s\n' "$*" >&2; }

die() {
  say "$*"
  exit 2
}

# need PACKAGE...: installs those that are missing on Debian 12, and lists them elsewhere.
need() {
  if ! grep -qsx VERSION_CODENAME=bookworm /etc/os-release; then
    say "This is not Debian 12. Install the equivalents of these packages yourself: $*"
    return
  fi
  local package missing=() as_root=(env)
  for package in "$@"; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo env)
  say "Installing ${missing[*]}"
  # Boost 1.81's headers conflict with 1.74's. Removing those is for their owner to decide.
  {
    # Scripts that run side by side take turns.
    flock 9 && "${as_root[@]}" apt-get -qq update &&
      "${as_root[@]}" DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --no-install-recommends --no-remove "${missing[@]}"
  } 9<"$root/cmake/setup.sh" </dev/null >/dev/null ||
    die "That failed. As root, run: apt-get install ${missing[*]}"
}

# quietly LOG COMMAND...: shows the command's output only if it fails.
quietly() {
  local log=$1
  shift
  mkdir -p "$(dirname "$log")"
  "$@" </dev/null >"$log" 2>&1 || {
    tail -n 100 "$log" >&2
    die "Failed: $*"
  }
}

# configure PRESET [CMAKE_ARGUMENT...]
configure() {
  quietly "$root/build/$1/configure.log" cmake -S "$root" --preset "$@"
}

# build PRESET [TARGET...]
build() {
  local folder=$root/build/$1
  [[ -e $folder/build.log ]] || say "Building in build/$1; the first time takes a few minutes."
  quietly "$folder/build.log" cmake --build "$folder" --parallel "$jobs" --target "${2:-all}" "${@:3}"
}

# Installs the JavaScript tools of tests/package.json.
need_node_tools() {
  command -v npm >/dev/null || need npm
  quietly "$root/build/npm.log" npm ci --prefix "$root/tests"
}

# Builds the explorer, and gets what drives it in a browser.
prepare_browser() {
  need "${command_packages[@]}" "${explorer_packages[@]}" chromium fonts-dejavu-core
  need_node_tools
  configure release -DLIFESAX_EXPLORER=ON
  build release lifesax_command
}
