#pragma once

#include "app/window/answer/number_box.h"
#include "learning/playtest/report.h"

#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QListWidget>

namespace understudy {

class Document;

/// Picks a bot from the roster, and says how that one plays.
class BotPicker : public QWidget {
    Q_OBJECT

public:
    BotPicker(const QString& name, bots::Bot first);

    bots::Bot bot() const { return static_cast<bots::Bot>(box_->currentIndex()); }

Q_SIGNALS:
    void changed();

private:
    QComboBox* box_ = new QComboBox;
};

/// Which bot is to be watched on the level that is on the stage, and with which of its kinds left out.
class WatchForm : public QFrame {
    Q_OBJECT

public:
    explicit WatchForm(const Document& document);

    void refresh();

Q_SIGNALS:
    void watchWanted(understudy::bots::Bot bot, const std::vector<understudy::KindId>& leftOut);

private:
    std::vector<KindId> leftOut() const;

    const Document& document_;
    /// What the list was made from.
    std::optional<std::pair<std::uint64_t, std::size_t>> revisionAndLevel_;
    std::vector<KindId> kinds_;
    QListWidget* checks_ = new QListWidget;
};

/// Edits the `BotSettings`.
class ExpertForm : public QFrame {
    Q_OBJECT

public:
    ExpertForm();

private:
    NumberBox* addNumber(const QString& name, int least, int most, int value);
    void save() const;

    BotPicker* bot_ = nullptr;
    NumberBox* seconds_ = nullptr;
    NumberBox* megabytes_ = nullptr;
};

} // namespace understudy
