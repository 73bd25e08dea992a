#include "app/window/transfer/symbol_matcher.h"

#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/look/pictures.h"
#include "app/window/look/words.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

/// A map may have a thousand tiles, so a row's picture is drawn only when the row is seen.
class SymbolRow : public QListWidgetItem {
public:
    explicit SymbolRow(const Game& game) : game_(game) {}

    void picture(std::optional<KindId> kind) { kind_ = kind; }

    QVariant data(int role) const override {
        if (role != Qt::DecorationRole)
            return QListWidgetItem::data(role);
        return kind_ ? portraitIcon(game_, *kind_) : lineIcon("minus");
    }

private:
    const Game& game_;
    std::optional<KindId> kind_;
};

QString wordsForNew(const FileSymbol& symbol) {
    const bool hasOwnName = !symbol.asNew.picture.empty() && symbol.asNew.name != symbol.text;
    return hasOwnName ? SymbolMatcher::tr("a new %1").arg(textOf(symbol.asNew.name))
                      : SymbolMatcher::tr("a new thing");
}

} // namespace

SymbolMatcher::SymbolMatcher(const Game& game) : game_(game), question_(makeLabel({}, "strong")) {
    list_->setAccessibleName(tr("The file's symbols"));
    list_->setUniformItemSizes(true);
    list_->setIconSize({28, 28});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLook(list_, "checks");
    choices_->setAccessibleName(tr("What the symbol means"));
    choices_->setIconSize({24, 24});
    choices_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    question_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(makeLabel(tr("What each symbol becomes"), "section"));
    column->addWidget(list_, 1);
    column->addWidget(question_);
    column->addWidget(choices_);
    connect(list_, &QListWidget::currentRowChanged, this, &SymbolMatcher::showCurrent);
    connect(list_, &QListWidget::itemDoubleClicked, choices_, &QComboBox::showPopup);
    connect(choices_, &QComboBox::activated, this, &SymbolMatcher::choose);
}

void SymbolMatcher::match(std::vector<FileSymbol>* symbols) {
    symbols_ = nullptr;
    list_->clear();
    symbols_ = symbols;
    if (symbols) {
        for (FileSymbol& symbol : *symbols) {
            // Many grids are drawn with dots for their empty cells.
            if (symbol.isUnknown() && symbol.text == "." && symbol.asNew.picture.empty())
                symbol.things = Pile();
            symbol.isNew = !symbol.things;
            list_->addItem(new SymbolRow(pictured_));
        }
        fillChoices();
        relabel();
        const auto firstNew = std::ranges::find(*symbols, true, &FileSymbol::isNew);
        list_->setCurrentRow(firstNew == symbols->end() ? 0 : static_cast<int>(firstNew - symbols->begin()));
    }
    showCurrent();
}

void SymbolMatcher::fillChoices() {
    piles_ = {Pile()};
    for (const KindId kind : game_.liveKinds())
        piles_.push_back({Piece{kind}});
    for (const FileSymbol& symbol : *symbols_)
        if (symbol.things)
            addOnce(piles_, *symbol.things);
    choices_->clear();
    choices_->addItem(lineIcon("plus"), tr("a new thing"));
    for (const Pile& pile : piles_)
        choices_->addItem(pile.empty() ? lineIcon("minus") : portraitIcon(game_, pile.back().kind),
                          wordsFor(pile));
}

void SymbolMatcher::showCurrent() {
    const bool hasCurrent = symbols_ != nullptr && list_->currentRow() >= 0;
    choices_->setEnabled(hasCurrent);
    question_->clear();
    if (!hasCurrent)
        return;
    const FileSymbol& symbol = symbols_->at(static_cast<std::size_t>(list_->currentRow()));
    question_->setText(tr("Make  %1  into:").arg(textOf(symbol.text)));
    choices_->setAccessibleDescription(question_->text());
    choices_->setCurrentIndex(
        symbol.things ? 1 + static_cast<int>(std::ranges::find(piles_, *symbol.things) - piles_.begin()) : 0);
}

void SymbolMatcher::choose(int choice) {
    FileSymbol& symbol = symbols_->at(static_cast<std::size_t>(list_->currentRow()));
    symbol.isNew = choice == 0;
    symbol.things =
        symbol.isNew ? std::nullopt : std::optional(piles_.at(static_cast<std::size_t>(choice - 1)));
    relabel();
    Q_EMIT changed();
}

void SymbolMatcher::relabel() {
    pictured_.kinds = game_.kinds;
    for (int number = 0; const FileSymbol& symbol : *symbols_) {
        auto* row = static_cast<SymbolRow*>(list_->item(number++));
        if (symbol.things) {
            row->picture(symbol.things->empty() ? std::nullopt : std::optional(symbol.things->back().kind));
        } else {
            row->picture(static_cast<KindId>(pictured_.kinds.size()));
            pictured_.kinds.push_back(symbol.asNew);
        }
        const QString meaning = symbol.things ? wordsFor(*symbol.things) : wordsForNew(symbol);
        row->setText(tr("%1  →  %2").arg(textOf(symbol.text), meaning));
        row->setData(Qt::AccessibleTextRole, tr("%1 becomes %2").arg(textOf(symbol.text), meaning));
    }
    list_->viewport()->update();
}

QString SymbolMatcher::wordsFor(const Pile& pile) const {
    QStringList names;
    for (const Piece piece : pile)
        names.prepend(textOf(game_.kind(piece.kind).name));
    return names.isEmpty() ? tr("nothing") : names.join(tr(" on "));
}

} // namespace understudy
