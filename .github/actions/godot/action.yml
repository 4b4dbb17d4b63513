name: Godot
description: Downloads the official editor of GODOT_VERSION, and sets GODOT.

runs:
  using: composite
  steps:
    - shell: bash
      working-directory: ${{ runner.temp }}
      env:
        BUILD: ${{ runner.os == 'macOS' && 'macos.universal' || 'linux.x86_64' }}
      run: |
        name=Godot_v${GODOT_VERSION}_$BUILD
        gh release download "$GODOT_VERSION" --repo godotengine/godot --pattern "$name.zip"
        unzip -q "$name.zip"
        [[ $RUNNER_OS != macOS ]] || name=Godot.app/Contents/MacOS/Godot
        echo "GODOT=$PWD/$name" >>"$GITHUB_ENV"
