// From an argument to the inputs that it stands for.
#pragma once

#include "cli/command.hpp"

#include <functional>

namespace lifesax::cli {

// What a walk finds goes here, in order.
struct Finder {
  // A member's `rest` lasts only for the call.
  std::function<void(Input input)> take;
  // The walk calls this for a file or folder that cannot be read, and then goes on.
  std::function<void(const std::string& message)> fail;
  // A folder that is not to be entered, unless it is the argument itself.
  std::string avoided = {};
  std::uint64_t max_archive_bytes = 0;
  bool opens_archives = true;  // If it does not, each archive is taken as a file.
};

// A file gives itself. A folder or an archive gives every file in it, and so does a folder inside
// an archive, as in `all.zip/guns`.
void walk(const std::string& argument, const Finder& finder);

// `whole` stands for the archive itself. Gives the member or folder that `wanted` names, or all.
void walk_archive(const Input& whole, const std::string& wanted, const Finder& finder);

// Finds the input of a command that takes one pattern. Throws Failure for a folder or an archive.
void with_one_input(const Request& request, const std::string& argument,
                    const std::function<void(Input input)>& use);

bool has_archive_name(const std::string& name);

}  // namespace lifesax::cli
