#pragma once

#include "app/window/background_job.h"
#include "app/window/studio/document.h"
#include "learning/levels/workshop.h"

namespace understudy {

/// A new level that the maker has yet to decide about, or has approved.
struct Offer {
    enum class State : std::uint8_t { Proved, Checking, Unproved, Rejected };

    levels::NewLevel level;
    State state = State::Proved;
};

/// The levels on the review sheet. They last as long as the game is open, and keep their places.
class Offers : public QObject {
    Q_OBJECT

public:
    explicit Offers(Document& document);

    const std::vector<Offer>& all() const { return offers_; }
    const Offer& at(std::size_t index) const { return offers_.at(index); }
    /// From 0, while the game has it.
    std::optional<std::size_t> levelOf(std::size_t index) const;
    std::vector<Shared<Board>> boards() const;

    /// `rules` are those that it was proved under.
    void add(levels::NewLevel level, const Rulebook& rules);
    /// Each is one step that the game's Undo takes back.
    void approve(std::span<const std::size_t> indices);
    void withdraw(std::size_t index);
    void reject(std::size_t index);
    void restore(std::size_t index);
    /// It is checked again.
    void replace(std::size_t index, const Shared<Board>& board);
    /// Checks them all again, if the game's rules or kinds have changed. Those that a changed kind spoils go.
    void followRules();

    /// Those that have been rejected, and that the last call did not give.
    std::vector<Shared<Board>> takeRejected();

Q_SIGNALS:
    void changed();

private:
    void check();

    Document& document_;
    Rulebook provedUnder_;
    std::vector<Offer> offers_;
    std::vector<Shared<Board>> rejected_;
    BackgroundJob checking_;
};

} // namespace understudy
