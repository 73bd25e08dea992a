#include "app/window/kinds/delete_dialog.h"

#include "app/window/look/controls.h"
#include "app/window/look/words.h"
#include "core/actions/wording.h"
#include "learning/editing/kind_edits.h"

namespace understudy {
namespace {

constexpr int deleteDialogWidth = 460;
constexpr int tallestLostRules = 300;

QWidget* makeLostRules(const Game& game, const std::vector<RuleId>& lost) {
    auto* cards = new QWidget;
    QVBoxLayout* column = makeColumn(cards);
    for (const RuleId rule : lost) {
        auto* card = new QFrame;
        setLook(card, "panel");
        makeColumn(card, {.margin = 8})->addWidget(makeSentence(describe(*game.rule(rule), game), game));
        column->addWidget(card);
    }
    column->addStretch();
    cards->ensurePolished();
    const int height = column->totalHeightForWidth(deleteDialogWidth - 40);
    QScrollArea* scroller = makeScroller(cards);
    scroller->setAccessibleName(DeleteDialog::tr("Rules that go too"));
    scroller->setFocusPolicy(height > tallestLostRules ? Qt::TabFocus : Qt::NoFocus);
    scroller->setFixedHeight(std::min(height, tallestLostRules));
    return scroller;
}

QString lostRulesInWords(std::size_t count) {
    if (count == 0)
        return DeleteDialog::tr("It goes from every level. No rules go with it.");
    if (count == 1)
        return DeleteDialog::tr("It goes from every level, and this rule goes too:");
    return DeleteDialog::tr("It goes from every level, and these %1 rules go too:").arg(count);
}

} // namespace

DeleteDialog::DeleteDialog(const Game& game, KindId id, std::function<Result<>()> remove, QWidget& owner)
    : TaskDialog(tr("Delete a thing"), owner) {
    const std::vector<RuleId> lost = rulesLostWith(game, id);
    body().addWidget(makeSentence(say(tr("Delete the {0}?"), {mention(game, id)}), game, "headline"));
    body().addWidget(makeLabel(lostRulesInWords(lost.size()), ""));
    if (!lost.empty())
        body().addWidget(makeLostRules(game, lost));
    body().addWidget(makeLabel(tr("Undo brings it all back."), "hint"));
    QPushButton* confirm = addMainButton(tr("Delete it"), "delete");
    connect(confirm, &QPushButton::clicked, this,
            [this, remove = std::move(remove)] { finishWith(remove()); });
    setFixedWidth(deleteDialogWidth);
    openAt(confirm);
}

} // namespace understudy
