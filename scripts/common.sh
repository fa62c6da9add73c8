# shellcheck shell=bash disable=SC2034
# What ./dev and its scripts share: the packages that each chore needs, and how to install and build.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake ninja-build pkg-config libboost-dev libcli11-dev libedit-dev libfmt-dev
  libhwy-dev libqrcodegen-dev libsodium-dev libsqlite3-dev libtomlplusplus-dev libutf8proc-dev libutfcpp-dev
  libxxhash-dev nlohmann-json3-dev)
test_packages=(libgtest-dev python3 python3-jsonschema python3-websocket python3-yaml)
mpi_packages=(libopenmpi-dev openmpi-bin procps)

cores() { getconf _NPROCESSORS_ONLN; }

# Waits until nobody else holds what is open as descriptor 9. Chores run side by side in CI, and two ends of one pipe
# may both be `./dev run`.
take_turn() { if command -v flock >/dev/null; then flock 9; fi; }

# Installs those of the named Debian packages that are missing. Standard input is left for the program.
need() {
  [[ -z ${ROLLWISE_HAS_PACKAGES:-} ]] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "dev: there is no apt here; use environment.yml, or install your system's equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "dev: installing ${missing[*]}" >&2
  {
    take_turn
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
      -o DPkg::Lock::Timeout=300 "${missing[@]}"
  } </dev/null >&2 9<"$root/scripts/common.sh"
}

# build PRESET TARGET [CMAKE OPTIONS...]
build() {
  local preset=$1 target=$2
  shift 2
  need "${build_packages[@]}"
  mkdir -p "$root/build"
  {
    take_turn
    if (($# > 0)) || [[ ! -f $root/build/$preset/build.ninja ]]; then
      cmake -S "$root" --preset "$preset" --log-level=WARNING "$@" >/dev/null
    fi
    cmake --build "$root/build/$preset" --target "$target" --parallel "$(cores)"
  } </dev/null >&2 9>"$root/build/$preset.lock"
}

# Chromium without its window, in which a test takes far less processor time.
need_browser() {
  [[ -n ${CHROMIUM:-} ]] || need chromium-headless-shell
  need fonts-noto-cjk
}

# Makes build/conda from environment.yml, unless it is up to date.
make_conda() {
  command -v micromamba >/dev/null || { echo "dev: this needs micromamba, for conda-forge's packages" >&2 && exit 1; }
  cmp -s "$root/environment.yml" "$root/build/conda/environment.yml" && return
  rm -rf "$root/build/conda" "$root/build/portable"
  micromamba create --quiet --yes --prefix "$root/build/conda" --file "$root/environment.yml" >&2
  cp "$root/environment.yml" "$root/build/conda"
}

in_conda() { micromamba run --prefix "$root/build/conda" "$@"; }
