#include "core/actions/wording.h"
#include "core/model/lists.h"
#include "learning/playtest/proofs/proofs.h"
#include "learning/playtest/proofs/snags.h"

namespace understudy::bots {
namespace proofs {
namespace {

class Argument : public Solver {
public:
    explicit Argument(const Challenge& challenge) : challenge_(challenge) {}

    std::optional<Conclusion> step() override {
        if (challenge_.start().standing == Standing::Won)
            return Conclusion{};
        if (!anyOf(challenge_.rules().game().rules, hasWin))
            return Conclusion{.verdict = Verdict::Impossible, .reason = "No rule says that you win."};
        if (!Prospects::suits(challenge_))
            return Conclusion{};
        if (!prospects_)
            prospects_.emplace(challenge_);
        if (prospects_->widenSome())
            return std::nullopt;
        if (!hopesIn(*prospects_).empty())
            return Conclusion{};
        return Conclusion{.verdict = Verdict::Impossible, .reason = reason()};
    }

    Plan best() const override { return {}; }
    std::size_t bytes() const override { return prospects_ ? prospects_->bytes() : 0; }

private:
    Sentence reason() const {
        const Game& game = challenge_.rules().game();
        Sentence all;
        for (const Rule& rule : game.rules)
            if (hasWin(rule))
                all =
                    Sentence::fill(all.phrases().empty() ? "You can win by the rule “{1}”, but {2}."
                                                         : "{0} You can also win by the rule “{1}”, but {2}.",
                                   {all, describe(rule.trigger, game), *snagOfWin(rule, *prospects_)});
        return all;
    }

    const Challenge& challenge_;
    std::optional<Prospects> prospects_;
};

} // namespace
} // namespace proofs

std::unique_ptr<Solver> impossibilityArgument(const Challenge& challenge) {
    return std::make_unique<proofs::Argument>(challenge);
}

} // namespace understudy::bots
