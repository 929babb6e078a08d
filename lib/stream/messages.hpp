// The wording and severity of every diagnostic.
#pragma once

#include <lifesax/diagnostic.hpp>

namespace lifesax::stream {

// What a file that we cannot read seems to be.
enum class Foreign : std::uint8_t {
  empty,
  unknown,
  macrocell,
  mcell,
  dblife,
  utf16,
  zip,
  gzip,
  tar,
  rle_3d
};

Severity severity_of(Code code);
std::string_view message_for(Code code);
std::string_view message_for(Foreign kind);

}  // namespace lifesax::stream
