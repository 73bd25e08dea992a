#include "app/window/answer/chip_marks.h"

#include "app/window/answer/gesture_words.h"
#include "app/window/answer/line_answer.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/tools/picking.h"
#include "core/model/fixed.h"
#include "core/model/lists.h"

#include <QCoreApplication>
#include <QLocale>
#include <map>

namespace understudy {
namespace {

/// Beyond this many, framing each one of a kind would only cost time.
constexpr std::size_t mostFramed = 400;

/// Draws each gesture's lines at once, and gathers the words for each object into one tag.
class ChipPainter {
    Q_DECLARE_TR_FUNCTIONS(ChipPainter)

public:
    ChipPainter(Canvas& canvas, const Question& question)
        : canvas_(canvas), question_(question), sketch_(question.sketch), game_(question.rules.game()) {}

    void operator()(const gesture::Turn& turn) { paintFacing(canvas_, thingWith(turn.object), turn); }
    void operator()(const gesture::Add& add) {
        if (isAboutLine(question_))
            canvas_.tag(Area{add.at, game_.kind(add.kind).size}, tr("the line becomes this"), hue::chalk);
    }
    void operator()(const gesture::Pace& pace) { notes_[pace.object].percent += pace.percent; }

    void operator()(const gesture::Attach& attach) {
        if (attach.to == ObjectId::None) {
            notes_[attach.object].words << tr("follows the mouse");
            return;
        }
        const Thing follower = thingWith(attach.object);
        const Thing leader = thingWith(attach.to);
        canvas_.frame(leader, hue::covered, Qt::DashLine);
        canvas_.arrow({spotOf(follower.position), spotOf(placeOnLeader(follower, leader))}, follower.size,
                      hue::covered);
        notes_[attach.object].words << tr("attached");
    }

    void operator()(const gesture::All& all) {
        const Trace* trace = traceOf(all.object);
        for (const KindId kind :
             game_.membersOf(game_.kinOf(trace ? trace->before.kind : thingWith(all.object).kind)))
            if (const std::vector<Thing> things = sketch_.shown().thingsOf(kind); things.size() <= mostFramed)
                for (const Thing& thing : things)
                    canvas_.frame(thing, hue::chalk, Qt::DashLine);
        notes_[all.object].words << tr("all of these");
    }

    void operator()(const gesture::Dice& dice) {
        if (dice.object == ObjectId::None)
            return;
        const Area area = thingWith(dice.object).area();
        const Size board = sketch_.shown().area().size;
        if (dice.how == gesture::Dice::How::InRow)
            canvas_.frame({{0, area.at.y}, {board.width, area.size.height}}, hue::chalk, Qt::DashLine);
        else if (dice.how == gesture::Dice::How::InColumn)
            canvas_.frame({{area.at.x, 0}, {area.size.width, board.height}}, hue::chalk, Qt::DashLine);
        notes_[dice.object].words << diceWords(dice.how);
    }

    void operator()(const gesture::Count& count) {
        if (count.object == ObjectId::None)
            return;
        const int value = sketch_.shown().count(game_.counters, count.counter, count.object);
        notes_[count.object].words << tr("%1: %2").arg(textOf(game_.counter(count.counter).name),
                                                       QLocale().toString(value));
    }

    void operator()(const auto& /*leavesItsOwnMark*/) {}

    void paintTags() {
        for (auto& [object, note] : notes_) {
            if (note.percent != 0)
                note.words
                    << (note.percent > 0 ? tr("%L1% faster") : tr("%L1% slower")).arg(std::abs(note.percent));
            note.words.removeDuplicates();
            if (!note.words.empty())
                canvas_.tag(thingWith(object), note.words.join(tr(", ")), hue::chalk);
        }
    }

private:
    struct Note {
        QStringList words;
        int percent = 0;
    };

    const Trace* traceOf(ObjectId id) const {
        return findIf(sketch_.traces(), [&](const Trace& trace) { return trace.before.id == id; });
    }

    Thing thingWith(ObjectId id) const { return thingShown(question_, id); }

    Canvas& canvas_;
    const Question& question_;
    const Sketch& sketch_;
    const Game& game_;
    std::map<ObjectId, Note> notes_;
};

} // namespace

void paintChips(Canvas& canvas, const Question& question) {
    ChipPainter painter(canvas, question);
    for (const Gesture& gesture : question.sketch.gestures())
        std::visit(painter, gesture);
    painter.paintTags();
}

Point placeOnLeader(const Thing& follower, const Thing& leader) {
    return Point::of(leader.area().fit(follower.area())) + leader.position.fine();
}

Spot wayOf(gesture::Turn turn) {
    return turn.slant == 0 ? Spot::of(turn.facing)
                           : spotOf(turnedBy(unitOf(turn.facing), unitAt(fixedOf(turn.slant))));
}

void paintFacing(Canvas& canvas, const Thing& thing, gesture::Turn turn) {
    const Spot way = wayOf(turn);
    const auto ahead = [&](double cells) {
        const Spot at = spotOf(thing.position);
        return Spot{at.x + (way.x * ((thing.size.width / 2.0) + cells)),
                    at.y + (way.y * ((thing.size.height / 2.0) + cells))};
    };
    canvas.arrow({ahead(0), ahead(22 / canvas.view().cell())}, thing.size, hue::covered);
}

} // namespace understudy
