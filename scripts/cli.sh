#!/usr/bin/env bash
# Runs adjoin-cli: the build that ADJOIN_CLI names, or else a fresh debug build.
if [ -n "${ADJOIN_CLI:-}" ]; then exec "$ADJOIN_CLI" "$@"; fi
exec cargo run --quiet --manifest-path "$(dirname "$0")/../Cargo.toml" -p adjoin-cli -- "$@"
