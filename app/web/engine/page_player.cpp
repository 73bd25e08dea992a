#include "app/web/engine/page_player.h"

#include "app/web/engine/replies.h"
#include "core/sound/effects.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

Spot spotIn(const Field& field) { return field.spot(limits::dragCells); }

Area areaIn(const Field& request) {
    const Cell size = request["size"].cell(limits::boardSide);
    return {request["at"].cell(limits::boardSide), {size.x, size.y}};
}

Key keyIn(const Field& field) {
    const std::optional<Key> key = keyNamed(field.text());
    if (!key)
        field.fail("there is no such key");
    return *key;
}

std::vector<Spot> pathIn(const Field& field) {
    const std::vector<Field> points = field.items(1, limits::dragPoints);
    std::vector<Spot> path(points.size());
    std::transform(points.begin(), points.end(), path.begin(), spotIn);
    return path;
}

Json waveReply(const Wave& wave) { return {{"rate", wave.samplesPerSecond}, {"samples", wave.samples}}; }

} // namespace

Json PagePlayer::respond(const Field& request) {
    const std::string& verb = request["do"].text();
    if (verb == "frame")
        return nextFrame(std::chrono::microseconds(request["elapsed"].whole(0, INT64_MAX)));
    if (verb == "stale")
        return staleAreas(areaIn(request));
    if (verb == "resting")
        return spritesReply(restingSprites(player_.world(), player_.rules(), areaIn(request)),
                            player_.rules().game());
    if (verb == "billing")
        return billingReply(player_.rules());
    if (verb == "effect")
        return waveReply(synthesise(request["name"].text()));
    if (verb == "state")
        return stateReply(player_);
    if (!takeRecorded(verb, request) && !takeLive(verb, request))
        request["do"].fail("there is no such request");
    pen_.follow();
    return {};
}

/// These are spelt as in the script protocol, so that its recordings play here.
bool PagePlayer::takeRecorded(std::string_view verb, const Field& request) {
    if (verb == "level") {
        const int number =
            request["number"].integer(1, static_cast<int>(player_.rules().game().levels.size()));
        const std::optional<Field> seed = request.find("seed");
        player_.goTo(static_cast<std::size_t>(number - 1), seed ? seed->bits() : 1);
        player_.proceed();
    } else if (verb == "play") {
        player_.playTicks(request["ticks"].whole(0, INT64_MAX));
    } else if (verb == "press" || verb == "release") {
        player_.input({keyIn(request["key"]), verb == "press"});
    } else if (verb == "click") {
        player_.click(request["at"].cell(limits::boardSide));
    } else if (verb == "stroke") {
        player_.stroke(pathIn(request["path"]));
    } else if (verb == "pointer") {
        player_.pointAt(spotIn(request["at"]));
    } else {
        return false;
    }
    return true;
}

bool PagePlayer::takeLive(std::string_view verb, const Field& request) {
    if (verb == "pen-down")
        pen_.press(spotIn(request["at"]), request["cell"].number(0, limits::boardSide));
    else if (verb == "pen-move")
        pen_.move(spotIn(request["at"]));
    else if (verb == "pen-up")
        pen_.release();
    else if (verb == "proceed")
        player_.proceed();
    else if (verb == "pause")
        player_.pause();
    else if (verb == "restart")
        player_.restart();
    else if (verb == "leave")
        player_.leave();
    else
        return false;
    return true;
}

Json PagePlayer::nextFrame(std::chrono::microseconds elapsed) {
    flourishes_.agePops(elapsed);
    if (player_.screen() == Player::Screen::Playing)
        flourishes_.ageNotes(elapsed);
    if (player_.screen() == Player::Screen::Title || player_.screen() == Player::Screen::Ready)
        flourishes_ = {};
    player_.advance(elapsed);
    pen_.follow();

    Json sounds = Json::array();
    for (const Feedback& feedback : player_.takeFeedback()) {
        flourishes_.add(feedback, player_.rules().game());
        for (const Remark& remark : feedback.remarks)
            if (remark.form == Remark::Form::Sound)
                sounds.push_back(remark.text);
    }
    frame_ = player_.frame();
    Json reply = frameReply(player_, frame_, flourishes_, pen_);
    reply["sounds"] = std::move(sounds);
    return reply;
}

/// The parts of an area in which what rests has changed since the last call.
Json PagePlayer::staleAreas(Area area) {
    const int overhang = pictureOverhang(player_.rules());
    const Patches patches = patchesOver(area.grown(overhang), frame_);
    Json areas = Json::array();
    for (const Area changed : changedAreas(std::exchange(drawn_, patches), patches)) {
        const Area part = changed.grown(overhang).sharedWith(area);
        areas.push_back({{"at", {part.at.x, part.at.y}}, {"size", {part.size.width, part.size.height}}});
    }
    return areas;
}

} // namespace understudy
