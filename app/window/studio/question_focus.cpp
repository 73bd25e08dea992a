#include "app/window/studio/question_focus.h"

#include "app/window/tools/picking.h"
#include "core/engine/shapes.h"

namespace understudy {
namespace {

/// At the start of a long level, to show one of every kind would make them all too small to drag. Those that
/// are off the grid are there to move.
std::vector<Thing> thingsToShow(const Question& question) {
    std::vector<Thing> things = thingsConcerned(question);
    if (question.about.event.newcomers.size() < 2)
        return things;
    const auto glides = [&](const Thing& thing) { return isOffGrid(thing, question.rules); };
    const bool anyGlides = anyOf(things, glides);
    std::erase_if(things, [&](const Thing& thing) {
        return anyGlides ? !glides(thing) : question.rules.kind(thing.kind).isGround();
    });
    return things;
}

/// The smallest that holds all that glows. A question about a key has none.
std::optional<Area> areaAskedAbout(const Question& question) {
    const Event& event = question.about.event;
    QRect all;
    if (event.cause == Cause::Pattern && !event.mover.exists())
        all = {event.cell.x, event.cell.y, 1, 1};
    for (const Thing& thing : thingsToShow(question))
        all |= QRect(thing.cell().x, thing.cell().y, thing.size.width, thing.size.height);
    return all.isNull() ? std::nullopt : std::optional(Area{{all.x(), all.y()}, {all.width(), all.height()}});
}

} // namespace

QuestionFocus::QuestionFocus(Document& document, StageNavigator& navigator)
    : QObject(&navigator), document_(document), navigator_(navigator) {
    connect(&document, &Document::questionOpened, this, [this] { hasOpened_ = true; });
    // Only by then does the stage show the question's world.
    connect(&document, &Document::applied, this, &QuestionFocus::follow);
}

void QuestionFocus::follow() {
    const bool hasOpened = std::exchange(hasOpened_, false);
    const Question* question = document_.question();
    if (question == nullptr || hasOpened)
        navigator_.zoomBack();
    if (question == nullptr || !hasOpened)
        return;
    if (const std::optional<Area> area = areaAskedAbout(*question))
        navigator_.showAllOf(*area);
}

} // namespace understudy
