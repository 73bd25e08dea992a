#include "app/window/tools/key_hand.h"

#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/tools/picking.h"
#include "core/actions/wording.h"
#include "core/engine/shapes.h"
#include "core/model/hull.h"
#include "core/model/lists.h"

#include <QApplication>
#include <QKeyEvent>

namespace understudy {
namespace {

constexpr int carryMargin = 1;
constexpr int pointsPerCell = 4;

/// Those that the question is about, and then the first of every other kind.
std::vector<Thing> thingsToVisit(const Question& question) {
    std::vector<Thing> things = thingsConcerned(question);
    const World& world = question.sketch.shown();
    std::vector<KindId> kinds = question.rules.game().liveKinds();
    // Nobody takes a thing off the grid unless it is to move.
    std::ranges::stable_partition(
        kinds, [&](KindId kind) { return question.rules.kind(kind).motion != Motion::Grid; });
    for (const KindId kind : kinds)
        if (const std::vector<Thing> all = world.thingsOf(kind);
            !all.empty() && !anyOf(things, [&](const Thing& thing) { return thing.kind == kind; }))
            things.push_back(all.front());
    return things;
}

/// The cell that has the thing's middle or, on the grid, its corner.
Cell cellToVisit(const Thing& thing, const Rulebook& rules) {
    return isOffGrid(thing, rules) ? (thing.centre() - Point{fixedOne / 2, fixedOne / 2}).cell()
                                   : thing.cell();
}

/// From the middle of the cell to that of a thing off the grid which is visited there. Zero if there is none.
Spot aimWithin(Cell cell, const Question& question) {
    std::vector<Thing> things = thingsConcerned(question);
    std::ranges::copy(question.sketch.shown().thingsIn(Area{cell, {}}.grown(1)), std::back_inserter(things));
    const Thing* aimedAt = findIf(things, [&](const Thing& thing) {
        return isOffGrid(thing, question.rules) && cellToVisit(thing, question.rules) == cell;
    });
    return aimedAt ? spotOf(aimedAt->centre() - Hull::of({cell, {}}).centre) : Spot{};
}

} // namespace

KeyHand::KeyHand(Document& document, Draft& draft, Stage& stage, Toolbox& toolbox)
    : QObject(&stage), document_(document), draft_(draft), stage_(stage), toolbox_(toolbox) {
    stage.installEventFilter(this);
    connect(&stage, &Stage::painted, this, &KeyHand::paint);
    connect(&document, &Document::questionOpened, this, &KeyHand::begin);
    connect(&draft, &Draft::toolChanged, this, &KeyHand::followTool);
    connect(&document, &Document::questionChanged, this, [this] {
        corners_.clear();
        if (document_.hasQuestion())
            return;
        cursor_.hide();
        stage_.setAccessibleName(tr("Stage"));
    });
}

void KeyHand::begin() {
    const Question& question = *document_.question();
    cursor_.hide();
    visits_ = 0;
    // The focus is on the stage when a question comes, so this is how a screen reader hears of it.
    stage_.setAccessibleName(tr("Stage. %1 Press Tab to show what should happen.")
                                 .arg(textOf(describe(question.about.event, question.rules.game()))));
}

/// A click never takes the focus, so a tool that was picked where the focus is was picked by keyboard.
void KeyHand::followTool() {
    corners_.clear();
    const QWidget* focus = QApplication::focusWidget();
    if (!enabled_ || !document_.hasQuestion() || focus == nullptr || (focus == &stage_ && !cursor_.isShown()))
        return;
    if ((draft_.tool() == ToolId::Add || draft_.tool() == ToolId::Change) && !draft_.kind())
        Q_EMIT kindWanted();
    else if (focus != &stage_)
        stage_.setFocus(Qt::TabFocusReason);
}

void KeyHand::wake() {
    if (visits_ == 0)
        visitNextThing();
    else
        moveTo(cursor_.cell());
}

bool KeyHand::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!enabled_ || !document_.hasQuestion())
        return false;
    if (event->type() == QEvent::KeyPress)
        return take(*static_cast<QKeyEvent*>(event));
    if (event->type() == QEvent::MouseButtonPress) {
        letGo();
        cursor_.hide();
    } else if (event->type() == QEvent::FocusOut) {
        letGo();
    } else if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            wake();
    }
    return false;
}

