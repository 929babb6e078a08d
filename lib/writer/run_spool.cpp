#include "writer/run_spool.hpp"

#include <lifesax/writer.hpp>

#include <cerrno>
#include <ios>

namespace lifesax::writer {
namespace {

constexpr std::size_t first_block_words = 256;
constexpr std::size_t full_block_words = 65536;

void require_of_file(bool done) {
  if (done) return;
  throw std::ios_base::failure{"cannot use a temporary file, in the folder that TMPDIR names",
                               {errno, std::generic_category()}};
}

}  // namespace

void RunSpool::add(const Runs& runs) {
  for (std::size_t done = 0; done < runs.size();) {
    while (block_.size() - used_ < longest_record) make_room();
    const std::size_t until =
        std::min(runs.size(), done + (block_.size() - used_) / longest_record);
    Word* out = &block_[used_];
    Point end = end_;
    for (; done < until; ++done)
      out =
          put_record(out, end, {runs.x[done], runs.y[done]}, runs.lengths[done], runs.states[done]);
    end_ = end;
    used_ = static_cast<std::size_t>(out - block_.data());
  }
}

void RunSpool::replay(const VisitStretches& visit) {
  std::vector<Stretch> batch(std::min<std::size_t>(block_.size(), 512));
  Point end;
  for_each_block([&](std::span<const Word> words) {
    for (const Word* at = words.data(); at != words.data() + words.size();) {
      Point next = end;
      Stretch* out = batch.data();
      // Each record has at least one word, so no more than this many words fill the batch.
      for (const Word* const last =
               at + std::min<std::ptrdiff_t>(words.data() + words.size() - at, std::ssize(batch));
           at < last; ++out) {
        const Word head = *at++;
        std::uint64_t length = head >> 10;
        if ((head & 3) == small) [[likely]] {
          next.x = moved(next.x, head >> 18);
          length &= 255;
        } else if ((head & 3) == medium) {
          next = {moved(next.x, at[0] - half_word), moved(next.y, at[1] - half_word)};
          at += 2;
        } else {
          const auto pair = [&](int index) {
            return std::uint64_t{at[index + 1]} << 32 | at[index];
          };
          next = {moved(next.x, pair(0)), moved(next.y, pair(2))};
          length = pair(4);
          at += 6;
        }
        *out = {next, moved(next.x, length - 1), static_cast<std::uint8_t>(head >> 2)};
        next.x = moved(next.x, length);
      }
      end = next;
      visit({batch.data(), out});
    }
  });
}

void RunSpool::make_room() {
  if (!file_ && block_.size() == full_block_words) file_ = open_temporary_file();
  if (file_) {
    require_of_file(std::fwrite(&used_, sizeof used_, 1, file_.get()) == 1 &&
                    std::fwrite(block_.data(), sizeof(Word), used_, file_.get()) == used_);
    ++blocks_in_file_;
    used_ = 0;
    return;
  }
  const std::size_t words = std::max(2 * block_.size(), first_block_words);
  if (words > full_block_words && words * sizeof(Word) > room_) {
    throw LimitError{LimitError::Limit::memory};
  }
  block_.resize(words);
}

void RunSpool::for_each_block(const std::function<void(std::span<const Word>)>& visit) {
  if (file_) {
    require_of_file(std::fseek(file_.get(), 0, SEEK_SET) == 0);
    std::vector<Word> words(full_block_words);
    for (std::uint64_t block = 0; block < blocks_in_file_; ++block) {
      std::size_t size = 0;
      require_of_file(std::fread(&size, sizeof size, 1, file_.get()) == 1 && size <= words.size() &&
                      std::fread(words.data(), sizeof(Word), size, file_.get()) == size);
      visit({words.data(), size});
    }
  }
  visit({block_.data(), used_});
}

}  // namespace lifesax::writer
