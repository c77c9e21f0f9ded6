"""Options that several commands share are the fields of a dataclass, which each takes as one parameter."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Any


def ungrouped(command: Callable[..., None]) -> Callable[..., None]:
    """The command as typer must see it, with the fields of each group in the group's place."""
    groups: dict[str, Any] = {}
    parameters: list[Parameter] = []
    for name, parameter in signature(command).parameters.items():
        if is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
            parameters += signature(groups[name]).parameters.values()
        else:
            parameters.append(parameter)

    @wraps(command)
    def regrouped(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = group(**{field.name: values.pop(field.name) for field in fields(group)})
        command(**values)

    vars(regrouped)["__signature__"] = Signature(parameters)
    regrouped.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return regrouped
