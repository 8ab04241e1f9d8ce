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
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64, suffix: .exe }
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
          mkdir -p "$folder/completions" "$folder/assets" "$folder/campaigns"
          cp -r "$program" README.md CHANGELOG.md LICENSE docs "$folder"
          cp assets/README.md assets/OFL.txt "$folder/assets"
          cp -r campaigns/tabletop "$folder/campaigns"
          "$program" manual >"$folder/anabasis.1"
          for pair in bash:anabasis.bash zsh:_anabasis fish:anabasis.fish powershell:anabasis.ps1; do
            "$program" completions "${pair%:*}" >"$folder/completions/${pair#*:}"
          done
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "$folder.zip" "$folder"
          else
            tar czf "$folder.tar.gz" "$folder"
          fi
          gh release upload "$GITHUB_REF_NAME" "$folder".*
        env:
          GH_TOKEN: ${{ github.token }}
