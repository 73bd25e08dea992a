#include "app/window/cards/curve_picture.h"
#include "tests/app/window/pupil.h"
#include "tests/support/drags.h"
#include "tests/support/rule_text.h"
#include "tests/support/suite.h"

namespace understudy {
namespace {

/// The ball is free, and the crate is physical.
Game airyRoom(const std::string& rules = "[]") {
    Rows rows(8, std::string(14, ' '));
    rows[6] = " o          x ";
    rows[7] = std::string(14, '#');
    return toyGame(rows, rules, R"({"ball": {"motion": "free"}, "crate": {"motion": "physical"}})");
}

void dragByHand(const Maker& maker, const Thing& thing, const drags::Points& path) {
    const QPoint start = maker.pointOf(thing.area());
    const double cell = maker.pointOf(thing.area().moved({1, 0})).x() - start.x();
    const auto pixelOf = [&](Spot spot) { return start + (QPointF(spot.x, spot.y) * cell).toPoint(); };
    QTest::mousePress(&maker.stage(), Qt::LeftButton, {}, start);
    for (const Spot spot : path)
        QTest::mouseMove(&maker.stage(), pixelOf(spot));
    QTest::mouseRelease(&maker.stage(), Qt::LeftButton, {}, pixelOf(path.back()));
}

} // namespace

class CurveCardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCardPicturesTheOtherCurvesAndTakesOne() {
        Maker maker(airyRoom());
        Pupil(maker).perform(command::Imagine{{.cause = Cause::Press, .key = Key::Space}});
        dragByHand(maker, maker.thing("ball"),
                   drags::Artist(1).draw(drags::flight(4, 7), {.deviation = 0.1}));
        maker.click("Done");
        RuleCard& card = maker.card("the curve of a throw");
        Maker::click(card, "Other readings");
        QAbstractButton* arc = findButton(card, "glides along an arc.");
        QVERIFY(arc != nullptr && arc->findChild<CurvePicture*>() != nullptr);
        QCOMPARE(card.card().curves.at(0).drawn.front(), Spot{});
        Maker::click(arc);
        QVERIFY(maker.rules().contains("glides along an arc."));
    }

    void aJumpsHeightAndFootingAreChangedOnItsCard() {
        Maker maker(airyRoom(
            ruleList({upon(R"({"trigger": "press", "key": "Space"})",
                           R"({"do": "jump", "who": {"all": "crate"}, "height": 3, "from": "ground"})")})));
        RuleCard& card = maker.card("jumps");
        Maker::click(card, "Numbers");
        Maker::click(card, "More");
        Maker::pickOption(card, "where it can jump", 2);
        QVERIFY(maker.rules().contains("3.5 cells high, even in mid-air"));
        maker.click("Undo");
        maker.click("Undo");
        QCOMPARE(widgetNamed<QComboBox>(maker.card("jumps"), "where it can jump").currentText(),
                 "on the ground");
    }

    void thePickerLeadsToARestALineAndAFall() {
        Maker maker(airyRoom());
        const Group crate = Group::of(maker.thing("crate").kind);
        for (const Trigger& trigger : {Trigger{Cause::Rest, crate}, Trigger{Cause::Stroke},
                                       Trigger{.cause = Cause::Edge, .subject = crate, .value = fallsOff}}) {
            Pupil pupil(maker);
            pupil.perform(command::Imagine{trigger});
            pupil.perform(Gesture{gesture::Lose{}});
            maker.click("Done");
            QVERIFY(maker.session().game().rules.back().trigger == trigger);
        }
    }

    void aGameWithNoBodiesIsNotOfferedARest() {
        const Maker maker(court());
        maker.click("When");
        QVERIFY(maker.sees("A line") && !maker.sees("At rest"));
    }
};

UNDERSTUDY_SUITE(CurveCardsTest)

} // namespace understudy

#include "curve_cards_test.moc"
