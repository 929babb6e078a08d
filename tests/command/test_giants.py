"""Regions, macrocell, and inputs large enough for the command's second thread."""

import gzip
import io
import json
import random

from support import SEEDS, InFolder, info, lifesax

SOLID = b"[M2]\n" + b"********$" * 8 + b"".join(
    b"\n%d %d %d %d %d" % (level, *[level - 3] * 4) for level in range(4, 31))


class Regions(InFolder):
    def test_negative_sides_work_as_typed(self):
        result = lifesax("info", "--json", "--region", "-9,-70,33,5", "-", given=SOLID)
        self.assertEqual(json.loads(result.stdout)["population"], 43 * 76)
        self.assertEqual(lifesax("cells", "--region=-1, 0, 0, 0", "-", given=SOLID).stdout,
                         b"-1 0\n0 0\n")

    def test_convert_and_draw_take_a_region(self):
        gun = SEEDS / "gun.rle"
        lifesax("convert", "--region", "0,0,1,8", gun, self.folder / "block.mc")
        self.assertEqual(info(self.folder / "block.mc")["population"], 4)
        self.assertEqual(lifesax("draw", "--region", "0,0,1,8", gun).stdout.decode(),
                         "\n" * 4 + "████\n████\n" + "\n" * 3)

    def test_a_bad_region_is_explained(self):
        for region, cause in [("1,2,3", "four"), ("1,2,3,4,5", "four"), ("a,b,c,d", "four"),
                              ("0,0,9223372036854775808,0", "64-bit"), ("5,0,4,0", "RIGHT"),
                              ("0,5,0,4", "BOTTOM")]:
            self.assertFailed(lifesax("info", "--region", region, "-", given=SOLID), cause)

    def test_a_giant_is_summed_up_and_drawn_but_never_listed(self):
        self.assertEqual(info(SOLID)["population"], 2**60)
        for command in ("check", "draw", "events"):
            self.assertEqual(lifesax(command, "-", given=SOLID).returncode, 0)
        for command in (["cells", "-"], ["convert", "--to", "rle", "-", "-"]):
            result = lifesax(*command, given=SOLID)
            self.assertFailed(result, "--max-cells")
            self.assertEqual(result.stdout, b"")


class LargeGzip(InFolder):
    def test_a_file_on_disk_reads_as_the_same_bytes_from_a_pipe_do(self):
        chance = random.Random(105)
        text = b"".join(b"%d %d\n" % (chance.randrange(10**6), n) for n in range(80_000))
        whole = gzip.compress(text)
        bad_sum = whole[:-6] + bytes([whole[-6] ^ 1]) + whole[-5:]
        self.assertGreater(len(whole), 300_000)
        for packed, codes in [(whole, []), (whole + bytes(9) + whole + bytes(3), []),
                              (whole + b"signed", ["trailing-bytes"]),
                              (whole + b"\x1f", ["bad-gzip"]), (whole[:-1], ["bad-gzip"]),
                              (bad_sum, ["bad-gzip"]), (whole[:290_000], ["bad-gzip"])]:
            from_disk = info(self.file("a", packed))
            self.assertEqual(from_disk | {"file": "-"}, info(packed))
            found = [one["code"] for one in from_disk["diagnostics"]]
            self.assertEqual(found[-1:], codes)

    def test_a_header_that_lies_across_two_reads_is_no_damage(self):
        first = gzip.compress(b"1 2\n" * 65_000, compresslevel=0)
        packed = io.BytesIO()
        with gzip.GzipFile("second.lif", "wb", fileobj=packed) as second:
            second.write(b"3 4\n")
        for before_the_cut in range(24):
            zeros = bytes(2**18 - len(first) - before_the_cut)
            found = info(self.file("a", first + zeros + packed.getvalue()))
            self.assertEqual((found["status"], found["population"]), ("ok", 2), before_the_cut)

    def test_a_refusal_does_not_wait_for_the_rest(self):
        packed = gzip.compress(b"1 2\n" * 10**6) * 100
        self.assertFailed(lifesax("info", "--max-bytes", "1MiB", self.file("a", packed)),
                          "--max-bytes")
