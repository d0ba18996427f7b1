"""A publisher's picture, in PNG or SVG."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

LARGEST = 2_000_000
_PNG, _PNG_END = b"\x89PNG\r\n\x1a\n", b"IEND"
_SVG = "http://www.w3.org/2000/svg"
_ACTIVE = ("script", "foreignobject", "set", "animate")


@dataclass(frozen=True, kw_only=True)
class Picture:
    contents: bytes
    suffix: str
    media_type: str
    # As a manifest gives them: "512x512", or "any".
    sizes: str


def read_picture(path: Path) -> Picture:
    try:
        with path.open("rb") as file:
            contents = file.read(LARGEST + 1)
    except OSError as fault:
        raise ValueError(f"cannot read {path}: {fault.strerror}") from None
    if len(contents) > LARGEST:
        raise ValueError(f"{path} is over {LARGEST:,} bytes, and every player would download it")
    if contents.startswith(_PNG) and _PNG_END in contents[24:]:
        sizes = "{}x{}".format(*struct.unpack(">II", contents[16:24]))
        return Picture(contents=contents, suffix=".png", media_type="image/png", sizes=sizes)
    try:
        drawing = ElementTree.fromstring(contents.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError):
        drawing = None
    if drawing is None or drawing.tag not in ("svg", f"{{{_SVG}}}svg"):
        raise ValueError(f"{path} is not a whole picture in PNG or SVG")
    try:
        contents = _inert(drawing)
    except RecursionError:
        raise ValueError(f"{path} is nested too deeply") from None
    return Picture(contents=contents, suffix=".svg", media_type="image/svg+xml", sizes="any")


def _inert(drawing: ElementTree.Element) -> bytes:
    """The page shows it only as an image, but anyone could open the file by its own address."""
    for element in drawing.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    for element in drawing.iter():
        element[:] = [it for it in element if "{" not in it.tag and it.tag.lower() not in _ACTIVE]
        for name, value in list(element.items()):
            plain = name.rpartition("}")[2].lower()
            leads_away = plain == "href" and not re.match(r"#|data:image/(?!svg)", value)
            if leads_away or plain.startswith("on"):
                del element.attrib[name]
    drawing.set("xmlns", _SVG)
    return ElementTree.tostring(drawing, "unicode").encode()
