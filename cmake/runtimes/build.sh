#!/usr/bin/env bash
# build.sh [linux] [windows] [web]: builds ready-made players into build/lib/footlight, where export looks for them.
# Toolchains and third-party libraries are kept in the user's cache, so that other checkouts share them.
set -euo pipefail
cd "$(dirname "$0")/../.."
source cmake/install_packages.sh
source cmake/debian_sources.sh

destination=${FOOTLIGHT_BUILD_FOLDER:-build}/lib/footlight
recipes=$PWD/cmake/runtimes
cache=${XDG_CACHE_HOME:-$HOME/.cache}/footlight
emscripten_version=3.1.58
gcc_version=12.4
glibc_version=2.28 # The oldest that the Linux player runs with.
libraries=$cache/libraries
source_packages=(freetype harfbuzz libogg libsdl2 libspng libvorbis utf8proc zlib)

# A folder of the cache has a stamp that says what it was made from, so that a change there makes it anew.
is_made_from() { [[ -f $1/made-from && $(<"$1/made-from") == "$2" ]]; }

source_versions() {
    dpkg-query -W libfreetype-dev libharfbuzz-dev libogg-dev libsdl2-dev libspng-dev libutf8proc-dev libvorbis-dev \
        zlib1g-dev
}

recipe_key() {
    {
        cat "$recipes"/libraries/{CMakeLists.txt,freetype/config/*} "$recipes"/{linux,windows}.cmake
        source_versions
        echo "$emscripten_version $gcc_version $glibc_version"
    } | sha256sum
}

fetch_sources() {
    ! is_made_from "$libraries/sources" "$(source_versions)" || return 0
    unpack_sources "$libraries/sources" "${source_packages[@]}"
    source_versions >"$libraries/sources/made-from"
}

# use_toolchain FOLDER PACKAGE...: puts conda-forge's packages on the PATH, from that folder of the cache.
use_toolchain() {
    local folder=$cache/$1
    shift
    if ! is_made_from "$folder" "$*"; then
        if ! command -v micromamba >/dev/null; then
            echo "This player is built with conda-forge's $*. Put micromamba on the PATH, and it will install them." >&2
            exit 1
        fi
        echo "Installing $* from conda-forge into $folder" >&2
        rm -rf "$folder"
        micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@"
        echo "$*" >"$folder/made-from"
    fi
    PATH=$folder/bin:$PATH
}

build_libraries() (
    prefix=$libraries/$platform
    mkdir -p "$libraries"
    exec 9>"$libraries/lock" && flock 9
    ! is_made_from "$prefix" "$(recipe_key)" || exit 0
    fetch_sources
    rm -rf "$prefix" "$prefix.build"
    "${configure[@]}" -S "$recipes/libraries" -B "$prefix.build" -DCMAKE_BUILD_TYPE=MinSizeRel \
        -DSOURCES="$libraries/sources" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib
    # The export dialog's progress bar reads these lines.
    NINJA_STATUS='libraries [%f/%t] ' cmake --build "$prefix.build"
    cmake --install "$prefix.build" >/dev/null
    rm -rf "$prefix.build"
    recipe_key >"$prefix/made-from"
)

build_player() (
    platform=$1
    folder=build-runtimes/$platform
    case $platform in
    linux)
        install_packages lld
        use_toolchain "gcc-$gcc_version-glibc-$glibc_version" "gxx_impl_linux-64=$gcc_version" \
            "sysroot_linux-64=$glibc_version"
        # This file only makes every program look for libraries in the toolchain's folder.
        rm -f "$cache/gcc-$gcc_version-glibc-$glibc_version"/lib/gcc/*/*/specs
        # CMake keeps the compiler that a folder was first configured with.
        grep -qs "gcc-$gcc_version-glibc-$glibc_version" "$folder/CMakeCache.txt" || rm -rf "$folder"
        configure=(cmake --toolchain "$recipes/linux.cmake")
        ;;
    windows)
        install_packages g++-mingw-w64-x86-64-posix
        configure=(cmake --toolchain "$recipes/windows.cmake")
        ;;
    web)
        # Debian 12's Emscripten is too old for the engine's C++.
        [[ -n ${EMSDK:-} ]] || use_toolchain "emscripten-$emscripten_version" "emscripten=$emscripten_version"
        configure=(emcmake cmake)
        ;;
    *) echo "There is no player for '$platform'; there are linux, windows and web." >&2 && exit 2 ;;
    esac
    configure+=(-G Ninja --log-level=WARNING -Wno-dev --no-warn-unused-cli)

    build_libraries
    "${configure[@]}" -S . -B "$folder" -DCMAKE_BUILD_TYPE=Release -DFOOTLIGHT_EDITOR=OFF \
        -DFOOTLIGHT_RUNTIME_LIBRARIES="$libraries/$platform" -USDL2_DIR
    cmake --build "$folder" --target footlight-player
    rm -rf "$destination/$platform"
    cmake --install "$folder" --component runtime --prefix "$destination/$platform"
)

install_packages $(<cmake/packages.txt) dpkg-dev
(($#)) || set -- linux windows web
for platform in "$@"; do
    build_player "$platform"
done
