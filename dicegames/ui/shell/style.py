"""The one style of the stock widgets.

A label's `role` sets its type and its `ink` its colour; a button's `kind` sets its shape. What lies
on a `Card` takes the paper's colours.

A page has one `main` button, which is gold. A `bright` one leads a `Panel`, a `link` stands beside
what it changes, and a `quiet` one at the foot of a page.
"""

from PySide6.QtGui import QColor

from dicegames.disk.resources import resource
from dicegames.ui.theme import ACCENT, ACCENT_EDGE, IVORY, MENU_RADIUS, ON_ACCENT, PIP, Inks, look

ROLES = {
    "giant": (2.3, True),
    "title": (1.7, True),
    "heading": (1.2, True),
    "lead": (1.2, False),
    "strong": (1, True),
    "small": (0.87, False),
}
"""Each role has a label's size in ems, and whether it is bold."""


def page_style() -> str:
    px, snug, paper = look.px, look.snug, look.paper
    roles = "".join(
        f'QLabel[role="{role}"] {{ font-size: {px(size)}px; font-weight: {600 if bold else 400} }}'
        for role, (size, bold) in ROLES.items()
    )
    return f"""
    * {{ font-size: {look.em}px; outline: none }}
    {roles}
    Card {{ background: {paper.ground}; border-radius: {px(1)}px }}
    Panel {{ background: {_washed(IVORY) % 9}; border-radius: {px(1)}px }}
    Inset {{ background: {_washed(paper.line) % 45}; border-radius: {px(0.7)}px }}
    Choices {{ border-radius: {px(1.05)}px }}
    Notice {{ border-radius: 0; border-top: 2px solid {ACCENT_EDGE} }}
    QScrollArea, QAbstractItemView, QHeaderView {{ background: transparent; border: none }}
    QAbstractItemView {{ selection-background-color: transparent }}
    QSpinBox {{ min-width: {px(3)}px }}
    QScrollArea > QWidget > Column {{ background: transparent }}
    QPushButton {{
        min-height: {px(1.9)}px; padding: 0 {px(0.8)}px;
        border: 2px solid transparent; border-radius: {px(0.95)}px }}
    QCheckBox {{ spacing: {px(0.6)}px; padding: {px(0.2)}px; border: 2px solid transparent;
        border-radius: {px(0.4)}px }}
    QCheckBox::indicator {{ width: {px(1.1)}px; height: {px(1.1)}px; border-radius: {px(0.3)}px;
        background: {paper.raised}; border: 2px solid {paper.soft} }}
    QCheckBox::indicator:checked {{ background: {ACCENT}; border-color: {ACCENT_EDGE};
        image: url("{resource("tick.png").as_posix()}") }}
    QLineEdit, QSpinBox {{
        min-height: {px(1.9)}px; padding: 0 {px(0.4)}px; border-radius: {px(0.5)}px;
        color: {paper.text}; background: {paper.raised}; border: 2px solid {paper.line};
        placeholder-text-color: {paper.soft};
        selection-color: {ON_ACCENT}; selection-background-color: {ACCENT} }}
    QLineEdit:focus, QSpinBox:focus {{ border-color: {paper.focus} }}
    QLineEdit[kind="cell"] {{ min-height: 0; padding: 0; border-width: 1px; font-weight: 600 }}
    QLineEdit[kind="cell"]:focus {{ border-width: 2px }}
    QLineEdit[ink="bad"] {{ color: {paper.bad}; border: 2px dashed {paper.bad} }}
    QProgressBar {{ max-height: {px(0.5)}px; border: none; border-radius: {px(0.2)}px }}
    QProgressBar::chunk {{ background: {ACCENT}; border-radius: {px(0.2)}px }}
    QScrollBar {{ background: transparent; width: {px(0.7)}px }}
    QScrollBar::handle {{ min-height: {px(2)}px; margin: 2px; border-radius: {px(0.15)}px }}
    QScrollBar::add-line, QScrollBar::sub-line {{ height: 0 }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none }}
    {_surface("", look.room, _washed(look.room.text) % 10)}
    {_surface("Card", paper, _washed(paper.line) % 65)}
    {_accented("")}
    {_accented("Card")}
    Card QPushButton[kind="main"]:focus, Card QPushButton:checked:focus {{
        border-color: {paper.focus} }}
    QPushButton[kind="bright"]:enabled {{ color: {PIP}; background: {IVORY}; font-weight: 600 }}
    QPushButton[kind="bright"]:hover {{ background: {_washed(IVORY) % 85} }}
    QPushButton[kind="bright"]:focus {{ border-color: {ACCENT_EDGE} }}
    QPushButton[large="true"] {{
        font-size: {snug(1.25)}px; min-height: {snug(2.9)}px; border-radius: {snug(1.45)}px;
        padding: 0 {snug(0.8)}px }}
    #main_button {{ color: transparent }}
    #top_bar QPushButton {{ font-size: {snug(1)}px; min-height: {snug(1.9)}px;
        padding: 0 {snug(0.45)}px; border-radius: {snug(0.95)}px }}
    Podium QPushButton[kind="link"], Guide QPushButton, QPushButton[snug="true"] {{
        font-size: {snug(1)}px; min-height: {snug(1.9)}px;
        padding: 0 {snug(0.5)}px; border-radius: {snug(0.95)}px }}
    QPushButton[tall="true"] {{ min-height: {px(2.3)}px; border-radius: {px(1.15)}px }}
    QPushButton[tall="true"], QPushButton[bold="true"] {{ font-weight: 600 }}
    QPushButton[kind="tile"] {{ min-height: {px(3.4)}px }}
    QPushButton[kind="flat"] {{ min-height: {px(1.4)}px; padding: 0 {px(0.3)}px;
        font-size: {px(0.93)}px; border-radius: {px(0.5)}px }}
    Panel QPushButton[ink="accent"] {{ color: {ACCENT}; font-weight: 600 }}
    #fit_button {{ color: transparent }}
    QPushButton[kind="points"] {{ min-height: 0; padding: 0 }}
    QPushButton[kind="choice"] {{ padding: 0 {px(0.45)}px }}
    {_player_rows()}
    {menu_style()}
    QToolTip {{
        color: {paper.text}; background: {paper.ground}; border: 1px solid {paper.soft};
        padding: {px(0.3)}px }}
    """


