#pragma once

#include "app/window/answer/draft.h"
#include "app/window/look/choices.h"

// Answering a question about a line that the player has drawn. That it becomes a kind is shown by Add.
namespace understudy {

inline bool isAboutLine(const Question& question) { return question.about.event.cause == Cause::Stroke; }

/// What the answer so far makes of the line. None too if the question is not about one.
std::optional<KindId> kindOfLine(const Question& question);

/// The gesture which says that the line becomes the kind.
gesture::Add lineBecoming(KindId kind, const Question& question);

/// Lists the likeliest kinds, the solid ones first. The one that is chosen is picked in the draft.
void offerKindsForLine(Choices& choices, Draft& draft, const Game& game);

} // namespace understudy
