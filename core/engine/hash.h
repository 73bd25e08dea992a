#pragma once

#include "core/engine/object.h"

namespace understudy {

/// The SplitMix64 finaliser: every bit of the result depends on every bit of the input.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

constexpr std::uint64_t bitsOf(int high, int low) {
    return (std::uint64_t{static_cast<std::uint32_t>(high)} << 32U) | static_cast<std::uint32_t>(low);
}

/// Hashes a sequence of numbers, the same on every platform.
class Hasher {
public:
    template <typename Number> constexpr Hasher& add(Number number) {
        state_ = (state_ ^ static_cast<std::uint64_t>(number)) * goldenRatio;
        state_ ^= state_ >> 32U;
        return *this;
    }
    constexpr Hasher& add(int high, int low) { return add(bitsOf(high, low)); }
    constexpr Hasher& add(Cell cell) { return add(cell.y, cell.x); }
    constexpr Hasher& add(Point point) { return add(point.y, point.x); }
    constexpr std::uint64_t result() const { return scramble(state_); }

    static constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15U;

private:
    std::uint64_t state_ = goldenRatio;
};

/// Appends a direction, or none, to a word: it takes four bits.
constexpr std::uint64_t packed(std::uint64_t word, Cell direction) {
    return (word << 4U) | static_cast<unsigned>((3 * direction.y) + direction.x + 5);
}

// A set of objects is hashed by adding these up, so that order does not matter and one can be taken out.

/// What it is and where, without which one it is.
inline std::uint64_t layoutHashOf(const Thing& thing) {
    Hasher hasher;
    hasher.add(static_cast<int>(thing.kind), static_cast<int>(thing.formerKind)).add(thing.position);
    if (thing.slant != 0 || thing.isPiece() || thing.dormant)
        hasher.add(thing.slant, thing.span).add(thing.dormant);
    return hasher.result();
}

inline std::uint64_t hashOf(const Thing& thing) {
    const std::uint64_t identity = (static_cast<std::uint64_t>(thing.id) << 16U) |
                                   static_cast<unsigned>((thing.size.width << 8) | thing.size.height);
    return Hasher().add(packed(identity, thing.facing)).add(thing.home).add(layoutHashOf(thing)).result();
}

/// All that decides where it goes next, but for the pushes that a step of physics starts from.
std::uint64_t behaviourHashOf(const Flight& flight);
std::uint64_t hashOf(const Flight& flight);

/// Hashes the behaviours and waits, but not the picture's glide or which object it is linked to.
inline Hasher behaviourHasher(const Drive& drive) {
    auto word = static_cast<std::uint64_t>(drive.stridesLeft);
    word = packed(packed(packed(word, drive.stride), drive.heading), drive.wish);
    word = packed(packed(word, drive.travel), drive.refused);
    Hasher hasher;
    hasher.add(word).add(drive.hopWait, drive.retryWait);
    if (drive.pursuit != Pursuit::None)
        hasher.add(drive.pursuit).add(drive.quarry.scope).add(drive.quarry.number);
    if (drive.pace != 0 || drive.age != 0 || drive.leader != ObjectId::None || !drive.drift.isZero())
        hasher.add(drive.pace, drive.age)
            .add(drive.drift)
            .add(static_cast<int>(drive.rides()), static_cast<int>(drive.trails));
    if (drive.flight)
        hasher.add(behaviourHashOf(*drive.flight));
    if (!drive.errand.path && !drive.route.path)
        return hasher;
    for (const Journey* journey : {&drive.errand, &drive.route}) {
        if (!journey->path)
            continue;
        word = journey->path->size();
        for (const Cell hop : *journey->path)
            word = (word * Hasher::goldenRatio) + bitsOf(hop.y, hop.x);
        hasher.add(word).add(static_cast<int>(journey->next), journey == &drive.route ? 1 : 0);
    }
    return hasher;
}

} // namespace understudy
