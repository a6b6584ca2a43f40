#!/bin/bash
# Puts the product's report beside each recording, for ../steps.ts to judge: report_steps.sh FOLDER...
shopt -s nullglob
export cli
cli=$(dirname "$0")/../../../dist/cli/index.js
# shellcheck disable=SC2016
for folder; do
  for trace in "$folder"/torch.*.json; do echo "ProfilerStep $trace"; done
  for database in "$folder"/nsys.*.sqlite; do echo "train_step $database"; done
done | xargs -P "$(nproc)" -L 1 sh -c 'node "$cli" --probe never --format json --step-range "$0" "$1" > "$1.report"'
