# Sourced: builds the libraries that another platform lacks from Debian's sources, and caches them.
# The script that sources this sets `target`, the folder of its `recipes`, and `library_names`, in
# which each comes after those that it uses.
# shellcheck shell=bash disable=SC2154
# shellcheck source=tools/platforms/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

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
    echo "$cache/$target/$1-${sum%% *}"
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
    say "Building $1 for $target, once, into $result"
    read -ra sources <<< "$(recipe_value "$1" sources)"
    read -ra uses <<< "$(recipe_value "$1" uses)"
    unpack_sources "$folder" "${sources[@]}"
    merge_libraries "$folder/used" "${uses[@]}"
    cp -R "$recipes" "$folder/recipes" # make cannot cope with a space in a path
    make --silent --jobs "$(nproc)" -C "$folder" -f recipes/common.mk -f "recipes/$1.mk" install
    mkdir -p "$cache/$target"
    mv "$folder/prefix" "$result.$$"
    mv --no-target-directory "$result.$$" "$result"
    rm -rf "$folder"
} >&2

# configure_cross FOLDER SYSTEM_PC_FOLDER [MESON OPTION]...: with all of the libraries in one
# prefix, FOLDER/libraries. It starts afresh when one of them has changed.
configure_cross() {
    local name contents prefix=$root/$1/libraries system=
    [[ -z $2 ]] || system=", '$2'"
    for name in "${library_names[@]}"; do build_library "$name"; done
    contents=$(for name in "${library_names[@]}"; do cached "$name"; done)
    if is_configured "$1" && cmp -s - "$prefix/contents" <<< "$contents"; then return; fi
    rm -rf "${root:?}/$1"
    merge_libraries "$prefix" "${library_names[@]}"
    echo "$contents" > "$prefix/contents"
    printf '%s\n' '[properties]' "pkg_config_libdir = ['$prefix/lib/pkgconfig'$system]" \
        > "$prefix.ini"
    configure "$1" --cross-file "$root/packaging/cross/$target.ini" --cross-file "$prefix.ini" \
        -Ddebug=false -Dwerror=true "${@:3}"
}
