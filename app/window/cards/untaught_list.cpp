#include "app/window/cards/untaught_list.h"

#include "app/window/look/controls.h"
#include "app/window/look/sentence_button.h"
#include "core/actions/wording.h"

#include <QEvent>

namespace understudy {
namespace {

constexpr int tallestUntaughtList = 190;

} // namespace

UntaughtList::UntaughtList(Document& document)
    : document_(document), heading_(makeLabel(tr("Not taught yet. Click to teach:"), "section")),
      asking_(makeColumn(nullptr, {.gap = 4})), silentFold_(makeFold({}, silent_)),
      scroller_(makeScroller(new QWidget)) {
    makeColumn(silent_, {.gap = 4});
    silentFold_->setAccessibleName(tr("Small things with no rule"));
    QVBoxLayout* content = makeColumn(scroller_->widget(), {.gap = 4});
    content->addLayout(asking_);
    content->addWidget(silentFold_, 0, Qt::AlignLeft);
    content->addWidget(silent_);
    QVBoxLayout* column = makeColumn(this, {.gap = 4});
    column->addSpacing(6);
    column->addWidget(heading_);
    column->addWidget(scroller_);

    scroller_->widget()->installEventFilter(this);
    connect(&document, &Document::applied, this, &UntaughtList::refresh);
    hide();
}

QWidget* UntaughtList::reveal(EventId event) {
    QWidget* entry = entries_.value(std::ranges::find(listed_, event) - listed_.begin());
    if (!entry)
        return nullptr;
    if (silent_->isAncestorOf(entry) && silent_->isHidden())
        silentFold_->click();
    settleLayouts();
    scroller_->ensureWidgetVisible(entry, 0, 4);
    return entry;
}

bool UntaughtList::eventFilter(QObject* watched, QEvent* event) {
    // A scroll area does not size itself to what it holds.
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
        const QWidget* content = scroller_->widget();
        const int wanted =
            content->hasHeightForWidth() ? content->heightForWidth(width()) : content->sizeHint().height();
        scroller_->setFixedHeight(std::min(wanted, tallestUntaughtList));
    }
    return QWidget::eventFilter(watched, event);
}

void UntaughtList::refresh() {
    const std::vector<Occurrence> untaught = document_.session().untaught();
    setVisible(!untaught.empty() && !document_.hasQuestion());
    if (std::ranges::equal(untaught, listed_, {}, &Occurrence::id))
        return;

    listed_.clear();
    entries_.clear();
    clearLayout(asking_);
    clearLayout(silent_->layout());
    for (const Occurrence& occurrence : untaught) {
        listed_.push_back(occurrence.id);
        entries_.append(makeEntry(occurrence));
        (occurrence.asks ? asking_ : silent_->layout())->addWidget(entries_.last());
    }
    heading_->setVisible(asking_->count() > 0);
    silentFold_->setText(tr("Small things with no rule (%1)").arg(silent_->layout()->count()));
    silentFold_->setVisible(silent_->layout()->count() > 0);
}

QWidget* UntaughtList::makeEntry(const Occurrence& occurrence) {
    SentenceButton* entry =
        makeSentenceButton(describe(occurrence.event, document_.game()), document_.game());
    connect(entry, &QPushButton::clicked, this,
            [this, id = occurrence.id] { document_.send(command::Ask{id}); });
    return entry;
}

} // namespace understudy
