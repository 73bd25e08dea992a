#pragma once

#include "learning/playtest/proofs/hands.h"

namespace understudy::bots::proofs {

/// All the inputs that one tick needs to be tried with.
class Choices {
public:
    /// None if there would be too many. With hands, keys are only tapped. The challenge must outlive it.
    static std::optional<Choices> of(const Challenge& challenge,
                                     const std::optional<std::vector<Hand>>& hands);

    /// Lists those of this world. The first is to do nothing.
    void lookAt(const World& world);
    std::size_t size() const { return keyings_.size() * (clicks_.size() + 1); }
    Input at(std::size_t index) const;

private:
    using Keying = std::vector<KeyChange>;

    explicit Choices(const Challenge& challenge) : challenge_(&challenge) {}
    void listKeyings(KeySet down);
    void listClicks(const World& world);

    const Challenge* challenge_;
    bool onlyTaps_ = false;
    std::optional<KeySet> listedFor_;
    std::vector<Keying> keyings_{Keying{}};
    std::vector<Cell> clicks_;
};

/// The act that comes nearest to the input. It cannot say in what order keys change.
Act actFor(const Input& input, KeySet down);

} // namespace understudy::bots::proofs
