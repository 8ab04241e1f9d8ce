name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  draft:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: gh release create "$GITHUB_REF_NAME" --draft --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}

  build:
    needs: draft
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux }
          - { os: macos-latest, name: macos }
          - { os: windows-latest, name: windows, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: cargo test --locked
      - run: cargo build --locked --release
      - name: Pack the program with its manual, man page and completions
        run: |
          program=target/release/anabasis${{ matrix.suffix }}
          folder=anabasis-$GITHUB_REF_NAME-${{ matrix.name }}
          mkdir -p "$folder/completions"
          cp -r "$program" README.md CHANGELOG.md LICENSE docs "$folder"
          cp assets/README.md "$folder/CREDITS.md"
          "$program" manual >"$folder/anabasis.1"
          for shell in bash zsh fish powershell; do "$program" completions $shell >"$folder/completions/anabasis.$shell"; done
          tar czf "$folder.tar.gz" "$folder"
          gh release upload "$GITHUB_REF_NAME" "$folder.tar.gz"
        env:
          GH_TOKEN: ${{ github.token }}
