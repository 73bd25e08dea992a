// The fields for how a kind moves. Each is there only while it means something for the kind.
#include "app/window/kinds/kind_form.h"
#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "learning/editing/motion_edits.h"

namespace understudy {
namespace {

constexpr int motionButtonHeight = 60;
constexpr int qualitiesAcross = 2;

} // namespace

void KindForm::addMotion() {
    QVBoxLayout* field = addField();
    QHBoxLayout* row = makeRow(nullptr, {.gap = 4});
    field->addLayout(row);
    for (const Motion motion : {Motion::Grid, Motion::Free, Motion::Physical}) {
        const Choices::Entry words = wordsFor(motion);
        QToolButton* button = makeToolButton(words.title, words.icon, words.detail);
        button->setAccessibleName(words.title.simplified());
        button->setAccessibleDescription(words.detail);
        button->setFixedHeight(motionButtonHeight);
        button->setCheckable(true);
        row->addWidget(button, 1);
        showers_.emplace_back([this, button, motion](KindId id) {
            button->setChecked(document_.game().kind(id).motion == motion);
        });
        connect(button, &QToolButton::clicked, this, [this, button, field, motion] {
            button->setChecked(true);
            send(*field, [&](edit::ChangeKind& next) { next.kind = withMotion(next.kind, motion); });
        });
    }
    addMotionNote(*field);
}

void KindForm::addMotionNote(QVBoxLayout& field) {
    auto* note = new SentenceLabel("hint");
    field.addWidget(note);
    showers_.emplace_back([this, note](KindId id) {
        const Game& game = document_.game();
        const bool idles = !rulesUnsuitedTo(game, id).empty();
        note->setInk(idles ? warningInk : softInk);
        note->setSentence(say(idles ? tr("It cannot do all that you taught it while it moves this way.")
                                    : wordsFor(game.kind(id).motion).detail),
                          game);
    });
}

void KindForm::addQualities() {
    QVBoxLayout* field = addField(*column_, [](const Kind& kind) { return kind.motion != Motion::Grid; });
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    field->addLayout(grid);
    for (const Quality& quality : qualities()) {
        QPushButton* button = makeButton({}, {}, "pill");
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setToolTip(quality.question);
        grid->addWidget(button, grid->count() / qualitiesAcross, grid->count() % qualitiesAcross);
        showers_.emplace_back([this, button, quality](KindId id) {
            const std::optional<Quality::Step> step = quality.stepOf(document_.game().kind(id));
            button->setVisible(step.has_value());
            if (!step)
                return;
            button->setText(step->words.title);
            button->setIcon(lineIcon(step->words.icon));
            button->setAccessibleName(tr("%1: %2").arg(quality.name, step->words.title));
        });
        connect(button, &QPushButton::clicked, this,
                [this, button, field, quality] { offerSteps(quality, *button, *field); });
    }
}

void KindForm::offerSteps(const Quality& quality, QWidget& button, QVBoxLayout& field) {
    const std::optional<KindId> id = selection_.kind();
    if (!id)
        return;
    auto* choices = new Choices(quality.question, this);
    for (const Quality::Step& step : quality.steps(document_.game().kind(*id).motion))
        choices->add(step.words, this, [this, &field, set = quality.set, value = step.value] {
            send(field, [&](edit::ChangeKind& next) { set(next.kind, value); });
        });
    choices->openBeside({button.mapTo(this, QPoint()), button.size()});
}

void KindForm::addRareFlags() {
    auto* folded = new QWidget;
    QVBoxLayout* rare = makeColumn(folded, {.gap = column_->spacing()});
    QPushButton* fold = makeFold(tr("More about it"), folded);
    column_->addWidget(fold, 0, Qt::AlignLeft);
    column_->addWidget(folded);
    connect(fold, &QPushButton::clicked, this, [this, folded] {
        if (folded->isVisible())
            Q_EMIT unfolded(folded);
    });

    const auto canTumble = [](const Kind& kind) {
        return kind.motion == Motion::Physical && kind.shape != Shape::Cart;
    };
    addFlag({&Kind::tumbles, tr("Tumbles"), tr("It can fall over, and roll.")}, *addField(*rare, canTumble));
    addFlag({&Kind::oneWay, tr("One-way"), tr("It can be jumped through from below.")},
            *addField(*rare, [](const Kind& kind) { return kind.solid; }));
    addFlag({&Kind::waits, tr("Waits for the player"), tr("It starts only when the player is near.")},
            *addField(*rare, [](const Kind& /*kind*/) { return true; }));
}

} // namespace understudy
