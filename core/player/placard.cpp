#include "core/player/placard.h"

namespace understudy {
namespace {

bool isSaid(const Sentence& sentence) { return !sentence.text().empty(); }

Sentence levelNumberOf(const Player& player, const Numerals& numerals) {
    const auto count = [&](std::size_t number) { return numerals(static_cast<std::int64_t>(number)); };
    if (const std::optional<std::size_t> begun = player.endlessLevels())
        return Sentence::fill("Endless level {0}", {count(*begun)});
    const std::size_t levels = player.rules().game().levels.size();
    return levels > 1 ? Sentence::fill("Level {0} of {1}", {count(player.level() + 1), count(levels)})
                      : Sentence();
}

Sentence levelTitleOf(const Player& player) {
    return player.endlessLevels() ? Sentence()
                                  : Sentence(player.rules().game().levels.at(player.level())->title);
}

Sentence scoreLineOf(const Player& player, const Numerals& numerals) {
    const std::optional<int> score = player.score();
    return score ? Sentence::fill("Score: {0}", {numerals(*score)}) : Sentence();
}

Sentence bestLineOf(const Player& player, const Numerals& numerals) {
    if (player.isNewBest())
        return "New best!";
    return player.score() && player.best() > 0 ? Sentence::fill("Best score: {0}", {numerals(player.best())})
                                               : Sentence();
}

Placard levelCardOf(const Player& player, const Numerals& numerals) {
    const Sentence number = levelNumberOf(player, numerals);
    if (const Sentence title = levelTitleOf(player); isSaid(title))
        return {Placard::Form::Card, title, number};
    return {Placard::Form::Card, isSaid(number) ? number : Sentence("Ready?")};
}

} // namespace

Placard placardOf(const Player& player, const Numerals& numerals) {
    using Form = Placard::Form;
    using Next = Placard::Next;
    using Screen = Player::Screen;
    const Game& game = player.rules().game();
    const Sentence score = scoreLineOf(player, numerals);
    const Sentence best = bestLineOf(player, numerals);
    switch (player.screen()) {
    case Screen::Title:
        return {Form::Poster, game.title, game.presentation.about, Next::Play, {}, best};
    case Screen::Ready:
        return levelCardOf(player, numerals);
    case Screen::Paused:
        return {Form::Card, "Paused"};
    case Screen::LevelWon:
        return {Form::Card, player.frame().verdict, score, Next::NextLevel};
    case Screen::Lost:
        return {Form::Card, "Not this time!",
                player.isNewBest() ? Sentence::fill("{0}. {1}", {score, best}) : score, Next::TryAgain};
    case Screen::Stuck:
        return {Form::Card, player.trouble(), {}, Next::TryAgain};
    case Screen::GameWon:
    case Screen::GameOver:
        return {Form::Poster, player.frame().verdict, {}, Next::PlayAgain, score, best};
    case Screen::Waiting:
        return {Form::Poster, "Making a new level…"};
    case Screen::Playing:
        break;
    }
    return {};
}

Sentence placeOf(const Player& player, const Numerals& numerals) {
    if (player.screen() == Player::Screen::Title || player.screen() == Player::Screen::Waiting)
        return {};
    const Sentence number = levelNumberOf(player, numerals);
    const Sentence title = levelTitleOf(player);
    if (isSaid(number) && isSaid(title))
        return Sentence::fill("{0}: {1}", {number, title});
    return isSaid(number) ? number : title;
}

Sentence captionOf(Placard::Next next) {
    switch (next) {
    case Placard::Next::PlayAgain:
        return "Play again";
    case Placard::Next::NextLevel:
        return "Next level";
    case Placard::Next::TryAgain:
        return "Try again";
    case Placard::Next::Play:
        break;
    }
    return "Play";
}

} // namespace understudy
