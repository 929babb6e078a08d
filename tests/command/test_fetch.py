"""corpus/fetch, in a copy of the scripts, against a local repository."""

import hashlib
import shutil
import subprocess

from support import ROOT, InFolder

FILES = {"ONE.LIF": b"#Life 1.05\r\n*\r\n", "TWO.LIF": b"#Life 1.05\r\n**\r\n"}


class Fetch(InFolder):
    def setUp(self):
        super().setUp()
        for folder in ("cmake", "corpus", "source/lifep"):
            (self.folder / folder).mkdir(parents=True)
        for script in ("cmake/setup.sh", "corpus/fetch"):
            shutil.copy(ROOT / script, self.folder / script)
        self.file("corpus/lifep.tsv", "".join(
            f"{name}\t{len(data)}\t{hashlib.sha256(data).hexdigest()}\n"
            for name, data in FILES.items()).encode())
        self.source = self.folder / "source"
        self.git("init")
        self.good = self.commit({**FILES, "EXTRA.LIF": b""})

    def git(self, *arguments):
        settings = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        return subprocess.run(["git", *settings, *arguments], cwd=self.source, check=True,
                              capture_output=True, text=True).stdout.strip()

    def commit(self, files):
        for name, data in files.items():
            self.file("source/lifep/" + name, data)
        self.git("add", ".")
        self.git("commit", "-m", "Files")
        return self.git("rev-parse", "HEAD")

    def fetch(self, *arguments):
        return subprocess.run([self.folder / "corpus/fetch", *arguments], capture_output=True,
                              check=False).returncode

    def kept(self):
        return {path.name: path.read_bytes() for path in self.folder.glob("corpus/lifep/*")}

    def test_from_a_url(self):
        self.assertEqual((self.fetch(self.source.as_uri()), self.kept()), (0, FILES))

    def test_from_a_folder(self):
        self.assertEqual((self.fetch(self.source / "lifep"), self.kept()), (0, FILES))

    def test_a_changed_file_replaces_nothing(self):
        self.commit({"TWO.LIF": b"changed"})
        self.assertEqual((self.fetch(self.source.as_uri(), self.good), self.kept()), (0, FILES))
        self.assertEqual((self.fetch(self.source.as_uri()), self.kept()), (2, FILES))
        self.assertEqual((self.fetch((self.folder / "none").as_uri()), self.kept()), (2, FILES))
