#include "app/window/playtest/verdict_list.h"

#include "app/window/look/icons.h"
#include "app/window/look/theme.h"
#include "app/window/play/key_catcher.h"
#include "app/window/playtest/verdict_words.h"

#include <QHash>

namespace understudy {
namespace {

constexpr int verdictRowHeight = 42;
constexpr int verdictListBorders = 8;
/// Half a row shows that there are more.
constexpr double mostVerdictRows = 3.5;

} // namespace

VerdictList::VerdictList(Document& document, const PlaytestRun& run) : document_(document), run_(run) {
    setAccessibleName(tr("Verdicts"));
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setUniformItemSizes(true);
    setIconSize({22, 22});
    setStyleSheet("QListWidget { font-size: 13px; }");
    letKeepKeys(*this);
    connect(this, &QListWidget::currentRowChanged, this, &VerdictList::choose);
}

void VerdictList::choose(int row) {
    if (row >= 0 && document_.session().level() != static_cast<std::size_t>(row))
        document_.start(static_cast<std::size_t>(row));
}

void VerdictList::refresh() {
    const auto levels = static_cast<int>(run_.levels().size());
    const QSignalBlocker quiet(this);
    while (count() > levels)
        delete takeItem(count() - 1);
    while (count() < levels)
        (new QListWidgetItem(this))->setSizeHint({0, verdictRowHeight});

    QHash<QString, QIcon> icons;
    for (int row = 0; row < levels; ++row) {
        const auto level = static_cast<std::size_t>(row);
        const LevelResult& result = run_.levels()[level];
        const auto [words, icon] = VerdictWords::of(run_, level);
        const QString difficulty = icon == "win" ? VerdictWords::difficultyOf(result) : QString();
        const QString text = VerdictWords::nameOf(document_.game(), level) + '\n' +
                             (difficulty.isEmpty() ? words : tr("Won: %1").arg(difficulty));
        if (item(row)->text() == text)
            continue;
        if (!icons.contains(icon))
            icons.insert(icon, lineIcon(icon, icon == "take-care" ? warningInk : QPalette::ButtonText));
        item(row)->setText(text);
        item(row)->setIcon(icons.value(icon));
    }
    setFixedHeight(qRound(std::min<double>(levels, mostVerdictRows) * verdictRowHeight) + verdictListBorders);
    setVisible(levels > 1);
    showCurrent();
}

void VerdictList::showCurrent() {
    const std::optional<std::size_t> level = document_.session().level();
    if (const int row = level ? static_cast<int>(*level) : -1; row != currentRow() && row < count())
        setCurrentRow(row);
}

} // namespace understudy
