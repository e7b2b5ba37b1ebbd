from PySide6.QtWidgets import QLayout, QLayoutItem, QLineEdit
from shiboken6 import Shiboken

from dicegames.ui.widgets.layout import Column, Row
from dicegames.ui.widgets.picker import order_tabs


def test_tab_follows_the_layout_rather_than_the_order_of_making(qapp):
    last, middle, first = QLineEdit(), QLineEdit(), QLineEdit()
    column = Column(middle, Row(last, None))
    column.box.insertWidget(0, first)
    order_tabs(column)
    chain = [first]
    while (following := chain[-1].nextInFocusChain()) is not first:
        chain.append(following)
    assert [each for each in chain if isinstance(each, QLineEdit)] == [first, middle, last]


def test_ordering_keeps_no_wrapper_of_an_item_that_qt_may_free(qapp):
    """Such a wrapper is later taken for whatever Qt puts at its address, which crashes the app."""
    column = Column(QLineEdit(), Row(QLineEdit(), None))
    order_tabs(column)
    items = [each for each in Shiboken.getAllValidWrappers() if isinstance(each, QLayoutItem)]
    assert [item for item in items if not isinstance(item, QLayout)] == []
