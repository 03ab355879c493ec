name: Prepare
description: Sets up Rust and Node, with caches. Adjoin's scripts install the rest.
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
        cache: npm
    - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      shell: bash
    - uses: Swatinem/rust-cache@v2
