#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace understudy {

// The widgets made here have no parent: the layout that they are added to gives them one.

/// Picks one of the looks that the style sheet defines.
void setLook(QWidget* widget, const char* look);

/// Its text is never markup.
QLabel* makeLabel(const QString& text, const char* look = "");

/// A click leaves the keyboard focus where it was. `icon` names a line icon.
QPushButton* makeButton(const QString& text, const QString& icon = {}, const char* look = "");
/// A narrow button, with its text under its icon.
QToolButton* makeToolButton(const QString& text, const QString& icon, const QString& tip);
/// Each makes a button that triggers the action and follows its state.
QPushButton* makeActionButton(QAction* action);
QToolButton* makeActionToolButton(QAction* action);
/// The button that one of those two made for the action.
QWidget* buttonOf(const QAction& action);
/// A button that shows and hides `folded`, which begins hidden.
QPushButton* makeFold(const QString& text, QWidget* folded);

/// Scrolls up and down only.
QScrollArea* makeScroller(QWidget* content);

struct Spacing {
    int margin = 0;
    int gap = 6;
};

QHBoxLayout* makeRow(QWidget* owner = nullptr, Spacing spacing = {});
QVBoxLayout* makeColumn(QWidget* owner = nullptr, Spacing spacing = {});

/// Has the layouts that are out of date done now, for a caller that needs to know where a widget will be.
void settleLayouts();

/// Removes the layout's widgets. It is safe while one of them is being clicked.
void clearLayout(QLayout* layout);

} // namespace understudy
