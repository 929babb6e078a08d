// Feeds a parser with the bytes of a file, inflating them if they are gzip.
#pragma once

#include "core/read/input_parser.hpp"
#include "io/gunzip.hpp"

#include <string>

namespace lifesax::io {

class Decoder {
 public:
  // Without `inflates`, every input is taken to be plain.
  Decoder(Sink& sink, const Options& options, bool inflates = true)
      : parser_{sink, options}, started_{!inflates} {}

  // Gives whether more input is of any use.
  bool feed(std::string_view bytes);
  // Parses at most 64 KiB of text, and removes what it takes from the front of `bytes`. Gives
  // false, and parses nothing, once the bytes are used up or no more input is of any use.
  bool step(std::string_view& bytes);
  [[nodiscard]] bool is_over() { return result().stopped || (gunzip_ && gunzip_->is_over()); }

  // `ending` is for an input that the caller has inflated.
  Result finish(Ending ending = Ending::complete);
  [[nodiscard]] Result result() { return parser_.feed({}); }

 private:
  void start();

  core::InputParser parser_;
  bool started_;
  std::string first_bytes_;  // held until there are enough to tell gzip by
  std::optional<Gunzip> gunzip_;
};

}  // namespace lifesax::io
