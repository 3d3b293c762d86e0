"""A whole evening: four phones and a tablet, against the real server and its real shuffle."""

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, Device


def test_four_players_play_from_the_first_scan_to_the_rematch(room):
    tablet = room.open_table()
    tablet.picture("lobby-empty")
    phones = [room.join(name) for name in ("Ann", "Борис", "Chen 陈")]
    phones.append(room.join("<b>Dee</b>", SMALL_PHONE))
    tablet.sees("<b>Dee</b>", "#seats")
    tablet.picture("lobby")
    phones[0].picture("lobby-phone")
    loads = [device.loads for device in (tablet, *phones)]

    set_up(tablet, phones)
    ordinary_rounds(room, tablet, phones)
    eat_and_sleep(tablet, phones)
    host = draw_until_there_is_a_host(tablet, phones)
    victim, tester, bystander = (phone for phone in phones if phone is not host)
    trade_and_infect(room, tablet, host, victim)
    swap(room, tester, bystander)
    blood_test(tester, victim)
    revive(tester, bystander)
    attack(tablet, host, victim, tester)
    play_on_to_the_helicopter(tablet)
    escape(tablet, phones, infected=(host, victim))

    tablet.press("rematch")
    for device in (tablet, *phones):
        expect(device.page.locator("main")).to_have_attribute("data-status", "lobby")
    for phone in phones:
        phone.sees(phone.name, ".seats .me")
    assert [device.loads for device in (tablet, *phones)] == loads
    assert room.faults == []


def set_up(tablet, phones):
    tablet.press("start")
    phones[0].press("character", "Kinner")
    tablet.sees(", to your phone")
    tablet.picture("characters")
    expect(phones[3].form("character").get_by_role("button", name="Kinner")).to_be_disabled()
    phones[3].picture("characters-phone")
    for phone, character in zip(phones[1:], ("Garry", "Copper", "Blair"), strict=True):
        phone.press("character", character)
    expect(tablet.form("leader").get_by_label("Борис")).to_be_checked()
    tablet.sees("take one Host Test")
    tablet.picture("leader")
    tablet.press("leader")


def ordinary_rounds(room, tablet, phones):
    with room.costs(taps=0):
        phones[0].sees("trade freely", ".trade")
        expect(phones[0].page.locator("[data-prompt^=trade]")).to_have_count(0)
    with room.costs(taps=1):
        tablet.press("next-round")
        phones[0].sees("Round 2", "#board")
    with room.costs(taps=1):
        phones[0].press("next-round")
        tablet.sees("Round 3", "#board")
    tablet.press("undo")
    tablet.sees("Round 2", "#board")
    tablet.press("next-round")


def eat_and_sleep(tablet, phones):
    ann, boris, chen, dee = phones
    tablet.press("next-round")
    tablet.tick("food", "Ann")
    tablet.picture("food")
    tablet.press("food")
    expect(ann.form("take-card")).to_be_visible()
    ann.picture("draw-phone")
    ann.press("take-card")
    assert ann.look("card-phone") in ("Clean", "Contaminated")

    tablet.press("next-round")
    tablet.tick("sleep", "Ann and Chen", "Ann and Борис", "Chen 陈 and <b>Dee")
    expect(tablet.form("sleep").get_by_label("Ann and Chen")).not_to_be_checked()
    tablet.picture("sleep")
    dee.picture("sleep-phone")
    tablet.press("sleep")
    boris.press("approve", "Agree")
    expect(ann.form("clicker")).to_be_visible()
    ann.picture("clicker-phone")
    tablet.picture("call")
    chen.picture("waiting-phone")
    ann.press("clicker", "Clean")
    assert boris.look() == "Clean"


def draw_until_there_is_a_host(tablet, phones):
    """Three each empties the deck, so somebody must be the Host."""
    for drawers in (phones[1:], phones, phones):
        tablet.unfold("Draw")
        tablet.tick("draw", *(phone.name for phone in drawers))
        tablet.picture("draw")
        tablet.press("draw", "Broken Door")
        for phone in drawers:
            phone.press("take-card")
        for phone in drawers:
            phone.look()
    [host] = [phone for phone in phones if "The Host" in phone.own_secrets()]
    host.own_secrets("secrets-phone")
    tablet.press("next-round")
    phones[0].sees("Round 6", "#board")
    tablet.picture("round")
    phones[0].picture("round-phone")
    phones[3].picture("round-small-phone")
    return host


def trade_and_infect(room, tablet, host, victim):
    with room.costs(taps=4, holds=1):
        victim.press("trade-get", host.name)
        victim.picture("dodge-phone")
        victim.press("dodge", "Take it")
        host.press("clicker", "Infected")
        assert victim.look("look-phone") == "Infected"
    assert "Infected" in victim.own_secrets()
    tablet.sees("passes the Clicker", "#log")
    assert "nfected" not in tablet.page.locator("#log").inner_text()


def swap(room, first, second):
    """Two Clickers. The free dodge roll is preselected, so either may go unseen."""
    taps = room.taps
    first.press("trade-swap", second.name)
    first.picture("swap-phone")
    first.press("clicker", "Infected")
    second.press("clicker", "Clean")
    for phone in (first, second):
        expect(phone.form("next-round")).to_be_visible()
        if phone.form("look").count():
            assert phone.look() == "Clean"
    assert room.taps - taps <= 5


