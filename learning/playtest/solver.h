#pragma once

#include "core/model/sentence.h"
#include "learning/playtest/plan.h"

namespace understudy::bots {

enum class Verdict : std::uint8_t { Unknown, Winnable, Impossible };

/// How a solver ended. `Unknown` is giving up.
struct Conclusion {
    Verdict verdict = Verdict::Unknown;
    /// For Winnable. It is replayed before anyone is told.
    Plan proof;
    /// For Impossible: the argument.
    Sentence reason;
};

/// A bot at work on one challenge, which must outlive it. It reads no clock and keeps its own chance, so the
/// same number of steps always comes to the same. One thread works it at a time.
class Solver {
public:
    virtual ~Solver() = default;

    /// Does a few milliseconds of work at most, as does making one. It is not called again once it concludes.
    virtual std::optional<Conclusion> step() = 0;
    /// The play that has come nearest to winning so far.
    virtual Plan best() const = 0;
    /// All the memory that it holds, or will while it next grows.
    virtual std::size_t bytes() const = 0;
};

} // namespace understudy::bots
