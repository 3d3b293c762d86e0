"""What a run found, as Markdown tables that docs/performance.md can take as they are."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import ceil


def percentile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[ceil(share * len(ordered)) - 1]


@dataclass
class Report:
    # The version that this one is measured beside.
    earlier: str
    targets: list[Sequence[str]] = field(default_factory=list)
    paints: list[Sequence[str]] = field(default_factory=list)
    loads: list[Sequence[str]] = field(default_factory=list)
    pages: list[Sequence[str]] = field(default_factory=list)

    @property
    def versions(self) -> tuple[str, str]:
        return self.earlier, "now"

    def judge(self, what: str, target: str, measured: str, *, met: bool) -> None:
        self.targets.append((what, target, measured, "met" if met else "**missed**"))

    def compare(self, what: str, most: float, figures: Iterable[float], unit: str) -> None:
        before, now = figures
        measured = f"{now / before:.2f} times: {now:.1f} {unit} against {before:.1f}"
        self.judge(
            what, f"at most {most:g} times {self.earlier}", measured, met=now <= most * before
        )

    def __str__(self) -> str:
        tables = (
            (("What", "Target", "Measured", "Verdict"), self.targets),
            (("Game", "Version", "Taps", "To paint, ms", "Main thread, ms", "KB"), self.paints),
            (
                (
                    "Load",
                    "Version",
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
