#include "app/window/tools/line_tool.h"

#include "app/window/answer/line_answer.h"
#include "app/window/look/words.h"

namespace understudy {

Sentence LineTool::hint() const {
    if (const std::optional<KindId> kind = kindOfLine(question()))
        return say(game().kind(*kind).solid
                       ? tr("The line becomes {0}. Press Done, or pick something else.")
                       : tr("The {0} is not solid, so things will go through the line. Is that right?"),
                   {mention(game(), *kind)});
    return say(tr("What does the line become? Pick it from the list on the left."));
}

void LineTool::release(QPointF point) {
    ask(tr("The line becomes…"), point,
        [this](Choices& choices) { offerKindsForLine(choices, draft(), game()); });
}

} // namespace understudy
