#include "io/pipeline.hpp"

namespace lifesax {

class Parser::Impl : public io::Pipeline {
 public:
  using Pipeline::Pipeline;
};

Parser::Parser(Sink& sink, const Options& options) : impl_{std::make_unique<Impl>(sink, options)} {}
Parser::Parser(Parser&& other) noexcept = default;
Parser& Parser::operator=(Parser&& other) noexcept = default;
Parser::~Parser() = default;

Result Parser::feed(std::string_view bytes) { return impl_->feed(bytes); }
Result Parser::finish() { return impl_->finish(); }

}  // namespace lifesax
