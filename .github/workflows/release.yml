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
          - { os: ubuntu-latest, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: cargo test --locked -- --include-ignored
      - if: runner.os != 'Linux'
        run: cargo build --locked --profile dist
      - if: runner.os == 'Linux'
        name: Build on Ubuntu 22.04, so that the program needs no glibc newer than 2.35
        run: |
          docker run --rm --user "$(id -u):$(id -g)" --env CARGO_HOME=/tmp/cargo --env RUSTC=/rust/bin/rustc \
            --volume "$(rustc --print sysroot):/rust:ro" --volume "$PWD:/source" --workdir /source \
            buildpack-deps:jammy /rust/bin/cargo build --locked --profile dist
          newest=$(objdump -T target/dist/anabasis | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -1)
          printf '%s\n' "$newest" GLIBC_2.35 | sort -V --check
      - name: Pack the program with its manual, man page and completions
        run: |
          program=target/dist/anabasis${{ matrix.suffix }}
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

  app:
    needs: draft
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: bash .ci/app build
      - run: gh release upload "$GITHUB_REF_NAME" target/app/anabasis.html
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/app/site

  # In the repository's settings, Pages must be built by Actions, and the github-pages environment must allow tags v*.
  page:
    needs: [app, build]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
