#include "app/window/effects/studio_effects.h"

#include "app/window/effects/stage_effects.h"
#include "app/window/sound/mute.h"

namespace understudy {
namespace {

bool leavesTheMoment(const Command& command) {
    return std::holds_alternative<command::Start>(command) ||
           std::holds_alternative<command::Seek>(command) ||
           std::holds_alternative<command::Rewind>(command) ||
           std::holds_alternative<command::Undo>(command) || std::holds_alternative<command::Redo>(command);
}

} // namespace

void addEffects(Stage& stage, Document& document, Playback& playback, FrameClock& clock, MenuItems& menus) {
    auto* effects = new StageEffects(stage, clock);
    menus.play << (new MuteButton(stage))->action();
    QObject::connect(&playback, &Playback::stateChanged, effects,
                     [effects, &playback] { effects->setPlaying(playback.isMoving()); });
    QObject::connect(&document, &Document::applied, effects,
                     [effects, &document](const Command& command, const Report& report) {
                         // An edit or a card may have begun the level again.
                         if (leavesTheMoment(command) || document.session().tick() == 0)
                             effects->clear();
                         effects->setAside(document.hasQuestion());
                         effects->show(report.feedback, document.game());
                     });
}

} // namespace understudy
