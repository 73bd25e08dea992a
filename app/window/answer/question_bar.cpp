#include "app/window/answer/question_bar.h"

#include "app/window/look/controls.h"
#include "app/window/look/icons.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "core/actions/wording.h"

namespace understudy {
namespace {

constexpr int roomForSkip = 150;
constexpr int tallestQuestion = 40;

} // namespace

QuestionBar::QuestionBar(Document& document, ToolRow* tools) : document_(document), skip_(makeButton({})) {
    setLook(this, "lit");
    words_->setMaximumHeight(tallestQuestion);
    tools->setFixedHeight(tools->sizeHint().height());
    skip_->setIconSize({18, 16});

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 2, 6, 4);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(2);
    grid->addWidget(words_, 0, 0, 1, 2);
    grid->addWidget(skip_, 0, 2);
    grid->addWidget(tools, 1, 0);
    grid->addWidget(hint_, 1, 1, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);

    connect(skip_, &QPushButton::clicked, this, [this] { document_.send(command::Skip{}); });
    connect(&document, &Document::questionOpened, this, &QuestionBar::showQuestion);

    connect(&document, &Document::refused, this,
            [this](const QString& message) { showHint(message.toStdString(), warningInk); });
}

void QuestionBar::setHint(const Sentence& hint) { showHint(hint, softInk); }

QString QuestionBar::patternFor(const Question& question) {
    const std::size_t newcomers = question.about.event.newcomers.size();
    if (question.isUnasked())
        return tr("Show what should happen. I will work out when.");
    if (isCorrection(question))
        return question.aside ? tr("Let's pretend! {0} What should happen instead?")
                              : tr("{0} What should happen instead?");
    if (newcomers > 1)
        return tr("Here we go! Which of the glowing things moves all by itself?");
    if (newcomers == 1)
        return tr("{0} Does it move all by itself?");
    if (question.aside && question.replaces == RuleId::None)
        return tr("Let's pretend! {0} What should happen?");
    return tr("{0} What should happen?");
}

void QuestionBar::showQuestion() {
    const Question& question = *document_.question();
    const Game& game = question.rules.game();
    const bool wasSought = !question.holdsUpPlay();
    skip_->setText(wasSought ? tr("Never mind") : tr("Not now"));
    skip_->setAccessibleName(skip_->text());
    skip_->setToolTip(wasSought ? tr("Leave everything as it was") : tr("Play on, and answer this later"));
    skip_->setIcon(lineIcon(wasSought ? "close" : "skip"));
    setLook(skip_, wasSought ? "pill" : "quiet");

    words_->setSentence(say(patternFor(question), {describe(question.about.event, game)}), game);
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
