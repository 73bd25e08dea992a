#pragma once

#include "core/model/ids.h"

namespace understudy {

enum class Standing : std::uint8_t { Playing, Won, Lost };

/// Who has won, in a game for more than one.
struct Winner {
    enum class By : std::uint8_t { Nobody, Kind, HighestCounter };

    By by = By::Nobody;
    KindId kind{};

    friend bool operator==(Winner, Winner) = default;
};

} // namespace understudy
