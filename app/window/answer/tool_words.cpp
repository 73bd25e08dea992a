#include "app/window/answer/tool_words.h"

#include <QCoreApplication>

namespace understudy {
namespace {

class ToolNamer {
    Q_DECLARE_TR_FUNCTIONS(ToolNamer)

public:
    static ToolWords name(ToolId tool) {
        switch (tool) {
        case ToolId::Stop:
            return {tr("Stop"), "stop", tr("Make something stand still")};
        case ToolId::Put:
            return {tr("Put"), "put", tr("Make something jump to another place")};
        case ToolId::Delete:
            return {tr("Delete"), "delete", tr("Make something disappear")};
        case ToolId::Add:
            return {tr("Add"), "add", tr("Make something new appear")};
        case ToolId::Change:
            return {tr("Change"), "change", tr("Turn something into something else")};
        case ToolId::Count:
            return {tr("Count"), "count", tr("Score points, lose a life, or count anything else")};
        case ToolId::Turn:
            return {tr("Turn"), "turn", tr("Face another way, on the spot")};
        case ToolId::Faster:
            return {tr("Faster"), "faster", tr("Speed something up")};
        case ToolId::Slower:
            return {tr("Slower"), "slower", tr("Slow something down")};
        case ToolId::Attach:
            return {tr("Attach"), "attach", tr("Ride on something, or trail behind")};
        case ToolId::All:
            return {tr("All of these"), "all", tr("What one does, they all do")};
        case ToolId::Dice:
            return {tr("Dice"), "dice", tr("Leave something to chance")};
        case ToolId::Move:
            break;
        }
        return {tr("Move"), "move", tr("Drag something the way it should go")};
    }
};

} // namespace

ToolWords wordsFor(ToolId tool) { return ToolNamer::name(tool); }

} // namespace understudy
