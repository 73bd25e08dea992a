#pragma once

#include "learning/rules/aim.h"

namespace understudy {

/// What an answer shows about one event.
struct Showing {
    Event event;
    std::vector<Aim> aims;
};

/// Most answers are about one event. One about `start` or a pattern is about each thing concerned, and one
/// that pushes a row of things is about each link of the row. The lesson's own event comes first, if it
/// is among them.
std::vector<Showing> showingsOf(const Lesson& lesson);

/// For a pattern shown with "keep going": the events of this trigger about which nothing was shown.
std::vector<Event> leftAloneIn(const Lesson& lesson, const Trigger& trigger);

/// The pattern event that a new thing in this empty cell belongs to; none if the cell is not empty, or is
/// next to nothing.
std::optional<Event> birthAt(Cell cell, KindId kind, const World& world, const Rulebook& rules);

} // namespace understudy
