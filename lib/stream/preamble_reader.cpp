// Comments at the top of a file whose format is not known yet.
#include "grammar/rle.hpp"
#include "stream/position.hpp"
#include "stream/text_reader.hpp"

namespace lifesax::stream {
namespace {

namespace rle = grammar::rle;

class PreambleReader final : public TextReader {
 public:
  using TextReader::on;
  using TextReader::TextReader;

  [[nodiscard]] Point placement() const override { return placement_; }

  // Golly's `#CXRLE Pos=` looks like a comment, and stands above all the others.
  void on(rle::Position, grammar::Integer x, grammar::Integer y) {
    if (!x.fits || !y.fits) return on(rle::BadPosition{});
    placement_ = {x.value, y.value};
    out_.send(&Sink::on_block, {piece_.span(), placement_});
    if (is_far(placement_)) report_once(Code::far_position);
  }

  void on(rle::BadPosition) {
    placement_ = {};
    out_.send(&Sink::on_block, {.span = piece_.span(), .origin = {}, .guessed = true});
    report(Code::bad_position);
  }

 private:
  void read_line() override {
    grammar::match(piece_.text, rle::extended_position | grammar::preamble_line, *this);
  }

  Point placement_;
};

}  // namespace

std::unique_ptr<Reader> make_preamble_reader(const ReaderSetup& setup) {
  return std::make_unique<PreambleReader>(setup);
}

}  // namespace lifesax::stream
