#include "app/window/help/manual_page.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace understudy {
namespace {

constexpr int manualPictureWidth = 640;
constexpr int partHeading = 2;

void ruleTable(QTextTable& table, const QBrush& ink) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setCellPadding(6);
    format.setCellSpacing(0);
    format.setTopMargin(6);
    format.setBottomMargin(10);
    table.setFormat(format);
    for (int index = 0; index < table.rows() * table.columns(); ++index) {
        QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
        QTextTableCellFormat ruled = cell.format().toTableCellFormat();
        ruled.setBottomBorder(1);
        ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        ruled.setBottomBorderBrush(ink);
        cell.setFormat(ruled);
    }
}

} // namespace

ManualPage::ManualPage() {
    setAccessibleName(tr("The manual"));
    setFrameShape(QFrame::NoFrame);
    document()->setDocumentMargin(18);
    // Going back reads the page again without a call of doSetSource.
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& name) {
        dress();
        scrollToAnchor(name.fragment());
    });
    setSource(QUrl("qrc:/docs/manual.md"), QTextDocument::MarkdownResource);
}

QVariant ManualPage::loadResource(int type, const QUrl& name) {
    QVariant found = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource)
        return found;
    QImage picture =
        QImage::fromData(found.toByteArray())
            .scaledToWidth(qRound(manualPictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

/// Qt 6.4 would read the page again for a link within it, which is slow and loses the gaps between
/// paragraphs.
void ManualPage::doSetSource(const QUrl& name, QTextDocument::ResourceType type) {
    if (name.hasFragment() && source().resolved(name).matches(source(), QUrl::RemoveFragment))
        scrollToAnchor(name.fragment());
    else
        QTextBrowser::doSetSource(name, type);
}

/// Markdown takes no style sheet, and comes with cramped tables and headings.
void ManualPage::dress() {
    for (QTextFrame* frame : document()->rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            ruleTable(*table, palette().mid());
    for (const QTextBlock& heading : headings()) {
        QTextBlockFormat format = heading.blockFormat();
        format.setTopMargin(26);
        format.setBottomMargin(8);
        QTextCursor cursor(heading);
        cursor.setBlockFormat(format);
        // Qt gives headings no anchors. These are spelt as other readers of Markdown spell them.
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({heading.text().toLower().remove(',').replace(' ', '-')});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
}

QList<QTextBlock> ManualPage::headings() const {
    QList<QTextBlock> found;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() == partHeading)
            found.append(block);
    return found;
}

void ManualPage::scrollTo(const QTextBlock& block) {
    setTextCursor(QTextCursor(block));
    verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()));
}

bool ManualPage::findAgain(const QString& words) {
    QTextCursor found = document()->find(words, textCursor());
    if (found.isNull())
        found = document()->find(words);
    if (!found.isNull())
        setTextCursor(found);
    return !found.isNull();
}

} // namespace understudy
