#include "app/window/editor/board_size_dialog.h"

#include "app/window/look/controls.h"
#include "core/model/limits.h"

#include <QDialogButtonBox>

namespace understudy {

BoardSizeDialog::BoardSizeDialog(const DrawingDesk& desk, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Board size"));
    QVBoxLayout* column = makeColumn(this, {.margin = 16, .gap = 10});
    const Extent across = addExtent(tr("Columns"), desk.board().size.width, tr("Where columns come or go"),
                                    {tr("on the right"), tr("on the left"), tr("on both sides")});
    const Extent down = addExtent(tr("Rows"), desk.board().size.height, tr("Where rows come or go"),
                                  {tr("at the bottom"), tr("at the top"), tr("at top and bottom")});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    setLook(buttons->button(QDialogButtonBox::Ok), "primary");
    column->addWidget(buttons);
    across.cells->selectAll();

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [&desk, across, down] {
        desk.document().send(Edit(edit::Resize{.level = desk.level(),
                                               .left = across.nearChange(),
                                               .top = down.nearChange(),
                                               .right = across.change() - across.nearChange(),
                                               .bottom = down.change() - down.nearChange()}));
    });
}

int BoardSizeDialog::Extent::nearChange() const {
    const std::array shares{0, change(), change() / 2};
    return shares.at(static_cast<std::size_t>(side->currentIndex()));
}

BoardSizeDialog::Extent BoardSizeDialog::addExtent(const QString& name, int cells, const QString& sideName,
                                                   const QStringList& sides) {
    const Extent extent{cells, new QSpinBox, new QComboBox};
    extent.cells->setRange(1, limits::boardSide);
    extent.cells->setValue(cells);
    extent.cells->setButtonSymbols(QAbstractSpinBox::NoButtons);
    extent.cells->setAlignment(Qt::AlignCenter);
    extent.cells->setAccessibleName(name);
    extent.side->addItems(sides);
    extent.side->setMinimumWidth(190);
    extent.side->setAccessibleName(sideName);

    auto* line = new QWidget;
    QHBoxLayout* row = makeRow(line, {.gap = 10});
    row->addWidget(makeLabel(name, "strong"), 1);
    row->addWidget(extent.cells);
    row->addWidget(makeLabel(tr("changing"), "soft"));
    row->addWidget(extent.side);
    layout()->addWidget(line);
    return extent;
}

} // namespace understudy
