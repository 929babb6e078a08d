// What the command line asked for, and the commands that act on it.
#pragma once

#include <lifesax/lifesax.hpp>

#include <stdexcept>
#include <string>
#include <vector>

namespace lifesax::cli {

// In order of how bad they are.
enum class Exit : std::uint8_t { ok = 0, damaged = 1, failed = 2 };

struct Request {
  std::vector<std::string> files;
  std::string output;
  Options reading;
  WriterOptions writing;
  std::optional<Format> to;
  std::optional<Box> region;
  bool json = false;
  bool blocks = false;
  bool strict = false;
};

// A failure whose message is ready for the user.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Each handles one input file.
Exit info(const Request& request, const std::string& file);
Exit check(const Request& request, const std::string& file);
Exit events(const Request& request, const std::string& file);
Exit cells(const Request& request, const std::string& file);
Exit convert(const Request& request, const std::string& file);
Exit draw(const Request& request, const std::string& file);
Exit explore(const Request& request, const std::string& file);

}  // namespace lifesax::cli
