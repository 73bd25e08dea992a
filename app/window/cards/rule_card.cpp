#include "app/window/cards/rule_card.h"

#include "app/window/cards/doubt_panel.h"
#include "app/window/look/controls.h"

#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "core/model/overloaded.h"

#include "app/window/sound/dub_button.h"
#include <QGuiApplication>
#include <QPainter>

namespace understudy {
namespace {

constexpr int flashMilliseconds = 600;
constexpr int flashPixels = 3;

/// A fold with nothing in it goes, and takes its drawer along.
void offerFold(QPushButton& fold, const QWidget& folded, bool wanted) {
    if (!wanted && !folded.isHidden())
        fold.click();
    fold.setVisible(wanted);
}

} // namespace

RuleCard::RuleCard(RuleId rule, Document& document)
    : document_(document), card_{.rule = rule}, doubt_(makeColumn()), offers_(new OfferList(document)),
      dials_(new DialList(rule, document)), examples_(new ExampleList(rule, document)),
      readingsFold_(makeFold(tr("Or…"), readings_)), dialsFold_(makeFold(tr("Numbers"), dials_)),
      examplesFold_(makeFold(tr("Examples"), examples_)), forget_(makeButton({}, "forget", "quiet")),
      dub_(new DubButton(rule, document)) {
    setLook(this, "panel");
    words_->breakAtSemicolons();
    news_->setInk(accentInk);
    news_->hide();
    connect(readings_, &ReadingList::chosen, this, &RuleCard::choose);
    connect(readings_, &ReadingList::confirmed, this, [this] {
        readingsFold_->click();
        document_.send(command::Confirm{card_.rule});
    });

    QVBoxLayout* column = makeColumn(this, {.gap = 2});
    column->setContentsMargins(8, 7, 6, 2);
    QHBoxLayout* top = makeRow(nullptr, {.gap = 0});
    column->addLayout(top);
    top->addWidget(words_, 1);
    top->addWidget(dub_, 0, Qt::AlignTop);
    column->addWidget(news_);
    column->addLayout(doubt_);
    column->addLayout(makeButtons());
    column->addWidget(offers_);
    for (const Drawer drawer : drawers()) {
        column->addWidget(drawer.content);
        connect(drawer.fold, &QPushButton::clicked, this, [this, drawer] {
            if (!drawer.content->isHidden())
                closeOtherDrawers(drawer.content);
            showOffers();
        });
    }

    light_.setStartValue(1.0F);
    light_.setEndValue(0.0F);
    light_.setDuration(flashMilliseconds);
    light_.setEasingCurve(QEasingCurve::InQuad);
    // Only the rim is drawn again: laying out the words for every frame would slow the game.
    connect(&light_, &QVariantAnimation::valueChanged, this,
            [this] { update(QRegion(rect()) - rect().adjusted(7, 7, -7, -7)); });
}

std::array<RuleCard::Drawer, 3> RuleCard::drawers() const {
    return {{{readingsFold_, readings_}, {dialsFold_, dials_}, {examplesFold_, examples_}}};
}

void RuleCard::closeOtherDrawers(const QWidget* opened) {
    for (const Drawer drawer : drawers())
        if (drawer.content != opened && !drawer.content->isHidden())
            drawer.fold->click();
    Q_EMIT unfolded();
}

void RuleCard::showOffers() {
    const bool isFolded = dials_->isHidden() && examples_->isHidden();
    offers_->setVisible(!offers_->isEmpty() && (!readings_->isHidden() || (fresh_ && isFolded)));
}

QLayout* RuleCard::makeButtons() {
    readingsFold_->setAccessibleName(tr("Other readings"));
    readingsFold_->setToolTip(tr("Other rules that fit what you showed"));
    dialsFold_->setToolTip(tr("Change its points, times, heights and speeds"));
    examplesFold_->setToolTip(tr("What you showed me. Show one again, or remove it"));

    forget_->setAccessibleName(tr("Forget"));
    forget_->setToolTip(tr("Forget this rule"));
    connect(forget_, &QPushButton::clicked, this, [this] { document_.send(command::Forget{card_.rule}); });

    QHBoxLayout* row = makeRow(nullptr, {.gap = 0});
    for (QPushButton* fold : {readingsFold_, dialsFold_, examplesFold_}) {
        fold->setIconSize({12, 12});
        row->addWidget(fold);
        fold->hide();
    }
    row->addStretch();
    row->addWidget(forget_);
    return row;
}

void RuleCard::follow(const Rule& rule) {
    CardSource source = CardSource::of(rule, document_.game());
    if (source == source_)
        return;
    if (source.rule != source_.rule)
        clearLayout(doubt_);
    source_ = std::move(source);
    complete_ = false;
    card_ = faceOf(rule, document_.session().rules());
    setAccessibleName(textOf(card_.words));
    words_->setSentence(card_.words, document_.game());
}

void RuleCard::complete() {
    if (std::exchange(complete_, true))
        return;
    card_ = cardOf(source_.rule, document_.session().rules());
    readings_->setCard(card_, document_.game());
    offers_->setCard(card_);
    dials_->setDials(card_.dials);
    examples_->setExamples(card_.examples);
    offerFold(*readingsFold_, *readings_, !card_.alternatives.empty() || !offers_->isEmpty());
    offerFold(*dialsFold_, *dials_, !card_.dials.empty());
    offerFold(*examplesFold_, *examples_, !card_.examples.empty());
    showOffers();
}

QWidget* RuleCard::unfoldTo(const Command& command) {
    QWidget* control = controlFor(command);
    if (control == nullptr || control->isVisibleTo(this))
        return control;
    if (offers_->isAncestorOf(control))
        readingsFold_->click();
    for (const Drawer drawer : drawers())
        if (drawer.content->isHidden() && drawer.content->isAncestorOf(control))
            drawer.fold->click();
    return control;
}

QWidget* RuleCard::controlFor(const Command& command) const {
    return std::visit(
        Overloaded{
            [this](const command::Choose& choose) { return readings_->buttonFor(choose.alternative); },
            [this](const command::Confirm&) { return readings_->confirmButton(); },
            [this](const command::Split&) { return offers_->splitButton(); },
            [this](const command::Settle& settle) { return offers_->buttonFor(settle.stance); },
            [this](const command::Tune& tune) -> QWidget* { return dials_->boxFor(tune.dial); },
            [this](const command::ShowAgain& again) {
                return examples_->buttonsFor(again.example).showAgain;
            },
            [this](const command::DropExample& drop) { return examples_->buttonsFor(drop.example).remove; },
            [this](const command::Forget&) -> QWidget* { return forget_; },
            [this](const command::Dub&) -> QWidget* { return dub_; },
            [](const auto&) -> QWidget* { return nullptr; },
        },
        command);
}

void RuleCard::choose(const Sentence& reading) {
    // Other rules bear on the order of this one's readings, and may have changed since they were listed.
    complete_ = false;
    complete();
    const auto found = std::ranges::find(card_.alternatives, reading);
    if (found == card_.alternatives.end())
        return;
    readingsFold_->click();
    document_.send(command::Choose{card_.rule, static_cast<std::size_t>(found - card_.alternatives.begin())});
}

void RuleCard::setFresh(bool fresh, const Sentence& news) {
    fresh_ = fresh;
    setLook(this, fresh ? "fresh" : "panel");
    showOffers();
    news_->setSentence(news, document_.game());
    news_->setVisible(news != Sentence());
}

void RuleCard::raiseDoubt(const Doubt& doubt) {
    auto* panel = new DoubtPanel(doubt, document_.game());
    connect(panel, &DoubtPanel::kept, this, [this] {
        clearLayout(doubt_);
        document_.send(command::Confirm{card_.rule});
    });
    connect(panel, &DoubtPanel::swapped, this, [this, alternative = doubt.alternative] {
        document_.send(command::Choose{card_.rule, alternative});
    });
    clearLayout(doubt_);
    doubt_->addWidget(panel);
}

void RuleCard::flash() {
    light_.stop();
    light_.start();
}

void RuleCard::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    if (!isLit())
        return;
    constexpr double half = flashPixels / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(faded(QGuiApplication::palette().color(accentInk), light_.currentValue().toFloat()),
                        flashPixels));
    painter.drawRoundedRect(QRectF(rect()).adjusted(half, half, -half, -half), 10.5, 10.5);
}

void RuleCard::enterEvent(QEnterEvent* /*event*/) { Q_EMIT pointedAt(card_.covered); }

void RuleCard::leaveEvent(QEvent* /*event*/) { Q_EMIT pointedAt({}); }

} // namespace understudy
