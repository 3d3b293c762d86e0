"""Each game's lesson on a phone, played by doing only what can be done."""

import pytest
from playwright.sync_api import expect

from companion.games import LISTED
from tests.browser.devices import SHORT_PHONE, Device

MOVE = "form[data-prompt]:not([data-aside])"
# The only one of a panel's items that has a button.
CHOICE = "button.choice, details:has(button) > summary"


def make_the_move(phone, prompt, picture):
    page, form = phone.page, phone.form(prompt).first
    expect(page.locator("html[data-local-settling]")).to_have_count(0)
    for sheet in page.locator(".dock .sheet").all():
        if not page.locator(MOVE).count() and "idle" not in sheet.get_attribute("class"):
            sheet.locator("> summary").tap()
    expect(form).to_be_attached()
    if (fold := page.locator(f"details.fold:not([open]):has({MOVE}) > summary")).count():
        fold.tap()
    if form.locator(".choosing").count():
        pane = phone.open_panel(prompt)
        phone.picture(picture)
        pane.locator(CHOICE).tap()
        if (inside := pane.locator("[open] button")).count():
            inside.tap()
        return
    if form.locator(".peek").count():
        with phone.holding(form):
            phone.picture(picture)
    else:
        phone.picture(picture)
    for box in form.locator("[type=checkbox]:enabled:visible").all():
        box.check()
    own = page.locator(f'button[form="{form.get_attribute("id")}"]:enabled')
    form.locator("button:enabled").or_(own).locator("visible=true").first.tap()


@pytest.mark.parametrize("slug", LISTED)
def test_a_lesson_can_be_played_to_its_end(room, slug):
    phone = Device(room, SHORT_PHONE)
    phone.page.goto(f"{room.origin}/learn/{slug}/")
    phone.picture(f"learn-{slug}-00")
    phone.press("learn")
    phone.connected()
    beats = [beat for beat in LISTED[slug].lesson.beats if beat.coach]
    for done, beat in enumerate(beats):
        expect(phone.page.locator(".coach progress")).to_have_attribute("value", str(done))
        expect(phone.page.locator(".coach p")).not_to_have_text("The others are playing.")
        make_the_move(phone, beat.prompt, f"learn-{slug}-{done + 1:02}")
    phone.sees("You have played both sides")
    phone.picture(f"learn-{slug}-end")
    assert room.faults == []
