"""Hypothesis strategies that damage a good JSON file."""

import json

from hypothesis import strategies as st

_values = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 300) | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=5,
)


@st.composite
def with_a_wrong_value(draw, data):
    root = holder = json.loads(data)
    while True:
        key = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 4))):
            break
        holder = holder[key]
    if draw(st.integers(0, 5)):
        holder[key] = draw(_values)
    else:
        del holder[key]
    return json.dumps(root).encode()


@st.composite
def garbled(draw, data):
    at = draw(st.integers(0, len(data)))
    return data[:at] + draw(st.binary(max_size=6)) + data[at + draw(st.sampled_from([0, 1, 5, len(data)])) :]


def broken(data):
    return with_a_wrong_value(data) | garbled(data) | st.binary(max_size=40)
