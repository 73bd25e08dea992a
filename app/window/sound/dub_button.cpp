#include "app/window/sound/dub_button.h"

#include "app/window/look/choices.h"
#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/look/words.h"
#include "app/window/sound/remark_popover.h"
#include "core/actions/remarks.h"
#include "core/actions/wording.h"
#include "learning/teaching/cards/dubbing.h"

namespace understudy {

DubButton::DubButton(RuleId rule, Document& document) : rule_(rule), document_(document) {
    setLook(this, "quiet");
    setIcon(lineIcon("note"));
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Its sound and message"));
    setToolTip(tr("Give this rule a sound or a message"));
    connect(this, &QPushButton::clicked, this, &DubButton::offer);
}

QString DubButton::titleFor(const Remark& current) {
    if (current.form == Remark::Form::Sound)
        return current.text.empty() ? tr("Add a sound") : tr("Change the sound");
    return current.text.empty() ? tr("Add a message") : tr("Change the message");
}

void DubButton::offer() {
    const Game& game = document_.game();
    const Rule& rule = *game.rule(rule_);
    const std::vector<std::size_t> branches = casesToDub(rule);
    auto* choices = new Choices(tr("Sound and message"), this);
    for (const std::size_t branch : branches) {
        const std::vector<Outcome> outcomes = outcomesOfCase(rule, branch);
        if (branches.size() > 1)
            choices->addWords(say(tr("When {0}:"), {describe(outcomes.front(), rule, game)}), game);
        for (const Remark::Form form : {Remark::Form::Sound, Remark::Form::Message}) {
            const Remark current{form, remarkIn(outcomes, form)};
            choices->add({titleFor(current), form == Remark::Form::Sound ? "sound" : "message"}, this,
                         [this, branch, current] { ask(branch, current); });
        }
    }
    choices->openBeside(rect());
}

void DubButton::ask(std::size_t branch, const Remark& current) {
    connect(RemarkPopover::open(current, document_, *this), &RemarkPopover::chosen, this,
            [this, branch](const Remark& remark) {
                document_.send(command::Dub{rule_, branch, remark});
            });
}

} // namespace understudy
