#pragma once

#include "app/window/answer/tool_words.h"
#include "app/window/studio/document.h"
#include "learning/teaching/advice/preview.h"

#include <array>

namespace understudy {

/// Whether the question is about an event that a rule has already answered.
inline bool isCorrection(const Question& question) {
    return question.about.rule != RuleId::None && question.replaces == RuleId::None;
}

/// The ways to end an answer.
enum class Finish : std::uint8_t { Guess, Once, KeepGoing };

/// The answer being given, as the window sees it: the tool in hand, and what each way to finish would come
/// to.
class Draft : public QObject {
    Q_OBJECT

public:
    explicit Draft(Document& document);

    ToolId tool() const { return tool_; }
    void pickTool(ToolId tool);
    /// What Add adds, and Change changes into.
    std::optional<KindId> kind() const { return kind_; }
    /// In a question about a line, that is also what the line becomes.
    void pickKind(KindId kind);
    /// What the Count tool does to the own counter of whatever is clicked.
    const command::Count& count() const { return count_; }
    void pickCount(command::Count count);
    Stance stance() const { return stance_; }
    void setStance(Stance stance);
    bool widens() const { return widen_; }
    void setWiden(bool widen);

    /// Null where there is no such way to finish: no guess, or nothing to keep up.
    const Result<Preview>* outcomeOf(Finish finish) const;
    bool works(Finish finish) const { return outcomeOf(finish) != nullptr && outcomeOf(finish)->has_value(); }
    /// None while nothing is shown and there is no guess.
    std::optional<Finish> likeliest() const { return likeliest_; }
    /// The one to draw: that which the maker is considering, or else the likeliest.
    std::optional<Finish> shown() const { return considered_ ? considered_ : likeliest_; }
    void consider(std::optional<Finish> finish);
    /// The guess's gestures, drawn out. Null without a guess.
    const Sketch* guessed() const { return guessed_ ? &*guessed_ : nullptr; }

    void finish(Finish finish);

Q_SIGNALS:
    /// The tool or the kind.
    void toolChanged();
    void outcomesChanged();
    void shownChanged();

private:
    void begin();
    void makeLineOf(KindId kind);
    void foresee();
    void foreseeGuess(const Question& question);

    Document& document_;
    ToolId tool_ = ToolId::Move;
    std::optional<KindId> kind_;
    command::Count count_;
    Stance stance_ = Stance::Here;
    bool widen_ = false;
    /// By `Finish`.
    std::array<std::optional<Result<Preview>>, 3> outcomes_;
    std::optional<Sketch> guessed_;
    std::optional<Finish> likeliest_;
    std::optional<Finish> considered_;
};

} // namespace understudy
