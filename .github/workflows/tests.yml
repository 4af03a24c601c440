# Pages and releases call this first, so a push to main is tested there.
name: Tests

on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  rust:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - run: cargo +stable test --workspace --locked

  # Every check, on the Debian that .ci/run knows how to set up.
  everything:
    runs-on: ubuntu-24.04
    container:
      image: rust:1.95-bookworm
      # Browsers need more shared memory than Docker's 64 MB, and a parent for their orphans.
      options: --init --shm-size=1g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          # Cargo cannot install from a shallow clone.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # It fetches the linters, and Rust's libraries for the other targets.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          generate-run-shell: false
          post-cleanup: none
      - run: rustup component add clippy rustfmt
      # The checkout and the usual HOME belong to the runner's user, and steps run as root. Git
      # distrusts such a checkout, and Firefox will not start in such a HOME.
      - run: git config --system --add safe.directory '*'
      - run: HOME=/root .ci/run
