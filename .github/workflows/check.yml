name: check
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install --yes clang libc++-dev libc++abi-dev
      - run: rustup toolchain install 1.100 --component clippy,rustfmt && rustup default 1.100
      - run: scripts/check --include-ignored
      - run: rustup toolchain install 1.36.0 --profile minimal
      - run: scripts/compilers
