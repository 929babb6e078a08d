// Makes archives in memory.
#pragma once

#include <array>
#include <string>
#include <vector>

namespace lifesax::fuzz {

inline constexpr std::array archive_names{"packed.zip", "packed.tar", "packed.tgz"};

// The kind is a place in that list. Each member is a name and its contents.
std::string archive_of(std::size_t kind,
                       const std::vector<std::pair<std::string, std::string_view>>& members);

}  // namespace lifesax::fuzz
