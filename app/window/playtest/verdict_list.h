#pragma once

#include "app/window/playtest/playtest_run.h"

#include <QListWidget>

namespace understudy {

/// A row for each level, with its verdict. Choosing one puts that level on the stage.
class VerdictList : public QListWidget {
    Q_OBJECT

public:
    VerdictList(Document& document, const PlaytestRun& run);

    void refresh();
    void showCurrent();

private:
    void choose(int row);

    Document& document_;
    const PlaytestRun& run_;
};

} // namespace understudy
