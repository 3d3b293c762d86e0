"""What a run found, as Markdown tables that docs/performance.md can take as they are."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import ceil


def percentile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[ceil(share * len(ordered)) - 1]


@dataclass
class Report:
    targets: list[Sequence[str]] = field(default_factory=list)
    loads: list[Sequence[str]] = field(default_factory=list)
    pages: list[Sequence[str]] = field(default_factory=list)

    def judge(self, what: str, target: str, measured: str, *, met: bool) -> None:
        self.targets.append((what, target, measured, "met" if met else "**missed**"))

    def __str__(self) -> str:
        tables = (
            (("What", "Target", "Measured", "Verdict"), self.targets),
            (
                (
                    "Load",
                    "Server",
                    "Taps",
                    "Refused",
                    "p50, p95, p99 ms",
                    "CPU ms a tap",
                    "KB a tap",
                ),
                self.loads,
            ),
            (("Median ms", "Few stored games", "Many", "Ratio"), self.pages),
        )
        return "\n\n".join(markdown(head, rows) for head, rows in tables if rows)


def markdown(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (head, *rows)]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])
