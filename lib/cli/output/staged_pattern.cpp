#include "cli/output/staged_pattern.hpp"

#include "cli/output/output.hpp"

#include <cerrno>

namespace lifesax::cli {
namespace {

constexpr std::size_t most_in_memory = 1 << 20;

[[noreturn]] void fail_to_stage() { throw WriteFailure{"a temporary file in TMPDIR", errno}; }

}  // namespace

std::streamsize StagedPattern::xsputn(const char* bytes, std::streamsize count) {
  latest_.append(bytes, static_cast<std::size_t>(count));
  if (latest_.size() < most_in_memory) return count;
  if (!file_) file_ = writer::open_temporary_file();
  if (!file_ || std::fwrite(latest_.data(), latest_.size(), 1, file_.get()) != 1) fail_to_stage();
  latest_.clear();
  return count;
}

void StagedPattern::send_to(std::ostream& out) {
  if (file_) {
    if (std::fseek(file_.get(), 0, SEEK_SET) != 0) fail_to_stage();
    std::string chunk(most_in_memory, '\0');
    while (const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), file_.get()))
      out.write(chunk.data(), static_cast<std::streamsize>(size));
    if (std::ferror(file_.get()) != 0) fail_to_stage();
  }
  out << latest_ << std::flush;
}

}  // namespace lifesax::cli
