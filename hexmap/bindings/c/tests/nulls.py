#!/usr/bin/env python3
"""Usage: nulls.py HEADER. Prints a C++ program that calls every function in it with null pointers and zeros."""
import pathlib
import re
import sys

header = re.sub(r"//.*", "", pathlib.Path(sys.argv[1]).read_text(encoding="utf-8"))
print('#include <hexarchy.h>\n#undef NDEBUG\n#include <cassert>\n\nint main() {')
for result, name, parameters in re.findall(r"^(\w+) (hx_\w+)\(([^)]*)\);", header, re.M):
    call = f"{name}({', '.join('{}' for _ in parameters.split(','))})"
    # Zero may be a bad value too, and that may be found first.
    checks = {"void": f"{call};", "hx_status": f"assert({call} == HX_NULL_POINTER || {call} == HX_BAD_VALUE);"}
    print("   ", checks.get(result, f"assert(!{call});"))
print("}")
