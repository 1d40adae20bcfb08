#!/usr/bin/env bash
# Installs the committed gmpress from a git URL and from its package, and builds a kit with each in an empty folder.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$repository/target}"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

try() {
  local name=$1
  shift
  # The target folder is shared to save compiling Typst, but Cargo would take an earlier gmpress in it for this one.
  (cd "$repository" && cargo clean --quiet --release --package gmpress)
  cargo install --locked --root "$work/$name" "$@"
  mkdir "$work/$name/empty"
  (cd "$work/$name/empty" && ../bin/gmpress new trial && ../bin/gmpress build trial.md && test -s out/trial/players/cards.pdf)
}

(cd "$repository" && cargo package --locked --no-verify)
package=$(ls -t "$CARGO_TARGET_DIR"/package/gmpress-*.crate | head -n 1)
size=$(wc -c < "$package")
test "$size" -lt 10000000
tar -xzf "$package" -C "$work"
for needed in templates/booklet.typ fonts/Alegreya-Regular.ttf fonts/LICENSE-Alegreya.txt words/LICENSE-SCOWL.txt; do
  test -s "$work"/gmpress-*/"$needed"
done

try from-git --git "file://$repository" gmpress
try from-package --path "$work"/gmpress-*
echo "Both installs work. The package is $size bytes."
