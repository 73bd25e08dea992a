#include "app/window/answer/gesture_words.h"

#include "app/window/look/words.h"
#include "core/model/lists.h"

#include <QCoreApplication>
#include <QLocale>

namespace understudy {
namespace {

class GestureNamer {
    Q_DECLARE_TR_FUNCTIONS(GestureNamer)

public:
    explicit GestureNamer(const Question& question)
        : sketch_(question.sketch), game_(question.rules.game()) {}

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
        return {"add", say(tr("Add {0}"), {mention(game_, add.kind)})};
    }
    GestureWords operator()(const gesture::Change& change) const {
        return {"change",
                say(tr("Change {0} into {1}"), {object(change.object), mention(game_, change.kind)})};
    }
    GestureWords operator()(const gesture::Count& count) const {
        const bool sets = count.mode == gesture::Count::Mode::To;
        const QString byPattern = count.amount < 0 ? tr("Take {1} from {0}") : tr("Add {1} to {0}");
        const QString amount = QLocale().toString(sets ? count.amount : std::abs(count.amount));
        return {"count", say(sets ? tr("Set {0} to {1}") : byPattern,
                             {game_.counter(count.counter).name, amount.toStdString()})};
    }
    GestureWords operator()(const gesture::Win& win) const {
        if (win.winner.by == Winner::By::Kind)
            return {"win", say(tr("{0} wins"), {mention(game_, win.winner.kind)})};
        return {"win", say(win.winner.by == Winner::By::Nobody ? tr("Win") : tr("The highest score wins"))};
    }
    GestureWords operator()(const gesture::Lose& /*lose*/) const { return {"lose", say(tr("Lose"))}; }

private:
    Sentence object(ObjectId id) const {
        const Trace* trace = findIf(sketch_.traces(), [&](const Trace& one) { return one.before.id == id; });
        return trace ? mention(game_, trace->before.kind) : say(tr("it"));
    }

    const Sketch& sketch_;
    const Game& game_;
};

} // namespace

GestureWords wordsFor(const Gesture& gesture, const Question& question) {
    return std::visit(GestureNamer(question), gesture);
}

} // namespace understudy