def _player_rows() -> str:
    """A least height of -1 is none, which leaves a painted button its own."""
    px, paper, gold = look.px, look.paper, _washed(ACCENT)
    button = "Card QPushButton"
    return f"""
    PlayerRow {{ background: {paper.raised}; border: 1px solid {paper.line};
        border-radius: {px(0.8)}px }}
    QLineEdit[kind="round"] {{ padding: 0 {px(0.7)}px; border-radius: {px(1)}px }}
    {button}[kind="painted"] {{ min-height: -1px; padding: 0; border-radius: {px(0.6)}px }}
    {button}[kind="painted"]:!hover, {button}[kind="painted"]:disabled,
    {button}[kind="cross"]:!hover {{ background: transparent }}
    {button}[kind="chip"], {button}[kind="cross"] {{ min-height: {px(1.5)}px;
        border-radius: {px(0.8)}px }}
    {button}[kind="chip"] {{ font-size: {px(0.87)}px; padding: 0 {px(0.3)}px }}
    {button}[kind="chip"]:checked {{ color: {paper.ground}; background: {paper.text} }}
    {button}[kind="chip"]:checked:focus {{ border-color: {ACCENT_EDGE} }}
    {button}[kind="chip"][ink="accent"] {{ color: {paper.text}; background: {gold % 35} }}
    {button}[kind="cross"] {{ font-size: {px(1.2)}px; padding: 0 }}
    """


