"""Small PDFs, written out so that a test says exactly what is in them."""

import io

import numpy as np
from PIL import Image, ImageDraw

# /M is a font that is not embedded. It states what /G does, and takes two bytes for a character.
MISSING = (
    "<</Type/Font/Subtype/Type0/BaseFont/Absent/Encoding/Identity-H/ToUnicode 5 0 R/DescendantFonts[<</Type/Font"
    "/Subtype/CIDFontType2/BaseFont/Absent/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>]>>"
)
RESOURCES = (
    f"<</Font<</F 3 0 R/G 4 0 R/M{MISSING}>>/XObject<</Picture 6 0 R/Form 7 0 R>>"
    "/ExtGState<</Clear<</ca 0>>/Faint<</ca 0.1>>>>>>"
)
HELVETICA = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding %s>>"


def stream(data, keys=""):
    data = data.encode("cp1252") if isinstance(data, str) else data
    return f"<<{keys}/Length {len(data)}>>\nstream\n".encode() + data + b"\nendstream"


def text(words, x, y, size=12, font="F", before=""):
    return f"q {before} BT /{font} {size} Tf {x} {y} Td ({words}) Tj ET Q\n"


def lettering(words, size=(400, 100), at=(20, 20), font_size=48):
    image = Image.new("L", size, "white")
    ImageDraw.Draw(image).text(at, words, "black", font_size=font_size)
    return image


def pdf(*contents, page="", pages="", catalog="", picture=None, stated=None, extra=()):
    """A page of 400 by 400 points for each content. `extra` are objects 7, 8 and so on, and /Form is the first.

    /F is Helvetica, and so is /G, but it claims that its characters are those that `stated` maps them to.
    """
    mapped = "".join(f"<{ord(drawn):02x}> <{ord(claimed):04x}>\n" for drawn, claimed in (stated or {}).items())
    picture = picture or Image.new("L", (1, 1))
    first = 7 + len(extra)
    kids = " ".join(f"{first + 2 * at} 0 R" for at in range(len(contents)))
    objects = [
        f"<</Type/Catalog/Pages 2 0 R {catalog}>>",
        f"<</Type/Pages/Count {len(contents)}/Kids[{kids}]/MediaBox[0 0 400 400] {pages}>>",
        HELVETICA % "",
        HELVETICA % "/ToUnicode 5 0 R",
        stream(f"begincmap {len(stated or {})} beginbfchar\n{mapped}endbfchar endcmap"),
        stream(
            np.asarray(picture).tobytes(),
            f"/Subtype/Image/Width {picture.width}/Height {picture.height}/ColorSpace/DeviceGray/BitsPerComponent 8",
        ),
        *extra,
    ]
    for content in contents:
        objects += [
            f"<</Type/Page/Parent 2 0 R/Contents {len(objects) + 2} 0 R/Resources{RESOURCES} {page}>>",
            stream(content or ""),
        ]
        if content is None:
            objects[-2] = "null"
    file, offsets = io.BytesIO(), []
    file.write(b"%PDF-1.7\n")
    for number, body in enumerate(objects, 1):
        offsets.append(file.tell())
        file.write(b"%d 0 obj\n%s\nendobj\n" % (number, body.encode("cp1252") if isinstance(body, str) else body))
    table = "".join(f"{offset:010} 00000 n \n" for offset in offsets)
    trailer = f"trailer<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{file.tell()}\n%%EOF"
    return file.getvalue() + f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{table}{trailer}".encode()
