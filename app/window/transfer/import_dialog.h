#pragma once

#include "app/import/importing.h"
#include "app/import/missing_kinds.h"
#include "app/window/studio/document.h"
#include "app/window/transfer/import_preview.h"
#include "app/window/transfer/level_checklist.h"
#include "app/window/transfer/symbol_matcher.h"

#include <QCheckBox>
#include <QDialog>
#include <QFutureWatcher>
#include <QPushButton>
#include <QSpinBox>

namespace understudy {

/// Previews a level file, which it reads off the UI thread, and adds the ticked levels as one undo step.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Document& document, QString path, QWidget* parent);

    bool isReading() const { return isReading_; }
    void accept() override;

private:
    QLayout* makeSettings();
    QLayout* makeFoot();
    void read();
    void showFile(Result<LevelFile> file);
    void showLevel();
    void showCount();
    void tell(const QString& words, QPalette::ColorRole ink);
    ImportOptions optionsFor(std::vector<std::size_t> levels) const;

    Document& document_;
    /// As it was when the dialog opened; the symbols' meanings are its kinds.
    const Game game_;
    MissingKinds missing_;
    QString path_;
    std::optional<LevelFile> file_;
    QFutureWatcher<Result<LevelFile>> reading_;
    bool isReading_ = false;

    LevelChecklist* levels_ = new LevelChecklist;
    ImportPreview* preview_ = new ImportPreview;
    SymbolMatcher* symbols_ = new SymbolMatcher(game_);
    QComboBox* format_ = new QComboBox;
    QSpinBox* margin_ = new QSpinBox;
    QCheckBox* border_ = new QCheckBox(tr("Concrete round the sides and bottom"));
    QCheckBox* oneLevel_ = new QCheckBox(tr("It is all one level"));
    QLabel* notes_;
    QPushButton* bring_;
};

} // namespace understudy
