#include "app/window/tools/tool.h"

#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/tools/picking.h"
#include "core/model/lists.h"

namespace understudy {

std::vector<Thing> Tool::stackAt(QPointF point) const { return thingsAt(point, question(), view()); }

const Trace* Tool::traceOf(const Thing& thing) const {
    return findIf(question().sketch.traces(),
                  [&](const Trace& trace) { return trace.before.id == thing.id; });
}

void Tool::paintTarget(Canvas& canvas, const Thing& thing) const {
    canvas.frame(thing, hue::chalk);
    canvas.tag(thing, textOf(game().kind(thing.kind).name), hue::chalk);
}

void Tool::askWhich(const std::vector<Thing>& stack, QPointF point,
                    const std::function<void(const Thing&)>& then) {
    if (stack.size() == 1)
        then(stack.front());
    if (stack.size() < 2)
        return;
    ask(tr("Which one?"), point, [&](Choices& choices) {
        for (const Thing& thing : stack) {
            const Trace* trace = traceOf(thing);
            const Sentence name = mention(game(), thing.kind);
            choices.add(trace != nullptr && trace->added ? say(tr("the new {0}"), {name}) : name, game(),
                        this, [then, thing] { then(thing); });
        }
    });
}

void Tool::ask(const QString& heading, QPointF point, const std::function<void(Choices&)>& fill) {
    auto* choices = new Choices(heading, &bench_.stage);
    fill(*choices);
    choices->openBeside({point.toPoint(), QSize(1, 12)});
}

} // namespace understudy
