"""A file that is replaced keeps its owner's and its group's rights, and its attributes."""

import os
import shutil
import struct
import subprocess
import unittest

from support import LIFESAX, InFolder, lifesax

DOT = b"x = 1, y = 1\no!\n"
ACL = "system.posix_acl_access"
NOBODY = 0xFFFFFFFF


def acl(user, group_rights):
    """The owner and one other user may read and write. Linux stores these entries in this order."""
    entries = [(0x01, 6, NOBODY), (0x02, 6, user), (0x04, group_rights, NOBODY), (0x10, 6, NOBODY),
               (0x20, 0, NOBODY)]
    return struct.pack("<I", 2) + b"".join(struct.pack("<HHI", *entry) for entry in entries)


def access_of(file):
    status = file.stat()
    return (status.st_uid, status.st_gid, status.st_mode & 0o777,
            {name: os.getxattr(file, name) for name in os.listxattr(file)})


class WithAttributes(InFolder):
    def set_attribute(self, path, name, value):
        try:
            os.setxattr(path, name, value)
        except OSError as error:
            self.skipTest(f"the temporary folder takes no {name}: {error}")


class Attributes(WithAttributes):
    def assertKeptByConverting(self, file):
        before = access_of(file)
        self.assertEqual(lifesax("convert", file, file).returncode, 0)
        self.assertNotEqual(file.read_bytes(), DOT)
        self.assertEqual(access_of(file), before)

    def test_an_acl_and_other_attributes_are_kept(self):
        file = self.file("a.rle", DOT)
        self.set_attribute(file, ACL, acl(1003, group_rights=0))
        self.set_attribute(file, "user.origin", b"a forum")
        self.assertKeptByConverting(file)

    def test_the_folder_hands_down_no_acl(self):
        file = self.file("a.rle", DOT)
        self.set_attribute(self.folder, "system.posix_acl_default", acl(1003, group_rights=6))
        self.assertKeptByConverting(file)


@unittest.skipUnless(os.geteuid() == 0, "only root can act as other users")
class OtherUsers(WithAttributes):
    def setUp(self):
        super().setUp()
        self.folder.chmod(0o777)
        # The build may lie in a folder that is closed to other users.
        self.command = shutil.copy(LIFESAX, self.folder)

    def owned(self, owner, group, mode):
        file = self.file("a.rle", DOT)
        os.chown(file, owner, group)
        file.chmod(mode)
        return file

    def convert_as_1002(self, file, groups):
        return subprocess.run([self.command, "convert", file, file], user=1002, group=1002,
                              extra_groups=groups, capture_output=True, text=True, check=False)

    def assertRefused(self, file, groups):
        before = access_of(file)
        result = self.convert_as_1002(file, groups)
        self.assertEqual(result.returncode, 2)
        self.assertIn("could not keep the rights", result.stderr)
        self.assertEqual((file.read_bytes(), access_of(file)), (DOT, before))
        self.assertEqual(len(self.contents()), 2)

    def test_a_member_of_the_group_keeps_the_group(self):
        file = self.owned(1001, 2000, 0o660)
        self.assertEqual(self.convert_as_1002(file, [2000]).returncode, 0)
        self.assertEqual(access_of(file)[1:3], (2000, 0o660))

    def test_root_keeps_the_owner_too(self):
        file = self.owned(1001, 2000, 0o640)
        self.assertEqual(lifesax("convert", file, file).returncode, 0)
        self.assertEqual(access_of(file)[:3], (1001, 2000, 0o640))

    def test_no_other_group_takes_the_place_of_one_that_cannot_be_set(self):
        self.assertRefused(self.owned(1002, 2000, 0o640), [])

    def test_the_owner_is_not_locked_out(self):
        file = self.owned(1001, 2000, 0o660)
        self.set_attribute(file, ACL, acl(1002, group_rights=4))
        self.assertRefused(file, [2000])
