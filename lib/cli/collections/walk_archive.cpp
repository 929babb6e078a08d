// The members of an archive: a zip's in order of name, and a tar's as they are stored.
#include "cli/collections/archive_listing.hpp"
#include "cli/collections/archive_reader.hpp"
#include "cli/collections/sieve.hpp"
#include "cli/collections/walk.hpp"
#include "cli/input/input.hpp"

#include <algorithm>
#include <map>

namespace lifesax::cli {
namespace {

using File = ArchiveListing::File;

// A member up to this size is read whole, so that another thread can take it.
constexpr std::size_t head_size = 256 << 10;
// How many bytes of members that come before their turn are kept in one pass through a zip.
constexpr std::size_t most_held = 10 << 20;
// After this many passes the rest comes as it is stored, so that the time stays linear.
constexpr int most_passes = 32;

class ArchiveWalk {
 public:
  ArchiveWalk(const Input& whole, std::string wanted, const Finder& finder)
      : whole_{whole}, wanted_{std::move(wanted)}, finder_{finder} {
    while (wanted_.ends_with('/')) wanted_.pop_back();
  }

  void run() {
    std::string fault;
    try {
      ArchiveListing listing = list_archive(whole_.name, wanted_, finder_.max_archive_bytes);
      files_ = std::move(listing.files);
      if (listing.fault.empty() && !wanted_.empty() && files_.empty() &&
          listing.broken_links.empty())
        listing.fault = display_name(whole_.name) + " has no member " + display_name(wanted_);
      // A command that takes one member must learn of a fault before it writes anything.
      if (!listing.fault.empty() && !wanted_.empty()) finder_.fail(listing.fault);
      if (wanted_.empty()) fault = listing.fault;
      give_files(listing.is_zip);
      for (const auto& link : listing.broken_links) give_broken_link(link);
      if (listing.fault.empty()) fault = late_fault_;
    } catch (const ArchiveTooLarge& refusal) {
      fault = refusal.what();
    }
    if (!fault.empty()) finder_.fail(fault);
  }

 private:
  // The first bytes of a member, or why they cannot be had.
  struct Fetched {
    std::string head = {};
    std::streambuf* rest = nullptr;
    std::string failure = {};
  };

  static std::size_t held_size(const File& file) {
    return static_cast<std::size_t>(std::min<std::uint64_t>(file.size, most_held));
  }

  void give_files(bool by_name) {
    if (by_name) put_rest_in_order([](const File& file) -> auto& { return file.names.front(); });
    for (int passes = 0; next_ != files_.size(); ++passes) {
      if (passes == (by_name ? most_passes : 0))
        put_rest_in_order([](const File& file) { return file.index; });
      if (!pass()) return;
    }
  }

  template <class Key>
  void put_rest_in_order(Key key) {
    std::sort(files_.begin() + static_cast<std::ptrdiff_t>(next_), files_.end(),
              [&](const File& a, const File& b) { return key(a) < key(b); });
    turns_.clear();
    for (std::size_t turn = next_; turn < files_.size(); ++turn) turns_[files_[turn].index] = turn;
    held_.clear();
    near_end_ = next_;
    near_bytes_ = 0;
  }

  // libarchive goes through an archive only as it is stored. So each pass gives the members whose
  // turn it is, and holds those whose turn is near. Gives whether it got any further.
  bool pass() {
    const std::size_t first = next_;
    std::optional<ArchiveReader> reader;
    for (std::size_t index = 0; next_ != files_.size() && index <= turns_.rbegin()->first;
         ++index) {
      const std::optional<ArchiveReader::Member> member = next_member(reader);
      if (!member) break;
      if (const auto found = turns_.find(index); found != turns_.end())
        give_or_hold(*reader, *member, found->second);
    }
    return next_ != first;
  }

  // The listing has been through these headers, so only a file that changes or fails has a fault.
  std::optional<ArchiveReader::Member> next_member(std::optional<ArchiveReader>& reader) try {
    if (!reader) reader.emplace(whole_.name, finder_.max_archive_bytes);
    std::optional<ArchiveReader::Member> member = reader->next();
    if (!member) late_fault_ = display_name(whole_.name) + " has changed while it was read";
    return member;
  } catch (const Failure& failure) {
    late_fault_ = failure.what();
    return std::nullopt;
  }

