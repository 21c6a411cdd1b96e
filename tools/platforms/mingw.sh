# Sourced: cross-builds for Windows in build-windows.
# shellcheck shell=bash disable=SC2034 # its variables are for those scripts
# shellcheck source=tools/platforms/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

windows_name=ripplerange-$version-windows-x64
mingw=/usr/x86_64-w64-mingw32
recipe=$root/packaging/windows/libraries
# The cached libraries are named after their recipe, so a changed recipe builds them again.
libraries=$cache/windows-$(cd "$recipe" && find . -type f | sort | xargs cat | cksum | cut -d ' ' -f 1)

build_libraries() {
    say "Building the libraries for Windows, once, into $libraries"
    unpack_sources "$scratch/sources" libsdl2 libsdl2-image libwebp tiff libexif libinih cglm cmocka
    cp -R "$recipe" "$scratch/sources/recipe" # make cannot cope with a space in a path
    make --silent --jobs "$(nproc)" -C "$scratch/sources" -f recipe/Makefile PREFIX=prefix
    mkdir -p "$cache"
    mv "$scratch/sources/prefix" "$libraries.part"
    mv "$libraries.part" "$libraries"
}

# build_for_windows TARGET...
build_for_windows() {
    need build test cross windows
    [[ -d $libraries ]] || build_libraries
    local paths=$root/build-windows/libraries.ini
    if ! grep -qsF "$libraries/" "$paths" || ! is_configured build-windows; then
        rm -rf "$root/build-windows"
        mkdir "$root/build-windows"
        printf '%s\n' '[properties]' \
            "pkg_config_libdir = ['$libraries/lib/pkgconfig', '$mingw/lib/pkgconfig']" > "$paths"
        configure build-windows --cross-file "$root/packaging/cross/windows.ini" \
            --cross-file "$paths" -Ddebug=false -Dtests=enabled -Dwerror=true
    fi
    compile build-windows "$@"
}
