#!/usr/bin/env python3
"""Usage: declarations.py HEADER. Prints each macro, type and function of it on one line, without comments."""
import pathlib
import re
import sys

header: str = re.sub(r"//.*", "", pathlib.Path(sys.argv[1]).read_text(encoding="utf-8"))
declaration: str = r"^#define HX_.*|^typedef struct \{[^}]*\}.*|^(?!extern)\w[^;]*;"
for text in sorted(re.findall(declaration, header, re.M)):
    print(" ".join(text.split()))
