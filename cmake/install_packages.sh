# Without a terminal, as when the editor builds a player, the desktop asks for the password.
as_root() {
    if ((EUID == 0)); then
        "$@"
    elif (: </dev/tty) 2>/dev/null || sudo -n true 2>/dev/null; then
        sudo "$@"
    else
        pkexec "$@"
    fi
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
    as_root sh -c 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"' \
        sh "${missing[@]}" && return
    echo "Some packages are missing. To install them, run: sudo apt-get install ${missing[*]}" >&2
    return 1
}
