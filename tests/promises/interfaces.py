"""The library, the command line and the OpenAPI document, each described as a set of facts.

A fact is a line such as `allfives.CPU(): has the default level='medium'`. A later release may add facts, but may not
lose one. Facts that say `requires` work the other way: they may be lost, but not added to anything already released.
"""

import dataclasses
import importlib
import inspect
import pkgutil
import re
import typing
from pathlib import Path

import typer

import allfives
import allfives.adapters
import allfives.cli

REQUEST_LIMITS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "pattern", "format")
REQUEST_LIMITS += ("minLength", "maxLength", "minItems", "maxItems")


def broken_promises(released, today):
    """The released facts that no longer hold, and the new requirements on anything that was released."""
    subjects = {fact.partition(": ")[0] for fact in released}
    lost = [fact for fact in released - today if ": requires " not in fact]
    added = [fact for fact in today - released if ": requires " in fact and fact.partition(": ")[0] in subjects]
    return sorted([f"lost: {fact}" for fact in lost] + [f"new: {fact}" for fact in added])


def library_facts():
    adapters = [module.name for module in pkgutil.iter_modules(allfives.adapters.__path__) if module.name[0] != "_"]
    facts = set()
    for module_name in [
        "allfives",
        "allfives.texas42",
        "allfives.batch",
        *(f"allfives.adapters.{n}" for n in adapters),
    ]:
        module = importlib.import_module(module_name)
        for name in module.__all__:
            facts.update(_export_facts(f"{module_name}.{name}", getattr(module, name)))
    for subject, value in _sample_values().items():
        names = [name for name in dir(value) if name[0] != "_" and not callable(getattr(value, name))]
        facts.update(f"{subject}: has .{name}" for name in names)
        facts.update(f"{subject}: item {at} is {name}" for at, name in enumerate(getattr(value, "_fields", ())))
    return facts | set(_openspiel_facts())


def _export_facts(subject, value):
    yield f"{subject}: is exported"
    if inspect.isclass(value):
        yield from _class_facts(subject, value)
    elif callable(value):
        yield from _signature_facts(subject, value)
    elif isinstance(value, int):
        yield f"{subject}: equals {value}"
    else:
        yield from (f"{subject}: maps {key!r} to {item!r}" for key, item in value.items())


def _class_facts(subject, cls):
    own_classes = [base for base in cls.__mro__ if base.__module__.startswith("allfives")]
    for base in cls.__mro__[1:-1]:
        is_library_base = base in cls.__bases__ and base not in own_classes
        if is_library_base or base is tuple or issubclass(base, Exception):
            yield f"{subject}: derives from {base.__name__}"
    members = {name for base in own_classes for name in vars(base)}
    if members & {"__init__", "__new__"}:
        yield from _signature_facts(subject, cls)
    if dataclasses.is_dataclass(cls):
        members.update(field.name for field in dataclasses.fields(cls))
    for name in members:
        if name[0] != "_":
            yield f"{subject}: has .{name}"
            if inspect.isroutine(member := getattr(cls, name, None)):
                yield from _signature_facts(f"{subject}.{name}", member)


def _signature_facts(subject, function):
    yield f"{subject}(): can be called"
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    parameters = [each for each in parameters if each.name[0] != "_"]
    for at, each in enumerate(parameters):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"{subject}(): takes any {each.kind.description} arguments"
            continue
        if each.kind != each.KEYWORD_ONLY:
            yield f"{subject}(): argument {at} is {each.name}"
        if each.kind != each.POSITIONAL_ONLY:
            yield f"{subject}(): takes {each.name}="
        if each.default is each.empty:
            yield f"{subject}(): requires {each.name}"
        else:
            yield f"{subject}(): has the default {each.name}={each.default!r}"


def _sample_values():
    """Values whose classes are private, or whose attributes are set only when they are made."""
    game = allfives.Game.new("all-fives claims=muggins", seed=1)
    for _ in range(100):
        game = game.apply(game.view(game.turn).legal[0], claim=False)
        if game.hand.layout.count % 5 == 0 < game.hand.layout.count:
            break
        game = game.let_go() if game.turn is None else game
    hand = game.call(1 - game.hand.unclaimed.seat).hand
    return {
        "a hand": hand,
        "a hand's deal": hand.deal,
        "an end": hand.layout.ends[0],
        "a placed tile": hand.layout.placed[0],
        "a call": next(step.call for step in hand.history if getattr(step, "call", None)),
        "a CPU": allfives.CPU(),
        "a RecordError": allfives.RecordError("a cause", 1),
    }


def _openspiel_facts():
    import pyspiel

    game = pyspiel.load_game("python_all_fives")
    for name, default in game.get_type().parameter_specification.items():
        yield f"python_all_fives: has the default {name}={default!r}"
    state = game.new_initial_state()
    for name in ("view", "record", "resample_from_infostate"):
        yield from _signature_facts(f"an OpenSpiel state.{name}", getattr(state, name))


