#!/usr/bin/env bash
# Usage: run.sh CLANG++ [SECONDS]
# A crash leaves its input in build-fuzz/. Once it is mended, put that file in tests/fuzz/inputs, which the tests replay.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$root/build-fuzz

cmake -S "$root" -B "$build" -G Ninja -DCMAKE_CXX_COMPILER="$1" -DCMAKE_BUILD_TYPE=Quick -DCMAKE_CXX_FLAGS=-w \
    -DGATHERSCOPE_SANITIZE=address,undefined,fuzzer-no-link >/dev/null
cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target gs_fuzz
mkdir -p "$build/corpus"
cd "$build"
exec bin/gs_fuzz -max_total_time="${2:-600}" -max_len=8192 -timeout=20 -rss_limit_mb=4096 corpus "$root/tests/fuzz/inputs"
