#include "tests/support/teacher.h"

#include "learning/teaching/protocol/protocol.h"

namespace understudy {

const Json& Teacher::attempt(std::string_view line) {
    const auto noDisk = [](const Game&, const std::string&) -> Result<> {
        return refusal("there is no disk here");
    };
    return reply_ = Json::parse(respond(session_, line, noDisk).json);
}

std::string Teacher::refusalOf(std::string_view line) {
    if (attempt(line)["ok"] == true)
        throw std::runtime_error(std::string(line) + " was accepted");
    return reply_["error"].get<std::string>();
}

const Json& Teacher::send(const std::string& command, Json fields) {
    fields["do"] = command;
    if (attempt(fields.dump())["ok"] != true)
        throw std::runtime_error(fields.dump() + " was refused: " + reply_["error"].get<std::string>());
    return reply_;
}

std::string Teacher::asked() const {
    if (!session_.question())
        return {};
    auto words = reply_["question"]["trigger"].get<std::string>();
    for (const Json& kind : words == "start" ? Json::array() : reply_["question"]["kinds"])
        words += " " + kind.get<std::string>();
    return words;
}

std::string Teacher::playToQuestion(int mostTicks) {
    send("play", {{"ticks", mostTicks}});
    return asked();
}

void Teacher::play(int ticks) {
    if (!playToQuestion(ticks).empty())
        throw std::runtime_error("asked what should be known: " + asked());
}

void Teacher::tap(const std::string& key, int thenTicks) {
    press(key);
    play(1);
    release(key);
    play(thenTicks);
}

std::string Teacher::nudge(const std::string& key) {
    press(key);
    playToQuestion(1);
    release(key);
    return asked();
}

Object Teacher::object(const std::string& kind) const {
    const Request request = must(readRequest(Json{{"do", "delete"}, {"object", one(kind)}}.dump(), session_));
    const ObjectId id = std::get<gesture::Delete>(std::get<Gesture>(std::get<Command>(request.what))).object;
    return session_.world().find(id).value();
}

void Teacher::drag(const std::string& kind, const std::vector<Cell>& corners) {
    constexpr int pointsPerLeg = 8;
    const auto stray = [&] { return wobble_ * ((static_cast<double>(hand_() % 2001) / 1000) - 1); };
    const Cell origin = object(kind).cell();
    Json path = Json::array({{origin.x, origin.y}});
    Cell from;
    for (const Cell to : corners.empty() ? std::vector<Cell>{{}} : corners) {
        for (int point = 1; point <= pointsPerLeg; ++point) {
            const double share = static_cast<double>(point) / pointsPerLeg;
            path.push_back({origin.x + std::lerp(from.x, to.x, share) + stray(),
                            origin.y + std::lerp(from.y, to.y, share) + stray()});
        }
        from = to;
    }
    send("drag", {{"object", one(kind)}, {"path", std::move(path)}});
}

void Teacher::start(const std::string& kind, Cell heading) {
    if (playToQuestion(1) != "start")
        throw std::runtime_error("the start was not asked about");
    if (!kind.empty())
        drag(kind, {heading});
    keepGoing();
}

void Teacher::teachKey(const std::string& key, const std::string& kind, Cell way, bool repeat) {
    press(key);
    if (playToQuestion(1) != "press")
        throw std::runtime_error("the key was not asked about");
    drag(kind, {way});
    send("done", {{"repeat", repeat}});
    release(key);
}

int Teacher::count(const std::string& counter) { return send("state")["counters"].at(counter).get<int>(); }

std::string Teacher::newestRule() { return send("rules")["rules"].back()["text"].get<std::string>(); }

Json Teacher::latestCard() {
    for (const Json& card : send("rules")["rules"])
        if (card["id"] == numberOf(session_.latestRule()))
            return card;
    throw std::runtime_error("there are no rules");
}

} // namespace understudy
