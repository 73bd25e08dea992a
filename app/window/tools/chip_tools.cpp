#include "app/window/tools/chip_tools.h"

#include "app/window/look/words.h"
#include "app/window/tools/picking.h"

namespace understudy {

std::vector<Thing> ChipTool::stackAt(QPointF point) const {
    return thingsAt(point, question(), view(), Deleted::Included);
}

Sentence AllTool::hint() const {
    return say(tr("Show it for one. Then click that one, and they all do it."));
}

void AllTool::use(const Thing& thing) { send(gesture::All{thing.id}); }

Sentence DiceTool::hint() const { return say(tr("Click something that you added, moved or changed.")); }

void DiceTool::release(QPointF point) {
    clickedAt_ = point;
    if (stackAt(point).empty())
        use({});
    else
        ChipTool::release(point);
}

void DiceTool::use(const Thing& thing) {
    using How = gesture::Dice::How;
    ask(tr("What is left to chance?"), clickedAt_, [&](Choices& choices) {
        const auto offer = [&](const QString& pattern, gesture::Dice dice) {
            choices.add(say(pattern, {mention(game(), thing.kind)}), game(), this,
                        [this, dice] { send(dice); });
        };
        const Trace* trace = traceOf(thing);
        const bool isNew = trace != nullptr && trace->added;
        if (isNew || (trace != nullptr && trace->put)) {
            offer(tr("It goes anywhere free"), {thing.id, How::Anywhere});
            offer(tr("It goes anywhere in this row"), {thing.id, How::InRow});
            offer(tr("It goes anywhere in this column"), {thing.id, How::InColumn});
        }
        if (thing.exists()) {
            offer(isNew ? tr("It appears by any one of what it is next to") : tr("It happens to any one {0}"),
                  {thing.id, How::AnyOne});
            offer(tr("The {0}'s part happens only sometimes"), {thing.id, How::Sometimes});
        }
        offer(tr("My whole answer happens only sometimes"), {ObjectId::None, How::Sometimes});
    });
}

} // namespace understudy
