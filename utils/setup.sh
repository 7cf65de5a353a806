# shellcheck shell=bash
# What the scripts in utils and .ci/run share: each step does only what is still missing.
# Source it from the project's root.

llvm_prefix=${LLVM_PREFIX:-/usr/lib/llvm-22}
build=build
mlir_include=
cmake_flags=()
other_arguments=()

say() { printf '==> %s\n' "$*"; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Takes the flags of the set-up, and leaves the rest in other_arguments. Paths are relative to
# `started_in`, the caller's folder.
parse_arguments() {
  local started_in=$1
  shift
  while (($#)); do
    case $1 in
    --mlir-include=* | --build=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
    --mlir-include | --build)
      (($# > 1)) || fail "$1 needs a folder"
      local folder=$2
      [[ $folder == /* ]] || folder=$started_in/$folder
      if [[ $1 == --build ]]; then build=$folder; else mlir_include=$folder; fi
      shift
      ;;
    -DASMFORM_* | -DCMAKE_*) cmake_flags+=("$1") ;;
    -h | --help) sed -n '2,/^set /s/^# \{0,1\}//p' "utils/${0##*/}" && exit ;;
    *) other_arguments+=("$1") ;;
    esac
    shift
  done
}

apt_get() {
  local sudo=()
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@"
}

update_package_lists() {
  # One broken source must not stop us: what we need may come from the others.
  [[ ${package_lists_are_fresh:-} ]] || apt_get update || true
  package_lists_are_fresh=yes
}

# Tells whether a PROGRAM, a /file, a pkg-config MODULE.pc or a Python MODULE.py is there.
is_present() {
  case $1 in
  /*) [[ -e $1 ]] ;;
  *.pc) pkg-config --exists "${1%.pc}" 2>/dev/null ;;
  *.py) python3 -c "import ${1%.py}" 2>/dev/null ;;
  *) command -v "$1" >/dev/null ;;
  esac
}

# require THING=PACKAGE... installs the Debian package of each thing that is missing.
require() {
  local row missing=()
  for row; do
    is_present "${row%=*}" || missing+=("${row#*=}")
  done
  ((${#missing[@]})) || return 0
  is_present apt-get ||
    fail "install your system's packages for these, then try again: ${missing[*]}"
  say "Installing ${missing[*]}"
  update_package_lists
  apt_get install --yes --no-install-recommends "${missing[@]}" >/dev/null
}

require_build_tools() {
  require cc=gcc /usr/include/stdio.h=libc6-dev cmake=cmake ninja=ninja-build re2c=re2c \
    pkg-config=pkgconf libtommath.pc=libtommath-dev libxxhash.pc=libxxhash-dev \
    jansson.pc=libjansson-dev yaml-0.1.pc=libyaml-dev
}

holds_mlir() { [[ -f $1/mlir/IR/OpBase.td ]]; }

# Unpacks only the .td files of Debian's MLIR into the folder $1, and installs nothing.
fetch_td_files() {
  local work=$1.partial package=libmlir-22-dev
  is_present apt-get || return 1
  say "Fetching MLIR's .td files from $package"
  rm -rf "$work" && mkdir -p "$work/include"
  local download=(env -C "$work" apt-get -qq -o APT::Sandbox::User=root download "$package")
  "${download[@]}" 2>/dev/null || { update_package_lists && "${download[@]}"; } || return 1
  dpkg-deb --fsys-tarfile "$work"/*.deb |
    tar -x -C "$work/include" --strip-components=5 --wildcards './usr/lib/llvm-22/include/*.td' ||
    return 1
  rm -rf "$1" && mv "$work/include" "$1" && rm -r "$work"
}

# Sets mlir_include: as given, else as in the last build, else the installed one, else a fetched one.
find_mlir() {
  if [[ $mlir_include ]]; then
    holds_mlir "$mlir_include" || fail "$mlir_include holds no mlir/IR/OpBase.td"
    return
  fi
  local last fetched=$PWD/build/mlir-include
  last=$(sed -n 's/^ASMFORM_MLIR_INCLUDE_DIR:[A-Z]*=//p' "$build/CMakeCache.txt" 2>/dev/null || true)
  for mlir_include in "$last" "$llvm_prefix/include" "$fetched"; do
    holds_mlir "$mlir_include" && return
  done
  fetch_td_files "$fetched" ||
    fail "cannot get MLIR's .td files (Debian 12 has them in bookworm-security);" \
      "pass --mlir-include DIR, the include folder of any MLIR"
}

build_project() {
  find_mlir
  say "Building in $build"
  [[ -f $build/CMakeCache.txt ]] || cmake_flags+=(-G Ninja)
  cmake -S . -B "$build" --log-level=WARNING -DASMFORM_MLIR_INCLUDE_DIR:PATH="$mlir_include" \
    "${cmake_flags[@]}" >/dev/null
  cmake --build "$build" --parallel "$(nproc)"
}

# make_venv FOLDER REQUIREMENTS fails if pip does.
make_venv() {
  cmp -s "$2" "$1/requirements.txt" && return
  say "Installing $2 into $1"
  python3 -m venv "$1" && "$1/bin/pip" install --quiet --retries 1 --timeout 30 -r "$2" &&
    cp "$2" "$1/requirements.txt"
}

# Lets pip build asmform, and puts the programs that check and run wheels on the PATH.
prepare_for_wheels() {
  require_build_tools
  require ensurepip.py=python3-venv /etc/ssl/certs/ca-certificates.crt=ca-certificates
  find_mlir
  export ASMFORM_MLIR_INCLUDE_DIR=$mlir_include
  make_venv "$build/packagers" utils/packagers.txt
  PATH=$(realpath "$build/packagers/bin"):$PATH
}

# Sets `lit` to the command that runs lit.
# shellcheck disable=SC2034 # The caller reads it.
find_lit() {
  local venv=build/venv
  lit=("$venv/bin/lit")
  [[ ! -e $venv/failed ]] && make_venv "$venv" test/requirements.txt && return
  mkdir -p "$venv" && touch "$venv/failed"
  say "pip cannot be reached, so LLVM's own lit and FileCheck are used (remove $venv to try again)"
  require "$llvm_prefix/bin/FileCheck=llvm-22-tools"
  lit=("$llvm_prefix/bin/lit" --param "filecheck=$llvm_prefix/bin/FileCheck")
}
