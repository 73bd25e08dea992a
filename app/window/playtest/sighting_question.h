#pragma once

#include "app/window/studio/document.h"
#include "learning/playtest/report.h"

namespace understudy {

/// Begins the level, plays it as the bot did, and opens the event as a question. The bot's play is then on
/// the timeline. If an edit has put an end to that event, the document tells of a refusal.
void askAboutSighting(Document& document, std::size_t level, const bots::Sighting& sighting);

} // namespace understudy
