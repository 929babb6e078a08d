// How a diagnostic counts in a result.
#pragma once

#include <lifesax/parser.hpp>

#include <algorithm>

namespace lifesax::base {

inline Status status_after(Severity severity) {
  if (severity == Severity::note) return Status::ok;
  return severity == Severity::damage ? Status::damaged : Status::unsupported;
}

inline void tally(Result& result, Severity severity) {
  result.notes += severity == Severity::note ? 1 : 0;
  result.damage += severity == Severity::damage ? 1 : 0;
  result.status = std::max(result.status, status_after(severity));
}

}  // namespace lifesax::base
