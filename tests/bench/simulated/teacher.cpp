#include "tests/bench/simulated/teacher.h"

#include "core/actions/wording.h"
#include "core/model/lists.h"
#include "tests/bench/simulated/acting.h"
#include "tests/bench/simulated/blame.h"
#include "tests/bench/simulated/console.h"
#include "tests/bench/simulated/hidden_rules.h"
#include "tests/bench/simulated/judge.h"
#include "tests/bench/simulated/round.h"

#include <chrono>
#include <ostream>

namespace understudy::simulated {
namespace {

bool playAlike(const Rule* a, const Rule* b) { return a != nullptr && b != nullptr && a->cases == b->cases; }

/// It sees each tick by playing the saved game beside the hidden one.
class Tutor {
public:
    Tutor(const HiddenGame& hidden, const Method& method)
        : hidden_(hidden), method_(method), console_(hidden.setting.blank),
          hand_(hidden.seed, Luck::Use::Hand) {}

    Schooling run() {
        try {
            for (int number = 0; quietTicks_ < method_.patienceTicks && !schooling_.gaveUp; ++number)
                play(Round(hidden_.setting, hidden_.rules, Luck(hidden_.seed, Luck::Use::Teaching, number)));
        } catch (const std::runtime_error& error) {
            schooling_.fault = error.what();
        }
        schooling_.learned = learned().game();
        return std::move(schooling_);
    }

private:
    const Rulebook& learned() const { return console_.saved(); }

    void play(Round round) {
        console_.beginRound(*round.start().origin->board);
        for (World world = round.start(); !Round::isOver(world); ++quietTicks_)
            if (!playTick(world, round.inputFor(world))) {
                ++quietTicks_;
                return;
            }
    }

    /// None if the tick needs the teacher.
    std::optional<World> smoothTick(const World& world, const Input& input) const {
        TickResult got = tick(world, learned(), input, {.ask = true, .list = method_.corrections});
        if (got.question || got.runaway != RuleId::None)
            return std::nullopt;
        const bool mayDepart = !got.happenings.empty() || anyOf(world.keys.oldestFirst(), [&](Key key) {
            return !playAlike(learned().forPress(key), hidden_.rules.forPress(key));
        });
        if (method_.corrections && mayDepart &&
            !agree(got.world, tick(world, hidden_.rules, input, {.list = false}).world))
            return std::nullopt;
        return std::move(got.world);
    }

    /// Says whether the round can go on.
    bool playTick(World& world, Input input) {
        std::optional<World> next = smoothTick(world, input);
        // A held key repeats its steps with no event to go back to, so the teacher presses it again.
        if (!next && method_.corrections && !blame(world, input, learned(), hidden_.rules))
            pressAgain(world, input);
        console_.note(input);
        std::vector<std::size_t> corrected;
        for (; !next; next = smoothTick(world, input))
            if (!mend(world, input, corrected))
                return false;
        world = std::move(*next);
        return true;
    }

    static void pressAgain(const World& world, Input& input) {
        for (const Key key : world.keys.oldestFirst())
            if (!contains(input.keys, KeyChange{key, false}))
                input.keys.insert(input.keys.end(), {{key, false}, {key, true}});
    }

    /// Gives one demonstration, and says whether it was taken.
    bool mend(const World& world, const Input& input, std::vector<std::size_t>& corrected) {
        const TickResult got = tick(world, learned(), input, {.ask = true});
        if (got.runaway != RuleId::None) {
            // Such a tick never reaches the timeline, so there is no event to go back to.
            constexpr int mostRunaways = 100;
            schooling_.gaveUp = ++runaways_ > mostRunaways;
            return false;
        }
        if (got.question) {
            console_.catchUp();
            return show(*got.question, got.world, false);
        }
        const std::optional<Culprit> culprit = blame(world, input, learned(), hidden_.rules);
        // Showing the same moment twice would tell the learner nothing new.
        if (!culprit || contains(corrected, culprit->index))
            return false;
        corrected.push_back(culprit->index);
        console_.catchUp();
        console_.rewindTo(world.tick + 1, culprit->index, got.happenings);
        return show(culprit->event, culprit->world, true);
    }

    bool show(const Event& event, const World& world, bool isCorrection) {
        schooling_.gaveUp = std::ssize(schooling_.showings) == method_.mostDemonstrations;
        if (schooling_.gaveUp)
            return false;
        console_.expectQuestion(world);
        Act act = actOut(event, world, hidden_.rules, hand_);
        std::erase_if(act.rules, [&](RuleId rule) { return numberOf(rule) > hidden_.drawn.size(); });
        Showing& showing = schooling_.showings.emplace_back(Showing{act.rules, isCorrection});
        std::string refusal;
        for (const nlohmann::json& line : act.lines) {
            const auto start = std::chrono::steady_clock::now();
            refusal += console_.attempt(line).value("error", "");
            showing.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        }
        console_.save();
        quietTicks_ = runaways_ = 0;

        const Rule* rule = learned().match(event).rule;
        showing.refused = !refusal.empty();
        showing.rulesKept = learned().game().rules.size();
        showing.demonstrationsKept = learned().game().demonstrations.size();
        showing.leftCondition = rule != nullptr && !rule->cases.front().condition.empty();
        if (method_.diary)
            writeDiary(event, act,
                       refusal.empty() && rule != nullptr ? describe(*rule, learned().game()).text()
                                                          : refusal);
        return !showing.refused;
    }

    void writeDiary(const Event& event, Act& act, const std::string& upshot) const {
        std::ostream& diary = *method_.diary;
        diary << schooling_.showings.size()
              << (schooling_.showings.back().isCorrection ? ". Rewound: " : ". Asked: ")
              << describe(event, learned().game()).text() << '\n';
        for (nlohmann::json& line : act.lines) {
            if (line.contains("path"))
                line["path"] = {line["path"].front(), line["path"].back()};
            diary << "      " << line << '\n';
        }
        diary << "    " << upshot << '\n';
    }

    const HiddenGame& hidden_;
    const Method& method_;
    Console console_;
    Luck hand_;
    Schooling schooling_;
    int quietTicks_ = 0;
    /// Since the last demonstration.
    int runaways_ = 0;
};

} // namespace

Schooling teachHiddenGame(const HiddenGame& hidden, const Method& method) {
    return Tutor(hidden, method).run();
}

} // namespace understudy::simulated
