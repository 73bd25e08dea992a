#include "app/window/painter/painter_dialog.h"

#include "app/files/picture_file.h"
#include "app/window/answer/number_box.h"
#include "app/window/look/controls.h"
#include "app/window/painter/first_frames.h"
#include "app/window/painter/flipbook_preview.h"
#include "app/window/painter/frame_strip.h"
#include "app/window/painter/paint_box.h"
#include "app/window/painter/painter_tools.h"
#include "core/model/limits.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QMessageBox>

namespace understudy {

PainterDialog::PainterDialog(const QString& title, const Kind& kind, Keep keep, QWidget& owner)
    : TaskDialog(title, owner), keep_(std::move(keep)), isNew_(kind.name.empty()),
      painting_(new Painting(firstFramesOf(kind))), easel_(new Easel(*painting_)) {
    auto* tools = new PainterTools(*painting_, *easel_);
    auto* paints = new PaintBox;
    QHBoxLayout* middle = makeRow(nullptr, {.gap = 10});
    middle->addWidget(easel_, 1);
    middle->addLayout(makeSide(paints, kind.size));
    body().addWidget(tools);
    body().addLayout(middle, 1);
    body().addLayout(makeMotion());
    QLabel* place = makeLabel(tr("Paint with the mouse, or with the arrow keys and Space."), "hint");
    addToFoot(place);
    connect(addMainButton(tr("Done"), "done"), &QPushButton::clicked, this, &PainterDialog::finish);
    // As the last child, it outlives the widgets that refer to it.
    painting_->setParent(this);

    easel_->setColour(paints->colour());
    connect(paints, &PaintBox::chosen, easel_, &Easel::setColour);
    connect(paints, &PaintBox::chosen, tools, &PainterTools::takeUpPaint);
    connect(easel_, &Easel::colourPicked, paints, &PaintBox::choose);
    connect(easel_, &Easel::described, place, &QLabel::setText);
    resize(860, std::clamp(owner.window()->height() - 30, 560, 760));
    openAt(easel_);
}

QLayout* PainterDialog::makeSide(PaintBox* paints, Size cells) {
    auto* onion = new QCheckBox(tr("Show the frame before"));
    onion->setAccessibleName(onion->text());
    onion->setToolTip(tr("See it faintly under this one, to trace over"));
    onion->setFocusPolicy(Qt::TabFocus);
    connect(onion, &QCheckBox::toggled, easel_, &Easel::setOnionSkin);
    onion->setChecked(true);

    QVBoxLayout* side = makeColumn(nullptr, {.gap = 4});
    side->addWidget(paints);
    side->addSpacing(4);
    side->addWidget(makeLabel(tr("Pixels across a cell"), "section"));
    side->addLayout(makeGrains(cells));
    side->addStretch();
    side->addWidget(onion);
    return side;
}

QLayout* PainterDialog::makeGrains(Size cells) {
    QHBoxLayout* row = makeRow();
    for (const int grain : pixelGrains) {
        const QSize size = QSize(cells.width, cells.height) * grain;
        QPushButton* button = makeButton(locale().toString(grain), {}, "pill");
        button->setAccessibleName(tr("%1 pixels across a cell").arg(grain));
        button->setCheckable(true);
        button->setEnabled(paintingSize(cells, grain) == size);
        row->addWidget(button);
        const auto refresh = [this, button, size] {
            button->setChecked(painting_->book().image().size() == size);
        };
        connect(button, &QPushButton::clicked, this, [this, size] { painting_->resize(size); });
        connect(painting_, &Painting::changed, button, refresh);
        refresh();
    }
    return row;
}

QLayout* PainterDialog::makeMotion() {
    auto* rate = new NumberBox(tr("Frames a second"));
    rate->setRange(1, limits::framesPerSecond, 0);
    const auto refresh = [this, rate] {
        rate->setValue(painting_->book().framesPerSecond);
        rate->setEnabled(painting_->book().frames.size() > 1);
    };
    connect(rate, &NumberBox::settled, this, [this, rate] { painting_->setRate(rate->wholeValue()); });
    connect(painting_, &Painting::changed, rate, refresh);
    refresh();

    QVBoxLayout* pace = makeColumn(nullptr, {.gap = 4});
    pace->addStretch();
    pace->addWidget(makeLabel(tr("Frames a second"), "section"));
    pace->addWidget(rate);
    pace->addStretch();
    QHBoxLayout* row = makeRow(nullptr, {.gap = 8});
    row->addWidget(new FrameStrip(*painting_), 1);
    row->addLayout(pace);
    row->addWidget(new FlipbookPreview(*painting_));
    return row;
}

void PainterDialog::finish() {
    // A rate that is half typed, or a stroke that is under way, ends with the focus.
    setFocus();
    const Flipbook& book = painting_->book();
    if (!isNew_ && !painting_->isChanged())
        accept();
    else if (painting_->isBlank())
        finishWith(refusal(tr("There is nothing to see yet. Paint something first.").toStdString()));
    else
        finishWith(keep_(artworkOf(book.frames, Artwork::Form::Pixels, book.framesPerSecond)));
    easel_->setFocus();
}

void PainterDialog::reject() {
    if (!painting_->isChanged()) {
        QDialog::reject();
        return;
    }
    auto* box = new QMessageBox(QMessageBox::NoIcon, windowTitle(), tr("Do you want to keep your painting?"),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->button(QMessageBox::Save)->setText(tr("&Keep it"));
    box->button(QMessageBox::Discard)->setText(tr("&Throw it away"));
    box->button(QMessageBox::Cancel)->setText(tr("&Go on painting"));
    box->setDefaultButton(QMessageBox::Save);
    setLook(box->button(QMessageBox::Save), "primary");
    connect(box, &QDialog::finished, this, [this](int choice) {
        if (choice == QMessageBox::Save)
            finish();
        else if (choice == QMessageBox::Discard)
            done(Rejected);
    });
    box->open();
}

void PainterDialog::keyPressEvent(QKeyEvent* event) {
    // Enter on a colour or a number must not put the painter away.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        easel_->setFocus();
    else
        TaskDialog::keyPressEvent(event);
}

} // namespace understudy
