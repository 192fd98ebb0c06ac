"""Where the settings and the records are kept: in DIBS_HOME, or else the user's usual folders."""

import os
from pathlib import Path

import platformdirs


def settings_path() -> Path:
    return (_home() or platformdirs.user_config_path("dibs", appauthor=False)) / "table.toml"


def records_folder() -> Path:
    return (_home() or platformdirs.user_data_path("dibs", appauthor=False)) / "records"


def _home() -> Path | None:
    home = os.environ.get("DIBS_HOME")
    return Path(home).expanduser().absolute() if home else None
