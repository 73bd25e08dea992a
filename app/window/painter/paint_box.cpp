#include "app/window/painter/paint_box.h"

#include "app/window/causes/picture_tray.h"
#include "app/window/look/controls.h"
#include "app/window/look/pictures.h"
#include "core/model/lists.h"

#include <QColorDialog>
#include <QPainter>
#include <array>

namespace understudy {
namespace {

struct NamedPaint {
    QRgb colour;
    const char* name;
};

/// The library's own colours, so that what is painted sits well beside its pictures.
constexpr std::array namedPaints{
    NamedPaint{0xffff6471, QT_TRANSLATE_NOOP("understudy::PaintBox", "red")},
    NamedPaint{0xffffa83f, QT_TRANSLATE_NOOP("understudy::PaintBox", "orange")},
    NamedPaint{0xffffdb57, QT_TRANSLATE_NOOP("understudy::PaintBox", "yellow")},
    NamedPaint{0xff4fd18b, QT_TRANSLATE_NOOP("understudy::PaintBox", "green")},
    NamedPaint{0xff4fa9ff, QT_TRANSLATE_NOOP("understudy::PaintBox", "blue")},
    NamedPaint{0xff9787ff, QT_TRANSLATE_NOOP("understudy::PaintBox", "purple")},
    NamedPaint{0xffcf3a55, QT_TRANSLATE_NOOP("understudy::PaintBox", "dark red")},
    NamedPaint{0xffd9741e, QT_TRANSLATE_NOOP("understudy::PaintBox", "dark orange")},
    NamedPaint{0xffeda021, QT_TRANSLATE_NOOP("understudy::PaintBox", "gold")},
    NamedPaint{0xff239c68, QT_TRANSLATE_NOOP("understudy::PaintBox", "dark green")},
    NamedPaint{0xff2b72d4, QT_TRANSLATE_NOOP("understudy::PaintBox", "dark blue")},
    NamedPaint{0xff6553cf, QT_TRANSLATE_NOOP("understudy::PaintBox", "dark purple")},
    NamedPaint{0xffff94d2, QT_TRANSLATE_NOOP("understudy::PaintBox", "pink")},
    NamedPaint{0xffffd2b0, QT_TRANSLATE_NOOP("understudy::PaintBox", "peach")},
    NamedPaint{0xffcf8a48, QT_TRANSLATE_NOOP("understudy::PaintBox", "tan")},
    NamedPaint{0xffb2e94f, QT_TRANSLATE_NOOP("understudy::PaintBox", "lime")},
    NamedPaint{0xff3fd9d6, QT_TRANSLATE_NOOP("understudy::PaintBox", "turquoise")},
    NamedPaint{0xffabd8ff, QT_TRANSLATE_NOOP("understudy::PaintBox", "sky blue")},
    NamedPaint{0xffffffff, QT_TRANSLATE_NOOP("understudy::PaintBox", "white")},
    NamedPaint{0xffc3cbe8, QT_TRANSLATE_NOOP("understudy::PaintBox", "light grey")},
    NamedPaint{0xff7079a8, QT_TRANSLATE_NOOP("understudy::PaintBox", "grey")},
    NamedPaint{0xff0b0d1c, QT_TRANSLATE_NOOP("understudy::PaintBox", "black")},
    NamedPaint{0xff9a5c32, QT_TRANSLATE_NOOP("understudy::PaintBox", "brown")},
    NamedPaint{0xff5e3823, QT_TRANSLATE_NOOP("understudy::PaintBox", "dark brown")},
};

constexpr int swatchSide = 24;
constexpr QSize swatchCell(34, 34);
constexpr int swatchesInRow = 6;
constexpr int swatchRows = 5;

QIcon swatchIcon(QRgb colour) {
    QPixmap swatch(2 * swatchSide, 2 * swatchSide);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(128, 128, 160, 160), 2));
    painter.setBrush(QColor::fromRgba(colour));
    painter.drawRoundedRect(swatch.rect().adjusted(1, 1, -1, -1), 10, 10);
    painter.end();
    return untintedIcon(swatch);
}

} // namespace

PaintBox::PaintBox() : name_(makeLabel({}, "section")) {
    swatches_->setAccessibleName(tr("Colours"));
    swatches_->setIconSize({swatchSide, swatchSide});
    layOutAsTray(*swatches_, swatchCell, swatchRows);
    swatches_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    swatches_->setFixedWidth((swatchesInRow * swatchCell.width()) + 12);
    // The arrow keys stay with the easel when a colour is clicked.
    swatches_->setFocusPolicy(Qt::TabFocus);
    for (const NamedPaint& paint : namedPaints)
        addSwatch(paint.colour);
    QPushButton* other = makeButton(tr("Another colour…"), "plus", "pill");

    QVBoxLayout* column = makeColumn(this, {.gap = 4});
    column->addWidget(name_);
    column->addWidget(swatches_);
    column->addWidget(other);
    connect(swatches_, &QListWidget::currentRowChanged, this, &PaintBox::announce);
    connect(swatches_, &QListWidget::itemClicked, this, &PaintBox::announce);
    connect(other, &QPushButton::clicked, this, &PaintBox::mix);
    swatches_->setCurrentRow(0);
}

QString PaintBox::nameOf(QRgb colour) {
    if (qAlpha(colour) == 0)
        return tr("clear");
    const NamedPaint* named = findIf(namedPaints, [&](NamedPaint paint) { return paint.colour == colour; });
    return named ? tr(named->name) : QColor(colour).name();
}

QRgb PaintBox::colour() const { return swatches_->currentItem()->data(Qt::UserRole).toUInt(); }

void PaintBox::choose(QRgb colour) {
    for (int row = 0; row < swatches_->count(); ++row)
        if (swatches_->item(row)->data(Qt::UserRole).toUInt() == colour) {
            swatches_->setCurrentRow(row);
            announce();
            return;
        }
    swatches_->setCurrentItem(addSwatch(colour));
    if (swatches_->count() > swatchesInRow * swatchRows)
        delete swatches_->takeItem(static_cast<int>(namedPaints.size()));
}

QListWidgetItem* PaintBox::addSwatch(QRgb colour) {
    auto* item = new QListWidgetItem(swatches_);
    item->setIcon(swatchIcon(colour));
    item->setData(Qt::UserRole, colour);
    item->setData(Qt::AccessibleTextRole, nameOf(colour));
    item->setToolTip(nameOf(colour));
    item->setSizeHint(swatchCell);
    return item;
}

void PaintBox::announce() {
    name_->setText(tr("Colour: %1").arg(nameOf(colour())));
    Q_EMIT chosen(colour());
}

void PaintBox::mix() {
    auto* dialog = new QColorDialog(QColor(colour()), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Another colour"));
    connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& mixed) { choose(mixed.rgb()); });
    dialog->open();
}

} // namespace understudy
