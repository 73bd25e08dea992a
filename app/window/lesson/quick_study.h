#pragma once

#include "core/model/game.h"
#include "core/model/result.h"

#include <QFutureWatcher>
#include <QProgressDialog>

namespace understudy {

/// Learns a whole lesson on another thread. It shows itself, with progress and Cancel, only if that takes a
/// while, and deletes itself when it is over.
class QuickStudy : public QProgressDialog {
    Q_OBJECT

public:
    /// `lesson` is lines of the script protocol.
    QuickStudy(Game board, const std::string& lesson, QWidget* parent);
    /// Stops the work.
    ~QuickStudy() override;
    Q_DISABLE_COPY_MOVE(QuickStudy)

Q_SIGNALS:
    // Neither comes after Cancel.
    void learned(const understudy::Game& game);
    void failed(const understudy::Problem& why);

private:
    void finish();

    QFutureWatcher<Result<Game>> work_;
};

} // namespace understudy
