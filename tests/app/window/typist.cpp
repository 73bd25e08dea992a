#include "tests/app/window/typist.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>

namespace understudy {
namespace {

constexpr int mostTabs = 300;

QWidget& focusedWidget() {
    need(QApplication::focusWidget() != nullptr, "Nothing has the keyboard");
    return *QApplication::focusWidget();
}

} // namespace

QString spokenName(QWidget& widget) {
    return QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
}

void typeKey(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(&focusedWidget(), key, modifiers);
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
}

void typeKeys(std::initializer_list<Qt::Key> keys) {
    for (const Qt::Key key : keys)
        typeKey(key);
}

void typeText(const QString& text) { QTest::keyClicks(&focusedWidget(), text); }

QWidget& tabTo(const QString& name) {
    for (int tabs = 0; !spokenName(focusedWidget()).contains(name); ++tabs) {
        need(tabs < mostTabs, "Tab never comes to " + name);
        typeKey(Qt::Key_Tab);
    }
    return focusedWidget();
}

void pressByKey(const QString& button) {
    tabTo(button);
    typeKey(Qt::Key_Return);
}

void pickByKey(const QString& list, const QString& row) {
    const auto* rows = qobject_cast<QAbstractItemView*>(&tabTo(list));
    need(rows != nullptr, list + " is not a list");
    typeKey(Qt::Key_Home);
    for (int passed = 0; rows->currentIndex().data().toString() != row; ++passed) {
        need(passed < rows->model()->rowCount(), "The list has no " + row);
        typeKey(Qt::Key_Down);
    }
    typeKey(Qt::Key_Return);
}

} // namespace understudy
