# Sourced: cross-builds for Windows in build-windows.
# shellcheck shell=bash disable=SC2034 # its variables are for those scripts
# shellcheck source=tools/platforms/libraries.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/libraries.sh"

target=windows
windows_name=ripplerange-$version-windows-x64
mingw=/usr/x86_64-w64-mingw32
recipes=$root/packaging/windows/libraries
library_names=(headers inih cmocka exif lcms2 jpeg png tiff webp sdl2 sdl2_image de265 dav1d heif
    assimp ode)
# All of them in one prefix.
libraries=$root/build-windows/libraries

# build_for_windows TARGET...
build_for_windows() {
    need build test cross windows
    configure_cross build-windows "$mingw/lib/pkgconfig" -Dtests=enabled -Dheif=enabled \
        -Dassimp=enabled
    compile build-windows "$@"
}
