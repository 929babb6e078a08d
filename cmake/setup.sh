# shellcheck shell=bash
# What the run scripts share: installing packages and building presets.
# All of it reports on standard error, so that a command's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)
export CMAKE_GENERATOR=Ninja

# Debian 12's plain libboost-dev is too old. Later systems have only the plain names.
boost=libboost-dev clang_runtime=libclang-rt-dev
if grep -qsx VERSION_CODENAME=bookworm /etc/os-release; then
  boost=libboost1.81-dev clang_runtime=libclang-rt-14-dev
fi

# shellcheck disable=SC2034  # each script picks the lists that it needs
{
  library_packages=(g++ cmake ninja-build "$boost" libhwy-dev zlib1g-dev)
  command_packages=("${library_packages[@]}" libcli11-dev libfmt-dev nlohmann-json3-dev libpng-dev
    libisal-dev libarchive-dev)
  test_packages=(libgtest-dev libgmock-dev librapidcheck-dev golly python3 git zstd jq patch)
  clang_packages=(clang "$clang_runtime" llvm)
  explorer_packages=(emscripten esbuild node-pako zopfli xdg-utils)
  python_packages=("${library_packages[@]}" pybind11-dev python3-dev python3-numpy python3-venv git)
}

say() { printf '%s\n' "$*" >&2; }

die() {
  say "$*"
  exit 2
}

# need PACKAGE...: installs those that are missing with apt, and lists them on a system without it.
need() {
  if ! command -v apt-get >/dev/null; then
    say "Install the equivalents of these yourself, or use cmake/environment.yml: $*"
    return
  fi
  local package missing=() as_root=(env)
  for package in "$@"; do
    [[ $(dpkg-query -Wf ' ${db:Status-Status}' "$package" 2>/dev/null) == *" installed"* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo env)
  say "Installing ${missing[*]}"
  [[ ${missing[*]} != *:arm64* ]] || "${as_root[@]}" dpkg --add-architecture arm64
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

# step COMMAND...: the same, with its log in the folder that the caller's $work names.
step() { quietly "${work:?}/log" "$@"; }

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

# make_repository FOLDER: copies the working tree into a repository of its own, so that uncommitted
# work is tested too.
make_repository() {
  mkdir "$1"
  cp -r "$root"/{CMakeLists.txt,LICENSE,README.md,pyproject.toml,cmake,docs,fuzz,lib} "$1"
  mkdir "$1/corpus"
  cp -r "$root/corpus/seeds" "$1/corpus"
  git -C "$1" init --quiet -b main
  git -C "$1" add .
  git -C "$1" -c user.name=test -c user.email=test@example.invalid commit --quiet -m Source
}

# The commits that have been released, oldest first.
releases=(26f347e 2997db5 8ffa57c)

# Succeeds if this copy has the history that holds the releases, and says so if it has not.
has_releases() {
  git -C "$root" cat-file -e "${releases[0]}" 2>/dev/null && return
  say "This copy has no history, so the comparison with the releases is skipped."
  return 1
}

# Sets `real` to a file for an installed package to read, and `cells`, `box` and `format` to its facts.
# shellcheck disable=SC2034  # each script picks those that it needs
choose_real_file() {
  real=${LIFESAX_CORPUS:-}/lifep/BREEDER.LIF cells=4060 box="749 by 338" format=life105
  [[ ! -e $real ]] || return 0
  say "LIFEP is not here, so a seed is read in place of a real file."
  real=$root/corpus/seeds/formats/gun.rle cells=36 box="36 by 9" format=rle
}

# from_readme LANGUAGE: prints the README's first block of code in that language.
from_readme() {
  awk -v start="\`\`\`$1" 'inside && $0 == "```" { exit } inside; $0 == start { inside = 1 }' \
    "$root/README.md"
}

# expect [--status N] TEXT COMMAND...: the command must print this text, and exit with 0 or with N.
expect() {
  local output wanted=0 status=0
  if [[ $1 == --status ]]; then
    wanted=$2
    shift 2
  fi
  output=$("${@:2}") || status=$?
  [[ $output == *"$1"* ]] || die "${*:2} gave '$output', not '$1'"
  ((status == wanted)) || die "${*:2} exited with $status, not $wanted"
}

# Installs the JavaScript tools of tests/package.json.
need_node_tools() {
  command -v npm >/dev/null || need npm
  quietly "$root/build/npm.log" npm ci --prefix "$root/tests"
}

# Builds the explorer, and gets what drives it in a browser.
prepare_browser() {
  need "${command_packages[@]}" "${explorer_packages[@]}" chromium fonts-dejavu-core xvfb xdotool
  need_node_tools
  configure release -DLIFESAX_EXPLORER=ON
  build release lifesax_command
}
