#!/usr/bin/env bash
# blank_icon.sh OUT.ico: an uncompressed icon with clear pictures, which export writes the game's icon over.
set -euo pipefail
sides=(16 32 48 256)

words() { for value; do printf "$(printf '\\x%02x\\x%02x' $((value & 255)) $((value >> 8 & 255)))"; done; }
longs() { for value; do words $((value & 65535)) $((value >> 16)); done; }
# The colours, and then a mask of one bit a pixel, in rows of whole longs.
pixel_bytes() { echo $((4 * $1 * $1 + ($1 + 31) / 32 * 4 * $1)); }

{
    words 0 1 ${#sides[@]}
    offset=$((6 + 16 * ${#sides[@]}))
    for side in "${sides[@]}"; do
        size=$((40 + $(pixel_bytes "$side")))
        words $((side % 256 * 257)) 0 1 32
        longs $size $offset
        ((offset += size))
    done
    for side in "${sides[@]}"; do
        longs 40 "$side" $((2 * side))
        words 1 32
        head -c $((24 + $(pixel_bytes "$side"))) /dev/zero
    done
} >"$1"
