name: Packs

on: workflow_call

permissions:
  contents: read

jobs:
  make:
    runs-on: ubuntu-24.04
    # Four languages are made from Debian 12's packages.
    container: rust:1-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.workflow_run.head_sha || github.sha }}
      - uses: ./.github/actions/prepare
      - uses: actions/cache@v4
        with:
          path: target/packs
          key: packs-${{ hashFiles('crates/letters/data/languages/catalogue.json') }}
      - run: npm run packs -- --quality
      - run: cargo test --locked -p adjoin-words --test words every_rule_set_plays
        env:
          ADJOIN_TEST_LANGUAGES: all
      - uses: actions/upload-artifact@v4
        with:
          name: release-packs
          if-no-files-found: error
          path: target/packs
