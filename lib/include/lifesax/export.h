/* Marks the names that a shared lifesax exports. Everything else is hidden. */
#ifndef LIFESAX_EXPORT_H
#define LIFESAX_EXPORT_H

#ifdef _WIN32
#define LIFESAX_API
#else
#define LIFESAX_API __attribute__((visibility("default")))
#endif

#endif
