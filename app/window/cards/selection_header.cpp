#include "app/window/cards/selection_header.h"

#include "app/window/look/choices.h"
#include "app/window/look/controls.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"

namespace understudy {

SelectionHeader::SelectionHeader(Document& document, Selection& selection)
    : document_(document), selection_(selection), all_(makeButton(tr("All rules"), "close", "pill")),
      copy_(makeButton(tr("Copy its rules to…"), "copy", "pill")) {
    heading_->setInk(softInk);
    QHBoxLayout* buttons = makeRow();
    buttons->addWidget(copy_, 1);
    buttons->addWidget(all_);
    QVBoxLayout* column = makeColumn(this, {.gap = 4});
    column->addWidget(heading_);
    column->addLayout(buttons);

    connect(all_, &QPushButton::clicked, this, [this] { selection_.select(std::nullopt); });
    connect(copy_, &QPushButton::clicked, this, &SelectionHeader::offerCopy);
    connect(&selection, &Selection::changed, this, &SelectionHeader::refresh);
    refresh();
}

void SelectionHeader::refresh() {
    const Game& game = document_.game();
    const std::optional<KindId> kind = selection_.kind();
    heading_->setSentence(kind ? say(tr("Rules about the {0}"), {mention(game, *kind)}) : say(tr("Rules")),
                          game);
    all_->setVisible(kind.has_value());
    copy_->setVisible(kind.has_value());
}

void SelectionHeader::offerCopy() {
    const Game& game = document_.game();
    const KindId from = selection_.kind().value();
    auto* choices = new Choices(tr("What should act like it?"), this);
    for (const KindId to : game.liveKinds())
        if (to != from)
            choices->add(mention(game, to), game, this, [this, from, to] {
                if (document_.send(command::CopyRules{from, to}))
                    selection_.select(to);
            });
    choices->openBeside(copy_->geometry());
}

} // namespace understudy
