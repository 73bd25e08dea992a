#pragma once

#include "app/window/stage/stage_navigator.h"
#include "app/window/studio/document.h"

namespace understudy {

/// Brings the things that a question is about into view as it opens. Make it after whatever sets the stage's
/// scene. The navigator owns it.
class QuestionFocus : public QObject {
    Q_OBJECT

public:
    QuestionFocus(Document& document, StageNavigator& navigator);

private:
    void follow();

    Document& document_;
    StageNavigator& navigator_;
    bool hasOpened_ = false;
};

} // namespace understudy
