// Reads an input that the caller inflates, as the command does on a second thread.
#pragma once

#include "base/ending.hpp"

#include <lifesax/parser.hpp>

namespace lifesax::io {

// `next` gives each chunk, and then an empty one. Only after that is `ending` called.
Result read_inflated(const std::function<std::string_view()>& next,
                     const std::function<Ending()>& ending, Sink& sink, const Options& options);

}  // namespace lifesax::io
