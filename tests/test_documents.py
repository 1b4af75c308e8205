import zipfile
from io import BytesIO

import docx
import numpy as np
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from pypdf import PdfReader, PdfWriter

from evaluator.core import InputError
from evaluator.tables import limits
from evaluator.tables.documents import read_document

SCAN = np.eye(8)
NAMESPACES = (
    nsdecls("w") + ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def refusal(path):
    with pytest.raises(InputError) as caught:
        read_document(path)
    message = str(caught.value)
    assert message.startswith(str(path)) and "\n" not in message
    return message


def pdf(folder, *pages):
    path = folder / "manual.pdf"
    with PdfPages(path) as file:
        for page in pages:
            figure = Figure()
            if page is SCAN:
                figure.figimage(page)
            else:
                figure.text(0.1, 0.5, page)
            file.savefig(figure)
    return path


def word(folder, *blocks, document=None):
    document = document or docx.Document()
    for block in parse_xml(f"<w:body {NAMESPACES}>{''.join(blocks)}</w:body>"):
        document.element.body.sectPr.addprevious(block)
    document.save(folder / "manual.docx")
    return folder / "manual.docx"


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


@pytest.mark.parametrize("name", ["manual.txt", "manual.MD", "README"])
def test_plain_text(tmp_path, name):
    (tmp_path / name).write_bytes("\ufeff# Café\r\n\r\n日志 {{ kept }}\r\n".encode())
    assert read_document(tmp_path / name) == "# Café\n\n日志 {{ kept }}"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.txt", b" \n\n", "no text"),
        ("a.txt", "one\ncafé".encode("cp1252"), "line 2: not UTF-8"),
        ("a.md", "text".encode("utf-16-le"), "not UTF-8"),
        ("a.doc", b"old", ".docx"),
        ("a.pdf", b"plain text", "not a PDF"),
        ("a.docx", b"\xd0\xcf\x11\xe0 a password makes it an OLE file", "password"),
    ],
)
def test_unreadable_files(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    assert cause in refusal(tmp_path / name)


def test_pdf_pages_come_in_order_and_blank_ones_pass(tmp_path):
    path = pdf(tmp_path, "Logs are kept", "", "for a decade")
    assert read_document(path) == "Logs are kept\n\nfor a decade"


def test_a_scanned_page_among_others_is_named(tmp_path):
    assert "pages 2, 3: no readable text" in refusal(pdf(tmp_path, "Cover", SCAN, SCAN))


def test_blank_pdf(tmp_path):
    assert "no text" in refusal(pdf(tmp_path, ""))


def test_encrypted_pdf_opens_only_if_it_needs_no_password(tmp_path):
    for name, password in ("locked.pdf", "secret"), ("restricted.pdf", ""):
        writer = PdfWriter(clone_from=pdf(tmp_path, "Logs"))
        writer.encrypt(password, "owner")
        writer.write(tmp_path / name)
    assert "encrypted" in refusal(tmp_path / "locked.pdf")
    assert read_document(tmp_path / "restricted.pdf") == "Logs"


def test_truncated_pdf(tmp_path):
    path = pdf(tmp_path, "Logs")
    path.write_bytes(path.read_bytes()[:600])
    assert "damaged" in refusal(path)


def test_a_pdf_page_that_cannot_be_unpacked_is_not_skipped(tmp_path, capsys):
    path = pdf(tmp_path, "First", "Second")
    content = path.read_bytes()
    packed = PdfReader(BytesIO(content)).pages[1]["/Contents"]._data
    path.write_bytes(content.replace(packed, b"\xff" * len(packed)))
    assert "damaged" in refusal(path)
    assert capsys.readouterr().err == ""


def test_a_pdf_page_that_has_lost_its_contents_is_not_skipped(tmp_path):
    path = pdf(tmp_path, "First", "Second")
    path.write_bytes(path.read_bytes().replace(b"/Contents", b"}Contents", 1))
    assert "damaged" in refusal(path)


def test_page_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PAGES", 1)
    assert "the limit" in refusal(pdf(tmp_path, "One", "Two"))


def test_word_paragraphs_and_tables_come_in_order(tmp_path):
    document = docx.Document()
    document.add_heading("Logging")
    table = document.add_table(3, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Retention"
    table.cell(1, 0).text, table.cell(1, 1).text = "Events", "one\nyear"
    table.cell(2, 1).add_table(1, 1).cell(0, 0).text = "Nested"
    document.add_paragraph("After\tthe table")
    assert read_document(word(tmp_path, document=document)).splitlines() == [
        "Logging",
        "| Retention |",
        "| Events | one year |",
        "|  | | Nested | |",
        "After\tthe table",
    ]


def test_word_tracked_changes_controls_and_text_boxes(tmp_path):
    box = f"<w:txbxContent><w:p>{run('Boxed')}</w:p></w:txbxContent>"
    path = word(
        tmp_path,
        f"<w:p>{run('Kept ')}<w:del><w:r><w:delText>never</w:delText></w:r></w:del>"
        f"<w:moveFrom>{run('moved')}</w:moveFrom><w:ins>{run('always')}</w:ins></w:p>",
        f"<w:sdt><w:sdtContent><w:p>{run('Filled in')}</w:p></w:sdtContent></w:sdt>",
        f"<w:p><w:pPr><w:numPr/></w:pPr><w:hyperlink>{run('Linked')}</w:hyperlink></w:p>",
        f"<w:p><w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice>"
        f"<mc:Fallback>{box}</mc:Fallback></mc:AlternateContent></w:r></w:p>",
    )
    assert read_document(path) == "Kept always\nFilled in\n- Linked\n\nBoxed"


def test_word_notes_and_page_headers_follow_the_body(tmp_path):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Draft"
    note = f'<w:footnote w:id="1"><w:p>{run("Except at night")}</w:p></w:footnote>'
    notes = f"<w:footnotes {NAMESPACES}>{note}</w:footnotes>".encode()
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, notes)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    body = f'<w:p>{run("Staffed")}<w:r><w:footnoteReference w:id="1"/></w:r></w:p>'
    assert read_document(word(tmp_path, body, document=document)) == (
        "Staffed[1]\n\nFootnotes:\n[1] Except at night\n\nPage headers:\nDraft"
    )


def test_word_files_that_cannot_be_read_whole(tmp_path, monkeypatch):
    assert "no text" in refusal(word(tmp_path))
    assert "another file" in refusal(word(tmp_path, "<w:altChunk/>"))
    with zipfile.ZipFile(tmp_path / "other.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 2**21)
    assert "not a readable Word file" in refusal(tmp_path / "other.docx")
    monkeypatch.setattr(limits, "MAX_BYTES", 2**20)
    assert "unpacked: holds more than 1 MB" in refusal(tmp_path / "other.docx")
