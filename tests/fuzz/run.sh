#!/usr/bin/env bash
# Usage: run.sh CLANG++ [SECONDS [TARGET...]]
# The targets share the time. A failure stops the run and leaves its input in build-fuzz/.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$root/build-fuzz
seeds=$root/tests/fuzz/seeds
mapfile -t known < <(ls "$seeds")
known+=(program)
targets=("${@:3}")
((${#targets[@]} > 0)) || targets=("${known[@]}")
for target in "${targets[@]}"; do
    if [[ $target != program && ! -d $seeds/$target ]]; then
        echo "There is no fuzz target '$target'. There are: ${known[*]}" >&2
        exit 2
    fi
done
if [[ ! ${2:-600} =~ ^[1-9][0-9]*$ ]]; then
    echo "Give the seconds first, as in: ./dev fuzz 60 paste" >&2
    exit 2
fi
# Rounded up, since libFuzzer takes 0 for no limit.
seconds=$(((${2:-600} + ${#targets[@]} - 1) / ${#targets[@]}))

cmake -S "$root" -B "$build" -G Ninja -DCMAKE_CXX_COMPILER="$1" -DCMAKE_BUILD_TYPE=Quick \
    -DCMAKE_CXX_FLAGS='-w -O1 -fpch-instantiate-templates' \
    -DGATHERSCOPE_SANITIZE=address,undefined,fuzzer-no-link >/dev/null
cd "$build"
# Recording a stack for each allocation costs more than most parsers do. A replay has the stacks.
export ASAN_OPTIONS=${ASAN_OPTIONS:-malloc_context_size=0:quarantine_size_mb=8}
for target in "${targets[@]}"; do
    if [[ $target == program ]]; then
        binary=gs_fuzz length=8192 start=$root/tests/fuzz/inputs
    else
        binary=gs_fuzz_parsers length=320 start=$seeds/$target
    fi
    cmake --build . --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$binary"
    mkdir -p "corpus/$target"
    echo "Fuzzing $target for $seconds s"
    # Caches would start a search for leaks after most runs. The one at exit is enough.
    GATHERSCOPE_FUZZ_TARGET=$target "bin/$binary" -max_total_time="$seconds" -max_len="$length" -timeout=20 \
        -rss_limit_mb=4096 -detect_leaks=0 -verbosity=0 -print_final_stats=1 -artifact_prefix="$target-" \
        "corpus/$target" "$start"
done
