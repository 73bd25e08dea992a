#pragma once

#include "app/import/level_file.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>

namespace understudy {

/// Lists a file's symbols, and lets the maker say what each will be: things of the game's, a new one, or
/// nothing.
class SymbolMatcher : public QWidget {
    Q_OBJECT

public:
    /// The game must outlive it.
    explicit SymbolMatcher(const Game& game);

    /// It changes the symbols in place until it is given others. Those with no meaning are given a likely
    /// one at once. Null empties the list.
    void match(std::vector<FileSymbol>* symbols);

Q_SIGNALS:
    void changed();

private:
    void fillChoices();
    void showCurrent();
    void choose(int choice);
    /// Names and draws every row afresh, since new kinds are numbered in order.
    void relabel();
    QString wordsFor(const Pile& pile) const;

    const Game& game_;
    /// The game's kinds, and then the new ones.
    Game pictured_;
    std::vector<FileSymbol>* symbols_ = nullptr;
    /// What the box offers after "A new thing".
    std::vector<Pile> piles_;
    QListWidget* list_ = new QListWidget;
    QLabel* question_;
    QComboBox* choices_ = new QComboBox;
};

} // namespace understudy
