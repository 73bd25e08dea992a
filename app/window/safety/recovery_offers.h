#pragma once

#include "app/files/recovery.h"
#include "app/window/safety/notice_bar.h"

#include <array>

namespace understudy {

/// Offers the work that a crash left behind, a few games at a time.
class RecoveryOffers : public QObject {
    Q_OBJECT

public:
    explicit RecoveryOffers(QBoxLayout& column);

    void offerAll();
    /// Only the work on that file. With an empty path, none.
    void offerFor(const QString& path);

    /// Never empty.
    static QString titleOf(const LostWork& work);

Q_SIGNALS:
    void recoveryWanted(const understudy::LostWork& work);
    void removalWanted(const understudy::LostWork& work);

private:
    void offer(const std::vector<LostWork>& lost);
    static QString wordsFor(const LostWork& work);

    std::array<NoticeBar*, 3> bars_{};
    std::vector<LostWork> offered_;
};

} // namespace understudy
