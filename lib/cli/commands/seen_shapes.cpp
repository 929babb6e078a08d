#include "cli/commands/seen_shapes.hpp"

#include "cli/commands/comparison.hpp"

namespace lifesax::cli {
namespace {

[[noreturn]] void refuse_for_memory() {
  throw Failure{"--unique needs more memory than the limit; raise it with --max-memory"};
}

}  // namespace

bool SeenShapes::add(const std::string& shape, const std::string& rule) {
  if (shape.empty()) refuse_for_memory();
  const Key key{std::stoull(shape.substr(0, 16), nullptr, 16),
                std::stoull(shape.substr(16), nullptr, 16),
                std::hash<std::string>{}(rule_to_compare(rule))};
  if (seen_.contains(key)) return false;
  // A full table is copied to one of twice its size, and each slot has a byte beside its key.
  const std::uint64_t bytes_while_growing = 3 * seen_.bucket_count() * (sizeof(Key) + 1);
  if (seen_.size() == seen_.max_load() && bytes_while_growing > max_memory_) refuse_for_memory();
  seen_.insert(key);
  return true;
}

}  // namespace lifesax::cli
