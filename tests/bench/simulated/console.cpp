#include "tests/bench/simulated/console.h"

#include "core/model/lists.h"
#include "learning/teaching/protocol/protocol.h"

namespace understudy::simulated {

const nlohmann::json& Console::attempt(const nlohmann::json& line) {
    const auto keep = [&](const Game& game, const std::string& /*path*/) -> Result<> {
        saved_ = Rulebook(game);
        return {};
    };
    return reply_ = nlohmann::json::parse(respond(session_, line.dump(), keep).json);
}

const nlohmann::json& Console::send(const nlohmann::json& line) {
    if (attempt(line)["ok"] != true)
        throw std::runtime_error(line.dump() + " was refused: " + reply_["error"].get<std::string>());
    return reply_;
}

void Console::sendUnanswered(const std::string& line) {
    const Result<Report> done = readRequest(line, session_).and_then([&](const Request& request) {
        return session_.apply(std::get<Command>(request.what));
    });
    if (!done)
        throw std::runtime_error(line + " was refused: " + done.error().message);
}

void Console::sendInput(const Input& input) {
    for (const KeyChange change : input.keys)
        sendUnanswered(std::string(R"({"do":")") + (change.down ? "press" : "release") + R"(","key":")" +
                       std::string(nameOf(change.key)) + R"("})");
    for (const Cell click : input.clicks)
        sendUnanswered(nlohmann::json{{"do", "click"}, {"at", {click.x, click.y}}}.dump());
}

void Console::sendPlay(const Stretch& stretch) {
    if (!stretch.rows.empty())
        send({{"do", "level"}, {"rows", stretch.rows}, {"seed", 1}});
    const std::vector<Input>& inputs = stretch.inputs;
    for (auto first = inputs.begin(); first != inputs.end();) {
        const auto last =
            std::find_if(first + 1, inputs.end(), [](const Input& input) { return !input.isEmpty(); });
        sendInput(*first);
        sendUnanswered(R"({"do":"play","ticks":)" + std::to_string(last - first) + "}");
        first = last;
    }
}

void Console::catchUp() {
    for (const Stretch& stretch : std::exchange(unsent_, std::vector<Stretch>(1)))
        sendPlay(stretch);
}

void Console::rewindTo(std::int64_t tick, std::size_t index, std::span<const Happening> happenings) {
    const auto acted = [](const Happening& each) {
        return each.outcome != nullptr && !each.outcome->empty();
    };
    // Events are numbered in order, and a rule's mark is for the first at which it acted.
    const auto marked = std::ranges::find_if(happenings, [&](const Happening& each) {
        return acted(each) || !anyOf(happenings, [&](const Happening& other) {
                   return other.rule == each.rule && acted(other);
               });
    });
    const nlohmann::json marks = send({{"do", "marks"}, {"from", tick}})["marks"];
    if (marks.empty())
        throw std::runtime_error("tick " + std::to_string(tick) + " has no mark to go back to");
    const auto first = marks.front()["id"].get<std::int64_t>() - (marked - happenings.begin());
    send({{"do", "rewind"}, {"event", first + static_cast<std::int64_t>(index)}});
}

void Console::expectQuestion(const World& world) {
    const nlohmann::json& state = send({{"do", "state"}});
    const Game& game = saved_.game();
    const auto isShown = [&](const Object& object, const nlohmann::json& shown) {
        return shown["id"] == numberOf(object.id) && shown["kind"] == game.kind(object.kind).name &&
               shown["x"] == object.cell().x && shown["y"] == object.cell().y;
    };
    const std::vector<Object> objects = world.objects();
    if (state["question"].is_null() || !std::equal(objects.begin(), objects.end(), state["objects"].begin(),
                                                   state["objects"].end(), isShown))
        throw std::runtime_error("the session is not where the saved game leads, at tick " +
                                 state["tick"].dump());
}

} // namespace understudy::simulated
