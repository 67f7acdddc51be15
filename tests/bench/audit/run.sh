#!/bin/sh
# Usage: run.sh PROGRAM [MEGABYTES]
#
# Times `writes` against the jq filter that counts the same requests, on a generated audit log without bodies and on
# one with them. Fails if the counts differ, if it is not 10 times as fast, or if it needs 500 MB of memory.
# Needs jq and GNU time.
set -eu

program=${1:?Usage: run.sh PROGRAM [MEGABYTES]}
megabytes=${2:-1000}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# shellcheck disable=SC2016 # jq expands this
filter='reduce (inputs | select(.stage == "ResponseComplete" and .objectRef.resource == "clusterserviceversions"
    and (.verb == "create" or .verb == "update" or .verb == "patch" or .verb == "delete"))) as $event (0; . + 1)'

# Leaves the output in $work/out, and sets $seconds and $kilobytes.
measure() {
    env time -f '%e %M' -o "$work/time" "$@" > "$work/out"
    read -r seconds kilobytes < "$work/time"
}

failed=0
printf '%-9s %-6s %9s %7s %9s %9s %7s\n' log format requests 'jq (s)' 'ours (s)' 'as fast' 'MB'
for log in metadata bodies; do
    awk -v seed=1 -v megabytes="$megabytes" -v bodies="$([ $log = bodies ] && echo 1 || echo 0)" \
        -f "$(dirname "$0")/generate.awk" > "$work/audit.log"
    measure jq -n "$filter" "$work/audit.log"
    expected=$(cat "$work/out")
    jq_seconds=$seconds
    for format in text json; do
        measure "$program" writes --format $format "$work/audit.log"
        counted=$(head -n 40 "$work/out" | sed -nE 's/.*: ([0-9]+) requests .*/\1/p; s/.*"requests": ([0-9]+).*/\1/p' | head -n 1)
        awk -v name=$log -v format=$format -v counted="$counted" -v expected="$expected" -v jq="$jq_seconds" \
            -v ours="$seconds" -v kilobytes="$kilobytes" 'BEGIN {
                ratio = jq / (ours > 0 ? ours : 0.01)
                megabytes = kilobytes * 1024 / 1000000
                fault = counted != expected ? "jq counts " expected : ratio < 10 ? "too slow" : megabytes >= 500 ? "too large" : ""
                printf "%-9s %-6s %9d %7.2f %9.2f %8.1fx %7d  %s\n", name, format, counted, jq, ours, ratio, megabytes, fault
                exit fault != ""
            }' || failed=1
    done
done
exit $failed
