#pragma once

#include <QTextBlock>
#include <QTextBrowser>

namespace understudy {

/// Shows the pages of the manual, which are the project's own documents, from the program's resources.
class ManualPage : public QTextBrowser {
    Q_OBJECT

public:
    ManualPage();

    QVariant loadResource(int type, const QUrl& name) override;

    /// The blocks that are the headings of the page's parts, in order.
    QList<QTextBlock> headings() const;
    void scrollTo(const QTextBlock& block);
    /// Goes to the next place that has the words, round the end if need be, and says whether there is one.
    bool findAgain(const QString& words);

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;

private:
    void dress();
};

} // namespace understudy
