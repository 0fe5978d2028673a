#!/usr/bin/env bash
# build.sh [linux] [windows] [web]: builds ready-made players into build/lib/footlight, where export looks for them.
# Toolchains and third-party libraries are kept in the user's cache, so that other checkouts share them.
set -euo pipefail
cd "$(dirname "$0")/../.."
source cmake/install_packages.sh

recipes=$PWD/cmake/runtimes
cache=${XDG_CACHE_HOME:-$HOME/.cache}/footlight
emscripten_version=3.1.58
emscripten=$cache/emscripten-$emscripten_version
source_packages=(freetype harfbuzz libogg libsdl2 libspng libvorbis utf8proc zlib)

# Names what the libraries are made from, so that a changed recipe or an updated package builds them anew.
libraries_key() {
    {
        cat "$recipes/libraries/CMakeLists.txt" "$recipes/windows.cmake"
        dpkg-query -W libfreetype-dev libharfbuzz-dev libogg-dev libsdl2-dev libspng-dev libutf8proc-dev \
            libvorbis-dev zlib1g-dev
        echo "$emscripten_version"
    } | sha256sum | cut -c 1-12
}

debian_archives() {
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' | sort -u
}

# Unpacks the source packages into $1. It works on a copy of apt's settings, so the system's stay as they are.
fetch_sources() (
    [[ ! -d $1 ]] || exit 0
    echo "Fetching these source packages: ${source_packages[*]}" >&2
    rm -rf "$1.partial" && mkdir -p "$1.partial/apt/"{parts,lists/partial,cache} && cd "$1.partial"
    [[ -n $(debian_archives) ]] || as_root apt-get update
    debian_archives >apt/sources.list
    options=(-qq -o Dir::Etc::SourceList="$PWD/apt/sources.list" -o Dir::Etc::SourceParts="$PWD/apt/parts"
        -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt/cache" -o APT::Sandbox::User="$(id -un)")
    apt-get "${options[@]}" update
    apt-get "${options[@]}" source "${source_packages[@]}" >/dev/null
    for name in "${source_packages[@]}"; do
        mv "$name"-*/ "$name"
    done
    rm -rf apt ./*_*.*
    mv "$1.partial" "$1"
)

# Debian 12's Emscripten is too old for the engine's C++.
use_emscripten() {
    if [[ -n ${EMSDK:-} ]]; then
        return
    elif [[ ! -x $emscripten/bin/emcmake ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "The web player needs Emscripten $emscripten_version. Put micromamba on the PATH and this command will" \
                "install it from conda-forge, or activate an emsdk of that version." >&2
            exit 1
        fi
        echo "Installing Emscripten $emscripten_version from conda-forge into $emscripten" >&2
        micromamba create --yes --quiet --prefix "$emscripten" --channel conda-forge "emscripten=$emscripten_version"
    fi
    PATH=$emscripten/bin:$PATH
}

build_player() (
    platform=$1
    case $platform in
    linux) configure=(cmake) ;;
    windows)
        install_packages g++-mingw-w64-x86-64-posix
        configure=(cmake --toolchain "$recipes/windows.cmake")
        ;;
    web)
        install_packages zopfli
        use_emscripten
        configure=(emcmake cmake)
        ;;
    *) echo "There is no player for '$platform'; there are linux, windows and web." >&2 && exit 2 ;;
    esac
    configure+=(-G Ninja --log-level=WARNING -Wno-dev --no-warn-unused-cli)

    libraries=$cache/libraries-$(libraries_key)
    prefix=$libraries/$platform
    mkdir -p "$libraries"
    exec 9>"$libraries/lock" && flock 9
    if [[ ! -f $prefix/complete ]]; then
        fetch_sources "$libraries/sources"
        rm -rf "$prefix.build"
        "${configure[@]}" -S "$recipes/libraries" -B "$prefix.build" -DCMAKE_BUILD_TYPE=MinSizeRel \
            -DSOURCES="$libraries/sources" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib
        cmake --build "$prefix.build"
        cmake --install "$prefix.build" >/dev/null
        rm -rf "$prefix.build" && touch "$prefix/complete"
    fi
    exec 9>&-

    "${configure[@]}" -S . -B "build-runtimes/$platform" -DCMAKE_BUILD_TYPE=Release -DFOOTLIGHT_EDITOR=OFF \
        -DFOOTLIGHT_RUNTIME_LIBRARIES="$prefix"
    cmake --build "build-runtimes/$platform" --target footlight-player
    cmake --install "build-runtimes/$platform" --component runtime --prefix "build/lib/footlight/$platform"
)

install_packages $(<cmake/packages.txt) dpkg-dev
(($#)) || set -- linux windows web
for platform in "$@"; do
    build_player "$platform"
done
