// The members of an archive: a zip's in order of name, and a tar's as they are stored.
#include "cli/collections/archive_reader.hpp"
#include "cli/collections/walk.hpp"
#include "cli/input/input.hpp"
#include "cli/output/output_file.hpp"

#include <algorithm>
#include <map>

namespace lifesax::cli {
namespace {

using Member = ArchiveReader::Member;

// A member up to this size is read whole, so that another thread can take it.
constexpr std::size_t head_size = 256 << 10;
// How many bytes of members that come before their turn are kept in one pass through a zip.
constexpr std::uint64_t most_held = 10 << 20;

class ArchiveWalk {
 public:
  ArchiveWalk(const Input& whole, std::string wanted, const Finder& finder)
      : whole_{whole}, wanted_{std::move(wanted)}, finder_{finder} {
    while (wanted_.ends_with('/')) wanted_.pop_back();
  }

  void run() {
    if (lower_case(whole_.name).extension() == ".zip") {
      list();
      while (next_ != listed_.size() && pass_in_order_of_name()) {
      }
    } else {
      for_each_member([&](ArchiveReader& reader, const Member& member, std::size_t /*index*/) {
        give(fetch(reader, member, head_size));
        return true;
      });
    }
    if (fault_.empty() && !found_any_ && !wanted_.empty())
      fault_ = display_name(whole_.name) + " has no member " + display_name(wanted_);
    if (!fault_.empty()) finder_.fail(fault_);
  }

 private:
  struct Listed {
    std::string name;
    std::uint64_t size;
    std::size_t index;  // among the wanted members, as they are stored
  };

  // A member, or why it cannot be had.
  struct Fetched {
    Input input;
    std::string failure = {};
  };

  // A fault of the archive itself is reported last, after the members that come before it.
  template <class Visit>
  void for_each_member(Visit visit) {
    std::optional<ArchiveReader> reader;
    for (std::size_t index = 0; true;) {
      std::optional<Member> member;
      try {
        member = (reader ? *reader : reader.emplace(whole_.name)).next();
      } catch (const Failure& failure) {
        fault_ = failure.what();
      }
      if (!member) return;
      if (!wanted_.empty() && member->name != wanted_ && !member->name.starts_with(wanted_ + '/'))
        continue;
      found_any_ = true;
      if (!visit(*reader, *member, index++)) return;
    }
  }

  void list() {
    for_each_member([&](ArchiveReader& /*reader*/, const Member& member, std::size_t index) {
      listed_.push_back({member.name, std::min(member.size.value_or(head_size), most_held), index});
      return true;
    });
    std::stable_sort(listed_.begin(), listed_.end(),
                     [](const Listed& a, const Listed& b) { return a.name < b.name; });
    turns_.resize(listed_.size());
    for (std::size_t turn = 0; turn < listed_.size(); ++turn) turns_[listed_[turn].index] = turn;
  }

  // libarchive goes through a zip only as it is stored. So each pass gives the members whose turn
  // it is, and holds those whose turn is near. Gives whether it got any further.
  bool pass_in_order_of_name() {
    const std::size_t first = next_;
    for_each_member([&](ArchiveReader& reader, const Member& member, std::size_t index) {
      if (index >= turns_.size()) return false;
      for (; near_end_ != listed_.size() && near_bytes_ + listed_[near_end_].size <= most_held;
           ++near_end_)
        near_bytes_ += listed_[near_end_].size;
      const std::size_t turn = turns_[index];
      if (turn == next_) {
        give_next(fetch(reader, member, head_size));
        for (auto held = held_.begin(); held != held_.end() && held->first == next_;
             held = held_.erase(held))
          give_next(std::move(held->second));
      } else if (turn > next_ && turn < near_end_ && !held_.contains(turn)) {
        Fetched early = fetch(reader, member, static_cast<std::size_t>(listed_[turn].size) + 1);
        if (early.input.rest == nullptr) held_.emplace(turn, std::move(early));
      }
      return next_ != listed_.size();
    });
    return next_ != first;
  }

  Fetched fetch(ArchiveReader& reader, const Member& member, std::size_t most) const {
    const bool named = member.name == wanted_;
    const std::filesystem::path place =
        named ? std::filesystem::path{member.name}.filename().native()
              : member.name.substr(wanted_.empty() ? 0 : wanted_.size() + 1);
    Fetched fetched{{whole_.name + '/' + member.name,
                     whole_.place / place.relative_path(),
                     !named,
                     whole_.name,
                     {},
                     &reader}};
    Input& input = fetched.input;
    try {
      if (member.is_encrypted)
        throw Failure{display_name(input.name) +
                      " is encrypted; unpack it with its password first"};
      input.head = first_bytes(input, most);
    } catch (const Failure& failure) {
      fetched.failure = failure.what();
    }
    if (input.head.size() < most) input.rest = nullptr;
    return fetched;
  }

  void give(Fetched fetched) {
    if (!fetched.failure.empty()) return finder_.fail(fetched.failure);
    finder_.take(std::move(fetched.input));
  }

  void give_next(Fetched fetched) {
    if (next_ < near_end_) near_bytes_ -= listed_[next_].size;
    near_end_ = std::max(near_end_, ++next_);
    give(std::move(fetched));
  }

  const Input& whole_;
  std::string wanted_;
  const Finder& finder_;
  bool found_any_ = false;
  std::string fault_;

  std::vector<Listed> listed_;      // in order of name
  std::vector<std::size_t> turns_;  // for each member as it is stored, its place in listed_
  std::size_t next_ = 0;            // whose turn it is
  std::size_t near_end_ = 0;        // the turns up to this one fit in most_held together
  std::uint64_t near_bytes_ = 0;
  std::map<std::size_t, Fetched> held_;
};

}  // namespace

void walk_archive(const Input& whole, const std::string& wanted, const Finder& finder) {
  ArchiveWalk{whole, wanted, finder}.run();
}

}  // namespace lifesax::cli
