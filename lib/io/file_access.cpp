#include "io/file_access.hpp"

#ifdef _WIN32

// A new file there takes its permissions from its folder.
bool lifesax::io::copy_access(const std::filesystem::path& /*old*/, int /*descriptor*/) {
  return true;
}

#else

#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/limits.h>
#include <linux/posix_acl.h>
#include <linux/posix_acl_xattr.h>
#include <sys/xattr.h>
#endif

#include <cerrno>
#include <cstring>
#include <optional>
#include <string>

namespace lifesax::io {
namespace {

#ifdef __linux__

constexpr const char* acl_name = "system.posix_acl_access";

std::optional<std::string> attribute_of(const std::filesystem::path& file, const char* name) {
  std::string value(XATTR_SIZE_MAX, '\0');
  const ssize_t size = getxattr(file.c_str(), name, value.data(), value.size());
  if (size < 0) return std::nullopt;
  return value.substr(0, static_cast<std::size_t>(size));
}

// In a file with an ACL, the mode's bits for the group are only a limit on all of its entries.
unsigned rights_of_group_in_acl(const std::filesystem::path& file) {
  const std::string acl = attribute_of(file, acl_name).value_or("");
  posix_acl_xattr_entry entry{};
  for (std::size_t at = sizeof(posix_acl_xattr_header); at + sizeof entry <= acl.size();
       at += sizeof entry) {
    std::memcpy(&entry, &acl[at], sizeof entry);
    if (entry.e_tag == ACL_GROUP_OBJ) return entry.e_perm;
  }
  return S_IRWXO;
}

bool copy_attributes(const std::filesystem::path& old, int descriptor) {
  // The folder may have handed down an ACL that the old file does not have.
  fremovexattr(descriptor, acl_name);
  std::string names(XATTR_LIST_MAX, '\0');
  const ssize_t size = listxattr(old.c_str(), names.data(), names.size());
  if (size < 0) return errno == ENOTSUP;
  for (const char* name = names.data(); name < names.data() + size; name += std::strlen(name) + 1) {
    // These vouch for the old contents, or grant a program rights that a write would take away.
    const std::string_view text = name;
    if (text == "security.ima" || text == "security.evm" || text == "security.capability") continue;
    const std::optional<std::string> value = attribute_of(old, name);
    const bool is_copied =
        value && fsetxattr(descriptor, name, value->data(), value->size(), 0) == 0;
    // The system gives a new file its label, and may let no one set another.
    if (!is_copied && !text.starts_with("security.")) return false;
  }
  return true;
}

#else

unsigned rights_of_group_in_acl(const std::filesystem::path& /*file*/) { return S_IRWXO; }
bool copy_attributes(const std::filesystem::path& /*old*/, int /*descriptor*/) { return true; }

#endif

}  // namespace

bool copy_access(const std::filesystem::path& old, int descriptor) {
  struct stat was {};
  struct stat made {};
  if (stat(old.c_str(), &was) != 0 || fstat(descriptor, &made) != 0) return false;
  const bool keeps_group =
      made.st_gid == was.st_gid || fchown(descriptor, static_cast<uid_t>(-1), was.st_gid) == 0;
  const bool has_attributes = copy_attributes(old, descriptor);
  // Some file systems have one mode for all their files, and refuse to set any.
  fchmod(descriptor, was.st_mode & 0777);
  const bool keeps_owner =
      made.st_uid == was.st_uid || fchown(descriptor, was.st_uid, static_cast<gid_t>(-1)) == 0;

  constexpr unsigned read_and_write = S_IROTH | S_IWOTH;
  const unsigned owner = was.st_mode >> 6 & read_and_write;
  const unsigned group = was.st_mode >> 3 & read_and_write & rights_of_group_in_acl(old);
  const unsigned others = was.st_mode & read_and_write;
  return has_attributes && (keeps_group || group == others) &&
         (keeps_owner || (owner & ~group) == 0);
}

}  // namespace lifesax::io

#endif
