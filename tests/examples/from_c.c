/* The same parser from C: pushes standard input through it, and prints the summary.
 *   cc from_c.c $(pkg-config --cflags --libs lifesax) && ./a.out < FILE */
#include <lifesax/lifesax.h>

#include <inttypes.h>
#include <stdio.h>

static int warn(void* user, const lifesax_diagnostic* diagnostic) {
  fprintf(user, "line %" PRIu64 ": %s\n", diagnostic->span.line, diagnostic->code);
  return 0; /* anything else stops the parse */
}

int main(void) {
  const lifesax_callbacks callbacks = {.size = sizeof callbacks, .on_diagnostic = warn};
  const lifesax_options options = {.size = sizeof options, .summarize = 1};
  lifesax_parser* parser = NULL;
  if (lifesax_parser_new(&callbacks, stdout, &options, &parser) != LIFESAX_OK) return 2;

  /* A parser repeats its first error, so one check at the end is enough. */
  char chunk[4096];
  size_t size = 0;
  while ((size = fread(chunk, 1, sizeof chunk, stdin)) != 0) lifesax_feed(parser, chunk, size);
  lifesax_finish(parser);

  const lifesax_summary* summary = NULL;
  int status = 2;
  if (!ferror(stdin) && lifesax_get_summary(parser, &summary) == LIFESAX_OK) {
    const lifesax_result* result = lifesax_get_result(parser);
    printf("%s: %" PRIu64 " cells in %" PRIu64 " by %" PRIu64 "\n",
           lifesax_format_name(result->format), summary->population, summary->width,
           summary->height);
    status = result->status;
  }
  lifesax_parser_free(parser);
  return status;
}