def command_facts():
    root = typer.main.get_command(allfives.cli.app)
    facts = {f"allfives: runs with no command is {root.invoke_without_command}"}
    for subject, command in {"allfives": root, **{f"allfives {k}": v for k, v in root.commands.items()}}.items():
        facts.add(f"{subject}: is a command")
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        annotations = typing.get_type_hints(inspect.unwrap(command.callback), include_extras=True)
        for each in command.params:
            for name in [f"argument {arguments.index(each)}"] if each in arguments else each.opts:
                facts.update(_parameter_facts(subject, name, each, *typing.get_args(annotations[each.name])))
    for source in Path(allfives.__file__).parent.rglob("*.py"):
        variables = re.findall(r'"(ALLFIVES_[A-Z_]+)"', source.read_text("utf-8"))
        facts.update(f"the environment: {name} is read" for name in variables)
    return facts


def _parameter_facts(command, name, parameter, annotation, declaration):
    subject = f"{command} {name}"
    kind = next((kind for kind in ("bool", "int", "float") if kind in str(annotation)), "text")
    yield f"{subject}: is {kind}"
    if parameter.required:
        yield f"{command}: requires {name}"
    else:
        yield f"{subject}: has the default {parameter.default}"
    if parameter.multiple or parameter.nargs == -1:
        yield f"{subject}: can be repeated"
    if parameter.envvar:
        yield f"{subject}: falls back on {parameter.envvar}"
    for bound in ("min", "max"):
        if (limit := getattr(declaration, bound)) is not None:
            yield f"{subject}: requires {bound} {limit}"


def openapi_facts(document):
    """Schemas are followed to their fields, so renaming one changes no fact."""
    schemas, facts = document["components"]["schemas"], set()
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            facts.add(f"{route}: is a route")
            if operation.get("security") and {} not in operation["security"]:
                facts.add(f"{route}: requires a token")
            for parameter in operation.get("parameters", ()):
                name = f"{parameter['in']} {parameter['name']}"
                facts.update(_request_facts(f"{route} {name}", parameter["schema"], schemas))
                if parameter.get("required"):
                    facts.add(f"{route}: requires {name}")
            body = operation.get("requestBody", {})
            if body.get("required"):
                facts.add(f"{route}: requires a body")
            for media_type, content in body.get("content", {}).items():
                facts.update(_request_facts(f"{route} {media_type} body", content["schema"], schemas))
            for status, reply in operation["responses"].items():
                if "HTTPValidationError" in str(reply):  # FastAPI's default, which this server never sends
                    continue
                facts.add(f"{route}: may answer {status}")
                for media_type, content in reply.get("content", {}).items():
                    facts.update(_reply_facts(f"{route} {status} {media_type} reply", content["schema"], schemas))
    return facts


def _request_facts(subject, schema, schemas):
    if "default" in schema:
        yield f"{subject}: has the default {schema['default']!r}"
    for option in _options(schema, schemas):
        yield f"{subject}: may be {option.get('type', 'anything')}"
        yield from (f"{subject}: may be {value!r}" for value in _values(option))
        if _values(option):
            yield f"{subject}: requires one of its listed values"
        yield from (f"{subject}: requires {name}" for name in option.get("required", ()))
        yield from (f"{subject}: requires {key} {option[key]}" for key in REQUEST_LIMITS if key in option)
        for step, part in _parts(option):
            yield from _request_facts(subject + step, part, schemas)


def _reply_facts(subject, schema, schemas):
    options = _options(schema, schemas)
    types = {option.get("type") for option in options}
    if None not in types:
        yield f"{subject}: is {' or '.join(sorted(types))}"
    objects = [option for option in options if "properties" in option]
    for option in options:
        # Objects in a union are told apart by their constant fields, such as a finding's `kind`.
        tags = [repr(part["const"]) for _, part in _parts(option) if "const" in part and len(objects) > 1]
        # Release 1 had only All Fives, so what it promised of any view is promised of that game's.
        variant = subject + "".join(f"({tag})" for tag in tags[:1] if tag != "'fives'")
        yield from (f"{variant}: may be {value!r}" for value in _values(option))
        yield from (f"{variant}: always has {name}" for name in option.get("required", ()))
        for step, part in _parts(option):
            yield f"{variant}: has {step}"
            yield from _reply_facts(variant + step, part, schemas)


def _options(schema, schemas):
    """The alternatives of a schema, with references followed."""
    if "$ref" in schema:
        return _options(schemas[schema["$ref"].rpartition("/")[2]], schemas)
    alternatives = schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf")
    return [option for each in alternatives for option in _options(each, schemas)] if alternatives else [schema]


def _values(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum", [])


def _parts(schema):
    yield from ((f".{name}", part) for name, part in schema.get("properties", {}).items())
    yield from ((f"[{at}]", part) for at, part in enumerate(schema.get("prefixItems", ())))
    for key, step in (("items", "[]"), ("additionalProperties", ".*")):
        if isinstance(schema.get(key), dict):
            yield step, schema[key]
