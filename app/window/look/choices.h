#pragma once

#include "core/model/game.h"
#include "core/model/sentence.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QFrame>
#include <functional>

namespace understudy {

/// A small question that pops up, with a big button for each answer. It deletes itself once closed.
class Choices : public QFrame {
    Q_OBJECT

public:
    /// A button with a title and an icon.
    struct Entry {
        QString title;
        QString icon;
        /// Under the title. It may be empty.
        QString detail;
    };

    Choices(const QString& heading, QWidget* parent);

    /// `chosen` is called once the pop-up has closed, unless `context` is gone by then.
    void add(const Sentence& words, const Game& game, const QObject* context, std::function<void()> chosen);
    void add(const Entry& entry, const QObject* context, std::function<void()> chosen);
    void addNote(const QString& note);
    void addHeading(const QString& heading);
    void addWords(const Sentence& words, const Game& game);

    /// Opens under a rectangle of the parent or, where the window has no room for that, above it.
    void openBeside(const QRect& anchor);
    /// The same, but as a plain child, which takes neither the mouse nor the keyboard.
    void showBeside(const QRect& anchor);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void place(const QRect& anchor, const QRect& room);
    void addButton(QAbstractButton* button, const QObject* context, std::function<void()> chosen);

    QVBoxLayout* list_ = nullptr;
};

} // namespace understudy
