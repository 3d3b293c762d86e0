"""What a column's heading says that it holds.

Every word of a heading must be known. So "Name of the player" heads the names, while "Team name"
does not, and nor does somebody called Gary Player.
"""

import re
from enum import Enum, auto
from functools import lru_cache

from companion.tables.common.names import folded


class Kind(Enum):
    GIVEN = auto()
    SURNAME = auto()
    # Beside a given name or a surname, it is the other one. Alone, it is the whole name.
    NAME = auto()
    FULL = auto()
    PERSON = auto()
    NICKNAME = auto()
    ADDRESS = auto()
    TICKET = auto()
    TICKET_TYPE = auto()
    STATUS = auto()
    PAYMENT = auto()
    # To a question such as "Are you coming?".
    ANSWER = auto()
    OTHER = auto()


NAMING = {Kind.GIVEN, Kind.SURNAME, Kind.NAME, Kind.FULL, Kind.PERSON, Kind.NICKNAME}
_LONGEST = 300


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def _pattern(spelled: str) -> re.Pattern[str]:
    return re.compile(folded(spelled))


# Each is replaced by one word that the table below has.
_PHRASES = {
    _pattern(r"\b(first|given|christian) ?names?\b|\bfirst\b"): "forename",
    _pattern(r"\b(last|family|sur) ?names?\b|\blast\b|\bnom de famille\b"): "surname",
    _pattern(r"\b(nick|display|screen|preferred) ?name\b|\bnom dusage\b"): "nickname",
    _pattern(r"^(как (вас|тебя) зовут|wie heiß(t du|en sie)|what should we call you)$"): "fullname",
    _pattern(r"\bф и о\b|\bvor und nachname\b"): "fullname",
    _pattern(r"\bname ?\d\b"): "name",
}
_NAME_WORDS = {
    Kind.GIVEN: "forename vorname prénom voornaam förnamn fornavn etunimi keresztnév prenume",
    Kind.SURNAME: "surname nachname familienname фамилия прізвище apellido apellidos cognome "
    "sobrenome apelido achternaam nazwisko příjmení priezvisko soyad soyadı soyisim efternamn "
    "etternavn efternavn sukunimi vezetéknév prezime επώνυμο 姓",
    Kind.NAME: "name names namen имя ім'я nom noms nombre nombres nome naam imię jméno meno ad adı "
    "isim namn navn nimi név nume ime όνομα 名",
    Kind.FULL: "fullname фио піб ονοματεπώνυμο nominativo spielername teilnehmername "
    "姓名 名字 氏名 名前 이름 الاسم שם",
    Kind.NICKNAME: "nickname nick handle spitzname ник никнейм псевдоним pseudo apodo pseudonim",
}
_KIND_OF = {word: kind for kind, words in _NAME_WORDS.items() for word in _words(words)}
_PEOPLE = set(
    _words(
        "player players participant participants attendee attendees entrant entrants spieler "
        "spielers teilnehmer teilnehmers игрок игроки игрока участник участники участника joueur "
        "joueurs jugador jugadores giocatore giocatori jogador speler spelers deelnemer gracz "
        "gracza gracze uczestnik uczestnika hráč oyuncu participante participantes uczestnicy "
        "hráči účastník účastníci "
        "oyuncular katılımcı katılımcılar jogadores deelnemers partecipante partecipanti "
        "spelare deltagare spiller spillere deltaker deltakere deltager deltagere pelaaja pelaajat "
        "osallistuja osallistujat játékos játékosok résztvevő résztvevők jucător гравець гравці "
        "учасник учасники"
    )
)
_BUYERS = set(_words("buyer buyers purchaser billing käufer besteller покупатель покупателя"))
_FILLERS = set(
    _words(
        "what whats is are please enter your the of and or s full real complete guest member "
        "wie ist lautet bitte dein ihr des und oder vollständiger voller укажите введите ваше ваша "
        "ваши ваш свое свои твое твоя и или полное та votre du et complet tu su del y completo "
        "e il tuo seu do en je uw volledige i twoje a celé ve och og ja teljes și"
    )
)
_OTHER_THINGS = set(
    _words(
        "club team company city town country address event game character id title product ticket "
        "emergency verein firma stadt клуба команды города"
    )
)
# These are people's names too, so one alone is no header.
ALSO_NAMES = {"nick", "ad", "adi", "nev", "ime", "meno"}
_OTHERS = {
    Kind.ADDRESS: _pattern(".*(e ?mail|почт).*|username|имя пользователя"),
    Kind.TICKET: _pattern("(attendee|ticket) (no|number|id)|barcode.*"),
    Kind.TICKET_TYPE: _pattern("ticket (type|class)|тип билета"),
    Kind.PAYMENT: _pattern("(?=.*(status|статус)).*(pay|zahl|оплат).*"),
    Kind.STATUS: _pattern(r"(.* )?(\w*status|статус|statut|estado|stato|durum|stav)( .*)?"),
    Kind.ANSWER: _pattern(
        "rsvp( response)?|((are|will|can) you (be )?)?(coming|come|attending|attend|going|playing)"
        "|attendance|confirmed|zusage|teilnahme|kommst du|придете|придешь|участие"
    ),
    Kind.OTHER: _pattern(
        "club|team|city|town|country|(tele)?phone( number)?|notes?|comments?|timestamp|date"
        "|verein|ort|stadt|telefon|datum|bemerkung(en)?|zeitstempel"
        "|клуб|команда|город|телефон|дата|комментарий|примечание|отметка времени"
    ),
}


