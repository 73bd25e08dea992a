#pragma once

#include "app/window/look/sentence_label.h"
#include "app/window/playtest/finding_marks.h"
#include "app/window/playtest/playtest_run.h"

#include <QCheckBox>
#include <QFrame>
#include <QPushButton>

namespace understudy {

/// The verdict on the level that is on the stage, its reason, and the choice of marks over the stage.
class VerdictCard : public QFrame {
    Q_OBJECT

public:
    VerdictCard(const Document& document, const PlaytestRun& run);

    void refresh();
    FindingLayers layers() const;

Q_SIGNALS:
    void watchWanted();
    void layersChanged();

private:
    QCheckBox* addLayer(const QString& text, QColor colour);
    void showLayers(const bots::Findings* findings);

    const Document& document_;
    const PlaytestRun& run_;
    SentenceLabel* verdict_ = new SentenceLabel("strong");
    SentenceLabel* reason_ = new SentenceLabel("hint");
    SentenceLabel* difficulty_ = new SentenceLabel;
    QPushButton* watchWin_;
    QPushButton* watchTry_;
    QCheckBox* visits_ = nullptr;
    QCheckBox* deaths_ = nullptr;
    QCheckBox* outOfReach_ = nullptr;
};

} // namespace understudy
