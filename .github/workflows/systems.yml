# The tests on the systems that `.ci/run` cannot reach.
name: systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: systems-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      # The images bring C, C++, Java and Node.
      - uses: actions/setup-python@v6
        with:
          python-version: |
            pypy3.11
            3.13
      - run: rustup update stable --no-self-update
      # Without CI, a test whose compiler the image lacks says that it skipped, rather than fails.
      - run: env -u CI cargo test --locked --no-fail-fast
