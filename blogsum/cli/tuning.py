"""Settings of the whole process that save time or noise, which the command may make as a library may not."""

import atexit
import gc
import logging
import os

OBJECTS_PER_COLLECTION = 200_000


def tune_process() -> None:
    # Imports and splitting make many objects and no garbage, and at exit nothing needs collecting.
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)
    # The matrices are small, and idle BLAS threads spin on the cores that the encoder needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # With no handler anywhere, logging would print each address that warcio mends.
    logging.getLogger("warcio").addHandler(logging.NullHandler())
