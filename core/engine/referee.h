#pragma once

#include "core/engine/fast_forward.h"
#include "core/engine/scene.h"
#include "core/engine/tick.h"

namespace understudy {

/// Whether an event asks when it has no rule.
enum class Asks : bool { No, Yes };

/// Answers one tick's events from the rules, and calls a halt for a question, a runaway or the end of the
/// level.
class Referee {
public:
    struct Ruling {
        /// The rule lets the mover through what blocked it.
        bool passes = false;
    };

    /// An event whose outcome has been chosen already.
    struct Verdict {
        Event event;
        const Rule* rule = nullptr;
        const Outcome* outcome = nullptr;
    };

    Referee(Scene& scene, const TickOptions& options, TickResult& result)
        : scene_(scene), options_(options), result_(&result) {}
    /// One that asks nothing and lists nothing, but tells the onlooker, if there is one.
    Referee(Scene& scene, Onlooker* onlooker) : scene_(scene), options_(quiet), onlooker_(onlooker) {}

    Scene& scene() { return scene_; }
    /// Once this is true, nothing more may happen in the tick.
    bool halted() const { return stopped_ || scene_.world().standing != Standing::Playing; }

    /// The rule that was at work when the tick's budget ran out, if it has.
    RuleId runaway() const { return runaway_; }

    /// Halts if the event is a question, and otherwise leaves it to be raised.
    void screen(const Event& event, Asks asks);
    /// Plays the event's rule or, with none, asks or lists it.
    Ruling raise(const Event& event, Asks asks);
    /// Plays events that all saw the same world.
    void raiseTogether(std::span<const Verdict> verdicts);
    /// Says whether this is the first time this tick that none of the group is left.
    bool noteGone(Group group);
    /// Halts if the scene has been given more work than a tick allows.
    void checkBudget() {
        if (scene_.isOverBudget())
            haltRunaway();
    }

private:
    static constexpr TickOptions quiet{.list = false};

    void haltRunaway();
    bool isQuestion(const Event& event, Asks asks) const;
    bool isWanted(const Trigger& trigger) const;
    void ask(const Event& event);
    bool stopsWithin(std::size_t events) const;
    void list(const Event& event, const Rule* rule, Asks asks);
    void record(Happening happening);
    Ruling play(const Rule& rule, const Outcome* outcome, const Event& event);

    Scene& scene_;
    const TickOptions& options_;
    /// Null if the options are `quiet`.
    TickResult* result_ = nullptr;
    Onlooker* onlooker_ = nullptr;
    bool stopped_ = false;
    std::size_t raised_ = 0;
    std::size_t witnessed_ = 0;
    RuleId lastAtWork_{};
    RuleId runaway_{};
    std::vector<RuleId> playedOnWholeKinds_;
    std::vector<Group> gone_;
};

/// All of a tick but counting it, on the referee's scene, which it leaves settled.
void playTick(Referee& referee, const Input& input);

} // namespace understudy
