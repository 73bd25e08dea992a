#include "app/window/help/guide_steps.h"

#include "app/window/look/controls.h"
#include "app/window/look/words.h"
#include "core/actions/verb.h"
#include "core/model/lists.h"
#include "learning/editing/cutouts.h"

namespace understudy {
namespace {

constexpr KindId guidedHero{0};
constexpr KindId guidedPrize{1};
constexpr std::ptrdiff_t prizesToPlace = 3;
constexpr std::array guidedKeys{Key::Right, Key::Left, Key::Up, Key::Down};

enum GuideStage : std::uint8_t { PlaceHero = 1, PlacePrizes, Begin, Steer, Collect, Win, Keep };

class GuideReader {
    Q_DECLARE_TR_FUNCTIONS(GuideReader)

public:
    explicit GuideReader(Studio& studio)
        : studio_(studio), controls_(studio.controls()), game_(studio.document().game()),
          question_(studio.document().question()) {}

    GuideStep next() const;

private:
    GuideStage stage() const;
    std::ptrdiff_t placed(KindId kind) const;
    const Rule* ruleFor(Cause cause) const;
    const Rule* misfire() const;
    template <typename Sort> bool hasShown() const {
        return anyOf(question_->sketch.gestures(),
                     [](const Gesture& gesture) { return std::holds_alternative<Sort>(gesture); });
    }

    GuideStep step(const QString& pattern, const QWidget* target = nullptr, QRect part = {}) const;
    GuideStep pressDone(const QString& pattern) const;
    GuideStep toPlace(KindId kind) const;
    GuideStep toPlay() const;
    GuideStep toAnswer() const;
    GuideStep toAnswerKey() const;
    GuideStep toAnswerTouch() const;

