#include "app/window/safety/recovery_offers.h"

#include "app/files/file_watch.h"

#include <QDir>

namespace understudy {

RecoveryOffers::RecoveryOffers(QBoxLayout& column) {
    for (NoticeBar*& bar : bars_)
        bar = new NoticeBar(column, "rescue");
}

void RecoveryOffers::offerAll() { offer(findLostWork()); }

void RecoveryOffers::offerFor(const QString& path) {
    std::vector<LostWork> lost = findLostWork();
    std::erase_if(lost, [&](const LostWork& work) { return !isSameFile(work.note.path, path); });
    offer(lost);
}

QString RecoveryOffers::titleOf(const LostWork& work) {
    return work.note.title.isEmpty() ? tr("My game") : work.note.title;
}

void RecoveryOffers::offer(const std::vector<LostWork>& lost) {
    // A click that activates the window must find its button still there.
    if (std::ranges::equal(std::exchange(offered_, lost), lost, {}, &LostWork::id, &LostWork::id))
        return;
    for (NoticeBar* bar : bars_)
        bar->hide();
    // From the bottom up, so that Tab reaches the top one first.
    for (std::size_t place = std::min(lost.size(), bars_.size()); place-- > 0;) {
        const LostWork& work = lost[place];
        bars_[place]->tell(wordsFor(work),
                           {{tr("Bring it back"), [this, work] { Q_EMIT recoveryWanted(work); }},
                            {tr("Throw it away…"), [this, work] { Q_EMIT removalWanted(work); }}},
                           QDir::toNativeSeparators(work.note.path));
    }
}

QString RecoveryOffers::wordsFor(const LostWork& work) {
    const QLocale locale;
    const QString time = locale.toString(work.time.time(), QLocale::ShortFormat);
    if (work.time.date() == QDate::currentDate())
        return tr("I kept your unsaved work on \"%1\" from today at %2.").arg(titleOf(work), time);
    return tr("I kept your unsaved work on \"%1\" from %2 at %3.")
        .arg(titleOf(work), locale.toString(work.time.date(), QLocale::LongFormat), time);
}

} // namespace understudy
