#include "app/window/playtest/sighting_question.h"

#include "core/model/fixed.h"
#include "core/model/lists.h"
#include "core/player/pointing.h"
#include "learning/playtest/challenge.h"

#include <QCoreApplication>

namespace understudy {
namespace {

/// They end with every key up.
std::vector<Command> commandsThatPlay(bots::Plan plan) {
    plan.push_back({.ticks = 0});
    std::vector<Command> commands;
    for (const auto& [input, ticks] : bots::recordingOf(plan)) {
        commands.insert(commands.end(), input.keys.begin(), input.keys.end());
        for (const Cell cell : input.clicks)
            commands.emplace_back(command::Click{cell});
        for (const Shared<Line>& line : input.strokes)
            commands.emplace_back(command::Stroke{spotsAlong(*line)});
        if (input.pointer)
            commands.emplace_back(command::Pointer{spotOf(*input.pointer)});
        commands.emplace_back(command::Play{ticks});
    }
    return commands;
}

} // namespace

void askAboutSighting(Document& document, std::size_t level, const bots::Sighting& sighting) {
    const bool wasAsking = document.session().isAsking();
    document.send(command::Start{.level = level, .seed = bots::proofSeed, .ask = false});
    const std::vector<Occurrence> untaught = document.skipThrough(commandsThatPlay(sighting.plan));
    document.send(command::SetAsking{wasAsking});
    const Occurrence* seen = findIf(untaught, [&](const Occurrence& occurrence) {
        return sameEvents(document.session().rules().triggerFor(occurrence.event), sighting.trigger);
    });
    if (seen != nullptr && document.send(command::Rewind{seen->id}))
        return;
    document.start();
    Q_EMIT document.refused(QCoreApplication::translate(
        "Findings", "The game has changed, and the bot's moves no longer lead there. Playtest it again."));
}

} // namespace understudy
