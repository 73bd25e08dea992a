#include "app/window/kinds/words_dialog.h"

#include "app/window/look/artwork.h"
#include "app/window/look/controls.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "core/model/limits.h"

#include <QLineEdit>

namespace understudy {
namespace {

/// The card on a strip of stage.
class WordsPreview : public QWidget {
public:
    /// With no size, it takes the one that suits the words.
    explicit WordsPreview(std::optional<Size> cells) : cells_(cells) { setMinimumSize(480, 150); }

    const Artwork& artwork() const { return artwork_; }

    void setWords(const QString& words) {
        artwork_.frames = {words.trimmed().toStdString()};
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int largestCell = 64;
        const Size cells = cells_.value_or(cellsFor(artwork_));
        const QSize natural(cells.width * largestCell, cells.height * largestCell);
        QRect card({}, natural.scaled(natural.boundedTo(size() - QSize(20, 20)), Qt::KeepAspectRatio));
        card.moveCenter(rect().center());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(hue::floor);
        painter.drawRoundedRect(rect(), 12, 12);
        paintArtwork(painter, card, artwork_);
    }

private:
    std::optional<Size> cells_;
    Artwork artwork_{Artwork::Form::Words, {""}};
};

} // namespace

WordsDialog::WordsDialog(const QString& title, const Kind& kind, Keep keep, QWidget& owner)
    : TaskDialog(title, owner) {
    auto* preview = new WordsPreview(kind.name.empty() ? std::nullopt : std::optional(kind.size));
    preview->setAccessibleName(tr("How it will look"));
    auto* words = new QLineEdit;
    words->setAccessibleName(tr("Words"));
    words->setPlaceholderText(tr("A question, an answer, a number or a sign"));
    words->setMaxLength(static_cast<int>(limits::textLetters));
    connect(words, &QLineEdit::textChanged, preview, &WordsPreview::setWords);
    if (kind.isWords())
        words->setText(textOf(kind.artwork->frames.front()));
    words->selectAll();

    body().addWidget(makeLabel(tr("What should it say?"), "heading"));
    body().addWidget(words);
    body().addWidget(preview, 1);
    body().addWidget(makeLabel(tr("A bigger thing has room for bigger letters."), "hint"));
    connect(addMainButton(tr("Done"), "done"), &QPushButton::clicked, this,
            [this, preview, keep = std::move(keep)] {
                if (preview->artwork().frames.front().empty())
                    finishWith(refusal(tr("Type some words first.").toStdString()));
                else
                    finishWith(keep(preview->artwork()));
            });
    openAt(words);
}

} // namespace understudy
