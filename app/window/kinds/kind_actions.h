#pragma once

#include "app/window/studio/document.h"

#include <QWidget>
#include <functional>

namespace understudy {

/// What a maker can ask to have done to a kind, with the dialogs that go with it. Each is one undo step.
class KindActions : public QObject {
    Q_OBJECT

public:
    /// Its dialogs open over `owner`, which must outlive it.
    KindActions(Document& document, QWidget& owner) : document_(document), owner_(owner) {}

    // In these the picture is for the given kind or, with none, for a new one.
    void choosePicture(std::optional<KindId> id);
    void paint(std::optional<KindId> id);
    void writeWords(std::optional<KindId> id);
    /// A kind takes only the first.
    void importFiles(std::optional<KindId> id, const QStringList& paths);

    /// Paints over the picture or, if it is words, rewrites them.
    void rework(KindId id);
    /// Sends the kind as `alter` leaves it. A refusal is returned and not announced.
    Result<> change(KindId id, const std::function<void(edit::ChangeKind&)>& alter);
    void duplicate(KindId id);
    /// Says what goes with it, and asks.
    void askToDelete(KindId id);

Q_SIGNALS:
    void made(understudy::KindId id);

private:
    /// `looks` has the picture, and what a new kind with it begins as.
    Result<> give(std::optional<KindId> id, Kind looks);
    Result<> attempt(const Edit& edit);
    void announceNewest();
    QString titleFor(std::optional<KindId> id) const;
    Kind kindOrBlank(std::optional<KindId> id) const { return id ? document_.game().kind(*id) : Kind{}; }

    Document& document_;
    QWidget& owner_;
};

} // namespace understudy
