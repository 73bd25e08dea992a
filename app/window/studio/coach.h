#pragma once

#include "app/window/look/sentence_label.h"
#include "app/window/studio/studio_mode.h"

#include <QFrame>
#include <QPushButton>

namespace understudy {

/// Says what is going on and what to do next, whenever there is no question.
class Coach : public QFrame {
    Q_OBJECT

public:
    Coach(const Document& document, Playback& playback, const StudioMode& mode);

private:
    struct Advice {
        Sentence headline;
        Sentence detail;
    };

    void follow(const Command& command, const Report& report);
    void refresh();
    Advice advice() const;
    Advice inThePast() const;
    Advice whilePaused() const;
    Advice whilePlaying() const;
    Advice withNoControls() const;
    Advice atTheEnd() const;
    bool hasRuleFor(std::initializer_list<Cause> causes) const;
    bool isBoardEmpty() const;
    Sentence keys() const;

    const Document& document_;
    const Playback& playback_;
    const StudioMode& mode_;
    /// The rule that the last answer taught, for as long as that is news.
    RuleId learned_{};
    Sentence news_;
    bool inPast_ = false;
    QPushButton* now_;
    SentenceLabel* headline_ = new SentenceLabel("heading");
    SentenceLabel* detail_ = new SentenceLabel;
};

} // namespace understudy
