#!/usr/bin/env bash
# Makes the README's pictures from real frames. It needs build/vigil and ImageMagick.
set -euo pipefail

pictures=$(cd "$(dirname "$0")" && pwd)
vigil=$pictures/../../build/vigil
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT

"$vigil" run --room forge --ticks 470 --overlay --screenshot "$frames/overlay.png" >/dev/null
convert "$frames/overlay.png" -quality 90 "$pictures/overlay.webp"

for tick in $(seq 400 4 520); do
    "$vigil" run --room pit --ticks "$tick" --screenshot "$frames/fight-$tick.png" >/dev/null
done
convert -delay 7 -loop 0 "$frames"/fight-*.png -crop 760x440+400+80 +repage -resize 560 \
    -quality 45 "$pictures/fight.webp"
