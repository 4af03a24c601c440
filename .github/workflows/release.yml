# A version tag tests and builds the program for each platform and drafts a release.
# A manual run drafts nothing.
name: Release

on:
  push:
    tags: ["v[0-9]+.*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  build:
    needs: tests
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the glibc that it was built on, or nearly, and the runner's is too new.
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu, image: "rust:1-bookworm" }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, image: "rust:1-bookworm" }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-2022, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.image }}
    timeout-minutes: 45
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: target/${{ matrix.target }}/release/accordion${{ contains(matrix.target, 'windows') && '.exe' || '' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          cargo +stable build --release --locked --target "$TARGET"

      - name: Try the program
        run: |
          if [[ $GITHUB_REF_TYPE == tag ]]; then
            test "$("$PROGRAM" --version)" = "accordion ${GITHUB_REF_NAME#v}"
          fi
          "$PROGRAM" solve --rules open --deal 1 --json | grep '"verdict":"winnable"'
          "$PROGRAM" odds --games 1000

      - name: Check that it runs on Debian 12 and Ubuntu 22.04
        if: runner.os == 'Linux'
        run: .ci/glibc "$PROGRAM"

      - name: Pack
        env:
          # Or macOS's tar adds a hidden file for each one.
          COPYFILE_DISABLE: 1
        run: |
          name=accordion-$TARGET
          mkdir -p dist "$name/completions"
          cp "$PROGRAM" README.md LICENSE-APACHE LICENSE-MIT "$name"
          cargo +stable xtask notices --target "$TARGET" > "$name/THIRD-PARTY-LICENCES.txt"
          "$PROGRAM" man --into "$name/man"
          "$PROGRAM" completions bash > "$name/completions/accordion.bash"
          "$PROGRAM" completions zsh > "$name/completions/_accordion"
          "$PROGRAM" completions fish > "$name/completions/accordion.fish"
          "$PROGRAM" completions powershell > "$name/completions/accordion.ps1"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "dist/$name.zip" "$name"
          else
            tar -czf "dist/$name.tar.gz" "$name"
          fi

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true

      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum accordion-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes accordion-* SHA256SUMS
