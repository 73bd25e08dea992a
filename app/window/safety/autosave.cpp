#include "app/window/safety/autosave.h"

namespace understudy {

Autosave::Autosave(const SafetyClock& clock, std::function<RecoveryNote()> describe, QObject* parent)
    : QObject(parent), describe_(std::move(describe)) {
    disk_.setMaxThreadCount(1);
    connect(&clock, &SafetyClock::secondPassed, this, &Autosave::countDown);
}

void Autosave::follow(const Document* document) {
    removeCopy();
    hasFailed_ = false;
    if (const Document* old = std::exchange(document_, document))
        old->disconnect(this);
    if (!document)
        return;
    connect(document, &Document::gameChanged, this, &Autosave::noteChange);
    connect(document, &Document::kept, this, &Autosave::removeCopy);
}

void Autosave::adopt(std::shared_ptr<RecoveryCopy> copy) { copy_ = std::move(copy); }

void Autosave::noteChange() { secondsLeft_ = secondsLeft_.value_or(delaySeconds); }

void Autosave::hurry() {
    if (secondsLeft_)
        secondsLeft_ = 0;
}

void Autosave::flush() {
    if (secondsLeft_)
        write();
    waitForDisk();
}

void Autosave::countDown() {
    // A slow disk must not gather a queue of ever older games.
    if (secondsLeft_ && --*secondsLeft_ <= 0 && unfinishedWrites_ == 0)
        write();
}

void Autosave::write() {
    secondsLeft_.reset();
    if (!document_->hasUnsavedWork()) {
        removeCopy();
        return;
    }
    if (!copy_)
        copy_ = std::make_shared<RecoveryCopy>();
    ++unfinishedWrites_;
    disk_.start([this, copy = copy_, game = document_->game(), note = describe_()] {
        QMetaObject::invokeMethod(this, [this, copy, result = copy->write(game, note)] {
            --unfinishedWrites_;
            if (copy == copy_)
                finishWrite(result);
        });
    });
}

void Autosave::finishWrite(const Result<>& result) {
    if (result) {
        Q_EMIT worked();
        return;
    }
    noteChange();
    if (!std::exchange(hasFailed_, true))
        Q_EMIT failed(result.error());
}

void Autosave::removeCopy() {
    secondsLeft_.reset();
    if (copy_)
        disk_.start([copy = std::exchange(copy_, nullptr)] { copy->remove(); });
}

} // namespace understudy
