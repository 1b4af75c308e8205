"""The text of a Word file.

python-docx's own `text` leaves out tracked insertions, content controls, text boxes and notes,
so this walks the XML that it loads.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from docx import Document
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from evaluator.core import InputError
from evaluator.tables import limits

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Tracked removals, formatting, and the second copy of a text box that is kept for old programs.
_NOT_CONTENT = {"del", "moveFrom", "pPr", "Fallback"}
_OTHER_PARTS = {
    "footnotes": "Footnotes",
    "endnotes": "Endnotes",
    "diagramData": "Diagrams",
    "header": "Page headers",
    "footer": "Page footers",
}


def read_word(path: Path) -> str:
    limits.check_office_file(path)
    with limits.parsing(path, "not a readable Word file. Save it again as .docx."):
        document = Document(str(path))
        if document.element.xpath("//w:altChunk"):
            raise InputError(f"{path}: holds another file's text. Open it in Word and save it.")
        sections = [_text(document.element)]
        for kind, heading in _OTHER_PARTS.items():
            texts = (
                _text(parse_xml(link.target_part.blob)).strip()
                for link in document.part.rels.values()
                if link.reltype.endswith(f"/{kind}")
            )
            if distinct := dict.fromkeys(filter(None, texts)):
                sections.append("\n".join([f"{heading}:", *distinct]))
    return "\n\n".join(section.strip() for section in sections)


def _text(element: Any) -> str:
    inner = "".join(map(_text, _children(element)))
    match name := _name(element):
        case "t":
            return element.text or ""
        case "p":
            bullet = "- " if element.find("{*}pPr/{*}numPr") is not None else ""
            return f"{bullet}{inner}\n" if inner.strip() else ""
        case "tc":
            return f" {' '.join(inner.split())} |"
        case "tr":
            return f"|{inner}\n"
        case "txbxContent":
            return f"\n{inner}"
        case "footnoteReference" | "endnoteReference":
            return f"[{_note_number(element)}]"
        case "footnote" | "endnote":
            return f"[{_note_number(element)}] {inner.lstrip()}" if inner else ""
    return _CHARACTERS.get(name, inner)


def _children(element: Any) -> Iterator[Any]:
    return (child for child in element.iterchildren("{*}*") if _name(child) not in _NOT_CONTENT)


def _name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _note_number(element: Any) -> str:
    return str(element.get(qn("w:id")))
