name: Kernels

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  kernels:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - run: npm run check:kernels
