#pragma once

#include "app/window/generate/edit_page.h"
#include "app/window/generate/offer_grid.h"
#include "app/window/generate/training_page.h"
#include "app/window/generate/wish_form.h"
#include "app/window/playtest/bot_show.h"

#include <QDialog>
#include <QStackedWidget>

namespace understudy {

/// The window in which new levels are asked for and picked. Closing it only hides it, and stops the making.
class ReviewSheet : public QDialog {
    Q_OBJECT

public:
    ReviewSheet(Document& document, FrameClock& clock, QWidget& owner);
    ~ReviewSheet() override;
    Q_DISABLE_COPY_MOVE(ReviewSheet)

    /// With no levels on it yet, it begins making some.
    void present();
    /// Esc leaves the page that is up, and only then the window.
    void reject() override;

    const Offers& offers() const { return offers_; }
    const LevelForge& forge() const { return forge_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeSide();
    QLayout* makeFoot();
    void joinPages();
    void make();
    void turnTo(QWidget* page);
    void watch(std::size_t index);
    void edit(std::size_t index);
    void leavePage();
    std::vector<std::size_t> approvable() const;
    void showStatus(const QString& status, bool isTrouble);
    void refresh();

    Document& document_;
    FrameClock& clock_;
    Offers offers_;
    LevelForge forge_;
    LockPage* locking_ = new LockPage;
    WishForm* form_;
    OfferGrid* grid_;
    TrainingPage* training_;
    BotShow* show_;
    QWidget* watching_ = new QWidget;
    /// Only while it is up, with the offer that it has.
    EditPage* editing_ = nullptr;
    std::size_t edited_ = 0;
    QStackedWidget* pages_ = new QStackedWidget;
    QWidget* side_ = nullptr;
    QPushButton* make_ = nullptr;
    QPushButton* stop_ = nullptr;
    QPushButton* approveAll_ = nullptr;
    SentenceLabel* status_ = new SentenceLabel;
    QProgressBar* progress_ = new QProgressBar;
    /// The game's revision when the window opened, which its Undo goes no further back than.
    std::uint64_t openedAt_ = 0;
    QAction* undo_ = nullptr;
};

} // namespace understudy
