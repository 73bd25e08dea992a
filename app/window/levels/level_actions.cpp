#include "app/window/levels/level_actions.h"

#include "app/window/look/words.h"
#include "core/model/limits.h"

#include <QInputDialog>
#include <QLineEdit>

namespace understudy {

LevelActions::LevelActions(QWidget& panel, Document& document, StudioMode& mode)
    : QObject(&panel), panel_(panel), document_(document),
      add_(make(
          tr("&New level"), Qt::Key_Insert,
          [this, &mode] {
              mode.setDrawing(true);
              document_.send(Edit(edit::AddLevel{level() + 1, document_.game().levels.at(level())->size}));
          })),
      duplicate_(make(tr("D&uplicate level"), Qt::SHIFT | Qt::Key_Insert,
                      [this] { document_.send(Edit(edit::DuplicateLevel{level()})); })),
      rename_(make(tr("&Rename level…"), Qt::Key_F2, [this] { askForTitle(); })),
      earlier_(make(tr("Move level &earlier"), Qt::CTRL | Qt::Key_Up,
                    [this] {
                        document_.send(Edit(edit::MoveLevel{level(), level() - 1}));
                    })),
      later_(make(tr("Move level &later"), Qt::CTRL | Qt::Key_Down,
                  [this] {
                      document_.send(Edit(edit::MoveLevel{level(), level() + 1}));
                  })),
      delete_(make(tr("&Delete level"), Qt::Key_Delete,
                   [this] { document_.send(Edit(edit::DeleteLevel{level()})); })) {
    connect(&document, &Document::applied, this, &LevelActions::refresh);
    refresh();
}

QAction* LevelActions::make(const QString& text, const QKeySequence& keys,
                            const std::function<void()>& deed) {
    auto* action = new QAction(text, this);
    action->setShortcut(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    // A key that is held a little too long must not delete level after level.
    action->setAutoRepeat(false);
    connect(action, &QAction::triggered, this, deed);
    panel_.addAction(action);
    return action;
}

void LevelActions::askForTitle() {
    auto* dialog = new QInputDialog(&panel_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename level"));
    dialog->setLabelText(tr("What is level %L1 called?").arg(level() + 1));
    dialog->setTextValue(textOf(document_.game().levels.at(level())->title));
    auto* field = dialog->findChild<QLineEdit*>();
    field->setMaxLength(static_cast<int>(limits::nameLetters));
    field->setAccessibleName(tr("The level's name"));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, level = level()](const QString& title) {
        document_.send(Edit(edit::RenameLevel{level, title.simplified().toStdString()}));
    });
    dialog->open();
}

void LevelActions::refresh() {
    const std::size_t count = document_.game().levels.size();
    earlier_->setEnabled(level() > 0);
    later_->setEnabled(level() + 1 < count);
    delete_->setEnabled(count > 1);
}

} // namespace understudy
