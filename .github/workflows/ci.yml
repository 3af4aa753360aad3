name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install what the menu entry's tests use
        run: sudo apt-get update && sudo apt-get install --yes desktop-file-utils libglib2.0-bin
      - run: .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python play.py --run-tests

  bundles:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only on a system at least as new as the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # pipx clones this clone.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python .ci/bundle.py
      - run: python .ci/check_install.py wheel sdist pipx bundle
      - uses: actions/upload-artifact@v6
        with:
          name: felt-blackjack-${{ runner.os }}
          path: dist/felt-blackjack-*
          if-no-files-found: error
