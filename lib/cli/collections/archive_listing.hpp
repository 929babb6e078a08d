// What an archive would hold if it were unpacked: the last version of each name, with its links
// followed.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lifesax::cli {

struct ArchiveListing {
  // A stored file, with each name that leads to it. It has at least one.
  struct File {
    std::vector<std::string> names;
    std::size_t index;   // among all the files and links, as they are stored
    std::uint64_t size;  // as the archive claims, or 0
  };

  struct BrokenLink {
    std::string name;
    std::string target;
  };

  std::vector<File> files;  // as they are stored
  std::vector<BrokenLink> broken_links;
  bool is_zip = false;
  // This is the message for a fault of the archive itself. The files before the fault are listed.
  std::string fault;
};

// Lists the member or the folder that `wanted` names, or everything if that is empty. It reads a
// compressed tar to its end. It throws Failure if the archive passes `max_bytes` or another limit.
ArchiveListing list_archive(const std::string& path, const std::string& wanted,
                            std::uint64_t max_bytes);

}  // namespace lifesax::cli
