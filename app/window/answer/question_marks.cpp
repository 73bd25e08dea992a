#include "app/window/answer/question_marks.h"

#include "app/window/answer/chip_marks.h"
#include "app/window/look/theme.h"
#include "app/window/stage/ghosts.h"
#include "app/window/tools/picking.h"
#include "core/model/fixed.h"

#include <ranges>

namespace understudy {
namespace {

/// So that an arrow can be seen even where cells are small.
constexpr double shortestArrowPixels = 30;
/// A sweep may touch hundreds of things.
constexpr std::size_t mostGlowing = 24;

/// From behind the mover, so that it hides neither the mover nor what it met.
void paintApproach(Canvas& canvas, const Thing& mover, Spot way) {
    const double length = std::max(1.2, shortestArrowPixels / canvas.view().cell());
    const auto behind = [&](double cells) {
        const Spot at = spotOf(mover.position);
        return Spot{at.x - (way.x * ((mover.size.width / 2.0) + cells)),
                    at.y - (way.y * ((mover.size.height / 2.0) + cells))};
    };
    const double gap = 6 / canvas.view().cell();
    canvas.arrow({behind(gap + length), behind(gap)}, mover.size, hue::spotlight);
}

void paintStroke(Canvas& canvas, const Trace::Stroke& stroke, Size size, QColor colour) {
    const std::vector<Spot> line = stroke.line();
    if (line.size() < 2)
        canvas.tag(Area{stroke.from, size}, Draft::tr("stop"), colour);
    else
        canvas.arrow(stroke.isOffGrid ? cutShort(line) : stoppingShort(line), size, colour);
}

void paintTrace(Canvas& canvas, const Trace& trace, QColor colour) {
    const Spot start = spotOf(trace.before.position);
    if (trace.deleted || trace.before.position != trace.after.position)
        canvas.picture(trace.before, start, 0.4);
    if (trace.put)
        canvas.arrow({start, spotOf(Point::of(*trace.put) + trace.fine)}, trace.before.size, colour,
                     Qt::DotLine);
    for (const Trace::Stroke& stroke : trace.strokes)
        paintStroke(canvas, stroke, trace.before.size, colour);
    if (trace.deleted)
        canvas.cross(trace.after);
    else if (trace.added || trace.before.kind != trace.after.kind)
        canvas.frame(trace.after, colour);
}

void paintGhosts(Canvas& canvas, const Draft& draft) {
    const Result<Preview>* outcome = draft.shown() ? draft.outcomeOf(*draft.shown()) : nullptr;
    if (!outcome || !*outcome)
        return;
    for (const Ghost& ghost : (*outcome)->ghosts)
        paintGhost(canvas, ghost);
}

} // namespace

void paintQuestion(Canvas& canvas, const Question& question, const Draft& draft) {
    const std::vector<Thing> concerned = thingsConcerned(question);
    if (!question.about.event.cast().empty())
        canvas.dim();
    canvas.ruleCells();
    paintGhosts(canvas, draft);
    const bool asksWhatMoves = question.about.event.newcomers.size() > 1;
    for (const Thing& thing : concerned | std::views::take(mostGlowing))
        if (!asksWhatMoves || !question.rules.kind(thing.kind).isGround())
            canvas.glow(thing, hue::spotlight);
    for (const Thing& thing : concerned | std::views::reverse)
        canvas.picture(thing, spotOf(thing.position));

    const Event& event = question.about.event;
    if (event.cause == Cause::Pattern && !event.mover.exists())
        canvas.glow({event.cell, {}}, hue::spotlight);
    if (event.mover.exists() && question.sketch.gestures().empty() && !event.direction.isZero())
        paintApproach(canvas, event.mover,
                      event.course.isZero() ? Spot::of(event.direction) : spotOf(event.course));
    if (draft.shown() == Finish::Guess)
        for (const Trace& trace : draft.guessed()->traces())
            paintTrace(canvas, trace, hue::ghost);
    for (const Trace& trace : question.sketch.traces())
        paintTrace(canvas, trace, hue::chalk);
    paintChips(canvas, question);
}

} // namespace understudy
