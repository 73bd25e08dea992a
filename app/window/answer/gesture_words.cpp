#include "app/window/answer/gesture_words.h"

#include "app/window/look/words.h"
#include "core/actions/value_words.h"
#include "core/model/lists.h"

#include "app/window/answer/line_answer.h"
#include "core/actions/remarks.h"
#include <QCoreApplication>
#include <QLocale>

namespace understudy {
namespace {

class GestureNamer {
    Q_DECLARE_TR_FUNCTIONS(GestureNamer)

public:
    explicit GestureNamer(const Question& question)
        : sketch_(question.sketch), game_(question.rules.game()), isAboutLine_(isAboutLine(question)) {}

    GestureWords operator()(const gesture::Drag& drag) const {
        if (drag.path.size() < 2)
            return {"stop", say(tr("Stop {0}"), {object(drag.object)})};
        return {"move", say(tr("Move {0}"), {object(drag.object)})};
    }
    GestureWords operator()(const gesture::Put& put) const {
        return {"put", say(tr("Put {0} there"), {object(put.object)})};
    }
    GestureWords operator()(const gesture::Delete& removal) const {
        return {"delete", say(tr("Delete {0}"), {object(removal.object)})};
    }
    GestureWords operator()(const gesture::Add& add) const {
        return {"add",
                say(isAboutLine_ ? tr("The line becomes {0}") : tr("Add {0}"), {mention(game_, add.kind)})};
    }
    GestureWords operator()(const gesture::Change& change) const {
        return {"change",
                say(tr("Change {0} into {1}"), {object(change.object), mention(game_, change.kind)})};
    }
    GestureWords operator()(const gesture::Count& count) const {
        const bool sets = count.mode == gesture::Count::Mode::To;
        const QString byPattern = count.amount < 0 ? tr("Take {1} from {0}") : tr("Add {1} to {0}");
        const QString amount = QLocale().toString(sets ? count.amount : std::abs(count.amount));
        Sentence counter = game_.counter(count.counter).name;
        if (count.object != ObjectId::None)
            counter = say(tr("{0}'s own {1}"), {object(count.object), counter});
        return {"count", say(sets ? tr("Set {0} to {1}") : byPattern, {counter, amount.toStdString()})};
    }
    GestureWords operator()(const gesture::Win& win) const {
        if (win.winner.by == Winner::By::Kind)
            return {"win", say(tr("{0} wins"), {mention(game_, win.winner.kind)})};
        return {"win", say(win.winner.by == Winner::By::Nobody ? tr("Win") : tr("The highest score wins"))};
    }
    GestureWords operator()(const gesture::Lose& /*lose*/) const { return {"lose", say(tr("Lose"))}; }
    GestureWords operator()(const gesture::Sound& sound) const {
        return {"sound", say(tr("Play “{0}”"), {sound.name})};
    }
    GestureWords operator()(const gesture::Message& message) const {
        return {"message", say(tr("Say “{0}”"), {briefly(message.text)})};
    }
    GestureWords operator()(const gesture::Turn& turn) const {
        if (turn.slant != 0)
            return {"turn", say(tr("Turn {0} to face that way"), {object(turn.object)})};
        return {"turn", say(tr("Turn {0} to face {1}"), {object(turn.object), directionWords(turn.facing)})};
    }
    GestureWords operator()(const gesture::Pace& pace) const {
        if (pace.percent < 0)
            return {"slower", say(tr("Make {0} slower"), {object(pace.object)})};
        return {"faster", say(tr("Make {0} faster"), {object(pace.object)})};
    }
    GestureWords operator()(const gesture::Attach& attach) const {
        if (attach.to == ObjectId::None)
            return {"attach", say(tr("Attach {0} to the mouse pointer"), {object(attach.object)})};
        return {"attach", say(tr("Attach {0} to {1}"), {object(attach.object), object(attach.to)})};
    }
    GestureWords operator()(const gesture::All& all) const {
        return {"all", say(tr("The same for every {0}"), {object(all.object)})};
    }
    GestureWords operator()(const gesture::Dice& dice) const {
        const Sentence what = dice.object == ObjectId::None ? say(tr("All this")) : object(dice.object);
        return {"dice", say(tr("{0}: {1}"), {what, diceWords(dice.how).toStdString()})};
    }

private:
    Sentence object(ObjectId id) const {
        const Trace* trace = findIf(sketch_.traces(), [&](const Trace& one) { return one.before.id == id; });
        if (trace)
            return mention(game_, trace->before.kind);
        const std::optional<Object> untouched = sketch_.asked().find(id);
        return untouched ? mention(game_, untouched->kind) : say(tr("it"));
    }

    const Sketch& sketch_;
    const Game& game_;
    bool isAboutLine_;
};

} // namespace

GestureWords wordsFor(const Gesture& gesture, const Question& question) {
    return std::visit(GestureNamer(question), gesture);
}

QString diceWords(gesture::Dice::How how) {
    const QStringList words{GestureNamer::tr("anywhere free"), GestureNamer::tr("anywhere in this row"),
                            GestureNamer::tr("anywhere in this column"), GestureNamer::tr("any one of them"),
                            GestureNamer::tr("only sometimes")};
    return words.at(static_cast<int>(how));
}

} // namespace understudy
