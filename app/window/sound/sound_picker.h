#pragma once

#include "app/window/sound/remark_popover.h"

#include <QLabel>
#include <QListWidget>

namespace understudy {

/// Lists the game's own sounds and the built-in ones, and plays each as it is picked. WAV files can be added
/// from a dialog, or dropped on it.
class SoundPicker : public RemarkPopover {
    Q_OBJECT

public:
    SoundPicker(const Remark& current, Document& document, QWidget* parent);

protected:
    QString text() const override;

private:
    void setUpList();
    QLayout* makeFileRow();
    void listSounds(const QString& picked);
    void listen();
    void showUsualNote();
    void showNote(const QString& note, QPalette::ColorRole ink);
    void askForFiles();
    void addFiles(const QStringList& paths);

    Document& document_;
    QListWidget* list_ = new QListWidget;
    QPushButton* delete_;
    QLabel* note_;
};

} // namespace understudy
