#!/usr/bin/env bash
# Makes build/Footlight-windows.zip and build/Footlight-windows-setup.exe, with MinGW-w64 and in build-release/windows.
# `./dev release windows` builds the ready-made players first.
set -euo pipefail
cd "$(dirname "$0")/../.."
source cmake/install_packages.sh
source cmake/release/windows/libraries.sh
install_packages $(<cmake/packages.txt) dpkg-dev g++-mingw-w64-x86-64-posix icoutils librsvg2-bin libwine-dev nsis zip

build=$PWD/build-release/windows
tree=$build/release/Footlight

build_editor() {
    provide qt
    provide libraries
    PKG_CONFIG_LIBDIR=$cache/libraries/lib/pkgconfig cmake -G Ninja --log-level=WARNING -S . -B "$build" \
        --toolchain "$toolchain" "${host_qt[@]}" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_PREFIX_PATH="$cache/qt;$cache/libraries" -DCMAKE_STAGING_PREFIX="$cache" \
        -DCMAKE_CROSSCOMPILING_EMULATOR="$PWD/tests/release/wine"
    cmake --build "$build" --target footlight
}

# add_program FILE [FOLDER]
add_program() {
    install -D -s --strip-program=x86_64-w64-mingw32-strip -t "$tree/${2:-}" "$1"
}

add_programs() {
    local file
    for file in "$build"/bin/footlight{.exe,.com,-editor.dll} "$cache"/qt/bin/Qt6{Core,Gui,Widgets}.dll \
        "$cache"/libraries/bin/lib{mpg123,sndfile}.dll; do
        add_program "$file"
    done
    for file in libgcc_s_seh-1 libstdc++-6 libwinpthread-1; do
        add_program "$(x86_64-w64-mingw32-g++-posix -print-file-name=$file.dll)"
    done
    for file in platforms/qwindows imageformats/q{gif,ico,jpeg}; do
        add_program "$cache/qt/plugins/$file.dll" "lib/plugins/${file%/*}"
    done
    printf '%s\r\n' '[Paths]' 'Plugins=lib/plugins' 'Translations=share/translations' >"$tree/qt.conf"
}

add_data() {
    mkdir -p "$tree/lib/footlight" "$tree/share/translations"
    cp -r build/lib/footlight/{linux,windows,web} "$build/lib/footlight/fingerprint.txt" "$tree/lib/footlight"
    cp -r "$build/share/footlight" "$tree/share"
    local file
    for file in translations/footlight_*.ts; do
        cp "/usr/share/qt6/translations/qtbase_$(basename "${file#*_}" .ts).qm" "$tree/share/translations"
    done
}

add_notices() {
    local folder=$tree/notices package
    mkdir "$folder"
    cat "$recipes/notices.txt" "$cache"/{qt,libraries}/versions >"$folder/README.txt"
    cp "$cache"/{qt,libraries}/notices/* "$folder"
    # Its first lines are about an installation on Linux.
    sed -n '/^========/,$p' "$build/copyright" >"$folder/footlight.txt"
    for package in gcc-mingw-w64-base mingw-w64-common qt6-translations-l10n; do
        cp "/usr/share/doc/$package/copyright" "$folder/$(dpkg-query -W -f '${source:Package}' "$package").txt"
        dpkg-query -W -f '${source:Package} ${source:Version}\n' "$package" >>"$folder/README.txt"
    done
    for package in Apache-2.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1 LGPL-3; do
        cp "/usr/share/common-licenses/$package" "$folder/$package.txt"
    done
}

# The uninstaller names each file, so that it leaves alone whatever else is in the folder.
make_installer() {
    (cd "$tree" && find . -depth -mindepth 1 -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n') |
        tr / '\\' >"$build/release/removals.nsh"
    LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 -DTREE="$tree" -DREMOVALS="$build/release/removals.nsh" \
        -DICON="$build/footlight.ico" -DOUTPUT="$PWD/build/Footlight-windows-setup.exe" \
        -DVERSION="$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")" "$recipes/installer.nsi"
}

build_editor
rm -rf "$build/release" build/Footlight-windows{.zip,-setup.exe}
add_programs
add_data
add_notices
(cd "$tree/.." && zip -qrX "$OLDPWD/build/Footlight-windows.zip" Footlight)
make_installer
du -m build/Footlight-windows{.zip,-setup.exe} | awk '{ print "Made " $2 " (" $1 " MB)" }'
