#include "app/window/transfer/level_checklist.h"

#include "app/window/look/controls.h"
#include "app/window/look/words.h"

namespace understudy {

LevelChecklist::LevelChecklist() {
    list_->setAccessibleName(tr("Levels to bring in"));
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLook(list_, "checks");
    setFocusProxy(list_);
    QHBoxLayout* buttons = makeRow();
    for (const auto& [text, state] :
         {std::pair(tr("Tick all"), Qt::Checked), {tr("Tick none"), Qt::Unchecked}}) {
        QPushButton* button = makeButton(text);
        connect(button, &QPushButton::clicked, this, [this, wanted = state] { tickAll(wanted); });
        buttons->addWidget(button);
    }
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(makeLabel(tr("Levels"), "section"));
    column->addWidget(list_, 1);
    column->addLayout(buttons);
    connect(list_, &QListWidget::currentRowChanged, this, &LevelChecklist::currentChanged);
    connect(list_, &QListWidget::itemChanged, this, &LevelChecklist::ticksChanged);
}

void LevelChecklist::showLevels(const std::vector<FileLevel>& levels) {
    const QSignalBlocker quiet(this);
    list_->clear();
    for (const FileLevel& level : levels) {
        const QString title = textOf(level.title);
        const bool isNumber = title.toInt() > 0 || title == "0";
        auto* item = new QListWidgetItem(
            title.isEmpty() || isNumber ? tr("Level %1").arg(isNumber ? title.toInt() : list_->count() + 1)
                                        : title);
        item->setCheckState(Qt::Checked);
        list_->addItem(item);
    }
    list_->setCurrentRow(0);
}

std::vector<std::size_t> LevelChecklist::ticked() const {
    std::vector<std::size_t> levels;
    for (int row = 0; row < list_->count(); ++row)
        if (list_->item(row)->checkState() == Qt::Checked)
            levels.push_back(static_cast<std::size_t>(row));
    return levels;
}

std::optional<std::size_t> LevelChecklist::current() const {
    return list_->currentRow() < 0 ? std::nullopt
                                   : std::optional(static_cast<std::size_t>(list_->currentRow()));
}

void LevelChecklist::tickAll(Qt::CheckState state) {
    // Each announcement would make the list look its item up, and have the ticks counted again.
    QSignalBlocker quiet(list_->model());
    for (int row = 0; row < list_->count(); ++row)
        list_->item(row)->setCheckState(state);
    quiet.unblock();
    list_->viewport()->update();
    Q_EMIT ticksChanged();
}

} // namespace understudy