def _plain(heading: str) -> str:
    return " ".join(_words(re.sub(r"\([^()]*\)", "", heading).replace("#", " no")))


@lru_cache(maxsize=1024)
def kind_of(heading: str) -> Kind | None:
    if len(heading) > _LONGEST or "@" in heading:
        return None
    plain = _plain(heading)
    other = (kind for kind, pattern in _OTHERS.items() if pattern.fullmatch(plain))
    return _naming(plain) or next(other, None)


def _naming(plain: str) -> Kind | None:
    for phrase, word in _PHRASES.items():
        plain = phrase.sub(word, plain)
    words = set(plain.split())
    kinds = {_KIND_OF[word] for word in words if word in _KIND_OF}
    if not kinds:
        return Kind.PERSON if len(words) == 1 and words <= _PEOPLE else None
    if words - _KIND_OF.keys() - _PEOPLE - _BUYERS - _FILLERS:
        return None
    # "Attendee name: Given name" is a part, where "Name, Vorname" is the whole.
    if Kind.NAME in kinds and words & _PEOPLE and plain.endswith((" forename", " surname")):
        kinds -= set() if "and" in words else {Kind.NAME}
    return kinds.pop() if len(kinds) == 1 else Kind.FULL


def is_buyers(heading: str) -> bool:
    """Whoever paid may not be who plays."""
    return not _BUYERS.isdisjoint(_words(heading))


def is_about_something_else(heading: str) -> bool:
    """Whatever is under "Name of your club" may read as names, and is no players."""
    return not _OTHER_THINGS.isdisjoint(_words(heading[:_LONGEST]))


def is_title(line: str) -> bool:
    """Whether a first line is about the list. Kevin McAllister and Franz List are on it."""
    words = _words(line[:_LONGEST])
    if re.search(r"\b(sign ?ups?|tournament|cup|roster|spisok|turnir|turnier)\b", " ".join(words)):
        return True
    if len(words) > 2 and line.endswith("?"):
        return True
    lists = {word for word in words if re.fullmatch(r"list[ae]?|\w{5,}liste", word)}
    others = [word for word in words if word not in lists]
    return bool(lists) and (len(others) != 1 or others[0] in _PEOPLE or not line.istitle())
