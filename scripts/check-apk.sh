#!/usr/bin/env bash
# Checks an APK, then starts it on the connected emulator or phone: scripts/check-apk.sh FILE
set -euo pipefail

apk=${1:?usage: check-apk.sh FILE}
app=games.adjoin.play
tools=$(find "${ANDROID_HOME:?}/build-tools" -mindepth 1 -maxdepth 1 | sort -V | tail -n 1)

fail() {
  echo "$1" >&2
  exit 1
}

# Waits until the screen shows some text.
expect() {
  for _ in $(seq 30); do
    screen=$(adb exec-out uiautomator dump /dev/tty || true)
    [[ $screen == *"$1"* ]] && return
    sleep 2
  done
  adb logcat -d -t 300
  fail "The screen never showed: $1"
}

"$tools/apksigner" verify "$apk"
"$tools/zipalign" -c -P 16 4 "$apk" || fail "The libraries aren't aligned to 16 KB pages."
unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT
unzip -q "$apk" 'lib/*' -d "$unpacked"
for library in "$unpacked"/lib/*64*/*.so; do
  alignments=$(readelf --wide --segments "$library" | awk '$1 == "LOAD" { print $NF }')
  [[ $alignments ]] || fail "${library#"$unpacked"/} has no segments to check."
  for alignment in $alignments; do
    ((alignment >= 16384)) || fail "${library#"$unpacked"/} isn't linked for 16 KB pages."
  done
done
permissions=$("$tools/aapt2" dump permissions "$apk" | grep -o 'android\.permission\.[A-Z_]*' | sort -u | xargs)
[[ $permissions == "android.permission.INTERNET android.permission.VIBRATE" ]] ||
  fail "Unexpected permissions: $permissions"
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' "$(dirname "$0")/../Cargo.toml")
[[ $("$tools/aapt2" dump badging "$apk") == *"versionName='$version'"* ]] ||
  fail "The APK's version isn't $version."

adb install -r "$apk"
adb shell am start -W -n "$app/.MainActivity"
# This shows only once a command has answered from the database.
expect "no streak yet"

button=$(grep -o '<node [^>]*"Statistics"[^>]*>' <<<"$screen" | grep -o 'bounds="[^"]*"' | tail -n 1)
read -r left top right bottom < <(tr -c '0-9' ' ' <<<"$button" && echo)
adb shell input tap $(((left + right) / 2)) $(((top + bottom) / 2))
expect '"Back"'
adb shell input keyevent KEYCODE_BACK
expect "Games about what touches what"
echo "The APK installs and starts, and Back goes back."
