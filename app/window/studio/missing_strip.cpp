#include "app/window/studio/missing_strip.h"

#include "app/window/look/choices.h"
#include "app/window/look/controls.h"
#include "app/window/look/words.h"
#include "core/model/lists.h"

namespace understudy {
namespace {

constexpr std::array everyLack{Lack::Movement, Lack::Keys, Lack::WayToWin, Lack::WayToLose};

} // namespace

MissingStrip::MissingStrip(Document& document)
    : document_(document),
      caption_(makeLabel({}, "section")), buttons_{makeButton(tr("something that moves"), "move", "pill"),
                                                   makeButton(tr("keys"), "keyboard", "pill"),
                                                   makeButton(tr("a way to win"), "win", "pill"),
                                                   makeButton(tr("a way to lose"), "lose", "pill")} {
    setFixedHeight(32);
    QHBoxLayout* row = makeRow(this);
    row->addSpacing(4);
    row->addWidget(caption_);
    for (const Lack lack : everyLack) {
        row->addWidget(buttonFor(lack));
        connect(buttonFor(lack), &QPushButton::clicked, this, [this, lack] { offer(lack); });
    }
    row->addStretch();
    connect(&document, &Document::gameChanged, this, &MissingStrip::refresh);
    refresh();
}

void MissingStrip::refresh() {
    const std::vector<Lack> lacks = lacksOf(document_.session().rules());
    caption_->setText(lacks.empty() ? tr("It's a game! Keep playing, in case I have more to ask.")
                                    : tr("Still missing:"));
    buttonFor(Lack::Keys)
        ->setText(document_.session().rules().hasOffGrid() ? tr("keys or mouse") : tr("keys"));
    for (const Lack lack : everyLack)
        buttonFor(lack)->setVisible(contains(lacks, lack));
}

QString MissingStrip::headingFor(Lack lack) {
    const QStringList headings{tr("What moves?"), tr("Which keys?"), tr("When do you win?"),
                               tr("When do you lose?")};
    return headings.at(static_cast<int>(lack));
}

void MissingStrip::offer(Lack lack) {
    const QStringList notes{tr("Press Play. When I ask what moves, drag something."),
                            tr("Press Play, and then an arrow key. I'll ask what it does."),
                            tr("Or answer any question with Win."), tr("Or answer any question with Lose.")};
    const Session& session = document_.session();
    auto* choices = new Choices(headingFor(lack), this);
    if (lack == Lack::WayToWin || lack == Lack::WayToLose)
        for (const Prospect& prospect : prospects(session.rules(), session.world(), lack))
            choices->add(prospect.words, session.game(), this,
                         [this, imagine = prospect.imagine] { document_.send(imagine); });
    choices->addNote(notes.at(static_cast<int>(lack)));
    if (lack == Lack::Keys && session.rules().hasOffGrid())
        choices->addNote(
            tr("Or use the mouse: draw a line while it plays, or attach something to the pointer."));
    choices->openBeside(buttonFor(lack)->geometry());
}

} // namespace understudy
