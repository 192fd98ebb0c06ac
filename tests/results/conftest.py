from tests.shelf.conftest import play

__all__ = ["play"]
