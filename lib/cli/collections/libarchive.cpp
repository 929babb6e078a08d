#include "cli/collections/libarchive.hpp"

#include "cli/input/input.hpp"
#include "cli/output/terminal.hpp"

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

ArchiveHandle new_archive(std::initializer_list<int (*)(archive*)> supports) {
  ArchiveHandle reader{LIBARCHIVE(read_new)(), LIBARCHIVE(read_free)};
  if (!reader) throw std::bad_alloc{};
  for (const auto enable : supports) enable(reader.get());
  return reader;
}

void fail_as_corrupt(const std::string& name, archive* reader) {
  const char* const cause = reader == nullptr ? nullptr : LIBARCHIVE(error_string)(reader);
  throw Failure{"cannot read " + display_name(name) +
                ": the archive is cut short, corrupt or unreadable" +
                (cause == nullptr ? "" : " (" + printable(cause) + ')')};
}

void* find_in_libarchive(const char* name) {
  static void* const library = load_libarchive();
  void* const function = library == nullptr ? nullptr : dlsym(library, name);
  if (function == nullptr)
    throw Failure{"reading an archive needs libarchive (" LIFESAX_LIBARCHIVE
                  "), which is not installed"};
  return function;
}

}  // namespace lifesax::cli
