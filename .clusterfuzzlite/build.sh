#!/usr/bin/env bash
# Builds the library's fuzz targets into $OUT, as OSS-Fuzz asks. Run it from the top of the project,
# with $CXX, $CXXFLAGS and $LIB_FUZZING_ENGINE set. The targets of the command are left out, since its
# shared libraries would not be there when they run.
set -euo pipefail
build=${WORK:-$PWD/build}/oss-fuzz

cmake -S . -B "$build" -G Ninja -DLIFESAX_FUZZ=ON -DLIFESAX_COMMAND=OFF -DCMAKE_UNITY_BUILD=ON \
  -DCMAKE_BUILD_TYPE=None -DZLIB_USE_STATIC_LIBS=ON "-DCMAKE_CXX_COMPILER=$CXX" \
  "-DCMAKE_CXX_FLAGS=$CXXFLAGS"
cmake --build "$build" --target fuzzers

for program in "$build"/fuzz_*; do
  name=$OUT/$(basename "$program")
  cp "$program" "$name"
  cp fuzz/kit/life.dict "$name.dict"
  inputs=(corpus/{seeds,regressions,found}) longest=10000
  if [[ $name == */fuzz_huge ]]; then inputs=(corpus/recipes) longest=200; fi
  zip -qr -FS "${name}_seed_corpus.zip" "${inputs[@]}"
  printf '[libfuzzer]\nmax_len = %d\n' "$longest" >"$name.options"
done
