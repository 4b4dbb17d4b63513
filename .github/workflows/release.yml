# Builds every platform, tests the zip on Linux, and attaches it to a published release.
name: Release

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

env:
  GH_TOKEN: ${{ github.token }}
  GODOT_VERSION: 4.6.3-stable

jobs:
  libraries:
    strategy:
      fail-fast: false
      matrix:
        platform: [linux-x86_64, linux-arm64, windows-x86_64, macos, web, android]
        runner: [ubuntu-24.04]
        include:
          - platform: ios
            runner: macos-15
    runs-on: ${{ matrix.runner }}
    env:
      PLATFORM: ${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/godot
      - uses: mamba-org/setup-micromamba@v2
      - if: runner.os == 'macOS'
        run: brew install glm ninja
      - run: tools/build_libraries.sh "$PLATFORM"
      - run: tools/check_libraries.sh "$PLATFORM"
      - uses: actions/upload-artifact@v4
        with:
          name: libraries-${{ matrix.platform }}
          path: build/libraries/${{ matrix.platform }}

  zip:
    needs: libraries
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/godot
      - uses: actions/download-artifact@v4
        with:
          pattern: libraries-*
          merge-multiple: true
          path: build/downloaded
      - uses: mamba-org/setup-micromamba@v2
      - name: Create the zip
        run: |
          source tools/common.sh
          source tools/packaging.sh
          create_zip build/package dist "$PWD/build/downloaded"
      - name: Get the release template and a software renderer
        run: |
          cd "$RUNNER_TEMP"
          gh release download "$GODOT_VERSION" --repo godotengine/godot --pattern "Godot_v${GODOT_VERSION}_export_templates.tpz"
          unzip -j ./*.tpz templates/linux_release.x86_64
          echo "GODOT_TEMPLATE=$PWD/linux_release.x86_64" >>"$GITHUB_ENV"
          sudo apt-get update
          sudo apt-get install -y libgl1 libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxkbcommon0 libxrandr2
      - run: ./run test -L package
        env:
          TILTCARD_ZIP: ${{ github.workspace }}/dist/tiltcard.zip
      - uses: actions/upload-artifact@v4
        with:
          name: tiltcard
          path: dist/tiltcard.zip
      - if: github.event_name == 'release'
        run: gh release upload "$GITHUB_REF_NAME" dist/tiltcard.zip --clobber
