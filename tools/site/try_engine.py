"""Run under Pyodide, with the trimmed library: write the hello, and import all that is shipped.

So a module that needs something which was trimmed fails the build, and not a player's game.
"""

import sys
from importlib import import_module
from pathlib import Path

sys.path.append(str(Path.cwd()))
Path("hello.json").write_text(import_module("parlour_site.engine").hello(), "utf-8")
for file in Path("parlour").rglob("*.pyc"):
    import_module(".".join(file.with_suffix("").parts).removesuffix(".__init__"))
