#pragma once

#include "tests/app/window/maker.h"

// What a maker with no mouse can do. Every key goes to whatever has the focus, in whichever window.
namespace understudy {

/// What a screen reader calls it.
QString spokenName(QWidget& widget);

void typeKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
void typeKeys(std::initializer_list<Qt::Key> keys);
void typeText(const QString& text);
/// Presses Tab until the focus is on something whose name holds `name`.
QWidget& tabTo(const QString& name);
/// Tabs to it, and presses Enter.
void pressByKey(const QString& button);
/// Tabs to the list, goes down it to the row with that text, and presses Enter.
void pickByKey(const QString& list, const QString& row);

} // namespace understudy
