#include "cli/collections/archive_listing.hpp"

#include "cli/collections/archive_reader.hpp"
#include "cli/input/input.hpp"

#include <map>

namespace lifesax::cli {
namespace {

using Member = ArchiveReader::Member;

// The names are kept in memory. Each costs its own bytes and this many more.
constexpr std::size_t cost_of_a_name = 256;
constexpr std::size_t max_name_bytes = 256 << 20;

class Lister {
 public:
  void read(const std::string& path, std::uint64_t max_bytes) try {
    ArchiveReader reader{path, max_bytes};
    std::size_t name_bytes = 0;
    for (std::size_t index = 0; const std::optional<Member> member = reader.next(); ++index) {
      listing_.is_zip = reader.is_zip();
      name_bytes += member->name.size() + member->target.size() + cost_of_a_name;
      if (name_bytes > max_name_bytes)
        throw ArchiveTooLarge{display_name(path) + " has too many members; unpack it first"};
      // A tar gains a newer version in this way, but in a zip it may be a damaged name.
      if (listing_.is_zip && latest_.contains(member->name)) {
        listing_.fault = display_name(path) + " has two members named " +
                         display_name(member->name) + "; only the later one is read";
      }
      add(*member, index);
    }
  } catch (const ArchiveTooLarge&) {
    throw;
  } catch (const Failure& failure) {
    listing_.fault = failure.what();
  }

  ArchiveListing listing_of(const std::string& wanted) && {
    std::map<std::size_t, ArchiveListing::File> files;
    for (const auto& [name, entry] : latest_) {
      if (!wanted.empty() && name != wanted && !name.starts_with(wanted + '/')) continue;
      if (const Entry* const file = file_behind(name)) {
        files.try_emplace(*file->index, ArchiveListing::File{{}, *file->index, file->size})
            .first->second.names.push_back(name);
      } else {
        listing_.broken_links.push_back({name, entry.target});
      }
    }
    for (auto& [index, file] : files) listing_.files.push_back(std::move(file));
    return std::move(listing_);
  }

 private:
  // An entry is a stored file if it has an index, and otherwise a link to its target.
  struct Entry {
    std::optional<std::size_t> index;
    std::uint64_t size = 0;
    std::string target = {};
  };

  void add(const Member& member, std::size_t index) {
    Entry entry{std::nullopt, 0, member.target};
    if (member.kind == Member::Kind::file) {
      entry = {index, member.size.value_or(0)};
    } else if (member.kind == Member::Kind::symbolic_link) {
      const std::filesystem::path folder = std::filesystem::path{member.name}.parent_path();
      entry.target = (folder / member.target).lexically_normal();
    } else if (const auto found = latest_.find(member.target);
               found != latest_.end() && found->second.index) {
      // A hard link keeps these contents, even if a later member takes the name of its target.
      entry = found->second;
    }
    latest_[member.name] = std::move(entry);
  }

  [[nodiscard]] const Entry* file_behind(const std::string& name) const {
    constexpr int most_links = 40;
    auto found = latest_.find(name);
    for (int links = 0; links <= most_links && found != latest_.end(); ++links) {
      if (found->second.index) return &found->second;
      found = latest_.find(found->second.target);
    }
    return nullptr;
  }

  std::map<std::string, Entry> latest_;
  ArchiveListing listing_;
};

}  // namespace

ArchiveListing list_archive(const std::string& path, const std::string& wanted,
                            std::uint64_t max_bytes) {
  Lister lister;
  lister.read(path, max_bytes);
  return std::move(lister).listing_of(wanted);
}

}  // namespace lifesax::cli
