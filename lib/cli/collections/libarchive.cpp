#include "cli/collections/libarchive.hpp"

#include "cli/command.hpp"

#include <dlfcn.h>

#include <clocale>

namespace lifesax::cli {
namespace {

void* load_libarchive() {
  // libarchive gives the names of members in this thread's locale, and cannot give all of them in
  // "C".
  static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  if (utf8 != nullptr) uselocale(utf8);
  return dlopen(LIFESAX_LIBARCHIVE, RTLD_LAZY);
}

}  // namespace

void* find_in_libarchive(const char* name) {
  static void* const library = load_libarchive();
  void* const function = library == nullptr ? nullptr : dlsym(library, name);
  if (function == nullptr)
    throw Failure{"reading an archive needs libarchive (" LIFESAX_LIBARCHIVE
                  "), which is not installed"};
  return function;
}

}  // namespace lifesax::cli