    Studio& studio_;
    const Studio::Controls& controls_;
    const Game& game_;
    const Question* question_;
};

std::ptrdiff_t GuideReader::placed(KindId kind) const {
    const Board& board = *game_.levels.front();
    return std::ranges::count_if(placementsIn(board, game_.kinds, board.area()),
                                 [&](Placement thing) { return thing.piece.kind == kind; });
}

/// The one that is about the prize.
const Rule* GuideReader::ruleFor(Cause cause) const {
    return findIf(game_.rules, [&](const Rule& rule) {
        const Trigger& trigger = rule.trigger;
        return trigger.cause == cause &&
               (trigger.subject == game_.kinOf(guidedPrize) || trigger.other == game_.kinOf(guidedPrize));
    });
}

/// A rule that was taught without the one thing that the game needs of it.
const Rule* GuideReader::misfire() const {
    const auto lacks = [](const Rule* rule, Aspect aspect) {
        return rule != nullptr &&
               !anyAction(*rule, [&](const Action& action) { return action.verb->aspect == aspect; });
    };
    for (const Key key : guidedKeys)
        if (const Rule* rule = studio_.document().session().rules().forPress(key);
            rule != nullptr && !acts(*rule))
            return rule;
    if (lacks(ruleFor(Cause::Touch), Aspect::Removal))
        return ruleFor(Cause::Touch);
    return lacks(ruleFor(Cause::Gone), Aspect::Ending) ? ruleFor(Cause::Gone) : nullptr;
}

GuideStage GuideReader::stage() const {
    const Rulebook& rules = studio_.document().session().rules();
    if (placed(guidedHero) == 0)
        return PlaceHero;
    // One is enough for a maker who has gone on without the rest.
    if (placed(guidedPrize) < (studio_.mode().isDrawing() && game_.rules.empty() ? prizesToPlace : 1))
        return PlacePrizes;
    if (game_.rules.empty())
        return Begin;
    if (!allOf(guidedKeys, [&](Key key) { return rules.forPress(key) != nullptr; }) &&
        ruleFor(Cause::Gone) == nullptr)
        return Steer;
    if (ruleFor(Cause::Touch) == nullptr)
        return Collect;
    return ruleFor(Cause::Gone) == nullptr || misfire() != nullptr ? Win : Keep;
}

GuideStep GuideReader::step(const QString& pattern, const QWidget* target, QRect part) const {
    return {stage(), say(pattern, {mention(game_, guidedHero), mention(game_, guidedPrize)}), target, part};
}

GuideStep GuideReader::pressDone(const QString& pattern) const {
    return step(pattern, controls_.answer->buttonFor(Finish::Once));
}

GuideStep GuideReader::toPlace(KindId kind) const {
    const bool isHero = kind == guidedHero;
    if (!studio_.mode().isDrawing())
        return step(tr("First the board needs some things on it. Press Draw."),
                    buttonOf(*studio_.transport().drawAction()));
    if (studio_.selection().kind() != kind) {
        QRect row(0, 0, controls_.shelf->width() - 8, 40);
        row.moveCenter(controls_.shelf->reveal(kind));
        return step(isHero ? tr("Let's make a game! Pick the {0} from the list on the left.")
                           : tr("Now something to eat. Pick the {1} from the list."),
                    controls_.shelf, row);
    }
    return step(isHero ? tr("Let's make a game! Click on the board to put the {0} there.")
                       : tr("Click on the board in three places, to put an {1} in each."));
}

GuideStep GuideReader::toPlay() const {
    if (misfire() != nullptr)
        return step(tr("That rule is missing something. No harm done: press Undo, and show it again."),
                    buttonOf(*studio_.transport().editActions().front()));
    if (stage() == Keep && !studio_.document().path().isEmpty())
        return step(
            tr("It is saved. Share makes a page that friends can play, and Draw adds hedges and levels."));
    if (stage() == Keep)
        return step(
            tr("You made a game! Press Save to keep it, or Draw to add hedges and levels. F1 is the manual."),
            controls_.save);
    if (!studio_.playback().isMoving())
        return step(stage() == Begin ? tr("That's a board. Press Play, and see what happens!")
                                     : tr("Press Play to go on."),
                    studio_.transport().playButton());
    if (stage() != Steer)
        return step(stage() == Win ? tr("It has learned that for every {1}. Eat them all!")
                                   : tr("The {0} can go anywhere now. Steer it onto an {1}."));
    const Rulebook& rules = studio_.document().session().rules();
    return step(anyOf(guidedKeys, [&](Key key) { return rules.forPress(key) != nullptr; })
                    ? tr("It has learned that key! Now press one of the arrow keys that you haven't tried.")
                    : tr("The game doesn't know any keys yet. Press an arrow key on your keyboard."));
}

GuideStep GuideReader::toAnswerKey() const {
    if (hasShown<gesture::Drag>())
        return pressDone(tr("Just like that. Press Done."));
    if (studio_.draft().guessed() != nullptr)
        return step(tr("This time it has guessed. If the green arrow is right, press \"Yes, like this\"."),
                    controls_.answer->buttonFor(Finish::Guess));
    const std::vector<Thing> heroes = question_->sketch.shown().thingsOf(guidedHero);
    return step(tr("Show what that key does: drag the {0} one square, the way the key points."),
                heroes.empty() ? nullptr : controls_.stage,
                heroes.empty() ? QRect() : controls_.stage->view().rectOf(heroes.front().area()).toRect());
}

GuideStep GuideReader::toAnswerTouch() const {
    if (!hasShown<gesture::Delete>() && studio_.draft().tool() != ToolId::Delete)
        return step(tr("The {1} should be eaten. Pick the Delete tool."),
                    controls_.tools->buttonFor(ToolId::Delete));
    if (!hasShown<gesture::Delete>())
        return step(tr("Click the {1}, which is under the {0}. If it asks which one, say the {1}."));
    if (!hasShown<gesture::Count>())
        return step(tr("Yum! That is worth a point. Press Count, and then \"Count it\"."),
                    controls_.counting->isVisible() ? nullptr : controls_.tools->buttonFor(ToolId::Count));
    return pressDone(tr("That's the whole rule. Press Done."));
}

GuideStep GuideReader::toAnswer() const {
    const Event& event = question_->about.event;
    const bool hasPrize = anyOf(event.cast(), [](const Thing& thing) { return thing.kind == guidedPrize; });
    if (event.cause == Cause::Start)
        return pressDone(
            tr("It asks whenever it doesn't know. Nothing here moves by itself, so just press Done."));
    if (event.cause == Cause::Press && contains(guidedKeys, event.key))
        return toAnswerKey();
    if (event.cause == Cause::Touch && hasPrize)
        return toAnswerTouch();
    if (event.cause == Cause::Gone && !hasShown<gesture::Win>())
        return step(tr("That was the last {1}, so you have won. Press Win."), controls_.tools->winButton());
    if (event.cause == Cause::Gone)
        return pressDone(tr("And press Done."));
    return pressDone(tr("Something new! Show what should happen. If nothing should, just press Done."));
}

GuideStep GuideReader::next() const {
    if (question_ != nullptr && !studio_.mode().isDrawing())
        return toAnswer();
    if (stage() == PlaceHero || stage() == PlacePrizes)
        return toPlace(stage() == PlaceHero ? guidedHero : guidedPrize);
    return toPlay();
}

} // namespace

GuideStep nextGuideStep(Studio& studio) { return GuideReader(studio).next(); }

bool canBeGuided(const Game& game) {
    return !game.kind(guidedHero).deleted && !game.kind(guidedPrize).deleted;
}

} // namespace understudy
