#!/usr/bin/env bash
# Rebuilds crates/letters/data from registry packages. See docs/word-lists.md.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
work=${1:-$here/../../target/word-lists}

for folder in /usr/share/dict/scowl /usr/share/wordnet; do
  if [ ! -d "$folder" ]; then
    echo "$folder is missing: install Debian's scowl and wordnet-base" >&2
    exit 1
  fi
done

mkdir -p "$work"
if [ ! -d "$work/node_modules/naughty-words" ]; then
  npm install --silent --ignore-scripts --no-save --prefix "$work" \
    an-array-of-english-words@2.0.0 word-list@4.1.0 cuss@2.2.0 naughty-words@1.2.0
fi
if ! "$work/venv/bin/python" -c 'import wordfreq' 2>/dev/null; then
  python3 -m venv "$work/venv"
  "$work/venv/bin/pip" install --quiet wordfreq==3.1.1
fi

"$work/venv/bin/python" "$here/lists.py" "$work/node_modules"
"$work/venv/bin/python" "$here/definitions.py"
