#!/bin/bash
# Records each variant of model.py under both profilers: record_steps.sh FOLDER TRIAL...
# Ten trials take 50 GB of the GPU's memory. FOLDER/sizes*.json are kept, so later trials have the same step.
here=$(dirname "$0") folder=$1
shift
export TRIALS=$#
mkdir -p "$folder"
rm -f "$folder"/ready.*
[ -f "$folder/sizes.json" ] || python3 "$here/model.py" calibrate "$folder" || exit
for trial; do python3 "$here/model.py" torch "$folder" "$trial" & done
wait
for trial; do
  (
    stem=$folder/nsys.$trial
    nsys profile --session-new "trial-$trial" -t cuda,nvtx -s none --cpuctxsw none --cuda-event-trace false -f true -o "$stem" \
      python3 "$here/model.py" nsys "$folder" "$trial" > "$stem.log" &&
      nsys export -t sqlite -q true -f true -o "$stem.sqlite" "$stem.nsys-rep" &&
      python3 "$here/split_variants.py" "$stem.sqlite" && rm "$stem.sqlite"
  ) &
done
wait
bash "$here/report_steps.sh" "$folder"
