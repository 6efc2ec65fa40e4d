# On a tag: publishes the page, and drafts a release with the packages and wheels.
# docs/packaging.md says what to set up first.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: scripts/wheel
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.system }}
          path: dist/*.whl
          if-no-files-found: error
      - if: runner.os == 'macOS'
        run: cargo run --release --locked --package grid-arcade -- --version
      - if: runner.os == 'macOS'
        uses: actions/upload-artifact@v4
        with:
          name: mac-program
          path: target/release/grid-arcade
          if-no-files-found: error

  packages:
    needs: native
    runs-on: ubuntu-latest
    # What is built on Debian 12 runs there and on anything newer.
    container: rust:1.95-bookworm
    env:
      DEBFULLNAME: ${{ vars.DEBFULLNAME }}
      DEBEMAIL: ${{ vars.DEBEMAIL }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: mac-program
          path: target/mac
      - name: Add the toolchain for Windows
        run: |
          apt-get update && apt-get install --yes --no-install-recommends gcc-mingw-w64-x86-64
          rustup target add x86_64-pc-windows-gnu
      - run: scripts/package --mac target/mac/grid-arcade
      - run: scripts/wheel
      - name: Fetch the source of Liberation Mono, which its licence asks for
        run: |
          git clone --bare https://github.com/liberationfonts/liberation-1.7-fonts target/liberation
          git -C target/liberation archive -o "$PWD/dist/liberation-source.tar.gz" ba9f00b trunk
      - uses: actions/upload-artifact@v4
        with:
          name: download-linux
          path: |
            dist/
            !dist/page/
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/page

  page:
    needs: packages
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  draft:
    needs: packages
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: download-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes dist/*
