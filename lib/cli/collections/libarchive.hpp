// The functions of libarchive that the command calls.
//
// It is loaded only when an archive is met. Linking it would load a dozen more libraries at every
// start, which takes longer than reading most patterns.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <string>

namespace lifesax::cli {

using ArchiveHandle = std::unique_ptr<archive, int (*)(archive*)>;

// Makes a reader, and calls each of these functions on it to enable a format or a filter.
ArchiveHandle new_archive(std::initializer_list<int (*)(archive*)> supports);

// Throws the Failure for an archive, or a member of one. `reader` has the cause, or is null.
[[noreturn]] void fail_as_corrupt(const std::string& name, archive* reader);

// Throws Failure if the library or the function is missing.
void* find_in_libarchive(const char* name);

}  // namespace lifesax::cli

// Names a function of libarchive, as in `LIBARCHIVE(read_new)()`. Each use looks it up once.
#define LIBARCHIVE(name)                                                           \
  ([] {                                                                            \
    static void* const found = lifesax::cli::find_in_libarchive("archive_" #name); \
    return reinterpret_cast<decltype(&archive_##name)>(found);                     \
  }())
