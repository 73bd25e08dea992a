#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>

namespace understudy {

/// Long work, on another thread. Nothing here waits for that thread, not even the destructor, so the
/// work must own all that it reads.
class BackgroundJob {
public:
    /// The work's end of the job.
    class Link : public std::enable_shared_from_this<Link> {
    public:
        explicit Link(QObject& receiver) : receiver_(&receiver) {}

        std::stop_token stop() const { return stop_.get_token(); }
        /// Has `deed` called on the window's thread, unless the work has been abandoned by then.
        void post(std::function<void()> deed);

    private:
        friend class BackgroundJob;

        std::stop_source stop_;
        std::mutex mutex_;
        /// Null once abandoned. Only the window's thread changes it.
        QObject* receiver_;
    };

    BackgroundJob() = default;
    ~BackgroundJob() { abandon(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// Abandons the work before.
    void start(std::function<void(Link&)> work);
    /// Asks the work to stop. What it posts still arrives.
    void stop();
    /// Asks it to stop, and drops what it has posted and will post.
    void abandon();

private:
    QObject receiver_;
    std::shared_ptr<Link> link_;
};

} // namespace understudy
