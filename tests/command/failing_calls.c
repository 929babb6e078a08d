/* A library for LD_PRELOAD that makes one system call fail, as a full or broken disk would.
 * FAILING_CALL names the call, and FAILING_COUNT says how many of them succeed before that. */
#define _GNU_SOURCE /* NOLINT(*-reserved-identifier, *-naming): glibc's name */
#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

static int fails(const char* call) {
  static int count;
  const char* const chosen = getenv("FAILING_CALL");
  const char* const successes = getenv("FAILING_COUNT");
  if (chosen == NULL || successes == NULL || strcmp(chosen, call) != 0) return 0;
  if (__atomic_fetch_add(&count, 1, __ATOMIC_RELAXED) != strtol(successes, NULL, 10)) return 0;
  errno = EIO;
  return 1;
}

#define REAL(call) ((__typeof__(&(call)))dlsym(RTLD_NEXT, #call))

/* The standard descriptors never fail, so that the test gets the command's messages. */
ssize_t read(int descriptor, void* bytes, size_t size) {
  return descriptor > 2 && fails("read") ? -1 : REAL(read)(descriptor, bytes, size);
}

ssize_t write(int descriptor, const void* bytes, size_t size) {
  return descriptor > 2 && fails("write") ? -1 : REAL(write)(descriptor, bytes, size);
}

int close(int descriptor) {
  const int result = REAL(close)(descriptor);
  return descriptor > 2 && fails("close") ? -1 : result;
}

int fsync(int descriptor) { return fails("fsync") ? -1 : REAL(fsync)(descriptor); }
int mkdir(const char* path, mode_t mode) { return fails("mkdir") ? -1 : REAL(mkdir)(path, mode); }
int rename(const char* from, const char* to) {
  return fails("rename") ? -1 : REAL(rename)(from, to);
}
