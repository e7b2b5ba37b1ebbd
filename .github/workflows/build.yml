name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest system that the build is to run on, with the lintian that its overrides suit.
          - {system: linux, runner: ubuntu-latest, container: "debian:12"}
          - {system: windows, runner: windows-latest}
          - {system: macos, runner: macos-latest}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      DICEGAMES_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
      DICEGAMES_PICTURES: >-
        ${{ github.server_url }}/${{ github.repository }}/raw/${{ github.sha }}/docs/images
      # The repository's owner, at the address that GitHub keeps for them.
      DEB_MAINTAINER: >-
        ${{ github.repository_owner }}
        <${{ github.repository_owner_id }}+${{ github.repository_owner }}@users.noreply.github.com>
    steps:
      - if: runner.os == 'Linux'
        run: |
          apt-get -qq update
          apt-get -qq install -y --no-install-recommends ca-certificates git python-is-python3
          echo LANG=C.UTF-8 >> "$GITHUB_ENV"
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/checkout@v5
      - name: The tag names the app's version
        if: github.ref_type == 'tag'
        run: |
          version=$(python -c "import dicegames; print(dicegames.__version__)")
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but dicegames/__init__.py says $version."
            exit 1
          fi
      - if: runner.os == 'Linux'
        run: python packaging/run.py check
      - name: A browser for the tests of the phone's page, which on Linux run.py installs
        if: runner.os != 'Linux'
        run: |
          python -m pip install -c packaging/constraints.txt playwright
          python -m playwright install chromium
      - run: python packaging/run.py test
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress -y
      - run: python packaging/run.py build
      - if: runner.os == 'Linux'
        run: |
          python packaging/run.py smoke
          .venv/bin/python packaging/notices.py > dist/notes.md
      - if: runner.os == 'Windows'
        run: |
          dist/dicegames/dicegames.exe --version
          python packaging/start_built.py "dist/dicegames/Dice Games.exe"
      - name: Install and uninstall, silently
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Dice Games"
          Start-Process -Wait (Get-Item dist/*-setup.exe) /S
          & "$folder\dicegames.exe" --version
          Start-Process -Wait "$folder\uninstall.exe" /S
          if (Test-Path $folder) { throw "The uninstaller left $folder behind." }
      - if: runner.os == 'macOS'
        run: python packaging/start_built.py "dist/Dice Games.app/Contents/MacOS/dicegames"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.xz
            dist/*-setup.exe
            dist/*.dmg
            dist/notes.md

  oldest:
    name: The oldest Python and libraries that pyproject.toml allows
    runs-on: ubuntu-latest
    container: "debian:12"
    steps:
      - run: |
          apt-get -qq update
          apt-get -qq install -y --no-install-recommends ca-certificates git python-is-python3
          echo LANG=C.UTF-8 >> "$GITHUB_ENV"
      - uses: actions/checkout@v5
      - run: python packaging/run.py oldest

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [build, oldest]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: downloads
          merge-multiple: true
      - run: >-
          gh release create "$GITHUB_REF_NAME" downloads/dicegames*
          --notes-file downloads/notes.md --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
