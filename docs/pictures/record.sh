#!/usr/bin/env bash
# Remakes every picture of the manual from the real program, or from the one that KNIGHTS names.
# Needs xvfb, kitty, libgl1-mesa-dri, xdotool, imagemagick, gifsicle and the DejaVu fonts.
set -euo pipefail
cd "$(dirname "$0")/../.."
if [ -z "${KNIGHTS_RECORDING:-}" ]; then
  [ -n "${KNIGHTS:-}" ] || cargo build --release
  KNIGHTS_RECORDING=1 exec xvfb-run -a -s '-screen 0 2400x1500x24' docs/pictures/record.sh
fi

knights=${KNIGHTS:-target/release/knights}
pictures=docs/pictures
scratch=$(mktemp -d)
terminal=
trap '[ -z "$terminal" ] || kill "$terminal"; rm -r "$scratch"' EXIT

# Opens a new window of so many columns and rows, in a font of that size, with these arguments.
start() {
  [ -z "$terminal" ] || { kill "$terminal"; wait "$terminal" || true; }
  LANG=C.UTF-8 LIBGL_ALWAYS_SOFTWARE=1 kitty --config NONE -o 'font_family=DejaVu Sans Mono' \
    -o "font_size=$3" -o "initial_window_width=$1c" -o "initial_window_height=$2c" \
    -o remember_window_size=no -o window_padding_width=8 \
    -o 'background=#080808' -o 'foreground=#e4e4e4' \
    env XDG_STATE_HOME="$(mktemp -d -p "$scratch")" "$knights" --seed 1 "${@:4}" 2>/dev/null &
  terminal=$!
  window=$(xdotool search --sync --onlyvisible --pid "$terminal")
  xdotool mousemove --window "$window" 1 1 windowfocus "$window"
  sleep 3
}

keys() { xdotool type --delay 60 -- "$1"; sleep "${2:-1}"; }

still() { import -window "$window" png:- | convert - +dither -colors 256 -strip "png8:$pictures/$1.png"; }

film=()
# Types the keys, and holds the resulting screen for so many hundredths of a second.
frame() {
  keys "$1" 0.7
  import -window "$window" "$scratch/${#film[@]}.gif"
  film+=("-d$2" "$scratch/${#film[@]}.gif")
}

start 80 24 13 --graphics off
keys '...'; still paths
keys $',,,vv/h8\r'; still ways
keys $'oswap\r'; keys n; still fault
keys $'oeuler\r'; keys $'g30\r'; still tour

start 160 48 7 --graphics off --lesson why-108
for _ in $(seq 12); do xdotool key Next; sleep 0.5; done
sleep 1; still lesson

start 100 32 11 --graphics kitty
keys $'b20\r:fewest crossings\r' 3; still design

start 100 32 11 --graphics kitty
frame '' 160
for _ in 1 2 3 4 5 6; do frame . 35; done
for _ in 1 2 3 4 5; do frame n 55; done
frame $'vv/h8\r' 260
keys $'oswap\r'
frame $'g9\r' 160
for _ in 1 2 3 4 5 6 7; do frame . 35; done
frame . 260
keys $'oeuler\r'
frame $'g64\r' 300
gifsicle --loop --optimize=3 --colors 256 "${film[@]}" -o $pictures/knights.gif

for name in pinwheel stars weave; do
  "$knights" convert "assets/gallery/$name.txt" --line -o "$pictures/$name.svg"
done
