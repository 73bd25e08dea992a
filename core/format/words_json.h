#pragma once

#include "core/format/field.h"
#include "core/model/game.h"

// How the small values that everything else is made of are spelled. Kinds and counters go by name.
namespace understudy {

KindId readKind(const Field& field, const Game& game);
CounterId readCounter(const Field& field, const Game& game);
int readCounterValue(const Field& field);
Key readKey(const Field& field);
ObjectId readObjectId(const Field& field);

Group readGroup(const Field& field, const Game& game);
Json groupJson(Group group, const Game& game);

/// One of the eight directions, by name.
Cell readDirection(const Field& field);
Shared<Path> readPath(const Field& field);
Json pathJson(const Path& path);

Cell readNearestCell(const Field& field);
/// Off the grid, numbers have as few decimals as give the same bits back.
Fixed readFixed(const Field& field, int reach);
Json fixedJson(Fixed fixed);
Point readPoint(const Field& field, int reach);
Json pointJson(Point point);
Shared<Curve> readCurve(const Field& field);
Json curveJson(const Curve& curve);
Json cellJson(Cell cell);
Size readSize(const Field& field);
Json sizeJson(Size size);
/// 6 rather than 6.0.
Json tidyNumber(double number);

/// A number from 0 to `most`, in thousandths.
int readThousandths(const Field& field, int most);
Json thousandthsJson(int thousandths);

Footing readFooting(const Field& field);
std::string_view nameOf(Footing footing);

Cause readCause(const Field& field);
std::string_view nameOf(Cause cause);

Stance readStance(const Field& field);
std::string_view nameOf(Stance stance);

Winner readWinner(const Field& field, const Game& game);
Json winnerJson(Winner winner, const Game& game);

} // namespace understudy
