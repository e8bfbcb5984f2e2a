# Save as .github/workflows/test.yaml, and set the repository's variable
# TFFISCAL_REPOSITORY to the owner/name of your clone of tffiscal.
name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          path: shop
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.TFFISCAL_REPOSITORY }}
          path: tffiscal
      - uses: actions/setup-go@v5
        with:
          go-version-file: tffiscal/go.mod
          cache-dependency-path: tffiscal/go.sum
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: go install .
        working-directory: tffiscal
      - run: tffiscal sandbox run --quiet -- npm test
        working-directory: shop
