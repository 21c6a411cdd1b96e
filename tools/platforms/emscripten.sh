# Sourced: cross-builds for browsers in build-web.
# shellcheck shell=bash disable=SC2034 # its variables are for libraries.sh
# shellcheck source=tools/platforms/libraries.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/libraries.sh"

target=web
library_names=(headers inih lcms2 sdl2 ode)

# Those for Windows, with the browser's own laid over them.
recipes=$scratch/recipes
cp -R "$root/packaging/windows/libraries" "$recipes"
cp "$root"/packaging/web/libraries/* "$recipes"
cat "$root"/packaging/{windows,web}/libraries/common.mk > "$recipes/common.mk"

# Debian's Emscripten finds its JavaScript parser there, whichever Node.js runs it.
export NODE_PATH=/usr/share/nodejs${NODE_PATH:+:$NODE_PATH}

build_for_web() {
    need build cross web
    EMCC_CLANG="clang-$(emcc -E -P - <<< __clang_major__ | tr -dc 0-9) $(emcc --cflags)"
    export EMCC_CLANG PATH=$root/packaging/web:$PATH
    configure_cross build-web '' -Dtests=disabled -Dheif=disabled -Dassimp=disabled
    compile build-web
}
