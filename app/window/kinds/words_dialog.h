#pragma once

#include "app/window/look/task_dialog.h"

#include <functional>

namespace understudy {

/// Asks for the words of a picture, and shows the card that they make as they are typed.
class WordsDialog : public TaskDialog {
    Q_OBJECT

public:
    using Keep = std::function<Result<>(Artwork)>;

    /// Opens at once. A kind with no name is new, and is as large as its words need.
    WordsDialog(const QString& title, const Kind& kind, Keep keep, QWidget& owner);
};

} // namespace understudy
