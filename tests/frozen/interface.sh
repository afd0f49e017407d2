#!/usr/bin/env bash
# Lists what programs and charts rely on: the flags, the fields of JSON output, and the words.
# Usage: interface.sh VIGIL           prints the list
#        interface.sh VIGIL LIST      fails unless each line of an earlier list is still there
set -euo pipefail
export LC_ALL=C

vigil=$(realpath "$1")
data=$(realpath "$(dirname "$0")/0.1/data")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

flags_list() {
    local command
    for command in $("$vigil" --help | sed -n 's/^  \([a-z]*\)  .*/\1/p'); do
        "$vigil" "$command" --help | sed -n "s/^  \(--[a-z-]*\).*/flag $command \1/p"
    done
}

# fields_list COMMAND ARGUMENTS. Status 1 is an answer too: a mistake, a change or a finding.
fields_list() {
    { "$vigil" "$@" 2>/dev/null || (($? == 1)); } |
        jq -r --arg command "$1" '
            paths(scalars != null) | map(if type == "number" then "[]" else "." + . end)
            | "field \($command) \(join(""))"'
}

words_list() {
    "$vigil" actions --json | jq -r '
        to_entries[] | .key as $kind | .value[] | .name as $name
        | "word \($kind) \($name)",
          (.arguments // [] | to_entries[] | "word \($kind) \($name) \(.key) \(.value.type)")'
}

interface_list() (
    cd "$scratch"
    cp -r "$data" edited
    sed -i 's/"engage_range": 230/"engage_range": 120/' edited/enemies/grunt.json
    echo '{"root": 1}' >wrong.json
    echo '{"rig": "grunt", "layers": {"combat": {"children": {
        "A": {"transitions": [{"after": 0.05, "target": "B"}]},
        "B": {"transitions": [{"after": 0.05, "target": "A"}]}}}}}' >dither.json
    flags_list
    words_list
    fields_list actions --json
    fields_list check wrong.json --json
    fields_list sim grunt --data "$data" --json <<<"hit.light"
    fields_list run --data "$data" --record yard.jsonl.gz --json
    fields_list trace yard.jsonl.gz --format json
    fields_list diff yard.jsonl.gz --data edited --json
    fields_list playtest --data "$data" --room yard --seeds 1..2 --sweep grunt.max_hp=4..8:4 --json
    fields_list playtest --data "$data" --room yard --enemy dither.json --seeds 1..1 --ticks 600 --json
)

interface_list | sort -u >"$scratch/list"
if (($# == 1)); then
    cat "$scratch/list"
    exit
fi
lost=$(comm -23 "$2" "$scratch/list")
if [[ $lost ]]; then
    printf 'these were released, and are gone:\n%s\n' "$lost" >&2
    exit 1
fi
