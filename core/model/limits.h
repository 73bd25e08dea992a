#pragma once

#include <cstddef>

/// The limits that docs/file-format.md states.
namespace understudy::limits {

constexpr std::size_t fileBytes = std::size_t{48} << 20U;
constexpr std::size_t jsonDepth = 32;
constexpr std::size_t jsonValues = 2'000'000;
constexpr std::size_t nameLetters = 200;

/// For the title screen's text, a message, and a picture that is words.
constexpr std::size_t textLetters = 500;

/// All of a game's own pictures and sounds together, as its file spells them.
constexpr std::size_t mediaBytes = std::size_t{24} << 20U;
constexpr std::size_t frames = 64;
constexpr int framesPerSecond = 60;
constexpr std::size_t sounds = 200;

constexpr int boardSide = 2048;
constexpr std::size_t cellsInGame = 32'000'000;
constexpr std::size_t levels = 20'000;
constexpr std::size_t kinds = 1000;
constexpr std::size_t symbols = 5000;
constexpr std::size_t kindsInCell = 16;
constexpr int kindSide = 64;
constexpr int cellsPerSecond = 600;
/// In thousandths of a cell: the most that is trimmed off a side of one cell, and the highest jump.
constexpr int trim = 900;
constexpr int jumpHeight = 100'000;
/// In percent.
constexpr int weight = 10'000;

constexpr int halfTurn = 180;
constexpr int degreesPerSecond = 3600;
/// The most that a kind's drawn lines can add up to, and the longest that one stroke can be.
constexpr int inkCells = 2000;
constexpr std::size_t objects = 4'200'000;
constexpr std::size_t objectsInGame = 16'000'000;
constexpr std::size_t counters = 200;
constexpr int counterValue = 999'999'999;
constexpr std::size_t rules = 10'000;

constexpr std::size_t gestures = 1000;
constexpr std::size_t dragPoints = 20'000;
constexpr int dragCells = 4096;
/// The slowest and fastest that Slower and Faster can make a thing, in percent on top of its speed.
constexpr int slowestPace = -90;
constexpr int fastestPace = 900;
constexpr int timerTicks = 60 * 60 * 60;
constexpr std::size_t pathHops = 20'000;

/// Events raised plus actions done. A tick that needs more is a runaway.
constexpr std::size_t workPerTick = 200'000;

/// So is one that adds to a heap of this many things in one cell.
constexpr std::size_t heap = 1000;

} // namespace understudy::limits
