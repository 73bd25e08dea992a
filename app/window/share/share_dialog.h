#pragma once

#include "app/window/share/making_dialog.h"

namespace understudy {

/// Says what a friend will find unfinished, and writes the page. It opens itself.
class ShareDialog : public MakingDialog {
    Q_OBJECT

public:
    ShareDialog(const Document& document, QWidget& owner);

Q_SIGNALS:
    /// It has closed, since a clip was wanted instead.
    void clipWanted();

private:
    Work work() const override;
    void explainMissingPlayer(QVBoxLayout& form);
    void countUntaught(const Session& session);
    void showUntaught(const std::vector<Event>& events);

    Rulebook rules_;
    QString title_;
    QLabel* count_ = makeParagraph(tr("Looking for anything that you have not taught…"));
    QVBoxLayout* examples_;
    BackgroundJob counting_;
};

} // namespace understudy
