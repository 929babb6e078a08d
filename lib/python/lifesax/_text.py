"""What a pattern remembers of its file, so that save can write its text as it was."""

from dataclasses import dataclass, field
from typing import Any

TEXT_MEMBERS = ("name", "author", "rule", "rule_definition")


@dataclass
class AsWritten:
    """`facts` has the members of C++'s Summary that only the writer needs."""

    facts: dict[str, Any] = field(default_factory=dict)
    originals: dict[str, list[bytes]] = field(default_factory=dict)
    """For each string with U+FFFD in it, the bytes of each line that gave that string."""

    def decoded(self, original: bytes) -> str:
        text = original.decode(errors="replace")
        if "\ufffd" in text:
            self.originals.setdefault(text, []).append(original)
        return text

    def encoded(self, texts: list[str]) -> list[bytes]:
        """The texts must come in the order in which they were decoded."""
        unused = {text: iter(originals) for text, originals in self.originals.items()}
        return [next(unused[text], text.encode()) if text in unused else text.encode()
                for text in texts]
