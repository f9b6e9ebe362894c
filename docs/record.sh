#!/usr/bin/env bash
# Records docs/knights.gif from the real program.
# Needs xvfb, xterm, xdotool, imagemagick, gifsicle and the DejaVu fonts.
set -euo pipefail
cd "$(dirname "$0")/.."
if [ -z "${KNIGHTS_RECORDING:-}" ]; then
  cargo build --release
  KNIGHTS_RECORDING=1 exec xvfb-run -a -s '-screen 0 1600x1200x24' docs/record.sh
fi

frames=$(mktemp -d)
LANG=C.UTF-8 xterm -u8 -ti vt340 -xrm 'XTerm*numColorRegisters: 256' \
  -fa 'DejaVu Sans Mono' -fs 12 -bg '#121212' -fg '#e4e4e4' -b 8 \
  -geometry 100x32+0+0 -e env TERM=xterm-256color target/release/knights &
terminal=$!
trap 'kill $terminal; rm -r "$frames"' EXIT
window=$(xdotool search --sync --onlyvisible --pid $terminal)
xdotool mousemove 2 2
sleep 1

film=()
# Types the keys, and holds the resulting screen for so many hundredths of a second.
scene() {
  xdotool type -- "$1"
  sleep 0.3
  local frame="$frames/${#film[@]}.gif"
  import -window "$window" "$frame"
  film+=("-d$2" "$frame")
}

scene '' 160
for _ in 1 2 3 4 5 6; do scene . 35; done
for _ in 1 2 3 4 5; do scene n 55; done
scene $'g108\r' 110
scene $'vv/h8\r' 260
scene $'oswap\rg9\r' 160
for _ in 1 2 3 4 5 6 7; do scene . 35; done
scene . 260
scene $'oeuler\rg64\r' 300
gifsicle --loop --optimize=3 --colors 256 "${film[@]}" -o docs/knights.gif
