"""Copies the game's words into the schema, where an editor offers them.

Usage: python3 tests/check/schema_words.py build/vigil
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

SCHEMA = Path(__file__).resolve().parents[2] / "data/schema/enemy.json"
LINE_WIDTH = 120

Json = dict[str, Any]


def offers(words: list[Json]) -> list[Json]:
    return [{"body": word["usage"], "description": word["help"]} for word in words]


def trait_schema(trait: Json) -> Json:
    return {
        "description": trait["help"],
        "type": ["number", "boolean", "null"],
        **{key: trait[key] for key in ("default", "minimum", "maximum")},
    }


def layout(value: Any, indent: str = "", used: int = 0) -> str:
    """JSON in which each value takes one line if it fits."""
    flat = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, (dict, list)) or len(indent) + used + len(flat) < LINE_WIDTH:
        return flat
    inner = indent + "  "
    if isinstance(value, list):
        lines = [inner + layout(item, inner) for item in value]
        return "[\n" + ",\n".join(lines) + f"\n{indent}]"
    lines = [f'{inner}"{key}": {layout(item, inner, len(key) + 4)}' for key, item in value.items()]
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def schema_with_words(vigil: str) -> Json:
    words = json.loads(subprocess.check_output([vigil, "actions", "--json"]))
    schema: Json = json.loads(SCHEMA.read_text(encoding="utf-8"))
    parts = schema["definitions"]
    for part in ("action", "effect", "event"):
        parts[part]["defaultSnippets"] = offers(words[part + "s"])
    parts["actor"]["properties"]["vars"]["properties"] = {
        trait["name"]: trait_schema(trait) for trait in words["traits"]
    }
    return schema


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    SCHEMA.write_text(layout(schema_with_words(sys.argv[1])) + "\n", encoding="utf-8")
