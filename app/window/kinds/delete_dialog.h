#pragma once

#include "app/window/look/task_dialog.h"

#include <functional>

namespace understudy {

/// Lists the rules that would go with a kind, and asks whether to delete it.
class DeleteDialog : public TaskDialog {
    Q_OBJECT

public:
    /// Opens at once.
    DeleteDialog(const Game& game, KindId id, std::function<Result<>()> remove, QWidget& owner);
};

} // namespace understudy
