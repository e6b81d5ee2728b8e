# Pushing a tag such as v0.1.0 drafts a release with a binary for each system and the playground.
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
  binary:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The C runtime is linked in, so that a learner has nothing else to install.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          # The oldest image, because a binary needs the glibc that built it, or a newer one.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: cargo build --release --locked --package gridjudge-cli --target "$TARGET"
      - name: Solve and judge with the binary
        run: |
          binary="target/$TARGET/release/gridjudge"
          test "$("$binary" solve shark --example)" = 20
          status=0
          "$binary" judge shark examples/learner/shark.py --json > verdict.json || status=$?
          test "$status" = 1
          grep first-found verdict.json
      - name: Pack
        run: |
          name="gridjudge-$TARGET"
          mkdir dist "$name"
          cp README.md README.ko.md LICENSE-MIT LICENSE-APACHE "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/gridjudge.exe" "$name"
            7z a "dist/$name.zip" "$name"
          else
            cp "target/$TARGET/release/gridjudge" "$name"
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  playground:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update && rustup target add wasm32-unknown-unknown
      - run: cargo site
      - run: mkdir dist && cd target/site && zip -r ../../dist/gridjudge-playground.zip .
      - uses: actions/upload-artifact@v4
        with:
          name: playground
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: [binary, playground]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum gridjudge-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes gridjudge-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
