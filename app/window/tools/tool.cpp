#include "app/window/tools/tool.h"

#include "app/window/look/choices.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/tools/picking.h"

namespace understudy {

std::vector<Thing> Tool::stackAt(QPointF point) const { return thingsAt(point, question(), view()); }

void Tool::paintTarget(Canvas& canvas, const Thing& thing) const {
    canvas.frame(thing.area(), hue::chalk);
    canvas.tag(thing.area(), textOf(game().kind(thing.kind).name), hue::chalk);
}

void Tool::askWhich(const std::vector<Thing>& stack, QPointF point,
                    const std::function<void(const Thing&)>& then) {
    auto* choices = new Choices(tr("Which one?"), &bench_.stage);
    for (const Thing& thing : stack)
        choices->add(mention(game(), thing.kind), game(), this, [then, thing] { then(thing); });
    choices->openBeside({point.toPoint(), QSize(1, 12)});
}

} // namespace understudy
