#include "core/player/flourishes.h"

#include "core/model/lists.h"

namespace understudy {
namespace {

template <typename Item> void keepNewest(std::vector<Item>& items, std::size_t most) {
    if (items.size() > most)
        items.erase(items.begin(), items.end() - static_cast<std::ptrdiff_t>(most));
}

} // namespace

Flourishes::Time Flourishes::timeToRead(std::string_view text) {
    // Counting bytes gives more time to the scripts that say more with a letter.
    return std::chrono::milliseconds(2500 + (80 * static_cast<std::int64_t>(text.size())));
}

void Flourishes::add(const Feedback& feedback, const Game& game) {
    for (const Thing& thing : feedback.gone)
        if (!game.kind(thing.kind).hidden)
            pops_.push_back({thing});
    keepNewest(pops_, mostPops);
    for (const Remark& remark : feedback.remarks)
        if (remark.form == Remark::Form::Message)
            addNote(remark.text);
}

void Flourishes::addNote(const std::string& text) {
    if (Note* shown = findIf(notes_, [&](const Note& note) { return note.text == text; }))
        shown->left = timeToRead(text);
    else
        notes_.push_back({text, timeToRead(text)});
    keepNewest(notes_, mostNotes);
}

void Flourishes::agePops(Time elapsed) {
    constexpr std::chrono::duration<double> popTime(0.32);
    for (Pop& pop : pops_)
        pop.passed += elapsed / popTime;
    std::erase_if(pops_, [](const Pop& pop) { return pop.passed >= 1; });
}

void Flourishes::ageNotes(Time elapsed) {
    for (Note& note : notes_)
        note.left -= elapsed;
    std::erase_if(notes_, [](const Note& note) { return note.left <= Time::zero(); });
}

} // namespace understudy
