#pragma once

#include "core/model/game.h"
#include "core/model/sentence.h"

#include <QBoxLayout>
#include <QFrame>
#include <functional>

namespace understudy {

/// A small question that pops up, with a big button for each answer. It deletes itself once closed.
class Choices : public QFrame {
    Q_OBJECT

public:
    Choices(const QString& heading, QWidget* parent);

    /// `chosen` is called once the pop-up has closed, unless `context` is gone by then.
    void add(const Sentence& words, const Game& game, const QObject* context, std::function<void()> chosen);
    void addNote(const QString& note);

    /// Opens under a rectangle of the parent or, where the window has no room for that, above it.
    void openBeside(const QRect& anchor);

private:
    QVBoxLayout* list_ = nullptr;
};

} // namespace understudy
