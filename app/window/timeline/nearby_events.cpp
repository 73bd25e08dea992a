#include "app/window/timeline/nearby_events.h"

#include "app/window/look/choices.h"
#include "app/window/timeline/ruler.h"
#include "core/actions/wording.h"

namespace understudy {
namespace {

constexpr std::int64_t nearbyTicks = 3 * ticksPerSecond;
constexpr std::size_t mostNearby = 6;

} // namespace

NearbyEvents::NearbyEvents(Document& document, QPushButton& button)
    : QObject(&button), document_(document), button_(button) {
    connect(&button, &QPushButton::clicked, this, &NearbyEvents::offer);
}

std::vector<Mark> NearbyEvents::around(const Question& question, const Timeline& timeline) {
    if (question.aside)
        return {};
    const Occurrence& asked = question.about;
    std::vector<Mark> marks = latestOfEachSort(timeline, asked.tick - nearbyTicks, asked.tick + nearbyTicks);
    std::erase_if(marks, [&](const Mark& mark) { return mark.id == asked.id; });
    std::ranges::reverse(marks);
    marks.resize(std::min(marks.size(), mostNearby));
    return marks;
}

void NearbyEvents::offer() {
    const Timeline& timeline = document_.session().timeline();
    auto* choices = new Choices(tr("Which one was wrong?"), &button_);
    for (const Mark& mark : around(*document_.question(), timeline))
        if (const std::optional<Recollection> past = timeline.recall(mark.id))
            choices->add(describe(past->event, past->rules.game()), past->rules.game(), this,
                         [this, mark] { document_.send(command::Rewind{mark.id}); });
    choices->addNote(tr("For an older one, click its mark on the timeline."));
    choices->openBeside(button_.rect());
}

} // namespace understudy
