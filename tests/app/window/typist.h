#pragma once

#include "tests/app/window/maker.h"

namespace understudy {

/// What a screen reader calls it.
QString spokenName(QWidget& widget);

/// A maker with no mouse. Every key goes to whatever has the focus.
class Typist {
public:
    explicit Typist(Maker& maker) : maker_(maker) {}

    void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(std::initializer_list<Qt::Key> keys) const;
    void write(const QString& text) const;
    /// Presses Tab until the focus is on something whose name begins so.
    QWidget& tabTo(const QString& name) const;
    /// Tabs to it, and presses Enter.
    void press(const QString& button) const;
    /// Tabs to the list, and goes down it to the row with that text.
    void pickRow(const QString& list, const QString& row) const;

private:
    QWidget& focus() const;

    Maker& maker_;
};

} // namespace understudy
