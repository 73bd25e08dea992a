#include "core/player/frame.h"

#include "core/actions/value_words.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

/// Backdrops lie under scenery, scenery under what moves, and the player on top.
int layerOf(KindId kind, const Rulebook& rules) {
    if (rules.kind(kind).backdrop)
        return 0;
    const Rulebook::Traits& traits = rules.traits(kind);
    return 1 + static_cast<int>(traits.mobile) + static_cast<int>(traits.steered);
}

void sortForDrawing(std::vector<Sprite>& sprites, const Rulebook& rules) {
    sortBy(sprites, [&](const Sprite& sprite) {
        // A cloud goes over the tiles of sky that it spans.
        const bool isLargeGround = sprite.size != Size{} && rules.kind(sprite.kind).isGround();
        return std::tuple(layerOf(sprite.kind, rules), isLargeGround, sprite.id);
    });
}

std::vector<Sprite> spritesOf(const World& world, const Rulebook& rules, std::optional<double> glide) {
    std::vector<Sprite> sprites;
    sprites.reserve(world.awake.size());
    const int near = 1 + pictureOverhang(rules);
    for (const Object& object : world.awake) {
        sprites.push_back(spriteAt(object, world, rules, glide));
        // What rests on a higher layer is drawn again, or resting would show.
        const int layer = layerOf(object.kind, rules);
        world.resting.forEachIn(object.area().grown(near), [&](const Thing& thing) {
            if (layerOf(thing.kind, rules) > layer)
                sprites.push_back(spriteOf(thing, rules.kind(thing.kind)));
        });
    }
    sortForDrawing(sprites, rules);
    const auto sameObject = [](const Sprite& a, const Sprite& b) { return a.id == b.id; };
    sprites.erase(std::unique(sprites.begin(), sprites.end(), sameObject), sprites.end());
    return sprites;
}

/// The scores are the counters that began at 0.
Sentence highestScorer(const World& world, const Game& game) {
    std::vector<Tally> scores;
    for (CounterId id{}; numberOf(id) < game.counters.size(); id = idAfter(id))
        if (game.counter(id).start == 0 && isCounted(id, game))
            scores.push_back({game.counter(id).name, world.count(game.counters, id)});
    if (scores.size() < 2)
        return "You win!";
    sortBy(scores, [](const Tally& tally) { return -tally.value; });
    return scores[0].value == scores[1].value ? "It's a draw!"
                                              : Sentence::fill("{0} wins!", {scores[0].name});
}

Sentence verdictOf(const World& world, const Game& game) {
    if (world.standing != Standing::Won)
        return world.standing == Standing::Lost ? "Game over" : "";
    if (world.winner.by == Winner::By::Kind)
        return Sentence::fill("The {0} wins!", {nameWords(Group::of(world.winner.kind), game)});
    return world.winner.by == Winner::By::HighestCounter ? highestScorer(world, game) : "You win!";
}

} // namespace

Frame frameOf(const World& world, const Rulebook& rules, std::optional<double> glide) {
    return {world.area().size,
            world.resting.patches(),
            spritesOf(world, rules, world.standing == Standing::Playing ? glide : std::nullopt),
            talliesOf(world, rules.game()),
            world.standing,
            verdictOf(world, rules.game()),
            std::nullopt,
            inkwellOf(world, rules)};
}

std::vector<Sprite> restingSprites(const World& world, const Rulebook& rules, Area area) {
    std::vector<Sprite> sprites;
    world.resting.forEachIn(area.grown(pictureOverhang(rules)), [&](const Thing& thing) {
        sprites.push_back(spriteOf(thing, rules.kind(thing.kind)));
    });
    sortForDrawing(sprites, rules);
    return sprites;
}

Patches patchesOver(Area area, const Frame& frame) {
    Patches patches;
    std::copy_if(frame.patches.begin(), frame.patches.end(), std::back_inserter(patches),
                 [&](const Scenery::Patch& patch) { return patch.area.overlaps(area); });
    sortBy(patches, [](const Scenery::Patch& patch) { return patch.area.at; });
    return patches;
}

std::vector<Area> changedAreas(const Patches& before, const Patches& after) {
    Patches changed;
    std::set_symmetric_difference(before.begin(), before.end(), after.begin(), after.end(),
                                  std::back_inserter(changed), [](const auto& a, const auto& b) {
                                      return a.area.at != b.area.at ? a.area.at < b.area.at
                                                                    : a.stamp < b.stamp;
                                  });
    std::vector<Area> areas;
    for (const Scenery::Patch& patch : changed)
        if (areas.empty() || areas.back() != patch.area)
            areas.push_back(patch.area);
    return areas;
}

} // namespace understudy
