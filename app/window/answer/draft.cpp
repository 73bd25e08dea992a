#include "app/window/answer/draft.h"

#include "app/window/answer/line_answer.h"
#include "core/engine/shapes.h"
#include "core/model/lists.h"
#include "learning/teaching/advice/advice.h"

namespace understudy {
namespace {

constexpr std::size_t slotOf(Finish finish) { return static_cast<std::size_t>(finish); }

bool anyDragTravels(const Sketch& sketch) {
    return anyOf(sketch.traces(), [](const Trace& trace) {
        return anyOf(trace.strokes, [](const Trace::Stroke& stroke) { return stroke.line().size() > 1; });
    });
}

/// A thing off the grid can go on turning.
bool anySpins(const Question& question) {
    return anyOf(question.sketch.traces(), [&](const Trace& trace) {
        return !trace.facing.isZero() && isOffGrid(trace.after, question.rules);
    });
}

/// A pattern keeps going with no drag at all.
bool mayBePattern(const Question& question) {
    return question.isUnasked() || question.about.event.cause == Cause::Pattern;
}

} // namespace

Draft::Draft(Document& document) : document_(document) {
    connect(&document, &Document::questionOpened, this, &Draft::begin);
    connect(&document, &Document::questionChanged, this, &Draft::foresee);
    // A kind can be made in the middle of an answer, and then undone.
    connect(&document, &Document::gameChanged, this, [this] {
        if (kind_ && !contains(document_.game().liveKinds(), *kind_)) {
            kind_.reset();
            Q_EMIT toolChanged();
        }
    });
}

void Draft::pickTool(ToolId tool) {
    tool_ = tool;
    Q_EMIT toolChanged();
}

void Draft::pickKind(KindId kind) {
    kind_ = kind;
    pickTool(tool_ == ToolId::Change ? ToolId::Change : ToolId::Add);
    if (tool_ == ToolId::Add && document_.hasQuestion() && isAboutLine(*document_.question()))
        makeLineOf(kind);
}

/// A line becomes one thing, so a second choice takes the place of the first. What else was shown stays.
void Draft::makeLineOf(KindId kind) {
    std::vector<Gesture> later;
    while (kindOfLine(*document_.question())) {
        later.insert(later.begin(), document_.question()->sketch.gestures().back());
        if (!document_.send(command::Undo{}) || !document_.hasQuestion())
            return;
    }
    document_.send(Gesture(lineBecoming(kind, *document_.question())));
    for (const Gesture& gesture : later)
        if (!std::holds_alternative<gesture::Add>(gesture))
            document_.send(gesture);
}

void Draft::pickCount(command::Count count) {
    count_ = std::move(count);
    pickTool(ToolId::Count);
}

void Draft::setStance(Stance stance) {
    stance_ = stance;
    foresee();
}

void Draft::setWiden(bool widen) {
    widen_ = widen;
    foresee();
}

const Result<Preview>* Draft::outcomeOf(Finish finish) const {
    const auto& outcome = outcomes_.at(slotOf(finish));
    return outcome ? &*outcome : nullptr;
}

void Draft::consider(std::optional<Finish> finish) {
    considered_ = finish;
    Q_EMIT shownChanged();
}

void Draft::finish(Finish finish) {
    if (finish == Finish::Guess)
        document_.send(command::AcceptGuess{});
    else
        document_.send(
            command::Done{.repeat = finish == Finish::KeepGoing, .widen = widen_, .stance = stance_});
}

void Draft::begin() {
    widen_ = false;
    stance_ = Stance::Here;
    kind_.reset();
    considered_.reset();
    pickTool(isAboutLine(*document_.question()) ? ToolId::Add : ToolId::Move);
}

void Draft::foresee() {
    outcomes_ = {};
    guessed_.reset();
    likeliest_.reset();
    if (const Question* question = document_.question()) {
        const std::vector<Gesture>& gestures = question->sketch.gestures();
        const bool canRepeat =
            anyDragTravels(question->sketch) || anySpins(*question) || mayBePattern(*question);
        outcomes_.at(slotOf(Finish::Once)) = preview(*question, {gestures, false, widen_, stance_});
        if (canRepeat)
            outcomes_.at(slotOf(Finish::KeepGoing)) = preview(*question, {gestures, true, widen_, stance_});
        if (gestures.empty())
            foreseeGuess(*question);
        else
            likeliest_ = works(Finish::KeepGoing) && (likelyRepeats(*question) || !works(Finish::Once))
                             ? Finish::KeepGoing
                             : Finish::Once;
    }
    if (considered_ && !outcomeOf(*considered_))
        considered_.reset();
    Q_EMIT outcomesChanged();
    Q_EMIT shownChanged();
}

void Draft::foreseeGuess(const Question& question) {
    // A guess is what the maker has just called wrong.
    if (isCorrection(question))
        return;
    const std::optional<Answer> likely = guess(question);
    if (!likely)
        return;
    Result<Preview> outcome = preview(question, *likely);
    Result<Sketch> sketch = Sketch::of(question.sketch.asked(), likely->gestures, question.rules);
    if (!outcome || !sketch)
        return;
    outcomes_.at(slotOf(Finish::Guess)) = std::move(outcome);
    guessed_ = std::move(*sketch);
    likeliest_ = Finish::Guess;
}

} // namespace understudy
