// CSV is a heading and numbers. It holds no text, so a spreadsheet can take none for a formula.
#include "formats/csv/format.hpp"
#include "writer/pair_encoder.hpp"

namespace lifesax::formats {

std::unique_ptr<writer::Encoder> make_csv_encoder(writer::WriteContext& context) {
  context.out.put("x,y\n");
  return writer::make_pair_encoder(context.out, ',');
}

}  // namespace lifesax::formats
