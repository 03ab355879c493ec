#!/usr/bin/env bash
# Replays published SameGame games, and fails unless each makes its published score.
# DIR holds the positions in standard20.txt, and the games in published_games.txt.
set -euo pipefail

dir=${1:?usage: scripts/check-block-games.sh DIR}
"$(dirname "$0")/cli.sh" blocks check "$dir/standard20.txt" "$dir/published_games.txt"
