#include "app/window/tools/tool.h"

#include "app/window/look/controls.h"
#include "app/window/look/pictures.h"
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
    QMenu* menu = makeChoices(tr("Which one?"), &bench_.stage);
    for (const Thing& thing : stack)
        menu->addAction(portraitIcon(game(), thing.kind), plainCaption(textOf(game().kind(thing.kind).name)),
                        this, [then, thing] { then(thing); });
    menu->popup(bench_.stage.mapToGlobal(point.toPoint()));
}

} // namespace understudy
