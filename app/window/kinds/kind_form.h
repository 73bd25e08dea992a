#pragma once

#include "app/window/kinds/kind_actions.h"
#include "app/window/kinds/motion_words.h"
#include "app/window/look/sentence_label.h"
#include "app/window/studio/selection.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace understudy {

class NumberBox;

/// The fields of the selected kind. Each change is sent as it is made, and a refusal shows under its field.
class KindForm : public QWidget {
    Q_OBJECT

public:
    KindForm(const Document& document, const Selection& selection, KindActions& actions);

    /// Sends whatever has been typed but not entered.
    void finishTyping();
    void beginRenaming();

Q_SIGNALS:
    /// More fields have appeared, perhaps out of sight.
    void unfolded(QWidget* fields);

private:
    using Alter = std::function<void(edit::ChangeKind&)>;

    struct Number {
        QString name;
        void (*limit)(NumberBox& box, const Kind& kind) = nullptr;
        double (*get)(const Kind& kind) = nullptr;
        void (*set)(Kind& kind, double value) = nullptr;
    };

    struct Flag {
        bool Kind::*member = nullptr;
        QString name;
        QString meaning;
    };

    QVBoxLayout* addField();
    /// One that is there only for the kinds that it applies to.
    QVBoxLayout* addField(QVBoxLayout& column, bool (*applies)(const Kind& kind));
    void addName();
    void addPicture();
    void addNumbers();
    void addNumber(const Number& number, QVBoxLayout& field);
    void addFlag(const Flag& flag, QVBoxLayout& field);
    void addFamily();
    void offerFamilies(QWidget& button, QVBoxLayout& field);

    // kind_form_motion.cpp
    void addMotion();
    void addMotionNote(QVBoxLayout& field);
    void addQualities();
    void offerSteps(const Quality& quality, QWidget& button, QVBoxLayout& field);
    void addRareFlags();

    void send(QVBoxLayout& field, const Alter& alter);
    void refresh();

    const Document& document_;
    const Selection& selection_;
    KindActions& actions_;
    QVBoxLayout* column_;
    QLineEdit* name_ = new QLineEdit;
    QLineEdit* newFamily_ = new QLineEdit;
    SentenceLabel* problem_ = new SentenceLabel("hint");
    /// Each puts the kind's value in a field.
    std::vector<std::function<void(KindId)>> showers_;
    /// Each sends what a field that can be typed in holds.
    std::vector<std::function<void()>> enterers_;
};

} // namespace understudy
