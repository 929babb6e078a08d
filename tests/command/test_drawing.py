"""draw, and what only a terminal gets: a fit to its window, colour and progress."""

import contextlib
import os
import struct
import subprocess
import termios
import zlib

from support import DAMAGED, GLIDER, LIFESAX, InFolder, lifesax


def size_of_png(data):
    """Checks the signature and every checksum on the way."""
    assert data[:8] == b"\x89PNG\r\n\x1a\n"
    at = 8
    while at < len(data):
        end = at + 8 + int.from_bytes(data[at:at + 4])
        assert zlib.crc32(data[at + 4:end]) == int.from_bytes(data[end:end + 4])
        at = end + 4
    return struct.unpack(">II", data[16:24])


def dark_pixels(data):
    """For a PNG with a palette of 8 bits and no filters, as ours are."""
    width, _ = size_of_png(data)
    chunks, at = {}, 8
    while at < len(data):
        end = at + 8 + int.from_bytes(data[at:at + 4])
        chunks[data[at + 4:at + 8]] = chunks.get(data[at + 4:at + 8], b"") + data[at + 8:end]
        at = end + 4
    rows = zlib.decompress(chunks[b"IDAT"])
    assert not any(rows[::width + 1])
    return {(at % (width + 1) - 1, at // (width + 1))
            for at, entry in enumerate(rows) if chunks[b"PLTE"][3 * entry] < 128}


@contextlib.contextmanager
def on_terminal(*arguments, **variables):
    """Starts the command in a window of 12 rows by 40 columns. Gives it and the screen."""
    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (12, 40))
    with subprocess.Popen([LIFESAX, *arguments], stdin=subprocess.PIPE, stdout=terminal,
                          stderr=terminal, env={"TERM": "xterm", **variables}) as running:
        os.close(terminal)
        yield running, screen
    os.close(screen)


def shown(*arguments, given, **variables):
    text = b""
    with on_terminal(*arguments, **variables) as (running, screen):
        running.stdin.write(given)
        running.stdin.close()
        with contextlib.suppress(OSError):
            while more := os.read(screen, 4096):
                text += more
    return text.decode()


class Drawing(InFolder):
    def test_a_small_pattern_is_drawn_in_blocks(self):
        self.assertEqual(lifesax("draw", "-", given=GLIDER).stdout.decode(),
                         "  ██\n    ██\n██████\n")

    def test_a_large_one_is_fitted_to_the_window_in_braille(self):
        lines = shown("draw", "-", given=b"!\n" + (b"O" * 900 + b"\n") * 500).splitlines()
        self.assertIn("⣿", lines[0])
        self.assertTrue(len(lines) <= 12 and 20 < max(map(len, lines)) <= 40, lines)

    def test_cells_far_apart_both_show(self):
        text = lifesax("draw", "-", given=b"0 0\n1000000000000 1000000000000\n").stdout.decode()
        self.assertEqual(sum("⠁" <= dot <= "⣿" for dot in text), 2)

    def test_a_png_has_the_shape_of_its_pattern(self):
        out = self.folder / "a.png"
        for given in (b"30o$30o!", b"1000000000000o100000000000$o!"):
            self.assertEqual(lifesax("draw", "-o", out, "-", given=given).returncode, 0)
            width, height = size_of_png(out.read_bytes())
            self.assertTrue(3 * height < width < 2500, (width, height))

    def test_a_png_has_ink_on_the_live_cells_and_nowhere_else(self):
        out = self.folder / "a.png"
        lifesax("draw", "-o", out, "-", given=GLIDER)
        side = size_of_png(out.read_bytes())[0] // 5
        self.assertEqual({(x // side - 1, y // side - 1) for x, y in dark_pixels(out.read_bytes())},
                         {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)})

    def test_a_region_is_drawn_whole_and_alone(self):
        shown = lifesax("draw", "--region", "-2,-2,0,0", "-", given=GLIDER).stdout.decode()
        self.assertEqual(shown, "\n    ██\n\n")
        shown = lifesax("draw", "--region", "-2,-2,0,0", "--flip", "y", "--move", "3,3", "-",
                        given=b"-2 0\n").stdout.decode()
        self.assertEqual(shown, "██\n\n\n")

    def test_regions_of_one_size_give_pictures_that_line_up(self):
        def picture(left, top, side, given):
            region = f"{left},{top},{left + side - 1},{top + side // 2 - 1}"
            return lifesax("draw", "--region", region, "-o", "-", "-", given=given).stdout

        for side, size in ((10, (241, 121)), (2048, (1024, 512))):
            first = picture(0, 0, side, b"3 2\n")
            self.assertEqual(size_of_png(first), size)
            self.assertEqual(picture(-77, 5, side, b"-74 7\n"), first)
            self.assertEqual(size_of_png(picture(5000, 0, side, b"3 2\n")), size)

    def test_colour_is_for_terminals_that_allow_it(self):
        self.assertIn("\x1b[", shown("check", "-", given=DAMAGED))
        self.assertNotIn("\x1b[", shown("check", "-", given=DAMAGED, NO_COLOR="1"))
        self.assertNotIn(b"\x1b[", lifesax("check", "-", given=DAMAGED).stdout)

    def test_long_work_shows_progress(self):
        with on_terminal("check", "-") as (running, screen):
            os.set_blocking(screen, False)
            text = b""
            for _ in range(600):
                running.stdin.write(b"0 0\n" * 20_000)
                with contextlib.suppress(subprocess.TimeoutExpired):
                    running.wait(0.05)
                with contextlib.suppress(BlockingIOError):
                    text += os.read(screen, 4096)
                    break
        self.assertRegex(text, rb"\r.*MiB read from <stdin>")
