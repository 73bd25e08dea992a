#include "app/window/background_job.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace understudy {
namespace {

/// The application's own pool has a thread for each core, and an autosave must never queue behind a search.
/// The application waits for this one as it ends.
QThreadPool& jobThreads() {
    constexpr int mostJobs = 16;
    const QString name = QStringLiteral("jobs");
    auto* pool = qApp->findChild<QThreadPool*>(name, Qt::FindDirectChildrenOnly);
    if (!pool) {
        pool = new QThreadPool(qApp);
        pool->setObjectName(name);
        pool->setMaxThreadCount(mostJobs);
    }
    return *pool;
}

} // namespace

void BackgroundJob::Link::post(std::function<void()> deed) {
    const auto deliver = [link = shared_from_this(), deed = std::move(deed)] {
        if (link->receiver_)
            deed();
    };
    const std::scoped_lock lock(mutex_);
    if (receiver_)
        QMetaObject::invokeMethod(receiver_, deliver, Qt::QueuedConnection);
}

void BackgroundJob::start(std::function<void(Link&)> work) {
    abandon();
    link_ = std::make_shared<Link>(receiver_);
    jobThreads().start([link = link_, work = std::move(work)] { work(*link); });
}

void BackgroundJob::stop() {
    if (link_)
        link_->stop_.request_stop();
}

void BackgroundJob::abandon() {
    stop();
    if (const std::shared_ptr<Link> link = std::exchange(link_, nullptr)) {
        const std::scoped_lock lock(link->mutex_);
        link->receiver_ = nullptr;
    }
}

} // namespace understudy
