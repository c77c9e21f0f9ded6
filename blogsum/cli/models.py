"""`blogsum models`"""


def command() -> None:
    """Fetch the models now, and show where they are.

    For a machine that is never online, copy that folder to it and set BLOGSUM_MODELS to the copy.
    """
    from blogsum.models.store import ENCODER, PARSER, models_folder

    homes = [model.fetch() for model in (PARSER, ENCODER)]
    print(f"Models folder: {models_folder()}")
    for home in homes:
        print(f"  {home.name}")
