name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5

      - id: newest
        name: Install the newest JDK, on which the archive is tried too
        uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"

      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
          cache: maven

      - name: Install the tools of the workbench, firmware and serial tests
        if: runner.os == 'Linux'
        run: sudo .ci/packages

      # Without the contest mazes, and off Linux without those tools, some tests skip.
      - name: Build, check and test
        run: mvn --batch-mode --no-transfer-progress verify -Pchecks
        env:
          MOUSE_NEWEST_JDK: ${{ steps.newest.outputs.path }}

      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: reports-${{ matrix.os }}
          path: |
            org.micromouse.tests/target/*-reports
            org.micromouse.tests/target/*/*.png
            org.micromouse.tests/target/*/output.txt
