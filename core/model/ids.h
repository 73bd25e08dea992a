#pragma once

#include <cstddef>
#include <cstdint>

namespace understudy {

// These three index the game's tables, which only ever grow, so an id is never reused.
enum class KindId : std::uint16_t {};
enum class FamilyId : std::uint16_t {};
enum class CounterId : std::uint16_t { Score };

// These count from 1.
enum class ObjectId : std::uint32_t { None };
enum class RuleId : std::uint32_t { None };
enum class DemonstrationId : std::uint32_t { None };

template <typename Id> constexpr std::size_t numberOf(Id id) { return static_cast<std::size_t>(id); }
template <typename Id> constexpr Id idAfter(Id id) { return static_cast<Id>(numberOf(id) + 1); }

} // namespace understudy
