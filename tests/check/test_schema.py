"""The schema admits the shipped files, refuses wrong ones, and agrees with the loaders.

Usage: python3 tests/check/test_schema.py build/vigil
"""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from jsonschema import Draft7Validator
from schema_words import SCHEMA, Json, schema_with_words

VIGIL = sys.argv.pop(1)
DATA = SCHEMA.parents[1]
WHOLE = json.loads(SCHEMA.read_text(encoding="utf-8"))
PARTS = WHOLE["definitions"]
VALIDATOR = Draft7Validator(WHOLE)

# Like no key and no choice, so that the loader lists all that it knows.
STRANGER = "zzzzzzzzzzzzzzzz"


def commented_read(path: Path) -> Any:
    string = r'("(?:\\.|[^"\\])*")'
    text = path.read_text(encoding="utf-8")
    for extra in (r"//[^\n]*|/\*.*?\*/", r",(?=\s*[]}])"):
        text = re.sub(f"{string}|{extra}", lambda found: found[1] or "", text, flags=re.DOTALL)
    return json.loads(text)


def shipped_files() -> Iterator[Path]:
    yield DATA / "player.json"
    for folder in ("enemies", "examples", "fragments", "levers"):
        paths = sorted((DATA / folder).rglob("*.json"))
        # examples/ holds a room too.
        yield from (path for path in paths if b'"tilewidth"' not in path.read_bytes())


def with_state(state: Json) -> Json:
    return {"layers": {"main": state}}


def with_transition(transition: Json) -> Json:
    return with_state({"transitions": [{"event": "hit", **transition}]})


def with_attack(attack: Json) -> Json:
    return {"attacks": {"jab": {"shape": "line", **attack}}, **with_state({})}


def with_top(keys: Json) -> Json:
    return {**with_state({}), **keys}


HOLDERS: dict[str, Callable[[Json], Json]] = {
    "actor": with_top,
    "attack": with_attack,
    "state": with_state,
    "transition": with_transition,
}


def loader_errors(chart: Json) -> list[Json]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "chart.json"
        path.write_text(json.dumps(chart), encoding="utf-8")
        ran = subprocess.run([VIGIL, "check", "--json", path], capture_output=True, check=False)
    return [found for found in json.loads(ran.stdout)["problems"] if found["severity"] == "error"]


def loader_choices(chart: Json) -> set[str]:
    (message,) = [e["message"] for e in loader_errors(chart) if STRANGER in e["message"]]
    return set(message.split("use one of ")[1].split(", "))


def schema_choices(key: Json) -> set[str]:
    if "allOf" in key:
        return schema_choices(PARTS[key["allOf"][0]["$ref"].split("/")[-1]])
    return {c for c in key.get("anyOf", [key])[0].get("enum", []) if isinstance(c, str)}


class SchemaTest(unittest.TestCase):
    def test_it_is_a_schema_that_describes_every_key(self) -> None:
        Draft7Validator.check_schema(WHOLE)
        for part in HOLDERS:
            for name, key in PARTS[part]["properties"].items():
                self.assertTrue(key.get("description"), f"{part}.{name}")

    def test_shipped_files_link_to_it_and_fit_it(self) -> None:
        paths = list(shipped_files())
        self.assertGreater(len(paths), 10)
        for path in paths:
            with self.subTest(str(path)):
                document = commented_read(path)
                VALIDATOR.validate(document)
                if "$schema" in document or path.stem == "template":
                    self.assertEqual((path.parent / document["$schema"]).resolve(), SCHEMA)

    def test_it_admits_derived_files_fragments_and_tables(self) -> None:
        for document in (
            {"extends": "a", "vars": {"max_hp": None}, "attacks": {"jab": None}},
            with_state({"children": {"A": None, "B": {"lock": None, "transitions": {"t": None}}}}),
            with_state({"use": "a", "with": {"n": [1]}, "exits": {"done": "A"}}),
            {"params": {"n": None}, "type": "$n", "lock": "$n", "children": {"$n": "$n"}},
            {"root": 1, "states": {"1": {"name": "门", "children": [2]}, "2": {}}},
        ):
            VALIDATOR.validate(document)

    def test_it_refuses_wrong_files(self) -> None:
        for document in (
            [],
            {"format": 2},
            {"layer": {}},
            {"vars": {"max_hp": 0}},
            {"vars": {"speed": "fast"}},
            {"summons": {"imp": 0}},
            {"params": {}, "layers": {}},
            {"params": {}, "resume": "later"},
            with_attack({"windup": -1}),
            with_state({"onenter": "flash"}),
            with_state({"type": "parallel"}),
            with_state({"during": [1]}),
            with_state({"children": {"A.B": {}}}),
            with_state({"children": {"A": {"deep": "yes"}}}),
            with_transition({"priority": "urgent"}),
            with_transition({"when": "sees"}),
        ):
            self.assertFalse(VALIDATOR.is_valid(document), document)

    def test_its_keys_are_the_loaders(self) -> None:
        known = {part: loader_choices(hold({STRANGER: 1})) for part, hold in HOLDERS.items()}
        # "with" is gone by the time that a state's keys are read, and "name" is a table's alone.
        known["fragment"] = known["state"] | {"with", "params", "format", "$schema"}
        known["state"] |= {"with"} | loader_choices({"root": 1, "states": {"1": {STRANGER: 1}}})
        for part, keys in known.items():
            self.assertEqual(set(PARTS[part]["properties"]), keys, part)

    def test_its_choices_are_the_loaders(self) -> None:
        utility = {"type": "utility", "children": {"A": {}}}
        compared = 0
        for part, hold in HOLDERS.items():
            for name, key in PARTS[part]["properties"].items():
                if choices := schema_choices(key):
                    chart = hold({**(utility if name == "pick" else {}), name: STRANGER})
                    self.assertEqual(choices, loader_choices(chart), name)
                    compared += 1
        self.assertGreaterEqual(compared, 9)

    def test_its_ranges_for_attacks_are_the_loaders(self) -> None:
        numbers = {n: key for n, key in PARTS["attack"]["properties"].items() if "minimum" in key}
        for bound, step in (("minimum", -1), ("maximum", 1)):
            edge = {name: key[bound] for name, key in numbers.items()}
            self.assertEqual(loader_errors(with_attack(edge)), [])
            errors = loader_errors(with_attack({name: at + step for name, at in edge.items()}))
            self.assertEqual([e["code"] for e in errors], ["out-of-range"] * len(numbers))

    def test_its_words_are_the_games(self) -> None:
        self.assertTrue(
            schema_with_words(VIGIL) == WHOLE,
            "the schema is out of date; run: python3 tests/check/schema_words.py build/vigil",
        )


if __name__ == "__main__":
    unittest.main()
