#include "app/window/playtest/finding_lists.h"

#include "app/window/look/controls.h"
#include "app/window/look/sentence_button.h"
#include "core/actions/wording.h"

namespace understudy {
namespace {

constexpr std::size_t mostSightingsListed = 20;

/// Returns the layout for the entries.
QVBoxLayout* layOutFindings(QWidget& list, const QString& heading) {
    QVBoxLayout* entries = makeColumn(nullptr, {.gap = 4});
    QVBoxLayout* column = makeColumn(&list, {.gap = 4});
    column->addWidget(makeLabel(heading, "section"));
    column->addLayout(entries);
    return entries;
}

} // namespace

SightingList::SightingList(const PlaytestRun& run)
    : run_(run), entries_(layOutFindings(*this, tr("Not taught yet. Click to teach:"))),
      more_(makeLabel({}, "hint")) {
    layout()->addWidget(more_);
}

void SightingList::refresh() {
    std::vector<Shared<PlaytestRun::Sighted>> wanted = run_.untaught();
    std::erase_if(wanted, [this](const auto& sighted) { return !run_.levelToTeach(*sighted); });
    const std::size_t count = std::min(wanted.size(), mostSightingsListed);
    more_->setText(tr("…and %L1 more").arg(wanted.size() - count));
    more_->setVisible(wanted.size() > count);
    setVisible(count > 0);
    wanted.resize(count);

    // While the bots play the list only grows, and what is there must stay under the pointer.
    const auto isSame = [](const auto& a, const auto& b) { return a.get() == b.get(); };
    if (std::ranges::mismatch(listed_, wanted, isSame).in1 != listed_.end()) {
        listed_.clear();
        clearLayout(entries_);
    }
    for (std::size_t entry = listed_.size(); entry < count; ++entry)
        entries_->addWidget(makeEntry(wanted[entry]));
    listed_ = std::move(wanted);
}

QWidget* SightingList::makeEntry(const Shared<PlaytestRun::Sighted>& sighted) {
    SentenceButton* entry =
        makeSentenceButton(describe(sighted->sighting.event, run_.tested()), run_.tested());
    connect(entry, &QPushButton::clicked, this, [this, sighted] {
        if (const std::optional<std::size_t> level = run_.levelToTeach(*sighted))
            Q_EMIT chosen(*level, sighted->sighting);
    });
    return entry;
}

IdleRuleList::IdleRuleList(const Document& document, const PlaytestRun& run)
    : document_(document), run_(run), entries_(layOutFindings(*this, tr("Rules that never came up:"))) {}

void IdleRuleList::refresh() {
    const Game& game = document_.game();
    std::vector<RuleId> wanted = run_.neverFired();
    std::erase_if(wanted, [&](RuleId rule) { return game.rule(rule) == nullptr; });
    setVisible(!wanted.empty());
    if (wanted == listed_ && listedRevision_ == document_.session().revision())
        return;
    listed_ = std::move(wanted);
    listedRevision_ = document_.session().revision();
    clearLayout(entries_);
    for (const RuleId rule : listed_) {
        SentenceButton* entry = makeSentenceButton(describe(*game.rule(rule), game), game);
        entry->setMostLines(3);
        entry->setToolTip(tr("Go to its card"));
        connect(entry, &QPushButton::clicked, this, [this, rule] { Q_EMIT chosen(rule); });
        entries_->addWidget(entry);
    }
}

} // namespace understudy
