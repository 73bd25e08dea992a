#include "app/window/generate/wish_form.h"

#include "app/window/look/controls.h"
#include "app/window/playtest/verdict_words.h"

namespace understudy {
namespace {

QLayout* namedRowOf(NumberBox* box) {
    QHBoxLayout* row = makeRow();
    row->addWidget(makeLabel(box->focusProxy()->accessibleName(), "section"), 1);
    row->addWidget(box);
    return row;
}

} // namespace

WishForm::WishForm(const Document& document, LockView& locks)
    : document_(document), locks_(locks), difficultyWords_(makeLabel({}, "section")),
      lock_(makeButton({}, "lock", "pill")), train_(makeButton(tr("Train the network…"), "teach", "pill")) {
    QVBoxLayout* column = makeColumn(this);
    addAmounts(*column);
    addOrigins(*column);
    column->addStretch();
    connect(difficulty_, &QSlider::valueChanged, this, &WishForm::refresh);
    connect(isOwnSize_, &QCheckBox::toggled, this, &WishForm::refresh);
    for (const QComboBox* box : {method_, base_})
        connect(box, &QComboBox::currentIndexChanged, this, &WishForm::refresh);
    connect(&locks, &LockView::locksChanged, this, &WishForm::refresh);
    connect(lock_, &QPushButton::clicked, this, &WishForm::lockingWanted);
    connect(train_, &QPushButton::clicked, this, &WishForm::trainingWanted);
}

void WishForm::addAmounts(QVBoxLayout& column) {
    count_->setRange(1, 50, 0);
    count_->setValue(6);
    column.addLayout(namedRowOf(count_));

    difficulty_->setAccessibleName(tr("Difficulty"));
    difficulty_->setRange(levels::Wish::easiest, levels::Wish::hardest);
    difficulty_->setPageStep(1);
    difficulty_->setValue(levels::Wish::likeTheMakers);
    column.addSpacing(6);
    column.addWidget(difficultyWords_);
    column.addWidget(difficulty_);

    isOwnSize_->setChecked(true);
    QVBoxLayout* sides = makeColumn(sides_);
    for (NumberBox* side : {width_, height_}) {
        side->setRange(levels::Wish::shortestSide, levels::Wish::longestSide, 0);
        sides->addLayout(namedRowOf(side));
    }
    column.addSpacing(6);
    column.addWidget(isOwnSize_);
    column.addWidget(sides_);
}

void WishForm::addOrigins(QVBoxLayout& column) {
    method_->setAccessibleName(tr("How to make them"));
    method_->addItems({tr("Evolve them"), tr("Use a network")});
    base_->setAccessibleName(tr("Start from"));
    base_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    column.addSpacing(6);
    column.addWidget(makeLabel(method_->accessibleName(), "section"));
    for (QWidget* part : QWidgetList{method_, base_, lock_, train_})
        column.addWidget(part);
}

void WishForm::followGame() {
    const Game& game = document_.game();
    QStringList bases{tr("From scratch")};
    for (std::size_t level = 0; level < game.levels.size(); ++level)
        bases << tr("From %1").arg(VerdictWords::nameOf(game, level));
    {
        const QSignalBlocker quiet(base_);
        const int chosen = base_->currentIndex();
        base_->clear();
        base_->addItems(bases);
        base_->setCurrentIndex(chosen > 0 && chosen < bases.size() ? chosen : 0);
    }
    if (isOwnSize_->isChecked()) {
        width_->setValue(game.levels.front()->size.width);
        height_->setValue(game.levels.front()->size.height);
    }
    refresh();
}

void WishForm::refresh() {
    const int harder = difficulty_->value() - levels::Wish::likeTheMakers;
    const QStringList words{tr("Much easier than mine"), tr("Easier than mine"), tr("As hard as mine"),
                            tr("Harder than mine"), tr("Much harder than mine")};
    difficultyWords_->setText(words.at(2 + std::clamp(harder, -1, 1) + std::clamp(harder / 3, -1, 1)));
    isOwnSize_->setEnabled(!hasBase());
    sides_->setVisible(!hasBase() && !isOwnSize_->isChecked());
    base_->setVisible(!usesNetwork());
    lock_->setVisible(hasBase());
    train_->setVisible(usesNetwork());
    if (!hasBase())
        return;
    locks_.setBase(document_.game().levels.begin()[base_->currentIndex() - 1], document_.game().kinds);
    const levels::Mask locks = locks_.base().locks;
    const auto locked = std::ranges::count(locks.values(), 1);
    lock_->setText(locked == 0 ? tr("Lock cells…") : tr("Lock cells (%L1)…").arg(locked));
    lock_->setAccessibleName(tr("Lock cells"));
}

Result<levels::Order> WishForm::order() const {
    levels::Order order{.wish = {difficulty_->value()},
                        .count = static_cast<std::size_t>(count_->wholeValue())};
    if (hasBase())
        order.wish.base = locks_.base();
    if (hasBase() || isOwnSize_->isChecked())
        return order;
    order.wish.size = {width_->wholeValue(), height_->wholeValue()};
    return levels::checkSize(*order.wish.size).map([&] { return order; });
}

} // namespace understudy
