#!/usr/bin/env bash
# Makes build/Footlight-linux: the editor as it is built, with every library that it needs down to glibc, behind
# linux_launcher.cpp. `./dev release linux` builds the editor and the ready-made players first.
set -euo pipefail
cd "$(dirname "$0")/../.."
source cmake/install_packages.sh
install_packages fcitx5-frontend-qt6 libudev1 qt6-wayland zstd

system=/usr/lib/x86_64-linux-gnu
# X11's plugins for OpenGL are left out, and linux_no_opengl.c says why Wayland's is not.
plugins=(imageformats/libq{gif,ico,jpeg} platforminputcontexts/lib{compose,fcitx5,ibus}platforminputcontextplugin
    platforms/libq{wayland-generic,xcb} wayland-decoration-client/libbradient
    wayland-graphics-integration-client/libqt-plugin-wayland-egl wayland-shell-integration/libxdg-shell)
# SDL loads this one by name, to notice gamepads.
loaded_later=("$system/libudev.so.1")

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tree=$work/tree
borrowed=()

# borrow FILE PLACE [MODE]: copies a file of one of Debian's packages into the tree.
borrow() {
    install -D -m "${3:-644}" "$1" "$tree/$2"
    borrowed+=("$1")
}

add_editor() {
    cmake --install build --prefix "$tree" --strip >/dev/null
    mkdir "$tree/lib/system"
    mv "$tree/bin/footlight" "$tree/lib/system"
    rm -r "$tree"/{bin,include,lib/cmake,lib/footlight/*.a,share/{applications,icons,man,mime}}
    ls "$tree"/lib/footlight/{linux,windows,web}/fingerprint.txt >/dev/null
}

add_libraries() {
    local name file
    for name in "${plugins[@]}"; do
        borrow "$system/qt6/plugins/$name.so" "lib/plugins/$name.so"
    done
    for file in translations/footlight_*.ts; do
        name=qtbase_$(basename "${file#*_}" .ts).qm
        borrow "/usr/share/qt6/translations/$name" "share/translations/$name"
    done
    for file in "${loaded_later[@]}" $(ldd "$tree/lib/system/footlight" "$tree"/lib/plugins/*/*.so "${loaded_later[@]}" |
        awk '$2 == "=>" { print $3 }' | sort -u); do
        borrow "$file" "lib/system/${file##*/}"
    done
    gcc -Os -Wall -Werror -shared -fPIC -s cmake/release/linux_no_opengl.c -o "$tree/lib/system/no-opengl.so"
    # The loader is the program that runs, so Qt and the editor look for their files from where it is.
    borrow "$system/ld-linux-x86-64.so.2" bin/footlight 755
    printf '%s\n' '[Paths]' 'Prefix=..' 'Plugins=lib/plugins' 'Translations=share/translations' >"$tree/bin/qt.conf"
}

# Packages still list some files of /usr/lib under /lib.
package_of() {
    local file
    file=$(realpath "$1")
    { dpkg-query -S "$file" 2>/dev/null || dpkg-query -S "${file#/usr}"; } | tail -n 1 | cut -d : -f 1
}

add_notices() {
    local folder=$tree/share/doc/footlight/libraries file package
    mkdir "$folder"
    cp -rL /usr/share/common-licenses "$folder"
    cat >"$folder/README" <<TEXT
lib/system/lib*, lib/plugins and the loader bin/footlight are unchanged files
of the Debian packages below. The launcher holds parts of glibc, libstdc++ and
zstd; its own source is in Footlight's, in cmake/release. Each package's terms
are in this folder, and its source is at https://snapshot.debian.org under the
name and version in brackets.

To use other versions, unpack with --unpack FOLDER, replace them, and there run
  bin/footlight --library-path lib/system --preload no-opengl.so lib/system/footlight

TEXT
    for package in $(for file in "${borrowed[@]}"; do package_of "$file"; done | sort -u); do
        cp -L "/usr/share/doc/$package/copyright" "$folder/$package.txt"
        dpkg-query -W -f '${Package} (${source:Package} ${source:Version})\n' "$package" | uniq >>"$folder/README"
    done
}

pack() {
    (cd "$tree" && find . -type f -printf '%P\n' | sort |
        tar --create --format=ustar --hard-dereference --owner=0 --group=0 --mtime=@0 --files-from=-) >"$work/tree.tar"
    ZSTD_CLEVEL=${ZSTD_CLEVEL:-17} zstd --quiet --threads=0 --long "$work/tree.tar"
    g++ -std=c++20 -Os -Wall -Wextra -Werror -static -s -Wl,--gc-sections cmake/release/linux_launcher.cpp -lzstd \
        -o "$work/program"
    cat "$work/tree.tar.zst" >>"$work/program"
    printf '%-64s' "footlight $(sha256sum <"$work/tree.tar" | cut -c 1-16) $(stat -c %s "$work/tree.tar.zst") $(
        find "$tree" -type f -printf '%s\n' | awk '{ sum += $1 } END { printf "%d", sum }')" >>"$work/program"
    install "$work/program" build/Footlight-linux
}

add_editor
add_libraries
add_notices
pack
echo "Made build/Footlight-linux ($(du -m build/Footlight-linux | cut -f 1) MB)"
