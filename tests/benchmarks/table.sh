#!/usr/bin/env bash
# Runs each benchmark in a process of its own, so that peak memory is its own, and prints one Markdown table.
set -euo pipefail
program=$1
echo "| what | figure | target |"
echo "|---|---|---|"
for source in "$(dirname "$0")"/*Benchmark.cpp; do
    output=$("$program" "$(basename "$source" .cpp)") || { echo "$output" >&2; exit 1; }
    grep '^|' <<<"$output"
done
