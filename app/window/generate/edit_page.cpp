#include "app/window/generate/edit_page.h"

#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/look/pictures.h"
#include "app/window/look/words.h"

#include <QListWidget>

namespace understudy {
namespace {

Game withOnly(Game game, const Shared<Board>& board) {
    game.levels.clear();
    const Result<Game> spelled = edited(game, edit::Import{.boards = {*board}});
    game.levels = {board};
    return spelled.value_or(game);
}

} // namespace

EditPage::EditPage(const Game& game, const Shared<Board>& board, FrameClock& clock)
    : document_(withOnly(game, board), {}), playback_(document_, clock),
      editor_(new BoardEditor(document_, mode_, selection_, menus_)) {
    editor_->setAdvice(tr("The bots will check it again when you are done."));
    auto* undo = new QAction(lineIcon("undo"), tr("Undo"), this);
    auto* redo = new QAction(lineIcon("redo"), tr("Redo"), this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    QHBoxLayout* history = makeRow();
    history->addWidget(makeHistoryButton(undo, command::Undo{}, &Session::canUndo), 1);
    history->addWidget(makeHistoryButton(redo, command::Redo{}, &Session::canRedo), 1);
    QPushButton* done = makeButton(tr("Done editing"), "done", "primary");
    connect(done, &QPushButton::clicked, this, &EditPage::finished);

    QVBoxLayout* side = makeColumn();
    side->addWidget(done);
    side->addLayout(history);
    side->addWidget(makeKindList(), 1);
    QHBoxLayout* row = makeRow(this, {.gap = 8});
    row->addLayout(side);
    row->addWidget(editor_, 1);
    mode_.setDrawing(true);
}

EditPage::~EditPage() {
    // It refers to the document, which as a member would otherwise go before it.
    delete editor_;
}

QWidget* EditPage::makeHistoryButton(QAction* action, const Command& command,
                                     bool (Session::*isPossible)() const) {
    addAction(action);
    action->setEnabled(false);
    connect(action, &QAction::triggered, this, [this, command] { document_.send(command); });
    connect(&document_, &Document::applied, action,
            [this, action, isPossible] { action->setEnabled((document_.session().*isPossible)()); });
    return makeActionToolButton(action);
}

QWidget* EditPage::makeKindList() {
    const Game& game = document_.game();
    const std::vector<KindId> kinds = game.liveKinds();
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Things to draw"));
    list->setFocusPolicy(Qt::TabFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setIconSize({28, 28});
    list->setFixedWidth(164);
    for (const KindId kind : kinds)
        list->addItem(new QListWidgetItem(portraitIcon(game, kind), textOf(game.kind(kind).name)));
    connect(list, &QListWidget::currentRowChanged, &selection_, [this, kinds](int row) {
        if (row >= 0)
            selection_.select(kinds.begin()[row]);
    });
    connect(&selection_, &Selection::changed, list, [this, list, kinds] {
        if (const std::optional<KindId> kind = selection_.kind())
            list->setCurrentRow(static_cast<int>(std::ranges::find(kinds, *kind) - kinds.begin()));
    });
    return list;
}

} // namespace understudy
