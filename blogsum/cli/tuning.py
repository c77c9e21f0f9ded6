"""Settings of the whole process that save time, which the command may make as a library may not."""

import atexit
import gc
import os
import sys
from types import ModuleType

OBJECTS_PER_COLLECTION = 200_000


def tune_process() -> None:
    # Imports and splitting make many objects and no garbage, and at exit nothing needs collecting.
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)
    # The matrices are small, and idle BLAS threads spin on the cores that the encoder needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # `import spacy` loads spaCy's whole command line, and an HTTP client, for `spacy.info` alone.
    unused = sys.modules.setdefault("spacy.cli.info", ModuleType("spacy.cli.info"))
    vars(unused).setdefault("info", None)
    # thinc imports torch wherever it is installed, which takes longer than a summary.
    sys.modules.setdefault("torch", None)  # type: ignore[arg-type]
