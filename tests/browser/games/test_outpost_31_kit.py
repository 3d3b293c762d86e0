"""The kit, on a phone and out of the printer."""

import re

from tests.browser.devices import SMALL_PHONE, Device

PAGES = 16
PIXELS_A_MILLIMETRE = 96 / 25.4

# A piece whose words spill out, or have pushed its edges out of line with the scissors.
SPILLS = """(millimetre) => {
  const heights = {".kit-card": 62, ".kit-matrix": 62, ".kit-matrix-key": 62, ".kit-token": 16};
  return Object.entries(heights).flatMap(([kind, height]) =>
    [...document.querySelectorAll(kind)]
      .filter((each) =>
        each.scrollHeight > height * millimetre + 1 || each.scrollWidth > each.clientWidth)
      .map((each) => each.innerText));
}"""
NAMES_TOO_WIDE = """() => [...document.querySelectorAll(".kit-area")]
  .filter((area) =>
    area.querySelector("text").getBBox().width > area.firstElementChild.getBBox().width)
  .map((area) => area.textContent.trim())"""


def test_the_kit_reads_on_a_phone_and_prints_alike_on_a4_and_letter(room):
    phone = Device(room, SMALL_PHONE)
    page = phone.page
    page.goto(f"{room.origin}/kit/outpost-31/")
    page.evaluate("document.fonts.ready")
    phone.picture("outpost-31-kit")
    phone.sees("pages 1 to 5: the map and the counters", within="header.kit-intro")

    page.emulate_media(media="print")
    assert page.evaluate(SPILLS, PIXELS_A_MILLIMETRE) == []
    assert page.evaluate(NAMES_TOO_WIDE) == []
    captions = page.locator(".kit-caption").all_inner_texts()
    assert len(captions) == PAGES
    assert captions[4] == "Counters and markers"
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == PAGES, paper
    assert room.faults == []
