#pragma once

#include "core/model/geometry.h"

#include <optional>
#include <string>
#include <string_view>

namespace understudy {

/// The letters follow A in order.
enum class Key : std::uint8_t { Left = 0, Right = 1, Up = 2, Down = 3, Space = 4, A = 5, Z = A + 25 };
constexpr std::size_t keyCount = static_cast<std::size_t>(Key::Z) + 1;

/// `letter` is 'A' to 'Z'.
constexpr Key letterKey(char letter) { return static_cast<Key>(static_cast<int>(Key::A) + (letter - 'A')); }

std::string nameOf(Key key);
std::optional<Key> keyNamed(std::string_view name);

/// The way that an arrow or one of WASD points; zero for other keys.
Cell wayOf(Key key);
/// Right for Left, S for W, and so on.
std::optional<Key> oppositeOf(Key key);

struct KeyChange {
    Key key = Key::Space;
    bool down = true;

    friend bool operator==(KeyChange, KeyChange) = default;
};

} // namespace understudy
