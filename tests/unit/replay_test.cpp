// The fuzz targets, replayed without a fuzzer and so with any compiler.
#include "support.hpp"
#include "targets.hpp"

namespace lifesax::test {
namespace {

struct Target {
  const char* name;
  void (*check)(std::string_view input);
};

class Replay : public testing::TestWithParam<Target> {};

TEST_P(Replay, EachSmallFile) {
  for (const Path& file : committed_inputs())
    EXPECT_NO_THROW(GetParam().check(bytes_of(file))) << file;
}

constexpr auto targets =
    std::to_array<Target>({{"parse", fuzz::parse},       {"chunks", fuzz::chunks},
                           {"backends", fuzz::backends}, {"short_cuts", fuzz::short_cuts},
                           {"model", fuzz::model},       {"roundtrip", fuzz::roundtrip},
                           {"damage", fuzz::damage},     {"gzip", fuzz::gzip},
                           {"capi", fuzz::capi},         {"limits", fuzz::limits},
                           {"tree", fuzz::tree},         {"files", fuzz::files},
                           {"pulled", fuzz::pulled},     {"rules", fuzz::rules},
                           {"wrapped", fuzz::wrapped},   {"many", fuzz::many},
                           {"joined", fuzz::joined},     {"texts", fuzz::texts},
                           {"turned", fuzz::turned},     {"mended", fuzz::mended},
                           {"built", fuzz::built},       {"known", fuzz::known}});

INSTANTIATE_TEST_SUITE_P(, Replay, testing::ValuesIn(targets),
                         [](const auto& target) { return target.param.name; });

TEST(ReplayOfRecipes, EachKeepsToItsBounds) {
  for (const Path& file : files_in("corpus/recipes"))
    EXPECT_NO_THROW(fuzz::huge(bytes_of(file))) << file;
}

#ifdef __aarch64__
TEST(Backends, Arm64UsesNeon) { EXPECT_EQ(instruction_set(), "neon"); }
#endif

}  // namespace
}  // namespace lifesax::test
