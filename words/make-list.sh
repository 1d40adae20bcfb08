#!/bin/sh
# Rebuilds english.txt from Debian's `scowl` package.
# Each line is a lower-case word and one digit: 1 for the commonest words, up to 5.
set -eu
tier=0
for sizes in 10 20 35 "40 50" "55 60"; do
  tier=$((tier + 1))
  for size in $sizes; do
    cat /usr/share/dict/scowl/english-words."$size" /usr/share/dict/scowl/american-words."$size" \
      /usr/share/dict/scowl/british-words."$size"
  done | LC_ALL=C grep -aE '^([a-z]{2,}|a)$' | sed "s/\$/ $tier/"
done | LC_ALL=C sort | awk '!seen[$1]++ { print $1 $2 }' > "$(dirname "$0")/english.txt"
