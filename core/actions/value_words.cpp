#include "core/actions/value_words.h"
#include "core/actions/motion_words.h"
#include "core/actions/remarks.h"

namespace understudy {
namespace {

struct WayWords {
    const char* heading;
    const char* stride;
};

Sentence wayWords(const Way& way, ParameterType type) {
    constexpr std::array<WayWords, static_cast<std::size_t>(Way::From::Fixed)> table{{
        {"bounces off", "away from what it hit"},
        {"sets off the way it was pushed", "the way it was pushed"},
        {"keeps going the way it faces", "forward"},
        {"turns round", "backward"},
        {"turns to its right", "to its right"},
        {"turns to its left", "to its left"},
        {"turns whichever way is open", "whichever way is open"},
        {"swaps left for right", "on, with left and right swapped"},
        {"swaps up for down", "on, with up and down swapped"},
        {"bounces off, steered by where it hit", "away, steered by where it hit"},
    }};
    const bool heading = type == ParameterType::Heading;
    if (way.from == Way::From::Fixed)
        return heading ? Sentence::fill("keeps going {0}", {bearingWords(way)}) : bearingWords(way);
    const WayWords& words = table.at(static_cast<std::size_t>(way.from));
    return withSlant(heading ? words.heading : words.stride, way.slant);
}

Sentence facingWords(const Way& way) {
    if (way.from == Way::From::Fixed)
        return Sentence::fill("turns to face {0}", {bearingWords(way)});
    if (way.from == Way::From::Onward && way.slant != 0)
        return Sentence::fill("turns {0}", {turnWords(way.slant)});
    return wayWords(way, ParameterType::Heading);
}

Sentence pathWords(const Path& path) {
    constexpr std::size_t mostLegs = 4;
    std::vector<Sentence> legs;
    for (auto leg = path.begin(); leg != path.end();) {
        const auto end = std::find_if(leg, path.end(), [&](Cell hop) { return hop != *leg; });
        legs.push_back(Sentence::fill("{0} {1}", {std::to_string(end - leg), directionWords(*leg)}));
        leg = end;
    }
    if (legs.size() > mostLegs) {
        legs.resize(mostLegs - 1);
        legs.emplace_back("and so on");
    }
    return Sentence::fill("its path ({0})", {Sentence::list(legs, ", ")});
}

/// Part of a cell to one side is still to that side.
Cell roughOffsetOf(const Place& place) {
    const auto rough = [](int cells, Fixed fine) {
        return cells != 0 ? cells
                          : static_cast<int>(fine > fixedOne / 4) - static_cast<int>(fine < -fixedOne / 4);
    };
    return {rough(place.offset.x, place.fine.x), rough(place.offset.y, place.fine.y)};
}

Sentence siteWords(const Place& place, const Sentence& who, const Game& game) {
    switch (place.from) {
    case Place::From::RoundTheEdge:
    case Place::From::FarSide:
        return "on the far side of the board";
    case Place::From::Home:
        return "where the first one started";
    case Place::From::Partner:
        return "where the other was";
    case Place::From::Twin:
        return "on the twin of what it met";
    case Place::From::Here:
        return "there";
    case Place::From::Anywhere:
        return "anywhere free";
    case Place::From::InRow:
        return Sentence::fill("anywhere in row {0}", {std::to_string(place.offset.y + 1)});
    case Place::From::InColumn:
        return Sentence::fill("anywhere in column {0}", {std::to_string(place.offset.x + 1)});
    case Place::From::Ahead:
        return Sentence::fill("{0} {1}", {offsetWords(roughOffsetOf(place), true), who});
    case Place::From::Self:
        return Sentence::fill("{0} {1}", {offsetWords(roughOffsetOf(place)), who});
    case Place::From::Thing:
        return Sentence::fill("{0} the {1}",
                              {offsetWords(roughOffsetOf(place)), nameWords(Group::of(place.kind), game)});
    case Place::From::Board:
        break;
    }
    return Sentence::fill("at column {0}, row {1}",
                          {std::to_string(place.offset.x + 1), std::to_string(place.offset.y + 1)});
}

Sentence moveWords(const Place& place, const Game& game) {
    switch (place.from) {
    case Place::From::RoundTheEdge:
        return "wraps round to the other side";
    case Place::From::FarSide:
        return "jumps straight across the board";
    case Place::From::Home:
        return "goes back to its start";
    default:
        return Sentence::fill("is put {0}", {siteWords(place, "where it was", game)});
    }
}

Sentence winnerWords(const Winner& winner, const Game& game) {
    if (winner.by == Winner::By::Kind)
        return Sentence::fill("the {0} wins", {nameWords(Group::of(winner.kind), game)});
    return winner.by == Winner::By::HighestCounter ? "the highest score wins" : "you win";
}

} // namespace

Sentence nameWords(Group group, const Game& game) {
    const std::vector<KindId> members = game.membersOf(group);
    return {game.nameOf(group), members.empty() ? std::nullopt : std::optional(members.front())};
}

std::string directionName(Cell direction) {
    const std::string across = direction.x < 0 ? "left" : "right";
    std::string along = direction.y < 0 ? "up" : "down";
    if (direction.isDiagonal())
        return along + "-" + across;
    return direction.x != 0 ? across : along;
}

Sentence directionWords(Cell direction) { return directionName(direction).c_str(); }

Sentence offsetWords(Cell offset, bool turns) {
    if (offset.isZero())
        return "on top of";
    if (turns) {
        std::vector<Sentence> legs;
        const auto leg = [&](int cells, const char* forward, const char* back) {
            const Sentence side = cells > 0 ? forward : back;
            if (std::abs(cells) > 1)
                legs.push_back(Sentence::fill("{0} cells {1}", {std::to_string(std::abs(cells)), side}));
            else if (cells != 0)
                legs.push_back(side);
        };
        leg(offset.x, "in front of", "behind");
        leg(offset.y, "on the right hand of", "on the left hand of");
        return Sentence::list(legs);
    }
    if (dot(offset, offset) == 1 && offset.x == 0)
        return offset.y < 0 ? "just above" : "just below";
    if (dot(offset, offset) == 1)
        return offset.x < 0 ? "just left of" : "just right of";
    std::vector<Sentence> legs;
    for (const Cell leg : {Cell{offset.x, 0}, Cell{0, offset.y}})
        if (!leg.isZero())
            legs.push_back(
                Sentence::fill("{0} {1}", {std::to_string(std::abs(leg.x + leg.y)), directionWords(leg)}));
    return Sentence::fill("{0} from", {Sentence::list(legs)});
}

Sentence counterWords(CounterId counter, const Role& role, const Sentence& who, const Game& game) {
    const std::string& name = game.counter(counter).name;
    if (role.who == Role::Who::Game)
        return name;
    return Sentence::fill(who.text() == "it" ? "its {1}" : "{0}'s {1}", {who, name});
}

Sentence withArticle(const Sentence& name) {
    return Sentence::fill(name.text().find_first_of("aeiouAEIOU") == 0 ? "an {0}" : "a {0}", {name});
}

Sentence secondsWords(int ticks) {
    const int hundredths = ((ticks * 100) + (ticksPerSecond / 2)) / ticksPerSecond;
    std::string words = std::to_string(hundredths / 100);
    if (hundredths % 100 != 0)
        words += "." + std::to_string(hundredths / 10 % 10) +
                 (hundredths % 10 != 0 ? std::to_string(hundredths % 10) : "");
    return Sentence::fill(ticks == ticksPerSecond ? "{0} second" : "{0} seconds", {words});
}

Sentence valueWords(const Action& action, std::size_t parameter, const Sentence& who, const Game& game) {
    const Value& value = action.values.at(parameter);
    const ParameterType type = action.verb->parameters()[parameter].type;
    const int* held = std::get_if<int>(&value);
    const int number = held ? *held : 0;
    switch (type) {
    case ParameterType::Heading:
    case ParameterType::Stride:
        return wayWords(std::get<Way>(value), type);
    case ParameterType::Facing:
        return facingWords(std::get<Way>(value));
    case ParameterType::Percent:
        return Sentence::fill(number < 0 ? "{0}% slower" : "{0}% faster", {std::to_string(std::abs(number))});
    case ParameterType::Cells:
        return number == 1 ? Sentence() : Sentence::fill("{0} cells ", {std::to_string(number)});
    case ParameterType::Path:
        return pathWords(*std::get<Shared<Path>>(value));
    case ParameterType::Move:
        return moveWords(std::get<Place>(value), game);
    case ParameterType::Site:
        return siteWords(std::get<Place>(value), who, game);
    case ParameterType::Kind:
        return nameWords(Group::of(std::get<KindId>(value)), game);
    case ParameterType::Counter:
        return counterWords(std::get<CounterId>(value), action.role, who, game);
    case ParameterType::Change:
        return Sentence::fill(number < 0 ? "{0} is taken from" : "{0} is added to",
                              {std::to_string(std::abs(number))});
    case ParameterType::Sound:
    case ParameterType::Text:
        return briefly(*std::get<Shared<std::string>>(value));
    case ParameterType::Winner:
        return winnerWords(std::get<Winner>(value), game);
    case ParameterType::Curve:
        return curveWords(*std::get<Shared<Curve>>(value));
    case ParameterType::Spin:
        return Sentence::fill("{0} a second", {turnWords(number)});
    case ParameterType::Height:
    case ParameterType::Speed:
        return cellsWords(number);
    case ParameterType::Ink:
        return cellsWords(number * milliCellsPerCell);
    case ParameterType::Footing:
        return footingWords(static_cast<Footing>(number));
    case ParameterType::Axes:
        return axesWords(static_cast<Axes>(number));
    case ParameterType::Quarry:
    case ParameterType::Leader:
    case ParameterType::Number:
        break;
    }
    return std::to_string(number);
}

} // namespace understudy
