name: Attach the packages to a tag
on:
  push:
    tags: ['v*']
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      # This builds the packages, and runs the main job from each.
      - run: git config --global --add safe.directory '*' && scripts/check-installs && cp web/dist/rollwise.html build/package
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            build/package/rollwise*
  attach:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes packages/*
        env:
          GH_TOKEN: ${{ github.token }}
