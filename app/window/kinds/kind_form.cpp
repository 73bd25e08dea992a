#include "app/window/kinds/kind_form.h"

#include "app/window/answer/number_box.h"
#include "app/window/look/artwork.h"
#include "app/window/look/choices.h"
#include "app/window/look/controls.h"
#include "app/window/look/pictures.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "core/model/limits.h"
#include "core/model/lists.h"

#include <QCheckBox>

namespace understudy {
namespace {

/// From the edge of a check box to its words.
constexpr int flagIndent = 28;

QLabel* makeMeaning(const QString& text) {
    QLabel* label = makeLabel(text, "hint");
    label->setWordWrap(true);
    return label;
}

} // namespace

KindForm::KindForm(const Document& document, const Selection& selection, KindActions& actions)
    : document_(document), selection_(selection), actions_(actions), column_(makeColumn(this, {.gap = 7})) {
    addName();
    addPicture();
    addNumbers();
    addFlag(&Kind::solid, tr("Solid"), tr("Other things bump into it."));
    addFlag(&Kind::backdrop, tr("Backdrop"), tr("Scenery: touching it asks nothing."));
    addFlag(&Kind::hidden, tr("Hidden"), tr("Players cannot see it."));
    addFlag(&Kind::turns, tr("Turns to face its way"), tr("Draw it facing right."));
    addFamily();
    column_->addStretch();
    problem_->setParent(this);
    problem_->setInk(warningInk);
    // A file that is dropped on them is a picture, and not text.
    name_->setAcceptDrops(false);
    newFamily_->setAcceptDrops(false);

    connect(&document, &Document::gameChanged, this, &KindForm::refresh);
    connect(&selection, &Selection::changed, this, &KindForm::refresh);
    refresh();
}

void KindForm::finishTyping() {
    for (const auto& enter : enterers_)
        enter();
}

void KindForm::beginRenaming() {
    name_->setFocus();
    name_->selectAll();
}

QVBoxLayout* KindForm::addField() {
    QVBoxLayout* field = makeColumn(nullptr, {.gap = 2});
    column_->addLayout(field);
    return field;
}

void KindForm::addName() {
    QPushButton* portrait = makeButton({}, {}, "quiet");
    portrait->setIconSize({42, 42});
    portrait->setFixedSize(48, 48);
    portrait->setFocusPolicy(Qt::NoFocus);
    portrait->setAccessibleName(tr("Its picture"));
    name_->setAccessibleName(tr("Name"));
    name_->setToolTip(tr("Its name. Its rules keep working when you change it"));
    setLook(name_, "headline");
    QHBoxLayout* row = makeRow();
    row->addWidget(portrait);
    row->addWidget(name_, 1);
    QVBoxLayout* field = addField();
    field->addLayout(row);

    const auto enter = [this, field] {
        const std::string name = name_->text().simplified().toStdString();
        if (name_->isModified())
            send(*field, [&](edit::ChangeKind& next) { next.kind.name = name; });
    };
    enterers_.emplace_back(enter);
    showers_.emplace_back([this, portrait](KindId id) {
        portrait->setIcon(portraitIcon(document_.game(), id));
        name_->setText(textOf(document_.game().kind(id).name));
    });
    connect(name_, &QLineEdit::editingFinished, this, enter);
    connect(portrait, &QPushButton::clicked, this, [this] { actions_.choosePicture(selection_.kind()); });
}

void KindForm::addPicture() {
    QPushButton* choose = makeButton(tr("Change picture"), "picture", "pill");
    QPushButton* rework = makeButton(tr("Paint it"), "board-brush", "pill");
    choose->setToolTip(tr("Pick another picture. You can also drop a picture file here"));
    QHBoxLayout* row = makeRow();
    row->addWidget(choose);
    row->addWidget(rework);
    addField()->addLayout(row);

    showers_.emplace_back([this, rework](KindId id) {
        rework->setText(isWords(document_.game().kind(id)) ? tr("Rewrite") : tr("Paint it"));
        rework->setAccessibleName(rework->text());
    });
    connect(choose, &QPushButton::clicked, this, [this] { actions_.choosePicture(selection_.kind()); });
    connect(rework, &QPushButton::clicked, this, [this] {
        if (const std::optional<KindId> id = selection_.kind())
            actions_.rework(*id);
    });
}

void KindForm::addNumbers() {
    addNumber({tr("Cells wide"), 1, limits::kindSide, 0,
               [](const Kind& kind) -> double { return kind.size.width; },
               [](Kind& kind, double value) { kind.size.width = qRound(value); }},
              *addField());
    addNumber({tr("Cells tall"), 1, limits::kindSide, 0,
               [](const Kind& kind) -> double { return kind.size.height; },
               [](Kind& kind, double value) { kind.size.height = qRound(value); }},
              *addField());
    addNumber(
        {tr("Speed, in cells a second"), 0, limits::cellsPerSecond, 3,
         [](const Kind& kind) { return kind.milliCellsPerSecond / double{milliCellsPerCell}; },
         [](Kind& kind, double value) { kind.milliCellsPerSecond = qRound(value * milliCellsPerCell); }},
        *addField());
}

void KindForm::addNumber(const Number& number, QVBoxLayout& field) {
    auto* box = new NumberBox(number.name);
    box->setRange(number.least, number.most, number.decimals);
    QLabel* label = makeLabel(number.name);
    label->setWordWrap(true);
    QHBoxLayout* row = makeRow();
    row->addWidget(label, 1);
    row->addWidget(box);
    field.addLayout(row);

    const auto enter = [this, box, &field, set = number.set] {
        send(field, [&](edit::ChangeKind& next) { set(next.kind, box->value()); });
    };
    enterers_.emplace_back(enter);
    showers_.emplace_back(
        [this, box, get = number.get](KindId id) { box->setValue(get(document_.game().kind(id))); });
    connect(box, &NumberBox::settled, this, enter);
}

void KindForm::addFlag(bool Kind::*flag, const QString& name, const QString& meaning) {
    auto* box = new QCheckBox(name);
    box->setAccessibleName(name);
    box->setAccessibleDescription(meaning);
    box->setFocusPolicy(Qt::TabFocus);
    QLabel* label = makeMeaning(meaning);
    label->setIndent(flagIndent);
    QVBoxLayout* field = addField();
    field->setSpacing(0);
    field->addWidget(box);
    field->addWidget(label);

    showers_.emplace_back([this, box, flag](KindId id) { box->setChecked(document_.game().kind(id).*flag); });
    connect(box, &QCheckBox::clicked, this, [this, field, flag](bool on) {
        send(*field, [&](edit::ChangeKind& next) { next.kind.*flag = on; });
    });
}

void KindForm::addFamily() {
    QPushButton* button = makeButton({}, "all", "pill");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    newFamily_->setAccessibleName(tr("The new family's name"));
    newFamily_->setPlaceholderText(tr("Such as fruit"));
    QHBoxLayout* row = makeRow(nullptr, {.gap = 10});
    row->addWidget(makeLabel(tr("Family")));
    row->addWidget(button, 1);
    row->addWidget(newFamily_, 2);
    QVBoxLayout* field = addField();
    field->addLayout(row);
    field->addWidget(makeMeaning(tr("Things in a family share their rules.")));

    const auto enter = [this, field] {
        const std::string family = newFamily_->text().simplified().toStdString();
        if (!family.empty())
            send(*field, [&](edit::ChangeKind& next) { next.family = family; });
    };
    enterers_.emplace_back(enter);
    showers_.emplace_back([this, button](KindId id) {
        const Game& game = document_.game();
        const QString family = game.kind(id).family ? textOf(game.nameOf(game.kinOf(id))) : tr("None");
        button->setText(plainCaption(family));
        button->setAccessibleName(tr("Family: %1").arg(family));
        newFamily_->clear();
        if (newFamily_->hasFocus())
            button->setFocus();
        newFamily_->hide();
    });
    connect(newFamily_, &QLineEdit::editingFinished, this, enter);
    connect(button, &QPushButton::clicked, this, [this, button, field] { offerFamilies(*button, *field); });
}

void KindForm::offerFamilies(QWidget& button, QVBoxLayout& field) {
    const Game& game = document_.game();
    const auto joining = [this, &field](const std::string& family) {
        return [this, &field, family] { send(field, [&](edit::ChangeKind& next) { next.family = family; }); };
    };
    auto* choices = new Choices(tr("Which family is it in?"), this);
    for (FamilyId id{}; numberOf(id) < game.families.size(); id = idAfter(id)) {
        const std::string& name = game.families[numberOf(id)];
        const std::vector<KindId> members = game.membersOf(Group::of(id));
        if (const KindId* live = findIf(members, [&](KindId member) { return !game.kind(member).deleted; }))
            choices->add(Sentence(name, *live), game, this, joining(name));
    }
    choices->add({tr("A new family…"), "plus"}, this, [this] {
        newFamily_->show();
        newFamily_->setFocus();
    });
    choices->add({tr("No family"), "close"}, this, joining({}));
    choices->openBeside(button.geometry());
}

void KindForm::send(QVBoxLayout& field, const Alter& alter) {
    const std::optional<KindId> id = selection_.kind();
    const Result<> sent = id ? actions_.change(*id, alter) : Result<>();
    if (sent)
        return;
    refresh();
    problem_->setSentence(sent.error().message, {});
    field.addWidget(problem_);
    problem_->show();
}

void KindForm::refresh() {
    problem_->hide();
    if (const std::optional<KindId> id = selection_.kind())
        for (const auto& show : showers_)
            show(*id);
}

} // namespace understudy
