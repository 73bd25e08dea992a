#pragma once

#include "app/window/playtest/playtest_run.h"

#include <QBoxLayout>
#include <QLabel>

namespace understudy {

/// The untaught events that the bots came to and that are untaught still. A click on one asks for it.
class SightingList : public QWidget {
    Q_OBJECT

public:
    explicit SightingList(const PlaytestRun& run);

    void refresh();

Q_SIGNALS:
    void chosen(std::size_t level, const understudy::bots::Sighting& sighting);

private:
    QWidget* makeEntry(const Shared<PlaytestRun::Sighted>& sighted);

    const PlaytestRun& run_;
    std::vector<Shared<PlaytestRun::Sighted>> listed_;
    QVBoxLayout* entries_;
    QLabel* more_;
};

/// The rules that fired on no level. A click on one asks for its card.
class IdleRuleList : public QWidget {
    Q_OBJECT

public:
    IdleRuleList(const Document& document, const PlaytestRun& run);

    void refresh();

Q_SIGNALS:
    void chosen(understudy::RuleId rule);

private:
    const Document& document_;
    const PlaytestRun& run_;
    std::vector<RuleId> listed_;
    std::uint64_t listedRevision_ = 0;
    QVBoxLayout* entries_;
};

} // namespace understudy
