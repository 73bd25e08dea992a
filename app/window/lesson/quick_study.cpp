#include "app/window/lesson/quick_study.h"

#include "app/window/lesson/lesson_lines.h"

#include <QPromise>
#include <QThreadPool>

namespace understudy {
namespace {

constexpr int unnoticedMilliseconds = 300;

Result<Game> study(const Game& board, const QByteArrayList& lines, QPromise<Result<Game>>& promise) {
    Session session(board);
    for (int done = 0; done < lines.size() && !promise.isCanceled(); promise.setProgressValue(++done)) {
        const Result<Request> request = readRequest(lines.at(done).toStdString(), session);
        if (!request)
            return tl::make_unexpected(request.error());
        if (const auto* command = std::get_if<Command>(&request->what))
            if (const Result<Report> report = session.apply(*command); !report)
                return tl::make_unexpected(report.error());
    }
    return session.game();
}

} // namespace

QuickStudy::QuickStudy(Game board, const std::string& lesson, QWidget* parent) : QProgressDialog(parent) {
    const QByteArrayList lines = linesOf(lesson);
    setWindowTitle(tr("Understudy"));
    setLabelText(tr("Learning the rules…"));
    setMinimumDuration(unnoticedMilliseconds);
    setMaximum(static_cast<int>(lines.size()));
    setValue(0);
    connect(&work_, &QFutureWatcherBase::progressValueChanged, this, &QProgressDialog::setValue);
    connect(&work_, &QFutureWatcherBase::finished, this, &QuickStudy::finish);
    connect(this, &QProgressDialog::canceled, &work_, &QFutureWatcherBase::cancel);

    // The pool takes only what it can copy.
    const auto promise = std::make_shared<QPromise<Result<Game>>>();
    promise->start();
    promise->setProgressRange(0, maximum());
    work_.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, board = std::move(board), lines] {
        promise->addResult(study(board, lines, *promise));
        promise->finish();
    });
}

QuickStudy::~QuickStudy() { work_.cancel(); }

void QuickStudy::finish() {
    reset();
    deleteLater();
    if (work_.isCanceled())
        return;
    if (const Result<Game> game = work_.result())
        Q_EMIT learned(*game);
    else
        Q_EMIT failed(game.error());
}

} // namespace understudy
