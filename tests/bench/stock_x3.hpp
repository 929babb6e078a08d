// The baseline: a plain X3 grammar of stock parsers, over a whole buffer, with no recovery.
#pragma once

#include <lifesax/sink.hpp>

namespace lifesax::bench {

// Sends the same blocks, rows and runs as the real parser. Gives whether all of the text matched.
bool parse_with_stock_x3(std::string_view text, Format format, Sink& sink);

}  // namespace lifesax::bench
