# shellcheck shell=bash
# Installing and building, for the scripts that source this file. Nothing here reads standard input,
# writes to standard output or changes directory: those belong to the program that is started afterwards.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)

# Debian 12's names.
run_packages=(g++ cmake ninja-build qt6-base-dev qt6-svg-dev qt6-multimedia-dev qt6-qpa-plugins libgl-dev
    zlib1g-dev libzstd-dev libsndfile1-dev nlohmann-json3-dev libcli11-dev libexpected-dev libbox2d-dev libeigen3-dev
    robin-map-dev libdlib-dev libopenblas-serial-dev libgif-dev fonts-dejavu-core)
web_packages=(emscripten esbuild dpkg-dev)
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
        "  zlib, zstd, giflib and libsndfile" \
        "Sharing a game as a web page needs Emscripten, esbuild, and Box2D's source in build/box2d." \
        "Its tests also need Qt Test, RapidCheck, Google Benchmark, Python 3, Node.js and Chromium." \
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

# Unpacks Debian's source of Box2D in build/box2d. Many machines list no source packages, so apt is given a
# list and a state of its own, made from the archives that this machine takes its binary packages from.
fetch_box2d() (
    [[ ! -d $root/build/box2d ]] || return 0
    have apt-get || fail_naming_needs "Box2D's source is missing."
    say "Fetching Box2D's source"
    mkdir -p "$root/build"
    local work
    work=$(mktemp -d "$root/build/box2d.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    cd "$work" || exit
    mkdir -p lists/partial cache none
    # shellcheck disable=SC2016  # apt expands these.
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' 'Component: main' | sort -u >sources.list
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/none"
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
    # Other people's archives have no sources, or keys that this list does not name. apt passes over them.
    {
        "${apt[@]}" update || true
        "${apt[@]}" source box2d
    } </dev/null >log 2>&1 || fail "$(<log)" "Box2D's source could not be fetched. Unpack version 2.4 of it in build/box2d."
    mv -T box2d-*/ "$root/build/box2d" || [[ -d $root/build/box2d ]]
)

# The player that goes into a shared page. Understudy looks for it in build/web/player.
build_web_player() {
    install_missing "${web_packages[@]}"
    fetch_box2d
    # Debian's Emscripten finds its own Node.js modules only by this.
    NODE_PATH=/usr/share/nodejs build web all ${UNDERSTUDY_WERROR:+"UNDERSTUDY_WERROR=$UNDERSTUDY_WERROR"}
}

# What tests the page and checks its script. Node.js is left alone if it has come from somewhere other than apt.
install_page_tools() {
    have npm || install_missing npm
    [[ -n ${CHROMIUM:-} ]] || have chromium || install_missing chromium
    have npm || fail_naming_needs "npm is not installed."
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
        (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund </dev/null >&2) ||
        fail "The page's test tools could not be installed; the cause is above."
}
