#pragma once

#include "tests/app/window/maker.h"

#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <deque>

namespace understudy {

/// Answers the dialogs that open while it lives, in order: a message by a button's text, a file dialog by a
/// path.
class Replies : public QObject {
public:
    Replies(std::initializer_list<QString> replies) : replies_(replies) { qApp->installEventFilter(this); }

    bool allGiven() const { return replies_.empty(); }
    /// The plain text of every message so far.
    const QString& told() const { return told_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (auto* dialog = qobject_cast<QDialog*>(watched); dialog && event->type() == QEvent::Show)
            QMetaObject::invokeMethod(
                this, [this, dialog] { answer(*dialog); }, Qt::QueuedConnection);
        return false;
    }

private:
    void answer(QDialog& dialog) {
        if (replies_.empty()) {
            dialog.reject();
            QFAIL("A dialog opened that should not have");
        }
        const QString reply = replies_.front();
        replies_.pop_front();
        if (const auto* box = qobject_cast<QMessageBox*>(&dialog)) {
            told_ += box->textFormat() == Qt::PlainText ? box->text() : QString();
            findButton(dialog, reply)->click();
        } else {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(reply);
            dialog.accept();
        }
    }

    std::deque<QString> replies_;
    QString told_;
};

/// The window is not active again at once when a dialog closes, and shortcuts need it to be.
inline void useShortcut(Maker& maker, Qt::Key key) {
    maker.window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&maker.window()));
    maker.type(key, Qt::ControlModifier);
}

inline void writeText(const QString& path, const std::string& text) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(QByteArray::fromStdString(text));
}

} // namespace understudy
