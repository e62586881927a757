"""The text that is marked for translation."""

import ast
import string

from tests.support.language import messages, sources


def test_babel_can_extract_every_message_and_its_placeholders_have_names():
    """It passes over text that is built before the call, such as an f-string."""
    built = [
        f"{path.name}:{call.lineno}"
        for path in sources()
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("_", "N_", "ngettext", "pgettext")
        if isinstance(first := call.args[0], ast.JoinedStr | ast.BinOp)
        or (isinstance(first, ast.Call) and getattr(first.func, "attr", "") in ("format", "join"))
    ]
    fields = {name for message in messages() for _text, name, *_rest in string.Formatter().parse(message)}
    assert built == []
    assert all(name.isidentifier() for name in fields - {None})
