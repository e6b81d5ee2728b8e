# Pushing a tag such as v0.1.0 drafts a release with a wheel and a binary for each system, and
# deploys the playground to GitHub Pages. Started by hand on a branch, it only builds.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  command:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The C runtime is linked in, so that a learner has nothing else to install.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # On Linux it builds in a container with an old glibc, since a binary needs the one that built it, or a newer.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          rust-toolchain: stable
          args: --release --out wheels
      - name: Install the wheel, then solve and judge with it
        run: |
          python -m pip install --no-index --find-links wheels gridjudge
          test "$(gridjudge solve shark --example)" = 20
          status=0
          gridjudge judge shark examples/learner/shark.py --json > verdict.json || status=$?
          test "$status" = 1
          grep first-found verdict.json
      - name: Pack the same binary by itself
        run: |
          name="gridjudge-$TARGET"
          mkdir dist "$name"
          cp wheels/*.whl dist
          cp README.md README.ko.md LICENSE-MIT LICENSE-APACHE "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "$(command -v gridjudge.exe)" "$name"
            7z a "dist/$name.zip" "$name"
          else
            cp "$(command -v gridjudge)" "$name"
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: gridjudge-${{ matrix.target }}
          path: dist

  playground:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update && rustup target add wasm32-unknown-unknown
      - run: cargo site
      - run: mkdir dist && cd target/site && zip -r ../../dist/gridjudge-playground.zip .
      - uses: actions/upload-artifact@v7
        with:
          name: gridjudge-playground
          path: dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  draft:
    if: github.ref_type == 'tag'
    needs: [command, playground]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: gridjudge-*
          merge-multiple: true
      - run: sha256sum gridjudge-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes gridjudge-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

  # The repository's Pages must have GitHub Actions as their source, and its environment must allow `v*` tags.
  deploy:
    if: github.ref_type == 'tag'
    needs: [command, playground]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
