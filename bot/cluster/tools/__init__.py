"""The tools, in one module or folder for each family. Importing a module registers its tools."""

from importlib import import_module
from pkgutil import walk_packages

from bot.cluster.tools.declarations import TOOLS

for _module in walk_packages(__path__, f"{__name__}."):
    import_module(_module.name)

__all__ = ["TOOLS"]
