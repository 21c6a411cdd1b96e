# Sourced by the scripts beside it: installs what tools/packages.txt lists and is missing, and
# builds. It talks on standard error only, and reads no input. It keeps to bash 3, for macOS.
# shellcheck shell=bash

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv
PATH=$venv/bin:$PATH

if [[ -n ${MINGW_PACKAGE_PREFIX-} ]]; then
    manager=msys2
elif [[ $OSTYPE == darwin* ]]; then
    manager=brew
elif command -v apt-get > /dev/null; then
    manager=apt
else
    manager=none
fi

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "${0##*/}: $*"
    exit 1
}

# The Python that the packages are for. The first python3 on the PATH may be another.
project_python() {
    if [[ -x $venv/bin/python3 ]]; then
        "$venv/bin/python3" "$@"
    elif [[ $manager == apt ]]; then
        /usr/bin/python3 "$@"
    else
        python3 "$@"
    fi
}

is_installed() {
    case $manager in
        apt) [[ $(dpkg-query --show --showformat=' ${db:Status-Status}' "$1") == *' installed'* ]] ;;
        brew) [[ -d $(brew --prefix)/Caskroom/$1 || -d $(brew --prefix)/opt/$1 ]] ;;
        msys2) pacman --query "$1" ;;
    esac
}

is_there() {
    local test=$1 package=$2
    case $test in
        program:*) command -v "${test#*:}" ;;
        library:*) pkg-config --exists "${test#*:}" ;;
        module:*) project_python -c "import importlib.util as u; assert u.find_spec('${test#*:}')" ;;
        package) is_installed "$package" ;;
    esac
} > /dev/null 2>&1

as_root() {
    if [[ $(id -u) == 0 ]]; then
        "$@"
    elif command -v sudo > /dev/null; then
        sudo "$@"
    else
        fail "there is no sudo; as root, run: $*"
    fi
}

install_packages() {
    say "Installing: $*"
    case $manager in
        apt)
            # One broken source fails the update, though the rest may serve.
            as_root apt-get -q update || say "Going on with the package lists that there are."
            as_root env DEBIAN_FRONTEND=noninteractive \
                apt-get -q install --yes --no-install-recommends "$@"
            ;;
        brew)
            command -v brew > /dev/null || fail "install Homebrew first; it supplies: $*"
            brew install "$@"
            ;;
        msys2) pacman --sync --needed --noconfirm "$@" ;;
    esac
}

install_from_pip() {
    if [[ $manager == apt ]] && ! is_there package python3-venv; then
        install_packages python3-venv
    fi
    say "Installing into $venv: $*"
    [[ -x $venv/bin/python3 ]] || project_python -m venv --system-site-packages "$venv"
    project_python -m pip install --upgrade "$@"
    hash -r
}

# Newer releases keep each of libheif's codecs in a package of its own, which libheif then names.
install_heif_plugins() {
    local named package missing=()
    named=$(dpkg-query --show --showformat='${Depends} ${Recommends} ${Suggests}' libheif1) || true
    for package; do
        [[ $named != *"$package"* ]] || is_there package "$package" || missing+=("$package")
    done
    ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

# need JOB...
need() {
    local job test apt brew msys2 package packages=() from_pip=() plugins=()
    while read -r job test apt brew msys2; do
        [[ -n $job && " $* " == *" $job "* ]] || continue
        case $manager in
            brew) package=$brew ;;
            msys2) package=$msys2 ;;
            *) package=$apt ;;
        esac
        [[ $manager != msys2 || $package == - || $package == pip:* ]] ||
            package=$MINGW_PACKAGE_PREFIX-$package
        if [[ $test == heif-plugin ]]; then
            [[ $manager != apt ]] || plugins+=("$package")
        elif [[ $package == - ]] || is_there "$test" "$package"; then
            continue
        elif [[ $package == pip:* ]]; then
            from_pip+=("${package#pip:}")
        elif [[ $manager == none ]]; then
            say "Not found, and this system's packages are unknown: ${test/:/ } (Debian's $package)"
        else
            packages+=("$package")
        fi
    done < "$root/tools/packages.txt"
    ((${#packages[@]} == 0)) || install_packages "${packages[@]}"
    ((${#plugins[@]} == 0)) || install_heif_plugins "${plugins[@]}"
    ((${#from_pip[@]} == 0)) || install_from_pip "${from_pip[@]}"
} < /dev/null >&2

# Older releases package glad 1, which has no --merge option, and a Meson before 1.0.
replace_old_tools() {
    local old=()
    [[ $(glad --help 2>&1) == *--merge* ]] || old+=(glad2)
    [[ $(meson --version) == [1-9]* ]] || old+=(meson)
    ((${#old[@]} == 0)) || install_from_pip "${old[@]}"
}

is_configured() {
    [[ -f $root/$1/build.ninja ]]
}

# configure FOLDER [MESON OPTION]...
configure() {
    local folder=$1
    shift
    if is_configured "$folder"; then
        meson setup --reconfigure "$root/$folder" "$root" "$@"
        return
    fi
    replace_old_tools
    # Where SDL is too old and comes from its wrap, SDL2_image must be built against that one.
    if ! pkg-config --atleast-version=2.26 sdl2; then
        set -- --force-fallback-for=sdl2,sdl2_image "$@"
    fi
    meson setup "$root/$folder" "$root" "$@"
} < /dev/null >&2

# tools/run leaves the tests out, since it does not install what they need.
configure_with_tests() {
    if ! is_configured "$1" || ! grep -q '"name"' "$root/$1/meson-info/intro-tests.json"; then
        configure "$@" -Dtests=enabled
    fi
}

# configure_sanitized FOLDER SANITIZERS
configure_sanitized() {
    configure_with_tests "$1" -Db_sanitize="$2" -Db_lundef=false -Doptimization=1
}

# compile FOLDER [TARGET]...; silent when all is up to date.
compile() {
    local folder=$root/$1
    shift
    [[ $(ninja -C "$folder" -n "$@" 2>&1) == *'no work to do'* ]] || ninja -C "$folder" "$@"
} < /dev/null >&2
