#!/usr/bin/env bash
# Has a release save files in every format, and records its answers to its documented calls.
# Usage: tests/release/record.sh PROGRAM COMMIT
set -euo pipefail
shopt -s nullglob
program=$(realpath "$1")
folder="$(dirname "$0")/$2"
mkdir -p "$folder"
cd "$folder"
samples=../../tour-files

# A format that cannot hold a tour refuses it, and leaves no file.
save() {
    local name=$1 ending
    shift
    for ending in txt csv json moves; do
        "$program" "$@" -o "$name.$ending" 2>/dev/null || true
    done
}

save one-square tour --board 1
save open tour --board 3x4
save closed tour --board 6x5 --from c3 --closed
save wide tour --board 28x3
save holes tour --block a1,a8,h1,h8
save unfinished convert $samples/grid-partial-dots.txt
save unfinished-with-holes convert ../../fixtures/unfinished-with-holes.txt
save bad-jumps convert $samples/fault-two-numbers-swapped.txt
save repeated convert $samples/fault-digit-lost.txt
save revisited convert $samples/fault-square-revisited.txt
save several convert $samples/grid-three-boards.txt

# Maps and lessons are saved only from the board, which tmux drives. Each argument is typed, and
# then Enter.
on_the_board() {
    local server=(tmux -f /dev/null -L "record-$$") keys
    "${server[@]}" new-session -d -x 80 -y 24 "$program"
    for keys in "$@"; do
        sleep 0.7
        "${server[@]}" send-keys -l -- "$keys"$'\r'
    done
    sleep 1
    "${server[@]}" kill-server
}

if "$program" --help | grep -q -e --lesson; then
    rm -f board.map lesson.toml
    on_the_board b8x6 /b3 x/d4 xsboard.map
    on_the_board /f7 'xnnvv:slide' 'Ways, "quoted" # and é' lesson.toml \
        ':hide the answer' :slide 'A question' \
        oswap g17 :slide 'A broken tour' \
        :warnsdorff ' ' :slide 'A search'
fi

calls() {
    local file flags
    for file in *.map; do echo "paths --map $file --table ways"; done
    for flags in "" "a1 d4" "8:8 B2" "--from c3 --to c3" "--board 8x5" "--board 3 a1 b2" \
        "--board 100 --block b3,c5" "--block b3,c2" "--map ../../fixtures/walls.map" \
        "a1 d4 --list" "--nth 108" "--nth 109" "--moves 8" "--moves 7" "--random a1 b3" \
        "--board 4097" "a1 z9" "--block a1"; do
        echo "paths $flags"
        echo "paths $flags --json"
    done
    for flags in "" "--board 7 --from b1" "--board 5 --closed" "--board 4" "--block a1,h8" \
        "--block d4,e4 --closed --seed 3" "--block d4,e4 --format moves" "--from z9"; do
        echo "tour $flags"
    done
    for file in *.txt *.csv *.json *.moves "$samples"/{fault,grid,list,refuse}-*; do
        echo "check --json $file"
    done
    for flags in --closed "--from a8" "--board 8" "--board 9" --holes --leetcode \
        "--read grid" "--read squares" "--read row-col" "--read x-y" "--read indices"; do
        for file in grid-from-0.txt grid-partial-dots.txt list-squares.txt list-tuples.txt; do
            echo "check $flags $samples/$file"
        done
    done
    echo "check --json --read grid ../../layouts/assignments-row-by-row.txt"
    echo "check --json --read squares ../../layouts/row-and-column-names.txt"
    echo "check --json --read row-col ../../layouts/letter-and-number.txt"
    echo "check --board 8 $samples/grid-holes-hash.txt"
    for file in closed.txt unfinished.json bad-jumps.csv revisited.moves several.txt; do
        echo "fix $file"
        echo "convert $file --format json"
        echo "convert $file --format moves --nth 1"
        echo "convert $file --format svg"
    done
    printf '%s\n' "check closed.txt absent.txt" "check closed.txt bad-jumps.txt" "completions bash" man
}

# The output is kept only where all of it is promised. Elsewhere it is prose, or may vary.
calls | while read -ra words; do
    code=0
    out=$("$program" "${words[@]}" 2>/dev/null </dev/null) || code=$?
    echo "\$ ${words[*]}"
    echo "exit $code"
    case "${words[*]}" in
    *svg) ;;
    paths* | convert* | *--json* | *--leetcode*) [[ -z $out ]] || echo "$out" ;;
    esac
done >calls.log
