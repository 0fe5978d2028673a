as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install_packages NAME...: installs the Debian packages that are missing, saying which first.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. Make sure that your system has its equivalents of: $*" >&2
        return
    fi
    local name missing=()
    for name in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$name" 2>/dev/null) =~ (^|$'\n')installed ]] || missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    echo "Installing these missing packages: ${missing[*]}" >&2
    as_root apt-get update
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}
