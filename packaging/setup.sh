# shellcheck shell=bash
# Installing and building, for the scripts that source this file. Nothing here reads standard input,
# writes to standard output or changes directory: those belong to the program that is started afterwards.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)

# Debian 12's names.
run_packages=(g++ cmake ninja-build qt6-base-dev qt6-svg-dev qt6-multimedia-dev qt6-qpa-plugins libgl-dev
    zlib1g-dev libzstd-dev libsndfile1-dev nlohmann-json3-dev libcli11-dev libexpected-dev libbox2d-dev libeigen3-dev
    robin-map-dev libdlib-dev libopenblas-serial-dev fonts-dejavu-core)
# shellcheck disable=SC2034  # Read by the scripts that source this file.
test_packages=("${run_packages[@]}" librapidcheck-dev libbenchmark-dev ccache python3)

say() { printf '%s\n' "$@" >&2; }

have() { command -v "$1" >/dev/null; }

fail() {
    say "$@"
    exit 1
}

fail_naming_needs() {
    fail "$1" "" \
        "Understudy needs:" \
        "  a C++20 compiler (GCC 12 or newer, or the like), CMake 3.25 or newer, and Ninja" \
        "  Qt 6.4 or newer, with Widgets, Svg and Multimedia" \
        "  Box2D 2.4, Eigen 3.4, dlib 19.24, OpenBLAS, nlohmann_json 3.11, CLI11 2.1, tl-expected, robin-map," \
        "  zlib, zstd and libsndfile" \
        "Its tests also need Qt Test, RapidCheck, Google Benchmark and Python 3." \
        "Install them with your system's package manager, then try again."
}

# install_missing PACKAGE...
# Where there is no apt this does nothing, and `configure` names what is needed.
install_missing() {
    have apt-get && have dpkg-query || return 0

    local known package missing=()
    known=$(dpkg-query --show --showformat='${Package} ${db:Status-Status}\n' "$@" 2>/dev/null) || true
    for package; do
        [[ $'\n'$known$'\n' == *$'\n'"$package installed"$'\n'* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    local advice=("Ask an administrator to run this, then try again:" "  apt-get install ${missing[*]}")
    if ((EUID != 0)); then
        have sudo || fail "Some packages are missing, and there is no sudo to install them." "${advice[@]}"
        apt=(sudo "${apt[@]}")
    fi
    say "Installing: ${missing[*]}"
    # One unreachable source fails the update, though the others may have all that we need.
    "${apt[@]}" update </dev/null >&2 || true
    "${apt[@]}" install --yes --no-install-recommends --no-remove "${missing[@]}" </dev/null >&2 ||
        fail "The packages could not be installed." "${advice[@]}"
}

# configure PRESET [NAME=VALUE]...
# Runs CMake only if the build folder lacks one of the settings. Settings not named keep their values.
configure() {
    local preset=$1 folder=$root/build/$1
    shift
    local settings=("CMAKE_CXX_COMPILER_LAUNCHER=$root/packaging/compile.sh" "$@")
    local arguments=(-S "$root" --preset "$preset" "${settings[@]/#/-D}")

    local cache setting ready=true
    cache=$(sed 's/:[A-Z]*=/=/' "$folder/CMakeCache.txt" 2>/dev/null) || true
    for setting in "${settings[@]}"; do
        grep -qxF -- "$setting" <<<"$cache" || ready=false
    done
    if $ready && [[ -f $folder/build.ninja ]]; then
        return 0
    fi

    # CMake refuses a cache that was made before the checkout moved.
    grep -qxF -- "CMAKE_HOME_DIRECTORY=$root" <<<"$cache" || arguments+=(--fresh)
    have cmake || fail_naming_needs "CMake is not installed."
    if ! cmake "${arguments[@]}" --log-level=WARNING </dev/null >&2; then
        rm -f "$folder/build.ninja"
        fail_naming_needs "The build could not be set up; CMake gives the cause above."
    fi
}

# build PRESET TARGET [NAME=VALUE]...
# Configures and builds, in silence when there is nothing to do.
build() (
    local preset=$1 target=$2 folder=$root/build/$1
    shift 2
    mkdir -p "$folder"
    # Two programs started at once must not build in one folder at once.
    if have flock; then
        exec 9<"$folder"
        flock 9
    fi
    configure "$preset" "$@"
    cmake --build "$folder" --target "$target" </dev/null 2>&1 |
        { grep --line-buffered -avE 'Re-checking globbed directories|^ninja: no work to do' >&2 || true; } ||
        fail "The build failed; the cause is above."
)
