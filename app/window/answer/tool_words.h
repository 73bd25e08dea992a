#pragma once

#include <QString>
#include <array>
#include <cstdint>

namespace understudy {

/// The ways of showing something on the stage. Count is one only for an object's own counter.
enum class ToolId : std::uint8_t {
    Move,
    Stop,
    Put,
    Delete,
    Add,
    Change,
    Count,
    Turn,
    Faster,
    Slower,
    Attach,
    All,
    Dice
};

inline constexpr std::array commonTools{ToolId::Move, ToolId::Stop,   ToolId::Put,  ToolId::Delete,
                                        ToolId::Add,  ToolId::Change, ToolId::Count};
inline constexpr std::array rareTools{ToolId::Turn,   ToolId::Faster, ToolId::Slower,
                                      ToolId::Attach, ToolId::All,    ToolId::Dice};

struct ToolWords {
    QString name;
    QString icon;
    QString tip;
};

ToolWords wordsFor(ToolId tool);

} // namespace understudy
