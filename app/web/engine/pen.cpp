#include "app/web/engine/pen.h"

#include "core/player/pointing.h"

namespace understudy {
namespace {

constexpr double clickSlackPixels = 8;
/// Shorter steps would be the pixels' staircase, which wastes ink.
constexpr double shortestStepPixels = 4;

bool takesPen(const Player& player) {
    return player.screen() == Player::Screen::Playing || player.screen() == Player::Screen::Ready;
}

} // namespace

void Pen::press(Spot spot, double cellPixels) {
    const World& world = player_.world();
    if (takesPen(player_) && takesStrokes(player_.rules()))
        press_ = {WetLine(spot, world.area().size, inkwellOf(world, player_.rules())), spot, cellPixels};
    else
        click(spot);
}

void Pen::move(Spot spot) {
    if (!press_ || cellsBetween(press_->line.spots().back(), spot) * press_->cellPixels < shortestStepPixels)
        return;
    press_->line.extendTo(spot);
    if (cellsBetween(press_->from, spot) * press_->cellPixels > clickSlackPixels)
        press_->isStroke = true;
}

void Pen::release() {
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    if (press && press->isStroke) {
        tried_.add(press->line.spots());
        player_.stroke(press->line.spots());
    } else if (press) {
        click(press->from);
    }
}

void Pen::click(Spot spot) {
    const World& world = player_.world();
    if (const Cell cell = cellClickedAt(spot, world, player_.rules()); world.area().contains({cell, {}}))
        player_.click(cell);
}

void Pen::follow() {
    if (tried_.follow(player_.world()) || !takesPen(player_))
        press_.reset();
}

} // namespace understudy
