#!/usr/bin/env bash
# Redraws the pictures in docs/images. Needs Poppler and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

draw() { pdftoppm -png -singlefile -r 100 -f "$2" "$work/$1.pdf" "$work/$3"; }
sheet() { montage "$work/$1"-*.png -tile "$2" -geometry "$3+8+8" -background '#4a4540' - | convert - -strip -colors 256 "PNG8:docs/images/$1.png"; }

number=0
for theme in storybook modern ink-saver large-print; do
  cargo run --quiet -- build scenarios/ice-road.yaml --theme "$theme" -o "$work/$theme" 2>/dev/null
  booklet="$theme/ice-road/gm/booklet"
  page=$(pdftotext "$work/$booklet.pdf" - | awk -v RS='\f' '/row of spiked/ { print NR }')
  number=$((number + 1))
  draw "$booklet" 1 "themes-1$number"
  draw "$booklet" "$page" "themes-2$number"
done
draw storybook/ice-road/gm/booklet 1 kit-1
draw storybook/ice-road/gm/booklet 2 kit-2
draw storybook/ice-road/gm/booklet 6 kit-3
draw storybook/ice-road/players/cards 1 kit-4
sheet themes 4x 400x
sheet kit 4x 440x
