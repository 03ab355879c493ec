#!/usr/bin/env bash
# Starts a simulator build on an iPhone simulator: scripts/check-ios.sh Adjoin.app
set -euo pipefail

bundle=${1:?usage: check-ios.sh Adjoin.app}
app=games.adjoin.play
model=$(xcrun simctl list devices available | grep iPhone | grep -oE '[0-9A-F-]{36}' | tail -n 1)
# A copy, so that no earlier game is found or lost.
device=$(xcrun simctl clone "$model" Adjoin)
trap 'xcrun simctl shutdown "$device" || true; xcrun simctl delete "$device"' EXIT

xcrun simctl erase "$device"
xcrun simctl bootstatus "$device" -b
xcrun simctl install "$device" "$bundle"
xcrun simctl launch "$device" "$app"

# The database is made by the page's first command.
data=$(xcrun simctl get_app_container "$device" "$app" data)
for _ in $(seq 60); do
  if [ -n "$(find "$data" -name adjoin.sqlite)" ]; then
    echo "The app installs and starts, and its page reaches the commands."
    exit
  fi
  sleep 2
done
echo "The app never opened its database." >&2
exit 1
