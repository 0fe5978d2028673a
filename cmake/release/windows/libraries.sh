# What the Windows editor links, built from Debian's source packages and kept in the user's cache.
# Each recipe takes the folders of the sources, of its build and of the result.
source cmake/debian_sources.sh
recipes=$PWD/cmake/release/windows
toolchain=$PWD/cmake/runtimes/windows.cmake
cache=${XDG_CACHE_HOME:-$HOME/.cache}/footlight/windows-editor
host_qt=(-DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR=/usr/lib/x86_64-linux-gnu/cmake)

# cross_build SOURCE BUILD PREFIX OPTION...
cross_build() {
    cmake -G Ninja --log-level=WARNING -Wno-dev --no-warn-unused-cli --toolchain "$toolchain" -S "$1" -B "$2" \
        -DCMAKE_INSTALL_PREFIX="$3" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG" "${@:4}"
    cmake --build "$2"
    cmake --install "$2" --strip >/dev/null
}

qt_packages=(qt6-base)
build_qt() {
    local sources=$1 build=$2 prefix=$3
    local unused=(network sql dbus printsupport xml concurrent vulkan pkg_config graphicsview graphicseffect mdiarea
        wizard calendarwidget datetimeedit lcdnumber dial columnview commandlinkbutton fontcombobox fontdialog
        splashscreen toolbox undocommand undostack undogroup undoview datawidgetmapper errormessage textodfwriter
        textmarkdownwriter pdf movie systemtrayicon scroller direct2d direct2d1_1 directwrite3
        concatenatetablesproxymodel transposeproxymodel identityproxymodel sharedmemory systemsemaphore
        islamiccivilcalendar jalalicalendar hijricalendar itemmodeltester tuiotouch imageformat_xbm androiddeployqt
        windeployqt qmake)
    unused=("${unused[@]/#/-DFEATURE_}")
    # Debian leaves out the headers that pen tablets need. Wine has free ones, which expect these macros.
    local wintab=$sources/qt6-base/src/3rdparty/wintab wine=/usr/include/wine/wine/windows
    mkdir -p "$wintab" && cp $wine/pktdef.h "$wintab"
    printf '#define %s\n' 'API WINAPI' 'WINELIB_NAME_AW(name) name##W' 'DECL_WINELIB_TYPE_AW(name) typedef name##W name;' |
        cat - $wine/wintab.h >"$wintab/wintab.h"
    # For compiled regular expressions, Qt keeps a thread_local object; see engine/base/thread_storage.h.
    cross_build "$sources/qt6-base" "$build" "$prefix" "${host_qt[@]}" -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON \
        -DCMAKE_C_FLAGS=-DPCRE2_DISABLE_JIT \
        -DBUILD_SHARED_LIBS=ON -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=no "${unused[@]/%/=OFF}"
}

libraries_packages=(flac freetype giflib harfbuzz lame libogg libopenmpt libsdl2 libsndfile libspng libvorbis libwebp
    libzstd mpg123 opus utf8proc zlib)
# Those under the LGPL are DLLs, so that a user can replace them. LAME is inside libsndfile's.
build_libraries() {
    local sources=$1 build=$2 prefix=$3
    local found=(-DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_STAGING_PREFIX="$prefix" -DBUILD_{PROGRAMS,EXAMPLES,TESTING}=OFF
        -DCMAKE_SHARED_LINKER_FLAGS=-static-libgcc)
    export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
    cross_build "$sources/libsdl2" "$build/sdl" "$prefix" \
        -DSDL_{SHARED,TEST,HAPTIC,POWER,SENSOR,VULKAN,RENDER_D3D,DISKAUDIO,OPENGL,OPENGLES}=OFF
    # With large files, its DLL would lack the plain names of its functions.
    cross_build "$sources/mpg123/ports/cmake" "$build/mpg123" "$prefix" "${found[@]}" -DBUILD_SHARED_LIBS=ON \
        -DBUILD_LIBOUT123=OFF -DMPG123_LARGE_FILE_SUPPORT=OFF -DLFS_SENSITIVE=OFF -DNO_LFS_ALIAS=ON
    cross_build "$recipes/libraries" "$build/plain" "$prefix" -DSOURCES="$sources"
    cross_build "$sources/flac" "$build/flac" "$prefix" "${found[@]}" -DBUILD_{CXXLIBS,DOCS}=OFF \
        -DWITH_{ASM,FORTIFY_SOURCE,STACK_PROTECTOR}=OFF -DINSTALL_{MANPAGES,CMAKE_CONFIG_MODULE}=OFF
    cross_build "$sources/libsndfile" "$build/sndfile" "$prefix" "${found[@]}" -DBUILD_SHARED_LIBS=ON \
        -DCMAKE_C_FLAGS=-DFLAC__NO_DLL
}

# ingredients PART PACKAGE...: what decides the result, without comments or layout.
ingredients() {
    declare -f cross_build "build_$1"
    [[ $1 != libraries ]] || grep -v '^ *#' "$recipes/libraries/CMakeLists.txt" | tr -s ' \n' '\n'
    dpkg-query -W -f '${source:Package} ${source:Version}\n' | grep -E "^(gcc-mingw-w64$(printf '|%s' "${@:2}")) " | sort -u
}

# keep_notices SOURCES PREFIX PACKAGE...
keep_notices() {
    mkdir -p "$2/notices"
    for name in "${@:3}"; do
        cp "$1/$name/debian/copyright" "$2/notices/$name.txt"
        echo "$name $(dpkg-parsechangelog -l "$1/$name/debian/changelog" -S Version)"
    done >"$2/versions"
}

# provide qt|libraries: fills the cache's folder of that name, unless it is up to date.
provide() (
    local -n packages=$1_packages
    prefix=$cache/$1
    mkdir -p "$cache"
    exec 9>"$prefix.lock" && flock 9
    ! cmp -s "$prefix/made-from" <(ingredients "$1" "${packages[@]}") || exit 0
    rm -rf "$prefix" "$prefix.work"
    unpack_sources "$prefix.work/sources" "${packages[@]}"
    "build_$1" "$prefix.work/sources" "$prefix.work/build" "$prefix"
    keep_notices "$prefix.work/sources" "$prefix" "${packages[@]}"
    rm -rf "$prefix.work"
    ingredients "$1" "${packages[@]}" >"$prefix/made-from"
)
