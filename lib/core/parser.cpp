#include "core/read/input_parser.hpp"

namespace lifesax {

class Parser::Impl : public core::InputParser {
 public:
  using InputParser::InputParser;
};

Parser::Parser(Sink& sink, const Options& options) : impl_{std::make_unique<Impl>(sink, options)} {}
Parser::Parser(Parser&& other) noexcept = default;
Parser& Parser::operator=(Parser&& other) noexcept = default;
Parser::~Parser() = default;

Result Parser::feed(std::string_view bytes) {
  impl_->feed(bytes);
  return impl_->pause();
}
Result Parser::finish() { return impl_->finish(); }
Result Parser::finish_as(Ending ending) { return impl_->finish(ending); }

}  // namespace lifesax
