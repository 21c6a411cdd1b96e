name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    name: Linux, the Windows zip and the site
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - name: Install git
        run: apt-get update && apt-get install --yes git ca-certificates
      - uses: actions/checkout@v4
      - name: Let git use the checkout
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ripplerange/windows
            ~/.cache/ripplerange/web
          key: libraries-${{ hashFiles('packaging/*/libraries/**') }}
          restore-keys: libraries-
      - run: .ci/run
      - run: tools/package-deb
      - uses: actions/upload-artifact@v4
        with:
          name: debian-and-windows
          path: dist/
      - uses: actions/upload-pages-artifact@v3
        if: github.event_name != 'pull_request' && vars.PUBLISH_PAGES == 'true'
        with:
          path: dist/web

  pages:
    name: Publish the site
    if: github.event_name != 'pull_request' && vars.PUBLISH_PAGES == 'true'
    needs: linux
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  windows:
    name: Windows, with MSYS2
    runs-on: windows-latest
    timeout-minutes: 45
    env:
      # Mesa would choose Direct3D 12, which here is Windows' own software renderer.
      GALLIUM_DRIVER: llvmpipe
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      # The runner has no graphics card, so Mesa draws in software.
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: mesa:p
      - run: tools/run --version
      - name: Put Mesa where Windows looks first for OpenGL
        run: mkdir -p build/tests && cp "$MINGW_PREFIX"/bin/opengl32.dll build && cp build/opengl32.dll build/tests
      - run: tools/test --suite unit

  macos:
    name: macOS
    runs-on: macos-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: tools/test --suite unit
      - run: tools/package-macos
      - name: Start the bundle, and pack it with its permissions
        working-directory: dist
        run: |
          "Ripple Range.app/Contents/MacOS/ripplerange" --version
          ditto -c -k --keepParent "Ripple Range.app" ripplerange-macos.zip
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/*.zip
