#pragma once

#include "core/model/action.h"

#include <array>
#include <span>
#include <string_view>

namespace understudy {

/// What a verb changes. The learner tries a verb on gestures that show its aspect, and an outcome's
/// actions are played in this order.
enum class Aspect : std::uint8_t {
    Arrival,
    Tally,
    Identity,
    Pace,
    Position,
    Facing,
    Course,
    Errand,
    Impulse,
    Link,
    Passage,
    Removal,
    Sound,
    Message,
    Ending
};

/// A parameter's type decides the values that the learner proposes, their JSON and their words.
enum class ParameterType : std::uint8_t {
    Heading, ///< A `Way` to keep going.
    Stride,  ///< A `Way` to step.
    Facing,  ///< A `Way` to face.
    Cells,   ///< An `int`, at least 1.
    Path,    ///< A `Shared<Path>`, not empty.
    Move,    ///< A `Place` to go to.
    Site,    ///< A `Place` to appear at.
    Kind,    ///< A `KindId`.
    Counter, ///< A `CounterId`.
    Change,  ///< An `int` to add.
    Number,  ///< An `int`.
    Percent, ///< An `int` to add to a pace.
    Quarry,  ///< A `Role` for all of a group, of which the nearest counts.
    Leader,  ///< A `Role` to be attached to.
    Sound,   ///< A `Shared<std::string>` that names a sound.
    Text,    ///< A `Shared<std::string>` to show.
    Winner,  ///< A `Winner`.
    Curve,   ///< A `Shared<Curve>`.
    Spin,    ///< An `int` of degrees a second, clockwise; not 0.
    Height,  ///< An `int` of thousandths of a cell, at least 0.
    Speed,   ///< An `int` of thousandths of a cell a second, at least 0.
    Footing, ///< An `int` that is a `Footing`.
    Axes,    ///< An `int` that is an `Axes`.
    Ink      ///< An `int` of cells, at least 1.
};

/// The ways in which a thing follows the pointer.
enum class Axes : std::uint8_t { Both, Across, UpDown };

struct Parameter {
    std::string_view name;
    ParameterType type{};
};

struct Deed;

/// All that there is to know about one sort of action.
struct Verb {
    enum class Needs : std::uint8_t { Object, Game, Either };
    enum class Suits : std::uint8_t { Anything, OffGrid, Bodies };

    /// Its spelling in a file.
    std::string_view name;
    Aspect aspect{};
    /// Among the verbs of an aspect, the lower is the more general.
    int rank = 0;
    /// The role that it takes.
    Needs needs = Needs::Object;
    std::array<Parameter, 4> declared{};
    /// {0} is the role; {1} to {4} are the parameters.
    std::string_view sentence;
    void (*effect)(const Deed&) = nullptr;
    /// To other things it does nothing.
    Suits suits = Suits::Anything;
    /// In a key's rule, it acts in every tick until the key comes up.
    bool whileHeld = false;

    std::span<const Parameter> parameters() const {
        const auto named = [](const Parameter& parameter) { return !parameter.name.empty(); };
        return std::span(declared).first(
            static_cast<std::size_t>(std::count_if(declared.begin(), declared.end(), named)));
    }
    bool movesIt() const;
    bool worksOn(Motion motion) const {
        return suits == Suits::Anything || motion == Motion::Physical ||
               (motion == Motion::Free && suits == Suits::OffGrid);
    }
};

namespace verbs {
extern const Verb go, carryOn, stop, patrol, step, walk, passThrough;   // moving.cpp
extern const Verb face, hurry, chase, track, flee, wander, ride, trail; // behaving.cpp
extern const Verb place, spawn, remove, become, changeBack;             // placing.cpp
extern const Verb steer, spin, thrust, aim, follow, glide, loop;        // piloting.cpp
extern const Verb jump, leap;                                           // jumping.cpp
extern const Verb lay;                                                  // inking.cpp
extern const Verb add, set, win, lose;                                  // scoring.cpp
extern const Verb sound, message;                                       // remarks.cpp
} // namespace verbs

std::span<const Verb* const> vocabulary();

inline bool Verb::movesIt() const {
    return this != &verbs::stop && aspect >= Aspect::Position && aspect <= Aspect::Link;
}

} // namespace understudy
