"""`blogsum models`"""

from blogsum.cli.console import to_stdout


def command() -> None:
    """Check the models, fetch any that is missing or damaged, and show where they are.

    For a machine that is never online, copy that folder to it and set BLOGSUM_MODELS to the copy.
    """
    from blogsum.models.store import ENCODER, PARSER, models_folder

    homes = [model.fetch() for model in (PARSER, ENCODER)]
    with to_stdout():
        print(f"Models folder: {models_folder()}")
        for home in homes:
            print(f"  {home.name}")
