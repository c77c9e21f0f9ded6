"""Where the public data sets are."""

import os
from pathlib import Path

DATA = Path(os.environ.get("BLOGSUM_DATA") or Path(__file__).resolve().parents[2] / "shared" / "data")