bool KeyHand::take(const QKeyEvent& event) {
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (pickToolByNumber(event.key()))
        return true;
    // Only a hand that has woken the cursor can mean "nothing happens" by Enter.
    if (isEnter(event) && !event.isAutoRepeat() && corners_.empty() &&
        (draft_.likeliest() || cursor_.isShown())) {
        draft_.finish(draft_.likeliest().value_or(Finish::Once));
        return true;
    }
    if (cursor_.isShown())
        return steer(event);
    if (event.key() != Qt::Key_Tab)
        return false;
    wake();
    return true;
}

bool KeyHand::pickToolByNumber(int key) {
    const auto number = static_cast<std::size_t>(key - Qt::Key_1);
    // Count has a card to fill in first, which its button opens.
    if (number >= commonTools.size() || commonTools.at(number) == ToolId::Count)
        return false;
    wake();
    draft_.pickTool(commonTools.at(number));
    return true;
}

bool KeyHand::steer(const QKeyEvent& event) {
    const int key = event.key();

    if (const Cell way = arrowOf(event); !way.isZero())
        moveTo(cursor_.cell() + way);
    else if (event.isAutoRepeat())
        return key == Qt::Key_Space;
    else if (key == Qt::Key_Space || (isEnter(event) && !corners_.empty()))
        pressButton();
    else if (key == Qt::Key_N)
        visitNextThing();
    else if (key == Qt::Key_C && !corners_.empty())
        corners_.push_back(cursor_.cell());
    else if (key == Qt::Key_Escape && !corners_.empty())
        letGo();
    else
        return false;
    return true;
}

void KeyHand::moveTo(Cell cell) {
    cursor_.moveTo(cell, corners_.empty() ? 0 : carryMargin);
    if (!corners_.empty()) {
        retrace();
        return;
    }
    aim_ = aimWithin(cursor_.cell(), *document_.question());
    Q_EMIT stage_.moved(pointAt(cursor_.cell()));
}

QPointF KeyHand::pointAt(Cell cell) const {
    return cursor_.pointOf(cell) + (QPointF(aim_.x, aim_.y) * stage_.view().cell());
}

void KeyHand::pressButton() {
    const QPointF point = pointAt(cursor_.cell());
    if (corners_.empty() && toolbox_.isCarrier()) {
        corners_ = {cursor_.cell()};
        retrace();
        return;
    }
    if (std::exchange(corners_, {}).empty())
        Q_EMIT stage_.pressed(point);
    Q_EMIT stage_.released(point);
    if (document_.hasQuestion())
        moveTo(cursor_.cell());
}

/// The whole drag is made afresh at each key, so that Right and then Up is one slanting line.
void KeyHand::retrace() {
    std::vector<Cell> path = corners_;
    path.push_back(cursor_.cell());
    Q_EMIT stage_.pressed(pointAt(path.front()));
    for (std::size_t leg = 1; leg < path.size(); ++leg) {
        const QLineF line(pointAt(path[leg - 1]), pointAt(path[leg]));
        const int points = pointsPerCell * gapBetween({path[leg - 1], {}}, {path[leg], {}});
        for (int point = 1; point <= points; ++point)
            Q_EMIT stage_.moved(line.pointAt(1.0 * point / points));
    }
}

void KeyHand::letGo() {
    if (corners_.empty())
        return;
    const Cell start = std::exchange(corners_, {}).front();
    toolbox_.renew();
    moveTo(start);
}

void KeyHand::visitNextThing() {
    const std::vector<Thing> things = thingsToVisit(*document_.question());
    const std::size_t visit = visits_++;
    moveTo(things.empty() ? cursor_.cell()
                          : cellToVisit(things[visit % things.size()], document_.question()->rules));
}

void KeyHand::paint(Canvas& canvas) const {
    if (!cursor_.isShown() || !stage_.hasFocus())
        return;
    cursor_.paint(canvas);
    if (!corners_.empty())
        canvas.border(tr("Arrows: carry it   C: a corner   Space: put it down   Esc: never mind"),
                      hue::chalk);
    else if (toolbox_.isCarrier())
        canvas.border(tr("Arrows: move   N: next thing   Space: pick up   1-6: tools   Enter: Done"),
                      hue::chalk);
    else
        canvas.border(tr("Arrows: move   N: next thing   Space: click   1-6: tools   Enter: Done"),
                      hue::chalk);
}

} // namespace understudy
