"""Runs: folders of summaries that another program wrote, one file for each question."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from sentencex import segment

from blogsum.errors import BlogsumError
from blogsum.evaluation.cases import Case
from blogsum.evaluation.files import entries, file_name, named_id, numbered_lines
from blogsum.evaluation.harness import Sets, System, slug


def with_runs(
    methods: Sequence[System], folders: Iterable[Path], sets: Sets, warn: Callable[[str], None]
) -> list[System]:
    """Each run is named for its folder, and apart from those before it."""
    systems = list(methods)
    for folder in dict.fromkeys(folder.resolve() for folder in folders):
        name = folder.name
        while slug(name) in {slug(system.name) for system in systems}:
            name = f"run {name}"
        systems.append(run_system(folder, name, sets, warn))
    return systems


def run_system(folder: Path, name: str, sets: Sets, warn: Callable[[str], None]) -> System:
    """The summaries in FOLDER/ID.txt, or in FOLDER/SET/ID.txt where there are several sets."""
    homes = {set_name: folder / file_name(set_name) for set_name in sets}
    homes = {set_name: home if home.is_dir() else folder for set_name, home in homes.items()}
    files = {home: _files_by_id(home) for home in homes.values()}
    paths: dict[tuple[str, str], Path] = {}
    claimed: dict[Path, str] = {}
    for set_name, cases in sets.items():
        available = files[homes[set_name]]
        for case in cases:
            # TAC's own runs hold one summary for each target.
            if path := available.get(case.id) or available.get(case.target or case.id):
                paths[set_name, case.id] = path
                if claimed.setdefault(path, set_name) != set_name:
                    raise BlogsumError(
                        f"{path} fits a case of both {claimed[path]} and {set_name}. "
                        f"Put each set's summaries in a folder of its own, such as {folder / set_name}."
                    )
    if not paths:
        example = file_name(next(iter(sets.values()))[0].id)
        raise BlogsumError(f"No file in {folder} is named for a question. Name them like {example}.txt.")
    if strays := [path for found in files.values() for path in found.values() if path not in claimed]:
        warn(f"Not scored, since they are named for no question: {len(strays)} file(s), such as {strays[0]}.")

    def summarize(set_name: str, case: Case) -> list[str]:
        if (set_name, case.id) not in paths:
            raise BlogsumError(f"there is no {homes[set_name] / file_name(case.id)}.txt")
        lines = numbered_lines(paths[set_name, case.id])
        return [sentence for _, line in lines for sentence in segment("en", line)]

    return System(name, summarize)


def _files_by_id(folder: Path) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in filter(Path.is_file, entries(folder)):
        if (other := files.setdefault(named_id(path), path)) != path:
            raise BlogsumError(f"{other} and {path} are named for the same question. Remove one.")
    return files
