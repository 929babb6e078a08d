"""An archive gives what unpacking it would, or fails, and its cost is bounded."""

import gzip
import io
import json
import os
import shutil
import subprocess
import tarfile
import zipfile

from support import GLIDER, SANITIZED, InFolder, lifesax


def row(length):
    return b"x = %d, y = 1\n%do!\n" % (length, length)


def tar_of(*members, mode="w"):
    """Each member is a name and its contents, or a name, a type of link and its target."""
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode=mode) as archive:
        for name, *rest in members:
            member = tarfile.TarInfo(name)
            if len(rest) == 2:
                member.type, member.linkname = rest
                archive.addfile(member)
            else:
                member.size = len(rest[0])
                archive.addfile(member, io.BytesIO(rest[0]))
    return packed.getvalue()


def zip_of(*members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, contents in members:
            archive.writestr(zipfile.ZipInfo(name), contents, method)
    return packed.getvalue()


def summaries(*words):
    result = lifesax("info", "--json", "--fingerprint", *words)
    return [json.loads(line) for line in result.stdout.splitlines()], result


class Archives(InFolder):
    def populations(self, argument):
        found, result = summaries(argument)
        return {os.path.basename(one["file"]): one["population"] for one in found}, result

    def test_no_flipped_bit_gives_other_cells_and_success(self):
        members = (("a.lif", GLIDER), ("b.rle", row(12)), ("c.rle", row(34)))
        kinds = {"zip": zip_of(*members), "stored.zip": zip_of(*members, method=zipfile.ZIP_STORED),
                 "tar.gz": gzip.compress(tar_of(*members), mtime=0),
                 "tar.bz2": tar_of(*members, mode="w:bz2"), "tar.xz": tar_of(*members, mode="w:xz")}
        if shutil.which("zstd"):
            kinds["tar.zst"] = subprocess.check_output(["zstd"], input=tar_of(*members))
        step = int(os.environ.get("LIFESAX_BIT_STEP", 61 if SANITIZED else 11))
        for extension, sound in kinds.items():
            file = self.file(f"packed.{extension}", sound)
            expected = sorted(one["fingerprint"] for one in summaries(file)[0])
            self.assertEqual(len(expected), 3)
            for bit in range(0, 8 * len(sound), step):
                flipped = bytearray(sound)
                flipped[bit // 8] ^= 1 << bit % 8
                file.write_bytes(flipped)
                found, result = summaries(file)
                with self.subTest(extension, bit=bit):
                    self.assertTrue(result.returncode != 0
                                    or sorted(one["fingerprint"] for one in found) == expected)

    def test_a_member_of_a_corrupt_archive_is_not_converted(self):
        corrupt = gzip.compress(tar_of(("a.rle", row(12))), 0).replace(b"12o", b"13o")
        result = lifesax("convert", self.file("a.tgz", corrupt) / "a.rle", self.folder / "a.rle")
        self.assertFailed(result, "corrupt")
        self.assertEqual(list(self.contents()), ["a.tgz"])

    def test_links_and_later_versions_are_as_tar_has_them(self):
        file = self.file("a.tar", tar_of(
            ("early.rle", tarfile.SYMTYPE, "d/soft.rle"), ("a.rle", row(1)),
            ("hard.rle", tarfile.LNKTYPE, "a.rle"), ("d/soft.rle", tarfile.SYMTYPE, "../a.rle"),
            ("a.rle", row(2)), ("folder", tarfile.SYMTYPE, "d")))
        found, result = self.populations(file)
        self.assertEqual(found, {"hard.rle": 1, "a.rle": 2, "soft.rle": 2, "early.rle": 2})
        self.assertIn("5 files: 4 ok, 0 damaged, 0 failed, 1 skipped", result.said)
        self.assertEqual(self.populations(file / "a.rle")[0], {"a.rle": 2})
        self.assertEqual(self.populations(file / "hard.rle")[0], {"hard.rle": 1})

    def test_a_link_that_leads_to_no_member_is_reported(self):
        outside = self.file("outside.rle", row(1))
        for target in (str(outside), "../outside.rle", "a.rle"):
            found, result = self.populations(
                self.file("a.tar", tar_of(("a.rle", tarfile.SYMTYPE, target))))
            self.assertFailed(result, "which is no file in the archive")
            self.assertEqual(found, {})

    def test_a_gar_is_a_zip(self):
        self.assertEqual(self.populations(self.file("a.gar", zip_of(("a.rle", row(3)))))[0],
                         {"a.rle": 3})

    def test_a_zip_with_false_sizes_is_opened_a_bounded_number_of_times(self):
        file = self.folder / "false.zip"
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
            for number in range(300, 0, -1):
                packed.writestr(f"{number:03}.rle", row(1))
                packed.filelist[-1].file_size = 9 << 20
        true_size, false_size = (size.to_bytes(4, "little") for size in (len(row(1)), 9 << 20))
        file.write_bytes(file.read_bytes().replace(true_size + b"\7\0", false_size + b"\7\0"))
        result = lifesax("check", file)
        self.assertEqual(result.said.count("wrong size"), 300)
        # Once the passes are used up, the rest comes as it is stored.
        self.assertLess(result.said.index("300.rle"), result.said.index("100.rle"))

    def test_an_archive_has_a_limit_as_a_whole(self):
        member = row(1) + b"\n" * 100_000
        plain = [(f"{number}.rle", member) for number in range(30)]
        packed = [(f"{number}.rle.gz", gzip.compress(member)) for number in range(30)]
        for name, contents in (("a.zip", zip_of(*plain)), ("b.zip", zip_of(*packed)),
                               ("c.tar.gz", tar_of(*plain, mode="w:gz"))):
            file = self.file(name, contents)
            self.assertEqual(len(summaries(file)[0]), 30)
            found, result = summaries(file, "--max-archive", "1M")
            self.assertFailed(result, "raise it with --max-archive")
            self.assertLessEqual(len(found), 10)
