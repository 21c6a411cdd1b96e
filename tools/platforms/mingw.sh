# Sourced: cross-builds for Windows in build-windows.
# shellcheck shell=bash disable=SC2034 # its variables are for those scripts
# shellcheck source=tools/platforms/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

windows_name=ripplerange-$version-windows-x64
mingw=/usr/x86_64-w64-mingw32
recipes=$root/packaging/windows/libraries
# Each comes after those that it uses.
library_names=(headers inih cmocka exif lcms2 jpeg png tiff webp sdl2 sdl2_image de265 dav1d heif
    assimp ode)
# All of them in one prefix.
libraries=$root/build-windows/libraries

# recipe_value LIBRARY VARIABLE
recipe_value() {
    sed -n "s/^$2 := //p" "$recipes/$1.mk"
}

# A library's folder in the cache is named after all that goes into it, so that a changed recipe
# builds that library again, with those that use it and no others.
cached() {
    local used sum
    sum=$(
        cd "$recipes" || exit
        {
            find common.mk "$1.mk" "$1" -type f 2> /dev/null | LC_ALL=C sort | xargs cat
            for used in $(recipe_value "$1" uses); do basename "$(cached "$used")"; done
        } | cksum
    )
    echo "$cache/windows/$1-${sum%% *}"
}

# merge_libraries FOLDER LIBRARY...
merge_libraries() {
    local name
    mkdir -p "$1"
    for name in "${@:2}"; do cp -R "$(cached "$name")/." "$1"; done
}

build_library() {
    local folder=$scratch/library-$1 result sources uses
    result=$(cached "$1")
    [[ ! -d $result ]] || return 0
    say "Building $1 for Windows, once, into $result"
    read -ra sources <<< "$(recipe_value "$1" sources)"
    read -ra uses <<< "$(recipe_value "$1" uses)"
    unpack_sources "$folder" "${sources[@]}"
    merge_libraries "$folder/used" "${uses[@]}"
    cp -R "$recipes" "$folder/recipes" # make cannot cope with a space in a path
    make --silent --jobs "$(nproc)" -C "$folder" -f recipes/common.mk -f "recipes/$1.mk" install
    mkdir -p "$cache/windows"
    mv "$folder/prefix" "$result.$$"
    mv --no-target-directory "$result.$$" "$result"
    rm -rf "$folder"
} >&2

# build_for_windows TARGET...
build_for_windows() {
    local name contents paths=$root/build-windows/libraries.ini
    need build test cross windows
    for name in "${library_names[@]}"; do build_library "$name"; done
    contents=$(for name in "${library_names[@]}"; do cached "$name"; done)
    if ! is_configured build-windows || ! cmp -s - "$libraries/contents" <<< "$contents"; then
        rm -rf "$root/build-windows"
        merge_libraries "$libraries" "${library_names[@]}"
        echo "$contents" > "$libraries/contents"
        printf '%s\n' '[properties]' \
            "pkg_config_libdir = ['$libraries/lib/pkgconfig', '$mingw/lib/pkgconfig']" > "$paths"
        configure build-windows --cross-file "$root/packaging/cross/windows.ini" \
            --cross-file "$paths" -Ddebug=false -Dtests=enabled -Dwerror=true \
            -Dheif=enabled -Dassimp=enabled
    fi
    compile build-windows "$@"
}
