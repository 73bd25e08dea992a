#include "app/window/share/share_dialog.h"

#include "app/share/web_page.h"
#include "app/share/web_player.h"
#include "app/window/look/controls.h"
#include "app/window/look/words.h"
#include "app/window/safety/notice_bar.h"
#include "core/actions/wording.h"
#include "learning/playtest/survey/loose_ends.h"

#include <QLineEdit>

namespace understudy {
namespace {

constexpr std::size_t mostUntaughtNamed = 4;

MakingDialog::Product pageProduct() {
    return {.title = ShareDialog::tr("Share your game"),
            .button = ShareDialog::tr("Make the page…"),
            .filter = ShareDialog::tr("Web pages (*.html *.htm)"),
            .suffix = "html",
            .advice = ShareDialog::tr(
                "Send this one file to a friend, or ask a grown-up to put it on a website such as itch.io. "
                "After you change your game, share it again."),
            .isOnePerGame = true};
}

} // namespace

ShareDialog::ShareDialog(const Document& document, QWidget& owner)
    : MakingDialog(pageProduct(), document, owner), rules_(document.session().rules()),
      title_(document.title()), examples_(makeColumn(nullptr, {.gap = 2})) {
    auto* form = new QWidget;
    QVBoxLayout* column = makeColumn(form, {.gap = 10});
    column->addWidget(makeParagraph(tr("Make a web page of “%1”").arg(title_), "heading"));
    column->addWidget(
        makeParagraph(tr("It is one file, which plays on a computer or a phone, with no internet and no "
                         "account. Anyone with Understudy can open it, see how you taught it, and make "
                         "their own version.")));
    if (WebPlayer::find()) {
        column->addWidget(count_);
        column->addLayout(examples_);
        countUntaught(document.session());
    } else {
        explainMissingPlayer(*column);
    }
    QPushButton* clip = makeButton(tr("Or save a clip of it…"), "watch");
    column->addWidget(clip, 0, Qt::AlignLeft);
    connect(clip, &QPushButton::clicked, this, [this] {
        reject();
        Q_EMIT clipWanted();
    });
    present(form);
}

void ShareDialog::explainMissingPlayer(QVBoxLayout& form) {
    count_->setText(
        tr("First this copy of Understudy needs its web player, which is a large download. Ask whoever set "
           "it up to type this in a terminal, in Understudy's folder. Then press Share again."));
    auto* command = new QLineEdit("./run export");
    command->setReadOnly(true);
    command->setAccessibleName(tr("The command to type"));
    form.addWidget(count_);
    form.addLayout(examples_);
    form.addWidget(command);
    mainButton().setEnabled(false);
}

/// Those that the maker came to while playing count as well as those that the bots find.
void ShareDialog::countUntaught(const Session& session) {
    std::vector<Event> met;
    for (const Occurrence& occurrence : session.untaught())
        if (occurrence.asks)
            met.push_back(occurrence.event);
    if (const Question* open = session.question(); open != nullptr && open->holdsUpPlay())
        met.push_back(open->about.event);
    counting_.start([this, met, rules = rules_](BackgroundJob::Link& link) {
        link.post([this, events = bots::looseEndsOf(rules, met, link.stop())] { showUntaught(events); });
    });
}

void ShareDialog::showUntaught(const std::vector<Event>& events) {
    if (events.empty())
        count_->setText(tr("I had a quick look, and found nothing that is still to be taught."));
    else if (events.size() == 1)
        count_->setText(tr("1 thing that can happen has no rule yet. In the page it will do nothing:"));
    else
        count_->setText(tr("%L1 things that can happen have no rule yet. In the page they will do nothing:")
                            .arg(events.size()));
    for (const Event& event : std::span(events).first(std::min(events.size(), mostUntaughtNamed))) {
        auto* line = new SentenceLabel;
        line->setMostLines(1);
        line->setSentence(describe(event, rules_.game()), rules_.game());
        examples_->addWidget(line);
    }
    if (!events.empty())
        examples_->addWidget(makeParagraph(tr("That may be just what you want. If not, press Cancel, and "
                                              "then Playtest to go there and teach it."),
                                           "hint"));
    count_->setAccessibleName(count_->text());
    alertScreenReader(*count_);
}

MakingDialog::Work ShareDialog::work() const {
    return [rules = rules_, title = title_](const QString& path, const std::stop_token& /*stop*/,
                                            const Progress& /*progress*/) {
        return exportPage(rules.game(), title, path);
    };
}

} // namespace understudy
