#include "app/window/settings/game_settings.h"

#include "app/window/look/controls.h"
#include "app/window/look/pictures.h"
#include "app/window/look/words.h"

#include <QFormLayout>

namespace understudy {
namespace {

constexpr QSize settingsSize(760, 570);

constexpr auto settingsLook = R"(
QPlainTextEdit { background: palette(base); border: 2px solid palette(mid); border-radius: 8px; padding: 2px 0; }
QPlainTextEdit:focus, QCheckBox::indicator:focus { border-color: palette(link); }
)";

/// Returns the panel's column, which has the heading.
QVBoxLayout* makeSettingsPanel(const QString& heading) {
    auto* panel = new QFrame;
    setLook(panel, "panel");
    QVBoxLayout* column = makeColumn(panel, {.margin = 10});
    column->addWidget(makeLabel(heading, "section"));
    return column;
}

} // namespace

GameSettings::GameSettings(Document& document, BestScore& best, QWidget* parent)
    : QDialog(parent), document_(document), best_(best),
      counters_(new CounterTable(document.game().counters)), complaint_(makeLabel({}, "strong")) {
    setWindowTitle(tr("Game settings"));
    setAttribute(Qt::WA_DeleteOnClose);
    setStyleSheet(settingsLook);
    auto* sections = new QWidget;
    QVBoxLayout* list = makeColumn(sections, {.gap = 8});
    list->addWidget(makeTitleSection());
    list->addWidget(makeCounterSection());
    list->addWidget(makeCameraSection());
    list->addStretch();
    scroller_ = makeScroller(sections);
    QVBoxLayout* column = makeColumn(this, {.margin = 10, .gap = 8});
    column->addWidget(scroller_, 1);
    addFoot(*column);
    setMinimumWidth(settingsSize.width());
    resize(settingsSize);
    title_->setFocus();
    title_->selectAll();
}

QWidget* GameSettings::makeTitleSection() {
    title_->setText(textOf(document_.game().title));
    title_->setPlaceholderText(document_.title());
    title_->setAccessibleName(tr("Title"));
    about_->setPlainText(textOf(document_.game().presentation.about));
    about_->setPlaceholderText(tr("The story, or how to play"));
    about_->setAccessibleName(tr("About"));
    about_->setTabChangesFocus(true);
    about_->setFixedHeight(62);
    forgetsBest_->setText(tr("Forget the best score, which is %L1").arg(best_.value()));
    forgetsBest_->setAccessibleName(forgetsBest_->text());

    QVBoxLayout* column = makeSettingsPanel(tr("Title screen"));
    auto* form = new QFormLayout;
    column->addLayout(form);
    form->addRow(tr("&Title"), title_);
    form->addRow(tr("&About"), about_);
    form->addRow(QString(), forgetsBest_);
    form->setRowVisible(forgetsBest_, best_.value() > 0);
    return column->parentWidget();
}

QWidget* GameSettings::makeCounterSection() {
    QPushButton* add = makeButton(tr("New counter"), "plus", "pill");
    connect(add, &QPushButton::clicked, this, &GameSettings::addCounter);
    QVBoxLayout* column = makeSettingsPanel(tr("Counters"));
    column->addWidget(counters_);
    column->addWidget(add, 0, Qt::AlignLeft);
    return column->parentWidget();
}

QWidget* GameSettings::makeCameraSection() {
    const Game& game = document_.game();
    follows_->setAccessibleName(tr("The camera follows"));
    follows_->setIconSize({24, 24});
    follows_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    follows_->addItem(tr("nothing"));
    for (const KindId kind : game.liveKinds()) {
        follows_->addItem(portraitIcon(game, kind), textOf(game.kind(kind).name), static_cast<int>(kind));
        if (kind == game.presentation.follows)
            follows_->setCurrentIndex(follows_->count() - 1);
    }
    for (NumberBox* box : {viewWidth_, viewHeight_})
        box->setRange(1, limits::boardSide, 0);
    viewWidth_->setValue(game.presentation.view.width);
    viewHeight_->setValue(game.presentation.view.height);

    QLabel* hint = makeLabel({}, "hint");
    const auto showFollowing = [this, hint] {
        const bool follows = follows_->currentIndex() > 0;
        viewWidth_->setEnabled(follows);
        viewHeight_->setEnabled(follows);
        hint->setText(follows ? tr("A level that is larger than this many cells scrolls.")
                              : tr("The player sees all of every level."));
    };
    connect(follows_, &QComboBox::currentIndexChanged, this, showFollowing);
    showFollowing();

    QVBoxLayout* column = makeSettingsPanel(tr("Camera"));
    QHBoxLayout* row = makeRow(nullptr, {.gap = 8});
    column->addLayout(row);
    row->addWidget(makeLabel(tr("Follows")));
    row->addWidget(follows_, 1);
    row->addWidget(makeLabel(tr("Cells across")));
    row->addWidget(viewWidth_);
    row->addWidget(makeLabel(tr("down")));
    row->addWidget(viewHeight_);
    column->addWidget(hint);
    return column->parentWidget();
}

void GameSettings::addFoot(QVBoxLayout& column) {
    QPushButton* cancel = makeButton(tr("Cancel"));
    QPushButton* done = makeButton(tr("Done"), "done", "primary");
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    complaint_->setWordWrap(true);
    complaint_->setStyleSheet("color: palette(bright-text);");
    QHBoxLayout* row = makeRow();
    column.addLayout(row);
    row->addWidget(complaint_, 1);
    row->addWidget(cancel);
    row->addWidget(done);
    done->setDefault(true);
}

void GameSettings::addCounter() {
    QLineEdit* name = counters_->addNew();
    name->show();
    name->setFocus();
    name->selectAll();
    settleLayouts();
    scroller_->ensureWidgetVisible(name);
}

edit::Describe GameSettings::described() const {
    Presentation presentation{.about = about_->toPlainText().trimmed().toStdString(),
                              .view = {viewWidth_->wholeValue(), viewHeight_->wholeValue()}};
    if (follows_->currentIndex() > 0)
        presentation.follows = static_cast<KindId>(follows_->currentData().toInt());
    return {title_->text().trimmed().toStdString(), presentation, counters_->counters()};
}

void GameSettings::accept() {
    const Edit change = described();
    if (const Result<Game> next = edited(document_.game(), change); !next) {
        complaint_->setText(textOf(next.error()));
        return;
    }
    document_.send(change);
    if (forgetsBest_->isChecked())
        best_.forget();
    QDialog::accept();
}

} // namespace understudy
