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
constexpr int thousandthsDecimals = 3;
/// In cells, off the grid.
constexpr double sideNotch = 0.2;

double lengthOfSide(int cells, int trim) {
    return ((cells * milliCellsPerCell) - trim) / double{milliCellsPerCell};
}

void setSide(int& cells, int& trim, double length) {
    const int thousandths = qRound(length * milliCellsPerCell);
    cells = (thousandths + milliCellsPerCell - 1) / milliCellsPerCell;
    trim = (cells * milliCellsPerCell) - thousandths;
}

QLabel* makeMeaning(const QString& text) {
    QLabel* label = makeLabel(text, "hint");
    label->setWordWrap(true);
    return label;
}

void limitSide(NumberBox& box, const Kind& kind) {
    if (kind.motion == Motion::Grid) {
        box.setRange(1, limits::kindSide, 0);
        return;
    }
    box.setRange(lengthOfSide(1, limits::trim), limits::kindSide, thousandthsDecimals);
    box.setNotch(sideNotch);
}

} // namespace

KindForm::KindForm(const Document& document, const Selection& selection, KindActions& actions)
    : document_(document), selection_(selection), actions_(actions), column_(makeColumn(this, {.gap = 7})) {
    addName();
    addPicture();
    addMotion();
    addQualities();
    addNumbers();
    addFlag({&Kind::solid, tr("Solid"), tr("Other things bump into it.")}, *addField());
    addFlag({&Kind::backdrop, tr("Backdrop"), tr("Scenery: touching it asks nothing.")}, *addField());
    addFlag({&Kind::hidden, tr("Hidden"), tr("Players cannot see it.")}, *addField());
    addFlag({&Kind::turns, tr("Turns to face its way"), tr("Draw it facing right.")}, *addField());
    addFamily();
    addRareFlags();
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

QVBoxLayout* KindForm::addField(QVBoxLayout& column, bool (*applies)(const Kind& kind)) {
    auto* field = new QWidget;
    column.addWidget(field);
    showers_.emplace_back(
        [this, field, applies](KindId id) { field->setVisible(applies(document_.game().kind(id))); });
    return makeColumn(field, {.gap = 2});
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
        rework->setText(document_.game().kind(id).isWords() ? tr("Rewrite") : tr("Paint it"));
        rework->setAccessibleName(rework->text());
    });
    connect(choose, &QPushButton::clicked, this, [this] { actions_.choosePicture(selection_.kind()); });
    connect(rework, &QPushButton::clicked, this, [this] {
        if (const std::optional<KindId> id = selection_.kind())
            actions_.rework(*id);
    });
}

void KindForm::addNumbers() {
    addNumber({tr("Cells wide"), limitSide,
               [](const Kind& kind) { return lengthOfSide(kind.size.width, kind.trim.x); },
               [](Kind& kind, double value) { setSide(kind.size.width, kind.trim.x, value); }},
              *addField());
    addNumber({tr("Cells tall"), limitSide,
               [](const Kind& kind) { return lengthOfSide(kind.size.height, kind.trim.y); },
               [](Kind& kind, double value) { setSide(kind.size.height, kind.trim.y, value); }},
              *addField());
    addNumber(
        {tr("Speed, in cells a second"),
         [](NumberBox& box, const Kind& /*kind*/) {
             box.setRange(0, limits::cellsPerSecond, thousandthsDecimals);
         },
         [](const Kind& kind) { return kind.milliCellsPerSecond / double{milliCellsPerCell}; },
         [](Kind& kind, double value) { kind.milliCellsPerSecond = qRound(value * milliCellsPerCell); }},
        *addField());
}

void KindForm::addNumber(const Number& number, QVBoxLayout& field) {
    auto* box = new NumberBox(number.name);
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
    showers_.emplace_back([this, box, number](KindId id) {
        const Kind& kind = document_.game().kind(id);
        number.limit(*box, kind);
        box->setValue(number.get(kind));
    });
    connect(box, &NumberBox::settled, this, enter);
}

void KindForm::addFlag(const Flag& flag, QVBoxLayout& field) {
    auto* box = new QCheckBox(flag.name);
    box->setAccessibleName(flag.name);
    box->setAccessibleDescription(flag.meaning);
    box->setFocusPolicy(Qt::TabFocus);
    QLabel* label = makeMeaning(flag.meaning);
    label->setIndent(flagIndent);
    field.setSpacing(0);
    field.addWidget(box);
    field.addWidget(label);

    const auto member = flag.member;
    showers_.emplace_back(
        [this, box, member](KindId id) { box->setChecked(document_.game().kind(id).*member); });
    connect(box, &QCheckBox::clicked, this, [this, &field, member](bool on) {
        send(field, [&](edit::ChangeKind& next) { next.kind.*member = on; });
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