def blood_test(tester, victim):
    tester.unfold("Test")
    tester.tick("test", victim.name)
    tester.picture("test-phone")
    tester.press("test", "Blood Test")
    for phone in (tester, victim):
        phone.press("take-test")
    assert (tester.look(), victim.look()) == ("Infected", "Human")


def revive(helper, patient):
    helper.unfold("Revive")
    helper.press("revive", patient.name)
    patient.press("accept")
    helper.press("clicker", "Clean")
    assert patient.look() == "Clean"


def attack(tablet, host, victim, human):
    for phone in (host, human):
        phone.unfold("More", "Infection Attack")
        phone.tick("attack", victim.name)
        phone.press("attack")
    human.sees("nobody was told", "[data-error]")
    human.picture("attack-phone")
    human.page.keyboard.press("Escape")
    expect(tablet.page.locator("#log li", has_text="Infection Attack!")).to_have_count(1)
    tablet.picture("attack")
    assert {host.look(), victim.look()} == {"Clean", "Contaminated"}


def play_on_to_the_helicopter(tablet):
    for number in range(7, 16):
        tablet.press("next-round")
        tablet.sees(f"Round {number}", "#board")
        if number % 5 == 4:
            tablet.press("food")
        elif number % 5 == 0:
            for pair in tablet.form("sleep").locator("[name=bunks]").all():
                pair.uncheck()
            tablet.press("sleep")
            tablet.sees("takes one Strike, as the deck is empty", "#log")
    tablet.press("next-round", "To the helicopter")


def escape(tablet, phones, infected):
    ann, boris, chen, dee = phones
    ann.sees("Do you trust Борис")
    ann.picture("vote-phone")
    for phone, ballot in ((ann, "Trust"), (chen, "Trust"), (dee, "Distrust")):
        phone.press("vote", ballot)
    expect(boris.form("board")).to_be_visible()
    boris.picture("board-phone")
    boris.press("board")
    tablet.sees("Aboard", "#board")
    tablet.picture("boarding")
    tablet.press("reveal")
    chen.sees("Everyone’s status will be shown")
    chen.picture("reveal-proposed-phone")
    expect(tablet.form("after-reveal")).to_have_count(0)
    chen.press("approve", "Agree")

    expect(tablet.form("after-reveal")).to_be_visible()
    expect(tablet.page.locator("#the-reveal .flip")).to_have_count(4)
    tablet.picture("reveal")
    dee.picture("reveal-phone")
    tablet.press("after-reveal")

    for phone in phones:
        numbers = (2, 1, 0) if phone in infected else (4, 3, 14)
        for name, number in zip(("cards", "roll", "xp"), numbers, strict=True):
            phone.form("bonuses").locator(f"[name={name}]").fill(str(number))
        phone.picture("bonuses-phone")
        phone.press("bonuses")
    tablet.sees("humans 18 − infected 6 = 12", ".tally")
    tablet.sees("2 humans × 6 = 12", ".tally")
    tablet.picture("tally")
    ann.press("take-off")
    tablet.sees("The helicopter will take off, and the humans will win.")
    tablet.picture("take-off-proposed")
    dee.press("approve", "Agree")
    for device in (tablet, *phones):
        device.sees("The humans win", "main[data-status=over]")
    tablet.picture("result")
    ann.picture("result-phone")


def test_one_person_practises_with_bots_on_one_phone(room):
    phone = room.open_table(SMALL_PHONE)
    phone.picture("lobby-small-screen")
    phone.open(room.link).form("join").get_by_role("textbox").fill("Solo")
    phone.press("join")
    phone.press("bots")
    phone.form("settings").get_by_label("18 rounds").tap()
    expect(phone.page.locator("[data-local-sent]")).to_have_count(0)
    phone.press("start")
    phone.press("character", "Barclay")
    phone.press("leader")
    expect(phone.page.locator(".meter li")).to_have_count(18)
    phone.unfold("Test")
    phone.tick("test", "Bot 1")
    phone.press("test", "Blood Test")
    phone.press("take-test")
    assert phone.look() == "Human"
    assert room.faults == []


def test_six_long_names_fit_every_size_of_screen(room):
    names = ("Wolfeschlegelsteinhausen", "Александра Николаевна", "عبد الرحمن", "Jo", "Bo", "Al")
    tablet, *phones = room.in_round_one(names, SMALL_PHONE)
    for key in ("next-round", "next-round", "next-round", "food", "next-round"):
        tablet.press(key)
    television = Device(room, (1920, 1080)).open(room.link + "watch/")
    television.picture("television")
    phones[0].picture("six-phone")
    for size in ((1024, 768), (820, 1180), (1180, 820)):
        tablet.page.set_viewport_size({"width": size[0], "height": size[1]})
        tablet.picture(f"six-{size[0]}")
        expect(tablet.form("sleep").locator("button")).to_be_in_viewport()
    tablet.unfold("Table", "Correct a fact")
    tablet.picture("menu")
    for page in ("log/", "../../rules/who-goes-there/", "../NOPE/"):
        phones[0].page.goto(room.link + page)
        phones[0].picture(page.strip("./").replace("/", "-"))
    assert [fault for fault in room.faults if "404" not in fault] == []