  void give_or_hold(ArchiveReader& reader, const ArchiveReader::Member& member, std::size_t turn) {
    for (; near_end_ != files_.size() && near_bytes_ + held_size(files_[near_end_]) <= most_held;
         ++near_end_)
      near_bytes_ += held_size(files_[near_end_]);
    if (turn == next_) {
      give_next(fetch(reader, member, files_[turn].names.size() > 1 ? most_held : head_size));
      for (auto held = held_.begin(); held != held_.end() && held->first == next_;
           held = held_.erase(held))
        give_next(held->second);
    } else if (turn > next_ && turn < near_end_ && !held_.contains(turn)) {
      Fetched early = fetch(reader, member, held_size(files_[turn]) + 1);
      if (early.rest == nullptr) held_.emplace(turn, std::move(early));
    }
  }

  Fetched fetch(ArchiveReader& reader, const ArchiveReader::Member& member, std::size_t most) const
      try {
    Input input = input_named(member.name);
    if (member.is_encrypted)
      throw Failure{display_name(input.name) + " is encrypted; unpack it with its password first"};
    input.rest = &reader;
    std::string head = first_bytes(input, most);
    const bool is_whole = head.size() < most;
    return {std::move(head), is_whole ? nullptr : &reader};
  } catch (const Failure& failure) {
    return {.failure = failure.what()};
  }

  [[nodiscard]] Input input_named(const std::string& name) const {
    const bool named = name == wanted_;
    const std::filesystem::path path{name};
    const bool is_below = !wanted_.empty() && name.starts_with(wanted_ + '/');
    const std::filesystem::path place =
        named ? path.filename().native() : name.substr(is_below ? wanted_.size() + 1 : 0);
    return {.name = whole_.name + '/' + name,
            .place = whole_.place / place.relative_path(),
            .was_found = !named,
            .archive = whole_.name,
            .budget = budget_};
  }

  void give_next(const Fetched& fetched) {
    const File& file = files_[next_];
    if (next_ < near_end_) near_bytes_ -= held_size(file);
    near_end_ = std::max(near_end_, ++next_);
    if (!fetched.failure.empty()) return finder_.fail(fetched.failure);
    for (const std::string& name : file.names) {
      Input input = input_named(name);
      input.head = fetched.head;
      input.rest = fetched.rest;
      budget_->spend(input.head.size(), whole_.name);
      if (input.rest == nullptr || name == file.names.front()) {
        finder_.take(std::move(input));
      } else {
        finder_.fail(display_name(input.name) + " is the same file as " +
                     display_name(file.names.front()) +
                     ", which is too large to be read twice; name it by itself");
      }
    }
  }

  // Any other link, such as one to a folder, comes as an empty file, and so is counted as skipped.
  void give_broken_link(const ArchiveListing::BrokenLink& link) const {
    Input input = input_named(link.name);
    if (input.was_found && !has_pattern_name(input)) return finder_.take(std::move(input));
    finder_.fail(display_name(input.name) + " is a link to " + display_name(link.target) +
                 ", which is no file in the archive");
  }

  const Input& whole_;
  std::string wanted_;
  const Finder& finder_;
  std::shared_ptr<ArchiveBudget> budget_ =
      std::make_shared<ArchiveBudget>(finder_.max_archive_bytes);
  std::string late_fault_;

  std::vector<File> files_;                   // in the order in which they are to be given
  std::map<std::size_t, std::size_t> turns_;  // for each file's index, its place in files_
  std::size_t next_ = 0;                      // whose turn it is
  std::size_t near_end_ = 0;                  // the turns up to this one fit in most_held together
  std::size_t near_bytes_ = 0;
  std::map<std::size_t, Fetched> held_;
};

}  // namespace

void walk_archive(const Input& whole, const std::string& wanted, const Finder& finder) {
  if (!finder.opens_archives) return finder.take(whole);
  ArchiveWalk{whole, wanted, finder}.run();
}

}  // namespace lifesax::cli
