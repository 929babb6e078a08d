// Each target checks one promise for any input, and throws BrokenPromise if it does not hold.
#pragma once

#include <string_view>

namespace lifesax::fuzz {

void parse(std::string_view input);
void chunks(std::string_view input);
void backends(std::string_view input);
void short_cuts(std::string_view input);
void model(std::string_view input);
void roundtrip(std::string_view input);
void damage(std::string_view input);
void huge(std::string_view input);
void gzip(std::string_view input);
void capi(std::string_view input);
void limits(std::string_view input);
void tree(std::string_view input);
void files(std::string_view input);
void pulled(std::string_view input);
void rules(std::string_view input);
void wrapped(std::string_view input);
void many(std::string_view input);
void joined(std::string_view input);
void texts(std::string_view input);
void turned(std::string_view input);
void mended(std::string_view input);
void built(std::string_view input);
void known(std::string_view input);

// These are in programs/, and need the command's libraries.
void command(std::string_view input);
void archive(std::string_view input);
void costs(std::string_view input);
void explorer_core(std::string_view input);

}  // namespace lifesax::fuzz
