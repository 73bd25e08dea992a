#include "app/window/share/clip_dialog.h"

#include "app/share/clip.h"
#include "app/window/look/controls.h"
#include "app/window/playtest/bot_settings.h"

namespace understudy {
namespace {

MakingDialog::Product clipProduct() {
    return {.title = ClipDialog::tr("Save a clip"),
            .button = ClipDialog::tr("Make the clip…"),
            .filter = ClipDialog::tr("Moving pictures (*.gif)"),
            .suffix = "gif",
            .advice =
                ClipDialog::tr("It plays over and over wherever a picture can go, such as in a message.")};
}

QString ownPlayCaption(std::int64_t ticks) {
    const qint64 seconds = (ticks + ticksPerSecond - 1) / ticksPerSecond;
    if (seconds == 0)
        return ClipDialog::tr("What I played (nothing yet: play the level first)");
    if (seconds > longestClipSeconds)
        return ClipDialog::tr("What I played (the last minute)");
    return ClipDialog::tr("What I played (%L1 s)").arg(seconds);
}

} // namespace

ClipDialog::ClipDialog(const Document& document, QWidget& owner)
    : MakingDialog(clipProduct(), document, owner), rules_(document.session().rules()),
      level_(document.session().level().value_or(0)), played_(document.session().timeline()) {
    auto* bot = new QRadioButton(tr("A bot winning"));
    own_->setText(ownPlayCaption(played_.end()));
    own_->setEnabled(played_.end() > 0);
    auto* form = new QWidget;
    QVBoxLayout* column = makeColumn(form, {.gap = 10});
    column->addWidget(makeParagraph(tr("Make a moving picture of level %L1").arg(level_ + 1), "heading"));
    column->addWidget(makeParagraph(tr("It is a GIF of up to a minute, with no sound.")));
    for (QRadioButton* choice : {own_, bot}) {
        choice->setAccessibleName(choice->text());
        column->addWidget(choice);
    }
    (own_->isEnabled() ? own_ : bot)->setChecked(true);
    present(form);
}

MakingDialog::Work ClipDialog::work() const {
    if (own_->isChecked())
        return std::bind_front(saveClip, played_);
    return [rules = rules_, level = level_, options = BotSettings::saved().forVerdict()](
               const QString& path, const std::stop_token& stop, const Progress& progress) {
        return botsWin(rules, level, options, stop).and_then([&](const Timeline& win) {
            return saveClip(win, path, stop, progress);
        });
    };
}

} // namespace understudy
