// Gives a new file the owner, group, mode, ACL and extended attributes of the one that it replaces.
#pragma once

#include <filesystem>

namespace lifesax::io {

// Gives false if someone would lose or gain access, as when the old group cannot be set. Only root
// may give a file away, so its owner may change if the old one keeps the same rights by its group.
[[nodiscard]] bool copy_access(const std::filesystem::path& old, int descriptor);

}  // namespace lifesax::io
