// Life 1.06 is a version line and coordinates, and nothing else.
#include "formats/life/format.hpp"
#include "writer/pair_encoder.hpp"

namespace lifesax::formats {

std::unique_ptr<writer::Encoder> make_life106_encoder(writer::WriteContext& context) {
  if (context.options.version_line) context.out.put("#Life 1.06\n");
  return writer::make_pair_encoder(context.out, ' ', context.options.state_column);
}

}  // namespace lifesax::formats
