#include "app/window/generate/offers.h"

#include "app/window/playtest/plays_alike.h"
#include "core/model/lists.h"

namespace understudy {

Offers::Offers(Document& document) : document_(document), provedUnder_(document.session().rules()) {
    connect(&document, &Document::gameChanged, this, &Offers::changed);
}

std::optional<std::size_t> Offers::levelOf(std::size_t index) const {
    const std::vector<Shared<Board>>& own = document_.game().levels;
    const auto found = std::find(own.rbegin(), own.rend(), at(index).level.board);
    return found == own.rend() ? std::nullopt
                               : std::optional(static_cast<std::size_t>(own.rend() - found - 1));
}

std::vector<Shared<Board>> Offers::boards() const {
    std::vector<Shared<Board>> boards;
    boards.reserve(offers_.size());
    for (const Offer& offer : offers_)
        boards.push_back(offer.level.board);
    return boards;
}

void Offers::add(levels::NewLevel level, const Rulebook& rules) {
    if (!playsAlike(rules.game(), provedUnder_.game()))
        return;
    offers_.push_back({std::move(level)});
    Q_EMIT changed();
}

void Offers::approve(std::span<const std::size_t> indices) {
    edit::Import import;
    for (const std::size_t index : indices)
        import.boards.push_back(*at(index).level.board);
    std::size_t level = document_.game().levels.size();
    if (!document_.send(Edit(import)))
        return;
    // The game may have spelled them differently.
    for (const std::size_t index : indices)
        offers_[index].level.board = document_.game().levels.at(level++);
    Q_EMIT changed();
}

void Offers::withdraw(std::size_t index) {
    if (const std::optional<std::size_t> level = levelOf(index))
        document_.send(Edit(edit::DeleteLevel{*level}));
}

void Offers::reject(std::size_t index) {
    offers_.at(index).state = Offer::State::Rejected;
    rejected_.push_back(at(index).level.board);
    Q_EMIT changed();
}

void Offers::restore(std::size_t index) {
    std::erase(rejected_, at(index).level.board);
    replace(index, at(index).level.board);
}

void Offers::replace(std::size_t index, const Shared<Board>& board) {
    offers_.at(index).level.board = board;
    offers_.at(index).state = Offer::State::Checking;
    check();
}

void Offers::followRules() {
    const Game& game = document_.game();
    if (playsAlike(game, provedUnder_.game()))
        return;
    provedUnder_ = document_.session().rules();
    const auto isSpoilt = [&](const Shared<Board>& board) {
        return !edited(game, edit::Import{.boards = {*board}});
    };
    std::erase_if(offers_, [&](const Offer& offer) { return isSpoilt(offer.level.board); });
    std::erase_if(rejected_, isSpoilt);
    for (Offer& offer : offers_)
        offer.state = offer.state == Offer::State::Rejected ? offer.state : Offer::State::Checking;
    check();
}

std::vector<Shared<Board>> Offers::takeRejected() { return std::exchange(rejected_, {}); }

/// One at a time, so that nothing is ever waited for that has since changed.
void Offers::check() {
    checking_.abandon();
    if (const Offer* next =
            findIf(offers_, [](const Offer& offer) { return offer.state == Offer::State::Checking; }))
        checking_.start([this, index = next - offers_.data(), old = next->level,
                         rules = provedUnder_](BackgroundJob::Link& link) {
            link.post([this, index, level = levels::proved(old.board, old.proof, rules, link.stop())] {
                if (Offer& offer = offers_.begin()[index]; offer.state == Offer::State::Checking)
                    offer = {level.value_or(offer.level),
                             level ? Offer::State::Proved : Offer::State::Unproved};
                check();
            });
        });
    Q_EMIT changed();
}

} // namespace understudy
