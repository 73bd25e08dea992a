#include "app/window/answer/question_bar.h"

#include "app/window/look/controls.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "core/actions/wording.h"

namespace understudy {
namespace {

constexpr int roomForSkip = 120;
constexpr int tallestQuestion = 40;

} // namespace

QuestionBar::QuestionBar(Document& document, Toolbox& toolbox, ToolRow* tools) : document_(document) {
    setLook(this, "lit");
    words_->setMaximumHeight(tallestQuestion);
    tools->setFixedHeight(tools->sizeHint().height());
    QPushButton* skip = makeButton(tr("Not now"), "skip", "quiet");
    skip->setToolTip(tr("Play on, and answer this later"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 2, 6, 4);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(2);
    grid->addWidget(words_, 0, 0, 1, 2);
    grid->addWidget(skip, 0, 2);
    grid->addWidget(tools, 1, 0);
    grid->addWidget(hint_, 1, 1, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);

    connect(skip, &QPushButton::clicked, this, [this] { document_.send(command::Skip{}); });
    connect(&document, &Document::questionOpened, this, &QuestionBar::showQuestion);
    connect(&toolbox, &Toolbox::hintChanged, this, [this](const Sentence& hint) { showHint(hint, softInk); });
    connect(&document, &Document::refused, this,
            [this](const QString& message) { showHint(message.toStdString(), warningInk); });
}

void QuestionBar::showQuestion() {
    const Question& question = *document_.question();
    const Event& event = question.about.event;
    const Game& game = question.rules.game();
    QString pattern = tr("{0} What should happen?");
    if (event.newcomers.size() > 1)
        pattern = tr("Here we go! Which of the glowing things moves all by itself?");
    else if (event.newcomers.size() == 1)
        pattern = tr("{0} Does it move all by itself?");
    else if (question.aside && question.replaces == RuleId::None)
        pattern = tr("Let's pretend! {0} What should happen?");
    words_->setSentence(say(pattern, {describe(event, game)}), game);
    // The bar cannot grow, so a question that needs two lines gets smaller letters.
    setLook(words_, "headline");
    if (words_->sizeHint().width() > parentWidget()->width() - roomForSkip)
        setLook(words_, "");
}

void QuestionBar::showHint(const Sentence& hint, QPalette::ColorRole ink) {
    hint_->setSentence(hint, document_.session().shownRules().game());
    hint_->setInk(ink);
}

} // namespace understudy
