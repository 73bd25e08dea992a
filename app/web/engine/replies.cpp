#include "app/web/engine/replies.h"

#include "core/engine/shapes.h"
#include "core/model/lists.h"
#include "core/player/billing.h"
#include "core/player/placard.h"

#include <array>
#include <nlohmann/json.hpp>

namespace understudy {
namespace {

constexpr std::array screenNames{"title", "ready", "playing",  "paused",    "level-won",
                                 "lost",  "stuck", "game-won", "game-over", "waiting"};
constexpr std::array placardForms{"none", "card", "poster"};

std::string plainNumerals(std::int64_t number) { return std::to_string(number); }

template <typename Items, typename Convert> Json listOf(const Items& items, Convert convert) {
    Json list = Json::array();
    for (const auto& item : items)
        list.push_back(convert(item));
    return list;
}

Json spotReply(Spot spot) { return {spot.x, spot.y}; }
Json sizeReply(Size size) { return {size.width, size.height}; }
Json pathReply(const TriedLines::Path& path) { return listOf(path, spotReply); }

Json spriteReply(const Sprite& sprite, const Game& game) {
    const Kind& kind = game.kind(sprite.kind);
    const Spot middle = sprite.middle();
    return {numberOf(sprite.kind),      middle.x,    middle.y,           poseOf(kind, sprite.facing),
            shownSlantOf(sprite, kind), sprite.span, numberOf(sprite.id)};
}

/// Whether something that the player steers is in the lower half of what is seen.
bool isSteeredLow(const Player& player, Spot middle) {
    const Rulebook& rules = player.rules();
    return anyOf(rules.game().liveKinds(), [&](KindId kind) {
        return rules.traits(kind).steered && anyOf(player.world().thingsOf(kind), [&](const Thing& thing) {
                   return thing.cell().y >= middle.y;
               });
    });
}

Json placardReply(const Player& player, Spot middle) {
    const Placard placard = placardOf(player, plainNumerals);
    return {{"form", placardForms.at(static_cast<std::size_t>(placard.form))},
            {"headline", placard.headline.text()},
            {"detail", placard.detail.text()},
            {"score", placard.score.text()},
            {"best", placard.best.text()},
            {"goesHigh", player.screen() == Player::Screen::Ready && isSteeredLow(player, middle)},
            {"isNewBest", player.isNewBest()},
            {"button", captionOf(placard.next).text()},
            {"place", placeOf(player, plainNumerals).text()}};
}

Json inkReply(const Inkwell& ink, const Pen& pen) {
    const WetLine* line = pen.line();
    const double left = std::max(0.0, ink.left - (line ? line->length() : 0));
    return {{"kind", numberOf(ink.kind)}, {"left", ink.isBottomless() ? Json() : Json(left / ink.whole)}};
}

} // namespace

Json billingReply(const Rulebook& rules) {
    const Billing billing = billingOf(rules);
    const auto shapeOf = [](const Kind& kind) -> Json {
        return {kind.size.width - (static_cast<double>(kind.trim.x) / milliCellsPerCell),
                kind.size.height - (static_cast<double>(kind.trim.y) / milliCellsPerCell)};
    };
    return {{"shapes", listOf(rules.game().kinds, shapeOf)},
            {"cast", listOf(billing.cast, [](KindId kind) { return numberOf(kind); })},
            {"keys", listOf(billing.keys, [](Key key) { return nameOf(key); })},
            {"clicks", billing.clicks},
            {"draws", takesStrokes(rules)},
            {"steers", rules.readsPointer()},
            {"inkWidth", 2 * realOf(inkRadius)}};
}

Json spritesReply(std::span<const Sprite> sprites, const Game& game) {
    Json list = Json::array();
    for (const Sprite& sprite : sprites)
        if (!game.kind(sprite.kind).hidden)
            list.push_back(spriteReply(sprite, game));
    return list;
}

Json frameReply(const Player& player, const Frame& frame, const Flourishes& flourishes, const Pen& pen) {
    const Game& game = player.rules().game();
    const Shot shot = frame.shot.value_or(Shot{frame.board});
    const auto shownFrame = [&](const Kind& kind) {
        return kind.artwork ? frameAtTick(*kind.artwork, player.world().tick) : 0;
    };
    const auto popReply = [&](const Flourishes::Pop& pop) -> Json {
        return {{"sprite", spriteReply(spriteOf(pop.thing, game.kind(pop.thing.kind)), game)},
                {"passed", pop.passed}};
    };
    const auto tallyReply = [](const Tally& tally) -> Json {
        return {{"name", tally.name}, {"value", tally.value}};
    };
    return {{"screen", screenNames.at(static_cast<std::size_t>(player.screen()))},
            {"needsTime", player.needsTime() || !flourishes.pops().empty()},
            {"best", player.best()},
            {"placard", placardReply(player, shot.middleOn(frame.board))},
            {"board", sizeReply(frame.board)},
            {"span", sizeReply(shot.span)},
            {"middle", spotReply(shot.middleOn(frame.board))},
            {"flier", numberOf(shot.flier)},
            {"frames", listOf(game.kinds, shownFrame)},
            {"sprites", spritesReply(frame.sprites, game)},
            {"pops", listOf(flourishes.pops(), popReply)},
            {"notes", listOf(flourishes.notes(), [](const Flourishes::Note& note) { return note.text; })},
            {"tallies", listOf(frame.tallies, tallyReply)},
            {"ink", frame.ink ? inkReply(*frame.ink, pen) : Json()},
            {"line", pen.line() ? pathReply(pen.line()->spots()) : Json::array()},
            {"lastTry", listOf(pen.tried().lastTry(), pathReply)}};
}

Json stateReply(const Player& player) {
    const World& world = player.world();
    const Game& game = player.rules().game();
    Json counters = Json::object();
    for (CounterId counter{}; numberOf(counter) < game.counters.size(); counter = idAfter(counter))
        counters[game.counter(counter).name] = world.count(game.counters, counter);
    const char* ending = world.standing == Standing::Won ? "won" : "lost";
    return {{"screen", screenNames.at(static_cast<std::size_t>(player.screen()))},
            {"level", player.level() + 1},
            {"tick", world.tick},
            {"outcome", world.standing == Standing::Playing ? "playing" : ending},
            {"counters", std::move(counters)},
            {"hash", std::to_string(world.hash())}};
}

} // namespace understudy
