#include "app/window/playtest/bot_forms.h"

#include "app/window/look/controls.h"
#include "app/window/look/pictures.h"
#include "app/window/look/words.h"
#include "app/window/play/key_catcher.h"
#include "app/window/playtest/bot_settings.h"
#include "app/window/playtest/verdict_words.h"
#include "core/model/lists.h"
#include "learning/playtest/roster.h"

namespace understudy {
namespace {

constexpr int leftOutRowHeight = 32;
constexpr double mostLeftOutRows = 4.5;

/// All that the board places, but the player.
std::vector<KindId> kindsToLeaveOut(const Board& board, const Rulebook& rules) {
    std::vector<bool> isPlaced(rules.game().kinds.size());
    forEachPlacement(board, rules.game().kinds,
                     [&](Piece piece, Cell /*at*/) { isPlaced[numberOf(piece.kind)] = true; });
    const bots::Repertoire repertoire(rules);
    std::vector<KindId> kinds = rules.game().liveKinds();
    std::erase_if(
        kinds, [&](KindId kind) { return !isPlaced[numberOf(kind)] || contains(repertoire.players, kind); });
    // Whatever moves is the likeliest to be in the way.
    std::ranges::stable_partition(kinds, [&](KindId kind) { return rules.traits(kind).mobile; });
    return kinds;
}

} // namespace

BotPicker::BotPicker(const QString& name, bots::Bot first) {
    box_->setAccessibleName(name);
    box_->setFocusPolicy(Qt::TabFocus);
    for (const bots::BotCard& card : bots::roster())
        box_->addItem(VerdictWords::titleOf(card.bot));
    box_->setCurrentIndex(static_cast<int>(first));
    QLabel* blurb = makeLabel(VerdictWords::blurbOf(first), "hint");
    blurb->setWordWrap(true);
    QVBoxLayout* column = makeColumn(this, {.gap = 4});
    column->addWidget(makeLabel(name, "section"));
    column->addWidget(box_);
    column->addWidget(blurb);
    connect(box_, &QComboBox::currentIndexChanged, this, [this, blurb] {
        blurb->setText(VerdictWords::blurbOf(bot()));
        Q_EMIT changed();
    });
}

WatchForm::WatchForm(const Document& document) : document_(document) {
    setLook(this, "panel");
    auto* picker = new BotPicker(tr("Bot to watch"), bots::Bot::Auto);
    checks_->setAccessibleName(tr("Things to leave out"));
    checks_->setFocusPolicy(Qt::TabFocus);
    checks_->setSelectionMode(QAbstractItemView::NoSelection);
    checks_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    checks_->setIconSize({22, 22});
    checks_->setStyleSheet("QListWidget::item:focus { border-color: palette(link); }");
    setLook(checks_, "checks");
    letKeepKeys(*checks_);
    QPushButton* watch = makeButton(tr("Watch it play"), "watch");
    QVBoxLayout* column = makeColumn(this, {.margin = 9, .gap = 4});
    column->addWidget(picker);
    column->addWidget(makeLabel(tr("Tick things to leave out"), "section"));
    column->addWidget(checks_);
    column->addWidget(watch);
    connect(watch, &QPushButton::clicked, this,
            [this, picker] { Q_EMIT watchWanted(picker->bot(), leftOut()); });
}

std::vector<KindId> WatchForm::leftOut() const {
    std::vector<KindId> kinds;
    for (int row = 0; row < checks_->count(); ++row)
        if (checks_->item(row)->checkState() == Qt::Checked)
            kinds.push_back(kinds_.at(static_cast<std::size_t>(row)));
    return kinds;
}

void WatchForm::refresh() {
    const Session& session = document_.session();
    const std::pair now(session.revision(), session.level().value_or(0));
    if (std::exchange(revisionAndLevel_, now) == now)
        return;
    const Game& game = session.game();
    const std::vector<KindId> ticked = leftOut();
    kinds_ = kindsToLeaveOut(*game.levels.at(now.second), session.rules());
    checks_->clear();
    for (const KindId kind : kinds_) {
        auto* item = new QListWidgetItem(portraitIcon(game, kind), textOf(game.kind(kind).name), checks_);
        item->setSizeHint({0, leftOutRowHeight});
        item->setCheckState(contains(ticked, kind) ? Qt::Checked : Qt::Unchecked);
    }
    checks_->setFixedHeight(qRound(std::min<double>(checks_->count(), mostLeftOutRows) * leftOutRowHeight) +
                            8);
}

ExpertForm::ExpertForm() {
    const BotSettings settings = BotSettings::saved();
    setLook(this, "panel");
    bot_ = new BotPicker(tr("Bot for the playtest"), settings.bot);
    makeColumn(this, {.margin = 9, .gap = 4})->addWidget(bot_);
    seconds_ = addNumber(tr("Seconds for each level"), 1, BotSettings::mostSeconds, settings.seconds);
    megabytes_ = addNumber(tr("Most memory, in MB"), BotSettings::leastMegabytes, BotSettings::mostMegabytes,
                           settings.megabytes);
    megabytes_->setNotch(256);
    connect(bot_, &BotPicker::changed, this, &ExpertForm::save);
    for (const NumberBox* box : {seconds_, megabytes_})
        connect(box, &NumberBox::changed, this, &ExpertForm::save);
}

NumberBox* ExpertForm::addNumber(const QString& name, int least, int most, int value) {
    auto* box = new NumberBox(name);
    box->setRange(least, most, 0);
    box->setValue(value);
    layout()->addWidget(makeLabel(name, "section"));
    layout()->addWidget(box);
    return box;
}

void ExpertForm::save() const {
    BotSettings{bot_->bot(), seconds_->wholeValue(), megabytes_->wholeValue()}.save();
}

} // namespace understudy
