#pragma once

#include "core/engine/feedback.h"
#include "core/model/sentence.h"
#include "learning/teaching/answering.h"
#include "learning/teaching/history.h"
#include "learning/teaching/run.h"

namespace understudy {

/// What one command brought about.
struct Report {
    /// The events that a rule answered, in order.
    std::vector<Occurrence> answered;
    /// The first of each sort of event that no rule answered.
    std::vector<Occurrence> untaught;
    /// The rules that were learned or changed.
    std::vector<RuleId> learned;
    /// The object that a gesture was on, or added.
    ObjectId object{};
    /// The rule that ran away. Play stays before that tick until the rules change or the level restarts.
    RuleId runaway{};
    /// What an answer or an edit changed, in a sentence: "Now it depends on whether keys is at least 1."
    Sentence news;
    /// Some of the answered events, with the worlds that they saw, for a `Doubter`.
    std::vector<Witnessed> witnessed;
    /// Of the ticks that were played and had any, in order.
    std::vector<Feedback> feedback;
};

/// The teaching loop: a game, a level of it in play, the open question, and one undo history.
/// What a window shows beside the stage is in advice.h, preview.h and cards.h.
class Session {
public:
    /// Starts on level 1 at tick 0, with no question open.
    explicit Session(Game game);

    /// A refused command changes nothing.
    Result<Report> apply(const Command& command);

    const Game& game() const { return rules_.game(); }
    const Rulebook& rules() const { return rules_; }
    /// Changes whenever the game does. Undo and redo bring back the number that the game had, so it
    /// tells whether there is unsaved work.
    std::uint64_t revision() const { return revision_; }

    /// Null unless one is open. Valid until the next command.
    const Question* question() const { return question_ ? &*question_ : nullptr; }
    /// What the stage shows, and the rules to draw it with: the open question's, or else play's. A level's
    /// world is made when it is first wanted, so an editor that asks only for the board never waits for it.
    const World& world() const {
        layOut();
        return question_ ? question_->sketch.shown() : run_.world;
    }
    const Rulebook& shownRules() const { return question_ ? question_->rules : rules_; }
    /// Ticks finished since the level began.
    std::int64_t tick() const { return run_.world.tick; }
    /// From 0; none on a scratch board.
    std::optional<std::size_t> level() const { return run_.level; }
    bool isAsking() const { return asking_; }

    /// This level's play since it began. It reaches beyond `tick` while play is in the past.
    const Timeline& timeline() const { return run_.timeline; }
    bool isInPast() const { return tick() < timeline().end(); }
    /// What "That was wrong" rewinds to: the latest event at which a rule did something or, if none did
    /// in the two seconds up to the latest event of all, that one. Partings and keys let go count for less.
    std::optional<Mark> lastEvent() const;

    /// The first of each sort of event that has happened and still has no rule, oldest first.
    std::vector<Occurrence> untaught() const;

    /// The rule that the latest answer or edit made or changed or, failing that, the newest. None if the game
    /// has no rules.
    RuleId latestRule() const;

    bool canUndo() const;
    bool canRedo() const;

private:
    /// An untaught event, and the moment to go back to for it.
    struct Listed {
        Occurrence occurrence;
        Run run;
        World world;
    };

    // session.cpp
    Result<> perform(const command::Play& play, Report& report);
    Result<> perform(const command::Start& start, Report& report);
    Result<> perform(const command::SetAsking& set, Report& report);
    void begin(const Shared<Board>& board, std::optional<std::size_t> level, std::uint64_t seed);
    void beginAgain();
    void layOut() const;
    /// Says whether the tick was finished.
    bool step(Report& report);
    void witness(Happening& happening, EventId id, Report& report);
    void list(const Occurrence& occurrence);
    static std::optional<Event> stillUntaught(Event event, const Rulebook& rules);

    // session_input.cpp
    Result<> perform(const KeyChange& change, Report& report);
    Result<> perform(const command::Click& click, Report& report);
    Result<> perform(const command::Stroke& stroke, Report& report);
    Result<> perform(const command::Pointer& pointer, Report& report);
    Input& nextInput();

    // session_past.cpp
    Result<> perform(const command::Seek& seek, Report& report);
    Result<> perform(const command::Rewind& rewind, Report& report);
    void goTo(std::int64_t tick);
    void replay(Report& report);
    void dropFuture();
    Watchlist watchedSoFar() const;
    static void restartChangedCounters(World& world, const Game& before, const Game& after);

    // session_questions.cpp
    Result<> perform(const command::Ask& ask, Report& report);
    Result<> perform(const command::Teach& teach, Report& report);
    Result<> perform(const command::Imagine& imagine, Report& report);
    Result<> perform(const command::ShowAgain& again, Report& report);
    Result<> perform(const command::Skip& skip, Report& report);
    Question& open(Occurrence about, World world);
    Question& openAside(Event event, World world);
    void closeQuestion();
    void refreshQuestion();
    static tl::unexpected<Problem> noQuestion();

    // session_answers.cpp
    Result<> perform(const Gesture& gesture, Report& report);
    Result<> perform(const command::Count& count, Report& report);
    Result<> perform(const command::Done& done, Report& report);
    Result<> perform(const command::AcceptGuess& accept, Report& report);
    Result<> draw(Question next, const Gesture& gesture, Report& report);
    Result<> answer(Question question, const Answer& given, Report& report);

    // session_edits.cpp
    Result<> perform(const command::Forget& forget, Report& report);
    Result<> perform(const command::Choose& choose, Report& report);
    Result<> perform(const command::DropExample& drop, Report& report);
    Result<> perform(const command::Settle& settle, Report& report);
    Result<> perform(const command::Split& split, Report& report);
    Result<> perform(const command::CopyRules& copy, Report& report);
    Result<> perform(const command::Tune& tune, Report& report);
    Result<> perform(const command::Confirm& confirm, Report& report);
    Result<> perform(const command::Dub& dub, Report& report);
    Result<const Rule*> ruleNumbered(RuleId rule) const;
    Result<const Demonstration*> exampleOf(RuleId rule, DemonstrationId example) const;
    void edit(Taught taught, Report& report);

    // session_studio.cpp
    Result<> perform(const Edit& change, Report& report);
    void editAndBegin(Game next, std::size_t level, Report& report);

    // session_history.cpp
    Result<> perform(const command::Undo& undo, Report& report);
    Result<> perform(const command::Redo& redo, Report& report);
    void commit(Snapshot before, Taught taught, Report& report);
    Snapshot snapshot(bool withPlay) const;
    void travel(std::vector<Snapshot>& from, std::vector<Snapshot>& to);

    Rulebook rules_;
    std::uint64_t revision_ = 0;
    std::uint64_t lastRevision_ = 0;
    RuleId latestRule_{};
    History history_;

    /// Only `layOut` changes it from a const call.
    mutable Run run_;
    /// What no tick has seen yet.
    Input pending_;
    /// The keys that the client has down. Any others that a past moment has are let go when play goes on from
    /// it.
    HeldKeys held_;
    /// Where the client has the pointer, on the board.
    std::optional<Point> pointer_;
    Watchlist watched_;
    bool asking_ = true;
    EventId nextEvent_ = 1;
    std::vector<Listed> listed_;

    std::optional<Question> question_;
    /// The open question as it was before each of its gestures was taken back.
    std::vector<Question> undoneGestures_;
};

} // namespace understudy
