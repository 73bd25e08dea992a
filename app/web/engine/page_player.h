#pragma once

#include "app/web/engine/pen.h"
#include "core/format/field.h"
#include "core/player/flourishes.h"

namespace understudy {

/// A `Player` as the page's script sees it: a JSON request in, a JSON reply out.
class PagePlayer {
public:
    PagePlayer(Game game, Player::Options options) : player_(std::move(game), options) {}
    PagePlayer(const PagePlayer&) = delete;
    PagePlayer& operator=(const PagePlayer&) = delete;
    ~PagePlayer() = default;

    /// Throws `BadInput` for a request that it does not know.
    Json respond(const Field& request);

private:
    /// Each of these says whether the request was one of its own.
    bool takeRecorded(std::string_view verb, const Field& request);
    bool takeLive(std::string_view verb, const Field& request);
    Json nextFrame(std::chrono::microseconds elapsed);
    Json staleAreas(Area area);

    Player player_;
    Pen pen_{player_};
    Flourishes flourishes_;
    /// The latest that was asked for.
    Frame frame_;
    /// What the script's picture of the resting things holds.
    Patches drawn_;
};

} // namespace understudy
