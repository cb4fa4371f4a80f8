"""Says how to install an extra that is missing."""

from importlib.util import find_spec


class MissingExtraError(ImportError):
    pass


def require_extra(extra: str, *modules: str) -> None:
    if missing := [module for module in modules if find_spec(module) is None]:
        raise MissingExtraError(
            f'This needs {" and ".join(missing)}. In your myjev folder, run: pip install ".[{extra}]"'
        )
