#include "app/window/studio/studio.h"

#include "app/window/answer/question_bar.h"
#include "app/window/cards/untaught_list.h"
#include "app/window/look/controls.h"
#include "app/window/studio/coach.h"

namespace understudy {
namespace {

constexpr int shelfWidth = 164;
constexpr int cardsWidth = 292;
constexpr int barHeight = 104;
constexpr int footHeight = 42;

Studio::Controls makeControls(Studio& studio, Document& document, Draft& draft) {
    const Session& session = document.session();
    auto* counting = new CountPopover(&studio);
    return {
        .gallery = makeButton(Studio::tr("Games"), "home"),
        .stage = new Stage({session.world(), session.rules()}),
        .counting = counting,
        .tools = new ToolRow(document, draft, *counting),
        .answer = new AnswerCard(document, draft),
        .shelf = new Shelf(document, draft),
        .missing = new MissingStrip(document),
        .cards = new CardList(document),
    };
}

} // namespace

Studio::Studio(Game game, QString path, FrameClock& clock)
    : document_(std::move(game), std::move(path)), playback_(document_, clock),
      controls_(makeControls(*this, document_, draft_)), toolbox_({document_, draft_, *controls_.stage}),
      director_({document_, draft_, *controls_.stage}, playback_, toolbox_),
      transport_(new Transport(document_, playback_)) {
    QHBoxLayout* middle = makeRow(nullptr, {.gap = 8});
    middle->addLayout(makeLeftColumn());
    middle->addLayout(makeCentre(), 1);
    middle->addWidget(makeRightColumn());
    foot_->addWidget(transport_);
    foot_->setFixedHeight(footHeight);
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(8, 2, 8, 6);
    column->addLayout(middle, 1);
    column->addWidget(foot_);

    connect(controls_.shelf, &Shelf::pointedAt, &director_, &StageDirector::outline);
    connect(controls_.cards, &CardList::pointedAt, &director_, &StageDirector::outline);
    joinKeyboard();
}

Studio::~Studio() {
    // The widgets refer to the document, which as a member would otherwise go before them.
    hide();
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void Studio::coverTransport(QWidget* widget) { foot_->setCurrentIndex(foot_->addWidget(widget)); }

QLayout* Studio::makeLeftColumn() const {
    QPushButton* gallery = controls_.gallery;
    QPushButton* save = makeButton(tr("Save"), "save");
    gallery->setToolTip(tr("Back to all the games"));
    connect(gallery, &QPushButton::clicked, this, &Studio::galleryWanted);
    connect(save, &QPushButton::clicked, this, &Studio::saveWanted);
    controls_.shelf->setFixedWidth(shelfWidth);
    QVBoxLayout* column = makeColumn();
    column->addWidget(gallery);
    column->addWidget(save);
    column->addWidget(controls_.shelf, 1);
    return column;
}

QLayout* Studio::makeCentre() {
    // The coach and the question share one place of one height, so that the stage never moves.
    auto* bar = new QStackedWidget;
    bar->setFixedHeight(barHeight);
    bar->addWidget(new Coach(document_, playback_));
    bar->addWidget(new QuestionBar(document_, toolbox_, controls_.tools));
    connect(&document_, &Document::questionChanged, bar,
            [this, bar] { bar->setCurrentIndex(document_.question() ? 1 : 0); });

    QVBoxLayout* column = makeColumn();
    column->addWidget(bar);
    column->addWidget(controls_.stage, 1);
    column->addWidget(controls_.missing);
    return column;
}

QWidget* Studio::makeRightColumn() {
    auto* side = new QWidget;
    side->setFixedWidth(cardsWidth);
    // However tall the answer grows, it must not stretch the window.
    side->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    QVBoxLayout* column = makeColumn(side);
    column->addWidget(controls_.answer);
    column->addWidget(controls_.cards, 1);
    column->addWidget(new UntaughtList(document_));
    return side;
}

void Studio::joinKeyboard() {
    Stage* stage = controls_.stage;
    stage->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(stage);
    connect(&keys_, &KeyCatcher::changed, &playback_, &Playback::takeKey);
    connect(&keys_, &KeyCatcher::lost, &playback_, &Playback::lookAway);
    connect(&document_, &Document::questionChanged, this,
            [this] { keys_.setListening(!document_.hasQuestion()); });
    // A hand that is still playing when the question comes must not press whichever button has the focus.
    connect(&document_, &Document::questionOpened, stage, qOverload<>(&QWidget::setFocus));
    connect(controls_.counting, &CountPopover::closed, stage, qOverload<>(&QWidget::setFocus));
}

void Studio::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const std::optional<Finish> likeliest = draft_.likeliest();
    if (playback_.isLed() || event->isAutoRepeat())
        QWidget::keyPressEvent(event);
    else if (isEnter && likeliest)
        draft_.finish(*likeliest);
    else if (event->matches(QKeySequence::Cancel) && playback_.isMoving())
        playback_.pause();
    else
        event->ignore();
}

} // namespace understudy
