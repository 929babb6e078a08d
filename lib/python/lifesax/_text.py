"""Turns a file's text into strings, and back into the same bytes."""


class _NotUtf8(str):
    """Text that has U+FFFD for some of its bytes, and remembers what those bytes were."""

    original: bytes


def decoded(original: bytes) -> str:
    text = original.decode(errors="replace")
    if "\ufffd" not in text:
        return text
    kept = _NotUtf8(text)
    kept.original = original
    return kept


def encoded(text: str | None) -> bytes:
    return text.original if isinstance(text, _NotUtf8) else (text or "").encode()
