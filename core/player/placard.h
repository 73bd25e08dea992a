#pragma once

#include "core/player/player.h"

namespace understudy {

/// A player's screen in words, the same for every front end. What is empty takes no room.
struct Placard {
    /// A card leaves the board in sight, and a poster covers it.
    enum class Form : std::uint8_t { None, Card, Poster };
    /// What `Player::proceed` leads to.
    enum class Next : std::uint8_t { Play, PlayAgain, NextLevel, TryAgain };

    Form form = Form::None;
    Sentence headline;
    /// Under the headline.
    Sentence detail;
    Next next = Next::Play;
    /// Only a poster has these.
    Sentence score;
    Sentence best;
};

/// Writes a number as the reader does.
using Numerals = std::function<std::string(std::int64_t)>;

Placard placardOf(const Player& player, const Numerals& numerals);

/// "Level 2 of 5: The cellar". It is empty on the title screen, and for an only level with no title.
Sentence placeOf(const Player& player, const Numerals& numerals);

Sentence captionOf(Placard::Next next);

} // namespace understudy
