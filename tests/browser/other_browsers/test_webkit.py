"""A whole game in the engine that every iPhone and iPad uses."""

from tests.server import missing

HAS_CODECS = """return document.createElement("video")
  .canPlayType('video/mp4; codecs="avc1.42E01E, mp4a.40.2"')"""
PLAYING = """const video = document.querySelector("video");
  return video && !video.paused && video.currentTime > 0 && video.currentSrc"""


def test_keep_awake_plays_the_silent_video_in_webkit(webkit):
    tablet = webkit.open_table("Who Goes There")
    if not tablet.browser.execute_script(HAS_CODECS):
        missing("GStreamer's libav plugin")
    tablet.tap(".bar button", "Keep awake")
    played = tablet.until(lambda: tablet.browser.execute_script(PLAYING), "the video to play")
    assert played.endswith("/silence.mp4")
    tablet.until(lambda: not tablet.shown(".auto-lock"), "the offer to go")
    assert tablet.faults == []


def test_a_game_in_webkit_outlasts_a_break_in_the_wifi_and_leads_to_the_next(webkit):
    tablet = webkit.open_table("Who Goes There")
    phones = [webkit.join(name) for name in ("Ann", "Bob", "Cy")]
    tablet.press("start")
    for phone, character in zip(phones, ("Garry", "Kinner", "Clark"), strict=True):
        phone.press("character", character)
    tablet.press("leader")

    host = draw_until_there_is_a_host(tablet, phones)
    lose_the_sockets_and_find_them(webkit.wifi, tablet, phones)
    play_on_to_the_helicopter(tablet)
    escape(tablet, phones, host)
    go_on_to_nechto(tablet, phones)
    assert [device.faults for device in (tablet, *phones)] == [[]] * 4


def draw_until_there_is_a_host(tablet, phones):
    """Four each empties the deck, so whatever the shuffle one of them is the Host."""
    cards = {phone: [] for phone in phones}
    for _draw in range(4):
        tablet.tap("summary", "Draw")
        for phone in phones:
            tablet.tick("draw", phone.name)
        tablet.press("draw", "Broken Door")
        for phone in phones:
            phone.press("take-card")
        for phone in phones:
            cards[phone].append(phone.look())
    [host] = [phone for phone in phones if "Contaminated" in cards[phone]]
    assert [phone for phone in phones if "The Host" in phone.own_secrets()] == [host]
    return host


def lose_the_sockets_and_find_them(wifi, tablet, phones):
    """They die without a word, and for a while no new one gets through."""
    wifi.sockets = "refused"
    wifi.silence_sockets()
    for device in (tablet, *phones):
        device.is_linked("polling")
    phones[0].press("next-round")
    tablet.sees("Round 2", "#board")
    wifi.sockets = "allowed"
    for device in (tablet, *phones):
        device.is_linked()
    tablet.press("next-round")
    for phone in phones:
        phone.sees("Round 3", "#board")


def play_on_to_the_helicopter(tablet):
    for number in range(4, 16):
        tablet.press("next-round")
        tablet.sees(f"Round {number}", "#board")
        if number % 5 == 4:
            tablet.press("food")
        elif number % 5 == 0:
            tablet.press("sleep")
    tablet.press("next-round", "To the helicopter")


def escape(tablet, phones, host):
    ann, bob, cy = phones
    for phone in (bob, cy):
        phone.press("vote", "Trust")
    ann.press("board")
    tablet.press("reveal")
    bob.press("approve", "Agree")
    tablet.press("after-reveal")
    for phone in phones:
        phone.type("bonuses", "cards", "0" if phone is host else "9")
        phone.press("bonuses")
    ann.press("take-off")
    bob.press("approve", "Agree")
    for device in (tablet, *phones):
        device.sees("The humans win", "main[data-status=over]")


def go_on_to_nechto(tablet, phones):
    phones[0].press("next-game", "Nechto")
    for device in (tablet, *phones):
        device.sees(within="html.nechto main[data-status=lobby]")
