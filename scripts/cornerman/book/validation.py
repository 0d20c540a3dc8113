"""Checks a document against a pydantic model, and words each error for the file's author."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, TypeVar, cast, get_args

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from .documents import Document
from .problems import Problems, UnknownName

M = TypeVar("M", bound=BaseModel)
_MESSAGES = {
    "missing": "is missing.",
    "model_type": "must be a set of “key: value” lines.",
    "dict_type": "must be a set of “key: value” lines.",
    "list_type": "must be a list.",
    "string_type": "must be text. Put quotes around a number, or text that holds “: ” or starts with [ or {.",
}


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


def validate(model: type[M], document: Document, context: object = None) -> M:
    problems = list(document.duplicates)
    try:
        valid = model.model_validate({} if document.data is None else document.data, context=context)
    except ValidationError as invalid:
        for error in invalid.errors():
            location = tuple(part for part in error["loc"] if part != "[key]")
            problems.append(document.problem(location, _fault(model, error)))
    if problems:
        raise Problems(problems)
    return valid


def _fault(model: type[BaseModel], error: ErrorDetails) -> str | ValueError:
    if error["type"] == "extra_forbidden":
        *parents, key = error["loc"]
        for part in parents:
            if isinstance(part, str) and part in keys_of(model):
                model = next(_models_in(keys_of(model)[part]), model)
        return UnknownName("is not a known key.", str(key), keys_of(model))
    if error["type"] == "value_error":
        return cast(ValueError, error["ctx"]["error"])
    if error["input"] is None:
        return "is empty."
    return _MESSAGES.get(error["type"], error["msg"].replace("Input should", "must") + ".")


@lru_cache
def keys_of(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
