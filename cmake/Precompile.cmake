# Precompiles the headers that are not ours, which are most of what an unoptimised build reads.
# Only the dev preset uses this, so the other builds still notice an include that is missing.

set(standard algorithm array charconv deque filesystem fstream functional map memory numeric optional set
             span sstream string tuple vector)
list(TRANSFORM standard REPLACE ".+" "<\\0>")
set(x3 auxiliary char core operator string)
list(TRANSFORM x3 REPLACE ".+" "<boost/spirit/home/x3/\\0.hpp>")
target_precompile_headers(lifesax PRIVATE ${standard} ${x3})
target_precompile_headers(fuzz_targets PRIVATE ${standard})
target_precompile_headers(unit_tests PRIVATE ${standard} <gtest/gtest.h>)
