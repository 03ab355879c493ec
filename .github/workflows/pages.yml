name: Pages

# Players' data moves forward with each build that they load, so only tested commits go out.
on:
  workflow_run:
    workflows: [Test]
    types: [completed]
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  packs:
    # A pull request from a fork's `main` also matches `branches`.
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.workflow_run.event == 'push' && github.event.workflow_run.conclusion == 'success')
    uses: ./.github/workflows/packs.yml

  build:
    needs: packs
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.workflow_run.head_sha || github.sha }}
      - uses: ./.github/actions/prepare
      - uses: actions/download-artifact@v5
        with:
          name: release-packs
          path: target/packs
      - run: npm run web:build -- --packs=all
        env:
          ADJOIN_DEFAULT_SERVER: ${{ vars.ADJOIN_DEFAULT_SERVER }}
      - name: Keep the packs that released apps, codes and stored games name
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh api --paginate 'repos/{owner}/{repo}/releases' \
            --jq '.[] | select(any(.assets[]; .name | endswith(".pack"))) | .tag_name' |
            xargs -I TAG gh release download TAG --pattern '*.pack' --dir target/web/packs --skip-existing
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
