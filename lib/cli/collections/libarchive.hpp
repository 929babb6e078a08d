// The functions of libarchive that the command calls.
//
// It is loaded only when an archive is met. Linking it would load a dozen more libraries at every
// start, which takes longer than reading most patterns.
#pragma once

#include <archive.h>
#include <archive_entry.h>

namespace lifesax::cli {

// Throws Failure if the library or the function is missing.
void* find_in_libarchive(const char* name);

}  // namespace lifesax::cli

// Names a function of libarchive, as in `LIBARCHIVE(read_new)()`. Each use looks it up once.
#define LIBARCHIVE(name)                                                           \
  ([] {                                                                            \
    static void* const found = lifesax::cli::find_in_libarchive("archive_" #name); \
    return reinterpret_cast<decltype(&archive_##name)>(found);                     \
  }())
