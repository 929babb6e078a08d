// What stands between C and the library: no exception gets out, and no callback gets back in.
#pragma once

#include "core/format.hpp"

#include <lifesax/lifesax.h>
#include <lifesax/lifesax.hpp>

#include <algorithm>
#include <cstring>
#include <ios>
#include <new>

namespace lifesax::capi {

struct Guard {
  // Runs the step. After a failure, this runs no more steps, and repeats the error.
  template <class Step>
  lifesax_error run(Step step) noexcept {
    if (busy) return LIFESAX_ERROR_ARGUMENT;
    if (error != LIFESAX_OK) return error;
    busy = true;
    try {
      step();
    } catch (const std::bad_alloc&) {
      error = LIFESAX_ERROR_MEMORY;
    } catch (const LimitError&) {
      error = LIFESAX_ERROR_LIMIT;
    } catch (const std::ios_base::failure&) {
      error = LIFESAX_ERROR_WRITE;
    } catch (...) {
      error = LIFESAX_ERROR_CALLBACK;
    }
    busy = false;
    return error;
  }

  lifesax_error error = LIFESAX_OK;
  bool busy = false;
};

// An older caller's struct is shorter, and its missing members are 0. A newer caller's is longer,
// which is fine unless it asks for something that this version does not know.
template <class Struct>
std::optional<Struct> widened(const Struct* given) {
  Struct full{};
  if (given == nullptr) return full;
  const auto* const bytes = reinterpret_cast<const char*>(given);
  std::size_t size = 0;
  std::memcpy(&size, bytes, sizeof size);
  const std::size_t known = std::min(size, sizeof full);
  if (size == 0 || size % sizeof size != 0) return std::nullopt;
  if (std::any_of(bytes + known, bytes + size, [](char byte) { return byte != 0; }))
    return std::nullopt;
  std::memcpy(&full, bytes, known);
  return full;
}

inline std::optional<Format> format_from(int format) {
  if (format <= LIFESAX_FORMAT_NONE || format > std::ssize(core::format_table().rows))
    return std::nullopt;
  return static_cast<Format>(format - 1);
}

}  // namespace lifesax::capi
