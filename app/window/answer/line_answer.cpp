#include "app/window/answer/line_answer.h"

#include "app/window/look/words.h"

namespace understudy {
namespace {

constexpr std::size_t mostKindsForLine = 8;

} // namespace

std::optional<KindId> kindOfLine(const Question& question) {
    if (isAboutLine(question))
        for (const Gesture& gesture : question.sketch.gestures())
            if (const auto* add = std::get_if<gesture::Add>(&gesture))
                return add->kind;
    return std::nullopt;
}

gesture::Add lineBecoming(KindId kind, const Question& question) {
    const Shared<Line>& line = question.about.event.line;
    const Cell start = line ? (line->front() - Point{fixedOne / 2, fixedOne / 2}).cell() : Cell{};
    return {kind, question.sketch.shown().area().fit({start, question.rules.kind(kind).size})};
}

void offerKindsForLine(Choices& choices, Draft& draft, const Game& game) {
    std::vector<KindId> kinds = game.liveKinds();
    std::ranges::stable_partition(kinds, [&](KindId kind) { return game.kind(kind).solid; });
    for (const KindId kind : std::span(kinds).first(std::min(kinds.size(), mostKindsForLine)))
        choices.add(mention(game, kind), game, &draft, [&draft, kind] { draft.pickKind(kind); });
    choices.addNote(Draft::tr("Or pick from the list on the left, or make a new thing."));
}

} // namespace understudy
