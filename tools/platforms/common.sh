# Sourced by the scripts that package Ripple Range and that check it on other platforms.
# shellcheck shell=bash disable=SC2034 # its variables are for those scripts
# shellcheck source=tools/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../setup.sh"

version=$(sed -n "s/^  version: '\([0-9.]*\)',$/\1/p" "$root/meson.build")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/ripplerange
dist=${RIPPLERANGE_DIST:-$root/dist}

# Gone when the script ends, however it ends.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# download_sources FOLDER PACKAGE...: source packages of one Debian release, so that they are the
# same everywhere. They come from this system's own mirror, through lists of their own.
download_sources() {
    local folder=$1 lists=$scratch/apt mirror
    shift
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ -n $mirror ]] || fail "this needs Debian, after an apt-get update (a container will do)"
    mkdir -p "$lists/partial" "$folder"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" \
        > "$lists.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$lists.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$lists" -o "Dir::Cache=$lists" -o "APT::Sandbox::User=$(id -un)")
    if [[ ! -f $lists.updated ]]; then
        "${apt[@]}" update
        touch "$lists.updated"
    fi
    (cd "$folder" && "${apt[@]}" source --download-only "$@")
}

# unpack_sources FOLDER PACKAGE...: each into a folder of its own name, with Debian's patches.
unpack_sources() {
    local folder=$1 package
    shift
    download_sources "$folder" "$@"
    for package; do
        # apt has checked them already.
        dpkg-source --no-check --no-copy -q --extract "$folder/$package"_*.dsc "$folder/$package"
    done
}

# copy_licences FOLDER: ours, and those of what is built into the program.
copy_licences() {
    cp "$root/LICENSE" "$root/THIRD_PARTY.md" "$root"/packaging/licences/* "$1"
}

# from_conda NAME ARGUMENT...: installs into $cache/NAME what Debian lacks. Without micromamba, the
# script ends with the status that means "skipped".
from_conda() {
    local folder=$cache/$1
    shift
    [[ ! -f $folder/installed ]] || return 0
    if ! command -v micromamba > /dev/null; then
        say "${0##*/}: skipped, since it needs micromamba to fetch: $*"
        exit 77
    fi
    micromamba create --yes --quiet --prefix "$folder" --override-channels -c conda-forge "$@"
    touch "$folder/installed"
}

# write_pc FOLDER NAME VERSION CFLAGS LIBS: describes a library to pkg-config.
write_pc() {
    printf '%s\n' "Name: $2" "Description: $2" "Version: $3" "Cflags: $4" "Libs: $5" > "$1/$2.pc"
}

# assert_plays COMMAND...: from an empty folder, it fires a shot that hits, and draws the result.
assert_plays() (
    cd "$(mktemp -d "$scratch/play.XXXXXX")" || exit
    echo '0 fire' > shot.txt
    "$@" --headless --script shot.txt --seconds 2.5 --size 320x180 --trace trace --screenshot hit.png
    grep -q '"hit"' trace || fail "$*: the shot did not hit"
    (($(wc -c < hit.png) > 30000)) || fail "$*: the picture is nearly blank"
    say "It plays: $*"
)
