# Needs install_packages.sh.

debian_archives() {
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' | sort -u
}

# unpack_sources FOLDER NAME...: fills FOLDER anew with Debian's source packages, each in a folder of its name.
# It works on a copy of apt's settings, so the system's stay as they are.
unpack_sources() (
    echo "Fetching these source packages: ${*:2}" >&2
    rm -rf "$1" && mkdir -p "$1/apt/"{parts,lists/partial,cache} && cd "$1"
    shift
    [[ -n $(debian_archives) ]] || as_root apt-get update
    debian_archives >apt/sources.list
    options=(-qq -o Dir::Etc::SourceList="$PWD/apt/sources.list" -o Dir::Etc::SourceParts="$PWD/apt/parts"
        -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt/cache" -o APT::Sandbox::User="$(id -un)")
    apt-get "${options[@]}" update
    apt-get "${options[@]}" source "$@" >/dev/null
    for name; do
        mv "$name"-*/ "$name"
    done
    rm -rf apt ./*_*.*
)
