#include "tests/app/window/typist.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>

namespace understudy {
namespace {

constexpr int mostTabs = 300;

} // namespace

QString spokenName(QWidget& widget) {
    return QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
}

QWidget& Typist::focus() const {
    // With no window manager, nothing gives the keyboard back when a dialog closes.
    if (QApplication::focusWidget() == nullptr) {
        maker_.window().activateWindow();
        need(QTest::qWaitForWindowActive(&maker_.window()), "The window did not come back");
    }
    need(QApplication::focusWidget() != nullptr, "Nothing has the focus");
    return *QApplication::focusWidget();
}

void Typist::type(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(&focus(), key, modifiers);
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
}

void Typist::type(std::initializer_list<Qt::Key> keys) const {
    for (const Qt::Key key : keys)
        type(key);
}

void Typist::write(const QString& text) const { QTest::keyClicks(&focus(), text); }

QWidget& Typist::tabTo(const QString& name) const {
    for (int tabs = 0; !spokenName(focus()).startsWith(name); ++tabs) {
        need(tabs < mostTabs, "Tab never comes to " + name);
        QTest::keyClick(&focus(), Qt::Key_Tab);
    }
    return focus();
}

void Typist::press(const QString& button) const {
    tabTo(button);
    type(Qt::Key_Return);
}

void Typist::pickRow(const QString& list, const QString& row) const {
    const auto* rows = qobject_cast<QAbstractItemView*>(&tabTo(list));
    need(rows != nullptr, list + " is not a list");
    type(Qt::Key_Home);
    for (int passed = 0; rows->currentIndex().data().toString() != row; ++passed) {
        need(passed < rows->model()->rowCount(), "The list has no " + row);
        type(Qt::Key_Down);
    }
    type(Qt::Key_Return);
}

} // namespace understudy
