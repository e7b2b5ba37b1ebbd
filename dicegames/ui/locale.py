"""Words, dates and the order of names follow the app's language; customs, the system's region."""

from collections.abc import Iterable
from datetime import date
from functools import cache, cmp_to_key

from PySide6.QtCore import (
    QCollator,
    QCoreApplication,
    QDate,
    QDateTime,
    QLibraryInfo,
    QLocale,
    QTranslator,
)

from dicegames.i18n import language, text
from dicegames.storage.people import Person


def follow_language(setting: str) -> bool:
    """Says whether that changed the language."""
    system, before = QLocale.system(), text.language()
    code = language.chosen(setting, system.uiLanguages())
    text.use(code)
    locale = QLocale(text.ENGLISH if code == text.PSEUDO else code)
    if system.language() == locale.language():
        # Austria keeps its own names for the months.
        locale = QLocale(system.language(), system.territory())
    QLocale.setDefault(locale)
    if app := QCoreApplication.instance():
        _load_qts_words(app, code)
    return code != before


@cache
def _translator(app: QCoreApplication) -> QTranslator:
    return QTranslator(app)


def _load_qts_words(app: QCoreApplication, code: str) -> None:
    translator = _translator(app)
    if (translator.objectName() or text.ENGLISH) != code:
        translator.setObjectName(code)
        app.removeTranslator(translator)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(f"qtbase_{code}", folder):
            app.installTranslator(translator)


def first_weekday() -> int:
    """Returns the region's first day of the week, from 0 for Monday as in `datetime`."""
    return int(QLocale.system().firstDayOfWeek().value) - 1


def csv_separator() -> str:
    """Where the decimal mark is a comma, spreadsheets expect a semicolon."""
    return ";" if QLocale.system().decimalPoint() == "," else ","


def by_name(people: Iterable[Person]) -> list[Person]:
    """Álvaro comes before Zoe, and Player 2 before Player 10."""
    collator = QCollator()
    collator.setNumericMode(True)
    order = cmp_to_key(collator.compare)
    return sorted(people, key=lambda person: order(person.label))


def day_text(day: date) -> str:
    """Returns a date such as 25 Dec 2026."""
    return QLocale().toString(QDate(day.year, day.month, day.day), text.date_pattern())


def time_text(seconds: float) -> str:
    """Returns a date with its time. Qt words it, as Qt takes any time that a file may claim."""
    time = QDateTime.fromSecsSinceEpoch(int(seconds))
    return QLocale().toString(time, f"{text.date_pattern()}, hh:mm")