def _surface(within: str, inks: Inks, plain: str) -> str:
    """`plain` is the ground of an ordinary button."""
    named = {"soft": inks.soft, "hint": inks.hint, "bad": inks.bad, "accent": ACCENT}
    named |= {f"player{n}": ink for n, ink in enumerate(inks.players)}
    labels = "".join(f'{within} QLabel[ink="{n}"] {{ color: {ink} }}' for n, ink in named.items())
    button, wash = f"{within} QPushButton", _washed(inks.text)
    return f"""
    {within} QLabel, {within} QCheckBox {{ color: {inks.text} }}
    {labels}
    {button} {{ color: {inks.text}; background: {plain} }}
    {button}[kind="link"], {button}[kind="flat"] {{
        color: {inks.focus}; background: transparent }}
    {button}[kind="quiet"] {{ color: {inks.soft}; background: transparent }}
    {button}[kind="choice"] {{ background: transparent }}
    {within} Choices {{ background: {plain} }}
    {button}:hover {{ background: {wash % 18} }}
    {button}:pressed {{ background: {wash % 26} }}
    {button}:disabled {{ color: {wash % 40}; background: {wash % 5} }}
    {button}:focus, {within} QCheckBox:focus {{
        border: 2px solid {inks.focus} }}
    {within} QProgressBar {{ background: {wash % 15} }}
    {within} QScrollBar::handle {{ background: {wash % 45} }}
    """


def _accented(within: str) -> str:
    main, paper = f'{within} QPushButton[kind="main"]:enabled', look.paper
    shine = "qlineargradient(y2: 1, x2: 0, stop: 0 {}, stop: 0.9 {}, stop: 0.91 {edge})"
    return f"""
    {main} {{ color: {ON_ACCENT}; font-weight: 600;
        background: {shine.format("#ffd677", ACCENT, edge=ACCENT_EDGE)} }}
    {main}:hover {{ background: {shine.format("#ffe29c", "#ffcd69", edge=ACCENT_EDGE)} }}
    {main}:pressed {{ background: {ACCENT} }}
    {within} QPushButton[kind="choice"]:checked {{
        color: {paper.ground if within else look.room.ground};
        background: {paper.text if within else look.room.text} }}
    {within} QPushButton[kind="choice"]:checked:focus {{ border-color: {ACCENT_EDGE} }}
    """


def _washed(colour: str) -> str:
    """Returns a template for this colour at some percentage of opacity."""
    ink = QColor(colour)
    return f"rgba({ink.red()}, {ink.green()}, {ink.blue()}, %d%%)"


def menu_style() -> str:
    px, snug, room, paper = look.px, look.snug, look.room, look.paper
    return f"""
    QMenuBar {{ font-size: {px(0.86)}px; color: {room.soft}; background: {look.theme.shade} }}
    QMenuBar::item {{ padding: {snug(0.2)}px {snug(0.6)}px; border-radius: {snug(0.4)}px }}
    QMenu {{ font-size: {px(0.93)}px; color: {paper.text}; background: {paper.ground};
        border: 1px solid {_washed(paper.soft) % 60}; border-radius: {px(MENU_RADIUS)}px;
        padding: {snug(0.35)}px }}
    QMenu::item {{ padding: {snug(0.25)}px {snug(0.9)}px; border-radius: {snug(0.4)}px }}
    QMenu::separator {{ height: 1px; margin: {snug(0.25)}px; background: {paper.line} }}
    QMenu::indicator {{ width: {px(0.95)}px; height: {px(0.95)}px; left: {snug(0.4)}px }}
    QMenu::indicator:checked {{ background: {ACCENT}; border-radius: {px(0.3)}px;
        image: url("{resource("tick.png").as_posix()}") }}
    QMenuBar::item:selected, QMenu::item:selected {{ color: {ON_ACCENT}; background: {ACCENT} }}
    QMenu::item:disabled {{ color: {_washed(paper.text) % 45} }}
    """
