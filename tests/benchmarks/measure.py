"""A measured figure beside its target, and the small sums that produce one."""

import timeit
from dataclasses import dataclass
from math import inf


@dataclass(frozen=True)
class Row:
    what: str
    value: float
    unit: str
    at_most: float = inf
    at_least: float = -inf

    def report(self):
        met = self.at_least <= self.value <= self.at_most
        target = f"at most {self.at_most}" if self.at_most < inf else f"at least {self.at_least}"
        verdict = "" if "inf" in target else f"  ({target}: {'met' if met else 'MISSED'})"
        print(f"{self.what:<66}{self.value:9.2f} {self.unit}{verdict}", flush=True)
        return met


def percentile(values, percent):
    return sorted(values)[min(len(values) - 1, len(values) * percent // 100)]


def best_seconds(*functions, rounds=15, calls=10):
    """Taking turns, so that a busy spell on the machine falls on all alike."""
    turns = [[timeit.timeit(function, number=calls) / calls for function in functions] for _ in range(rounds)]
    return [min(times) for times in zip(*turns, strict=True)]
