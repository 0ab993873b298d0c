name: CI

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

env:
  # The oldest Rust that the project supports: a newer clippy has other lints.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/run

  archive:
    if: github.event_name == 'push'
    needs: check
    strategy:
      matrix:
        # The oldest Ubuntu on offer, since a program needs the C library that it was built with.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo install --locked --features cli cargo-about
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v4
        with:
          name: arcade-${{ runner.os }}-${{ runner.arch }}
          path: target/dist/*
          if-no-files-found: error
