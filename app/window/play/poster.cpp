#include "app/window/play/poster.h"

#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/look/theme.h"
#include "app/window/play/key_words.h"
#include "core/player/billing.h"

#include <QEvent>
#include <QPainter>

namespace understudy {
namespace {

/// The size at which the lengths below are pixels.
constexpr QSizeF plainPoster(900, 620);
constexpr double smallestPosterScale = 0.4;
/// More would not fit in a row, and are named in a sentence.
constexpr std::size_t mostKeyCaps = 12;
/// A headline with more letters than this is set smaller.
constexpr double longestFullHeadline = 18;

QLabel* makePosterLine(const char* look) {
    QLabel* label = makeLabel({}, look);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    return label;
}

QWidget* makeKeyCaps(const Rulebook& rules) {
    const Billing billing = billingOf(rules);
    if (billing.keys.empty() || billing.keys.size() > mostKeyCaps) {
        QLabel* sentence = makePosterLine("small");
        sentence->setText(aboutControls(rules));
        return sentence;
    }
    auto* caps = new QWidget;
    caps->setAccessibleName(aboutControls(rules));
    QHBoxLayout* row = makeRow(caps, {.gap = 8});
    row->addStretch();
    if (const QString mouse = aboutMouse(rules); !mouse.isEmpty())
        row->addWidget(makeLabel(mouse, "small"));
    row->addWidget(
        makeLabel(billing.keys.size() == 1 ? Poster::tr("Your key") : Poster::tr("Your keys"), "small"));
    for (const Key key : billing.keys)
        row->addWidget(makeLabel(keyCaption(key), "cap"));
    if (billing.clicks)
        row->addWidget(makeLabel(Poster::tr("and the mouse"), "small"));
    row->addStretch();
    return caps;
}

} // namespace

Poster::Poster(const Rulebook& rules, QWidget* stage)
    : QWidget(stage), cast_(new CastRow(rules.game(), billingOf(rules).cast)),
      headline_(makePosterLine("billed")), about_(makePosterLine("story")), score_(makePosterLine("score")),
      best_(makeLabel({}, "small")), button_(makeButton({}, {}, "primary")), hint_(makePosterLine("small")),
      other_(makeButton({}, {}, "other")), keys_(makeKeyCaps(rules)) {
    hint_->setText(tr("or press Space"));
    QVBoxLayout* column = makeColumn(this);
    column->addStretch(3);
    for (QWidget* part : std::initializer_list<QWidget*>{cast_, headline_, about_, score_})
        column->addWidget(part);
    column->addWidget(best_, 0, Qt::AlignHCenter);
    column->addStretch(1);
    column->addWidget(button_, 0, Qt::AlignHCenter);
    column->addWidget(hint_);
    column->addWidget(other_, 0, Qt::AlignHCenter);
    column->addStretch(1);
    column->addWidget(keys_);
    column->addStretch(2);
    connect(button_, &QPushButton::clicked, this, &Poster::accepted);
    connect(other_, &QPushButton::clicked, this, &Poster::otherChosen);
    stage->installEventFilter(this);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    hide();
}

void Poster::present(const Words& words) {
    if (std::exchange(words_, words) == words && !isHidden())
        return;
    const auto write = [](QLabel* label, const QString& text) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    };
    write(headline_, words.headline);
    write(about_, words.about);
    write(score_, words.score);
    write(best_, words.best);
    setLook(best_, words.isNewBest ? "record" : "small");
    button_->setText(words.button);
    button_->setAccessibleName(words.button);
    button_->setIcon(lineIcon(words.showsKeys ? "play" : "restart", QPalette::HighlightedText));
    button_->setVisible(!words.button.isEmpty());
    hint_->setVisible(!words.button.isEmpty());
    other_->setText(words.otherButton);
    other_->setAccessibleName(words.otherButton);
    other_->setVisible(!words.otherButton.isEmpty());
    keys_->setVisible(words.showsKeys);
    show();
    fit();
}

bool Poster::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && !isHidden())
        fit();
    return false;
}

/// As large as the stage suggests or, for many words, as large as fits.
void Poster::fit() {
    setGeometry(parentWidget()->rect());
    double scale = std::min(width() / plainPoster.width(), height() / plainPoster.height());
    const auto fits = [this] {
        layout()->invalidate();
        return layout()->totalHeightForWidth(width()) <= height() &&
               layout()->minimumSize().width() <= width();
    };
    setScale(std::max(scale, smallestPosterScale));
    while (scale > smallestPosterScale && !fits()) {
        scale *= 0.85;
        setScale(scale);
    }
}

void Poster::setScale(double scale) {
    const auto px = [scale](double length) { return std::max(1, qRound(length * scale)); };
    const double letters = std::max(longestFullHeadline, static_cast<double>(words_.headline.size()));
    setStyleSheet(QString(R"(
        QLabel { color: #f6f4ff; font-size: %1px; }
        [look="billed"] { color: #ffc93c; font-size: %2px; font-weight: 900; }
        [look="score"] { font-size: %3px; font-weight: bold; }
        [look="small"] { color: #b9bbd9; font-size: %4px; }
        [look="record"] { color: #1b1f3a; background: #8df5b5; font-weight: bold; border-radius: %5px; padding: %5px %4px; }
        [look="cap"] { color: #1b1f3a; background: #f6f4ff; font-weight: bold; border-radius: %5px; padding: 3px %5px;
                       border-bottom: 4px solid #9d9bc4; }
        QPushButton { font-size: %6px; border-radius: %4px; padding: %5px %3px; }
        QPushButton[look="other"] { color: #f6f4ff; background: #3a3380; font-size: %4px; border-radius: %5px; padding: %5px %4px; }
        QPushButton[look="primary"]:focus { border-color: #f6f4ff; })")
                      .arg(px(21))
                      .arg(px(68 * std::sqrt(longestFullHeadline / letters)))
                      .arg(px(36))
                      .arg(std::max(11, px(16)))
                      .arg(px(9))
                      .arg(px(26)));
    cast_->setFixedHeight(px(150));
    button_->setIconSize({px(34), px(26)});
    layout()->setSpacing(px(10));
    layout()->setContentsMargins(px(70), px(8), px(70), px(8));
}

void Poster::paintEvent(QPaintEvent* /*event*/) {
    QRadialGradient light(QPointF(width() / 2.0, height() * 0.3), std::max(width(), height()) * 0.7);
    light.setColorAt(0, faded(QColor(0x3a, 0x33, 0x80), 0.95F));
    light.setColorAt(1, faded(hue::wings, 0.9F));
    QPainter(this).fillRect(rect(), light);
}

} // namespace understudy
