#pragma once

#include "app/import/level_file.h"

#include <QListWidget>

namespace understudy {

/// A file's levels, each with a tick that says whether to take it.
class LevelChecklist : public QWidget {
    Q_OBJECT

public:
    LevelChecklist();

    /// All are ticked, and the first is current.
    void showLevels(const std::vector<FileLevel>& levels);
    std::vector<std::size_t> ticked() const;
    std::optional<std::size_t> current() const;

Q_SIGNALS:
    void currentChanged();
    void ticksChanged();

private:
    void tickAll(Qt::CheckState state);

    QListWidget* list_ = new QListWidget;
};

} // namespace understudy
