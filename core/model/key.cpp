#include "core/model/key.h"

#include "core/model/lists.h"

#include <array>

namespace understudy {
namespace {

struct Pointing {
    Key key;
    Cell way;
    Key opposite;
};

constexpr std::array pointingKeys{
    Pointing{Key::Left, {-1, 0}, Key::Right},
    Pointing{Key::Right, {1, 0}, Key::Left},
    Pointing{Key::Up, {0, -1}, Key::Down},
    Pointing{Key::Down, {0, 1}, Key::Up},
    Pointing{letterKey('A'), {-1, 0}, letterKey('D')},
    Pointing{letterKey('D'), {1, 0}, letterKey('A')},
    Pointing{letterKey('W'), {0, -1}, letterKey('S')},
    Pointing{letterKey('S'), {0, 1}, letterKey('W')},
};

const Pointing* pointingOf(Key key) {
    return findIf(pointingKeys, [&](const Pointing& pointing) { return pointing.key == key; });
}

} // namespace

std::string nameOf(Key key) {
    constexpr std::array names{"Left", "Right", "Up", "Down", "Space"};
    const auto number = static_cast<std::size_t>(key);
    if (number < names.size())
        return names.at(number);
    return {static_cast<char>('A' + (number - names.size()))};
}

std::optional<Key> keyNamed(std::string_view name) {
    for (std::size_t number = 0; number < keyCount; ++number)
        if (nameOf(static_cast<Key>(number)) == name)
            return static_cast<Key>(number);
    return std::nullopt;
}

Cell wayOf(Key key) {
    const Pointing* pointing = pointingOf(key);
    return pointing ? pointing->way : Cell{};
}

std::optional<Key> oppositeOf(Key key) {
    const Pointing* pointing = pointingOf(key);
    return pointing ? std::optional(pointing->opposite) : std::nullopt;
}

} // namespace understudy
